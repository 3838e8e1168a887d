import { fold } from "@/lib/trip/basics/fold";
import type { Place } from "@/lib/trip/basics/values";
import { meaningOf } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { placesCalled } from "../../spans/places/look-up";
import type { Mention } from "./mentions";
import { isSamePlace } from "./settle-place";

const isRuledOut = cue("after(not the? (1 in)? in? the?)");

/** "Perth in Scotland, not Australia" puts one place of a name where the trip has another. */
export function correctNamesakes(reading: Reading, mentions: Mention[]): void {
  const { origin, stops } = reading.brief;
  const names = reading.tokens.flatMap((token, index) =>
    token.symbol === "<place>" && token.role && !isRuledOut(reading, index) ? token : [],
  );
  for (const token of stops.length > 0 ? names.slice(0, stops.length + 1) : []) {
    const place = meaningOf(token, "place")?.candidates[0]?.place;
    const isMistaken = (other?: Place) =>
      !!other &&
      fold(token.text).startsWith(`${fold(other.name)} `) &&
      placesCalled(other.name).some((match) => isSamePlace(match.place, place)) &&
      !isSamePlace(other, place);
    const stop = stops.findIndex((each) => isMistaken(each.place));
    const isAdded = token.role === "add" && !token.isDoubtful;
    if (!place || isAdded || token.sentence?.isQuestion || (stop < 0 && !isMistaken(origin))) continue;
    if (stop < 0) reading.set({ origin: place });
    else reading.change({ op: "replace_stop", stop, place });
    for (const [index, other] of reading.tokens.entries()) {
      if (other !== token && !(other.role && isRuledOut(reading, index))) continue;
      reading.spent.add(other);
      other.role = "aside";
      for (const mention of mentions) if (mention.token === other) mention.role = "aside";
    }
  }
}
