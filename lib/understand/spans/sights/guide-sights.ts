import { destinationFor } from "@/lib/atlas/guide/guide";
import { isOuting } from "@/lib/trip/items";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Item } from "@/lib/trip/trip";
import { lineOf } from "../../grammar/line";
import type { Token } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { INTEREST_WORDS } from "../../words/interest-words";

export const outingsOf = ({ trip }: Reading): Item[] =>
  trip?.items.filter((item) => isOuting(item) && item.kind !== "meal") ?? [];

export const outingNamed = (reading: Reading, name?: string) =>
  outingsOf(reading).find(({ title, place }) => !!name && (title === name || place?.name === name));

const isPlanned = (reading: Reading, { name }: Sight) => !!outingNamed(reading, name);

export const guideSights = ({ before }: Reading): Sight[] =>
  [...new Set(before.stops.flatMap(({ place }) => destinationFor(place) ?? []))].flatMap(
    ({ sights }) => sights,
  );

/** The guide's sights for the trip's stops that the trip does not hold. */
export const unplannedSights = (reading: Reading) =>
  guideSights(reading).filter((sight) => !isPlanned(reading, sight));

const INTERESTS = INTEREST_WORDS.map(([, pattern]) => phrase(pattern));

/** Whether these words could as well name a kind of thing to do. */
export function namesAnInterest(tokens: Token[]): boolean {
  const words = { line: lineOf(tokens) };
  return INTERESTS.some((isNamed) => isNamed(words));
}
