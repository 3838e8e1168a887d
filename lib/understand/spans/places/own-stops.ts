import { fold } from "@/lib/trip/basics/fold";
import type { Claim } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { placesCalled, PROMINENCE, prominenceOf } from "./look-up";
import { isCommon } from "./surroundings";

const SHORTEST_WORD = 4;
const SHORTEST_CLIPPING = 5;

/** People shorten the names of their own stops: "the Mara", "Plett". No far-off village of that name is meant. */
export function readShortStopNames(reading: Reading): void {
  const stops = reading.before.stops.map(({ place }) => ({ place, words: fold(place.name).split(/[ -]/) }));
  const claims = reading.tokens.flatMap((token, index): Claim[] => {
    const word = fold(token.text);
    const isFree = token.meaning ? token.symbol === "<place>" : !isCommon(token);
    if (!isFree || word.length < SHORTEST_WORD) return [];
    const [stop, ...others] = stops.filter(({ words }) =>
      words.some((own) => own === word || (word.length >= SHORTEST_CLIPPING && own.startsWith(word))),
    );
    if (!stop || others.some(({ place }) => place.name !== stop.place.name)) return [];
    if (prominenceOf(token.text) >= PROMINENCE.known) return [];
    const { name, country } = stop.place;
    const candidates = placesCalled(name).filter(({ place }) => place.country === country);
    return candidates.length > 0
      ? [{ span: [index, index + 1], meaning: { kind: "place", candidates } }]
      : [];
  });
  reading.claim(claims);
}
