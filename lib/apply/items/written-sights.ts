import { type Candidate, findCandidate } from "@/lib/schedule/days/candidates";
import { SAME_SIGHT_KM } from "@/lib/schedule/sights";
import { MODEL_SOURCE } from "@/lib/trip/advice";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { findByName, slugOf } from "@/lib/trip/basics/names";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { Frame } from "@/lib/trip/day/frame";
import { directionsTo, type Draft } from "@/lib/trip/items";
import { DAY_TRIP, type Entry } from "./written-ways";

// Which listed sight a written entry is, and how much of the listing it takes.

const WHEREABOUTS = /[,(]| (?:near|opposite|beside|behind|facing|overlooking|next to|off) /i;
/** A writer's point this near to the listed one is the same point, by how closely the entry names the sight. */
const SAME_POINT_KM = { sure: 0.3, visit: 0.15, loose: 0.03 };

/** The sight of a source that an entry names, alone or among other words: "Louvre, early entry". */
export function sightFor(
  { title, name = title, place }: Entry,
  candidates: Candidate[],
): Candidate | undefined {
  const near = candidates.filter(({ at }) => !place || (at && isWithinKm(at, place, SAME_SIGHT_KM)));
  return (
    findCandidate(name, near) ??
    findCandidate(title, near) ??
    near.find(({ sight }) => sight && findByName(sight.name, [name], (text) => [text]))
  );
}

/**
 * Whether an entry names a sight only to say where it is: "Vermouth at Caffè Torino, Piazza San Carlo". It then takes
 * no text, price or access from it. A square or a street has no hours, and an entry with its own point is a place on it.
 */
export function isOnlyBeside(
  { title, name = title, place }: Entry,
  named: Candidate,
  candidates: Candidate[],
): boolean {
  const { sight } = named;
  if (!sight || [name, title].some((text) => findCandidate(text, candidates) === named)) return false;
  if (slugOf(name).startsWith(slugOf(sight.name))) return false;
  const [subject = name] = name.split(WHEREABOUTS);
  return (
    !findByName(sight.name, [subject], (text) => [text]) ||
    (!!place && !sight.opening && sight.price === "free")
  );
}

/**
 * What an entry takes from the sight that it names. One that says more than the name, as "Cycle round the Summer Palace"
 * does, may be another thing to do there, so it has no text, price or access from the listing, unless it ends with the
 * name and is at that very point. The writer's point
 * gives way only to that of the very same name.
 */
export function listingFor(entry: Entry, named: Candidate, candidates: Candidate[], frames: Frame[]): Draft {
  const { title, name = title, place: given } = entry;
  const { draft, sight } = named;
  if (!sight) return draft;
  const subjects = [name, title].flatMap((text) => [text, text.split(/[,(:]/)[0] ?? text]);
  const isVisitTo =
    !!given && isWithinKm(given, sight, SAME_POINT_KM.visit) && slugOf(name).endsWith(slugOf(sight.name));
  const isSure = isVisitTo || subjects.some((text) => findCandidate(text, candidates) === named);
  const isNamesake = [sight.name, ...(sight.aliases ?? [])].some((each) =>
    [name, title].map(slugOf).includes(slugOf(each)),
  );
  const isOwn = given && !isNamesake && !isWithinKm(given, sight, SAME_POINT_KM[isSure ? "sure" : "loose"]);
  const place = isOwn ? { ...given, name: title } : undefined;
  const located = place ? { ...draft, place, links: [directionsTo(place)] } : draft;
  if (isSure) return located;
  const isInTown = frames.some(({ base }) => isWithinKm(place ?? sight, base, DAY_TRIP.km));
  return withoutBlanks({
    ...located,
    note: undefined,
    price: undefined,
    stepFree: undefined,
    journey: isInTown ? undefined : draft.journey,
    ...(place && { source: MODEL_SOURCE, unverified: true }),
  });
}
