import type { Brief } from "../brief";

/** Stands in for an age that was not given: old enough for a seat and a fare, so nothing is underpriced. */
export const ASSUMED_CHILD_AGE = 8;

export type Party = { adults: number; childAges: number[]; size: number; rooms: number };

export const joiningAdults = ({ joiners = [] }: Pick<Brief, "joiners">) =>
  joiners.reduce((sum, { adults = 1 }) => sum + adults, 0);

/** Who travels. Two adults share a room, a family room takes four, and an infant needs no bed. */
export function partyOf(
  brief: Pick<Brief, "adults" | "childAges" | "childrenOfUnknownAge" | "rooms" | "joiners">,
): Party {
  // Somebody sets out from the origin, whoever else joins.
  const adults = Math.max(brief.adults ?? 1, joiningAdults(brief) + 1);
  const childAges = [
    ...(brief.childAges ?? []),
    ...Array.from({ length: brief.childrenOfUnknownAge ?? 0 }, () => ASSUMED_CHILD_AGE),
  ];
  const beds = adults + childAges.filter((age) => age >= 2).length;
  const rooms = brief.rooms ?? Math.max(Math.ceil(adults / 2), Math.ceil(beds / 4));
  return { adults, childAges, size: adults + childAges.length, rooms };
}
