import type { Steps } from "@/lib/steps";
import type { PlaceMatch } from "@/lib/atlas/gazetteer";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { distanceKm } from "@/lib/trip/basics/geo";
import { applyRules, type Claim, cue, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isFiller } from "../../words/filler";
import { exactNameAt } from "./exact-names";
import { isLookAlike } from "./look-alikes";
import { placesCalled, PROMINENCE } from "./look-up";
import { misspeltNameAt, slipInFirstWordAt } from "./misspelt-names";
import { readShortStopNames } from "./own-stops";
import { type NameInLine, runsFrom } from "./surroundings";

export const MOST_HINTS = 30;

const isInAList = cue("after(<place> , <place> , <place> ,) <place> ,");

// "New York (JFK)" and "Ubud, Bali" are one place each.
const SAID_TWICE = rule("first:<place> (,|in|on)? last:<place>", (match, reading) => {
  if (isInAList(reading, match.span[0])) return false;
  const [first, [outer]] = [match.one("place", "first").candidates, match.one("place", "last").candidates];
  if (!outer || first[0]?.kind === "region") return false;
  const reachKm = outer.kind === "region" ? (destinationFor(outer.place)?.radiusKm ?? 120) : 60;
  const near = first.filter(({ place }) => distanceKm(place, outer.place) < reachKm);
  const airports = [near[0]?.kind, outer.kind].filter((kind) => kind === "airport").length;
  if (near.length === 0 || (outer.kind !== "region" && airports !== 1)) return false;
  return { kind: "place", candidates: outer.kind === "airport" ? [outer] : near };
});

/** Plain names first: they are what shows that "nice" or "split" beside them is a place too. */
export function* readPlaces(reading: Reading): Steps<void> {
  yield* claimAll(
    reading,
    (index) => slipInFirstWordAt(reading, index) ?? exactNameAt(reading, index, false),
  );
  yield* claimAll(reading, (index) => exactNameAt(reading, index, true));
  yield* claimAll(reading, (index) => misspeltNameAt(reading, index));
  yield* claimAll(reading, (index) => exactNameAt(reading, index, true));
  readShortStopNames(reading);
  applyRules(reading, [SAID_TWICE]);
}

/** The well-known places that a message may be about, whose sights are worth looking for. */
export function glanceAtPlaces(reading: Reading): PlaceMatch[] {
  const runs = reading.tokens.flatMap((_, index) => runsFrom(reading, index, 3));
  const names = new Set(
    runs.filter((run) => !run.every(({ symbol }) => isFiller(symbol))).map((run) => reading.textOf(run)),
  );
  return [...names]
    .flatMap((name) => placesCalled(name)[0] ?? [])
    .filter(isKnown)
    .slice(0, MOST_HINTS);
}

export const isKnown = ({ prominence }: PlaceMatch) => prominence >= PROMINENCE.known;

function* claimAll(reading: Reading, nameAt: (index: number) => NameInLine | undefined): Steps<void> {
  const claims: Claim[] = [];
  for (let index = 0; index < reading.tokens.length; index++) {
    yield;
    const name = nameAt(index);
    if (!name || isLookAlike(reading, index, name)) continue;
    claims.push({ span: [index, index + name.length], meaning: name.meaning });
    index += name.length - 1;
  }
  reading.claim(claims);
}
