import { findAirport } from "@/lib/atlas/airports";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import { skiAreaAt } from "@/lib/atlas/pursuits/ski-areas";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { LIMITS } from "@/lib/trip/limits";
import { meaningOf } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isNegated } from "../../words/negation";
import { having, type Mention } from "./mentions";
import { isSamePlace } from "./settle-place";

const FLY = "(fly*|flight*|land*|arrive*)";
const isFlownTo = cue(
  `after(${FLY} (direct|<used>)? (from? <place>)? (to|into|in to|in|at|-|via) the?) <place> not-before(for? <length>)`,
);
const isFlownHomeFrom = cue(
  "after((fly*|flight*) (home|back) (from|out of)|(fly*|flight*) _{0,2} <place> ,? and? (home|back|out) (from|of))",
);
const isOnlyFlownTo = cue(`after((only|just) ${FLY} _ _?)`);
const isSetOutFrom = cue(
  "<place> ,? and? (then|spend*|stay*|for) not-before(<mode>|a? (transfer|coach|bus))",
);

/** Nobody who names a ski resort or a game reserve means to spend half of the week at its airport. */
const isResort = (place: Place) => !!(skiAreaAt(place) ?? reserveAt(place));

/** A place that is only flown to or home from is the trip's airport, and no stop. */
export function takeGateways(reading: Reading, mentions: Mention[]): void {
  const { trip, before } = reading;
  for (const mention of having(mentions, "to", "add", "exit", "via", "drop", "stop")) {
    const { place, token, index } = mention;
    const end = isFlownHomeFrom(reading, index) ? "out" : isFlownTo(reading, index) ? "in" : undefined;
    if (!place || !end || isNegated(reading, index) || token.sentence?.isQuestion) continue;
    const named = having(mentions, "to", "add", "stop", "more").filter(
      (other) => other !== mention && !isFlownTo(reading, other.index),
    );
    if (named.some((other) => isSamePlace(other.place, place))) continue;
    const others = [...before.stops, ...named].flatMap((stop) =>
      stop.place && !isSamePlace(stop.place, place) ? stop.place : [],
    );
    const [iata = ""] = place.airports;
    const airport = findAirport(iata);
    const near = others.filter((other) => airport && isWithinKm(other, airport, LIMITS.gatewayKm));
    const isStop = before.stops.some((stop) => isSamePlace(stop.place, place));
    const isPlainly =
      isOnlyFlownTo(reading, index) ||
      meaningOf(token, "place")?.candidates[0]?.kind === "airport" ||
      /airport/i.test(token.text);
    const isForResort = !isStop && !isSetOutFrom(reading, index) && !skiAreaAt(place) && near.every(isResort);
    if (near.length === 0 || !(isPlainly || isForResort)) continue;
    // "Fly into Heathrow, then Oxford and Bath" may still begin with London.
    if (!trip && !isForResort && !isOnlyFlownTo(reading, index) && isSetOutFrom(reading, index)) continue;
    reading.set({ gateways: { ...reading.brief.gateways, [end]: iata } });
    reading.spent.add(token);
    if (mention.role !== "drop" || !isStop) mention.role = token.role = "aside";
  }
}
