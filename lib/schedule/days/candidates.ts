import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { MODEL_SOURCE } from "@/lib/trip/advice";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { type HopEnd, spotOf } from "@/lib/trip/day/hop";
import { takesInLunch } from "@/lib/trip/day/meal-near";
import { isWithinKm, placeKey } from "@/lib/trip/basics/geo";
import type { Interest } from "@/lib/trip/wishes/interests";
import { directionsTo, type Draft } from "@/lib/trip/items";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { findByName, slugOf } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Hop, TripSojourn } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import { asSkiDay, forThePurpose, plainOutings } from "../purpose/outings";
import { purposeAt } from "../purpose/purpose-at";
import { dayTripMode, drives, localRide } from "../route/getting-around";
import { pricingFor } from "../route/prices";
import { sightsFor } from "../sights";
import { borrowedFor, rideMinutesTo, SAME_PLACE_KM } from "./nearby";
import { ticketPrice } from "./ticket-price";
import { openOutings } from "./open-outings";

/** The best-known this many sights of a place are its headline sights. */
const HEADLINE_RANKS = 5;

const UNLIT = new Set<Interest>(["parks", "nature", "hiking", "beaches", "animals"]);
export const LIVELY_AFTER_DARK = new Set<Interest>([
  "neighbourhoods",
  "nightlife",
  "shopping",
  "food",
  "music",
]);

const BRISK = { from: 45, share: 0.6 };
const WHOLE_DAY_MINUTES = { hike: 240, other: 400 };

/** Whether a sight needs an early start: it is best at dawn, or takes the whole day from the morning on. */
export const startsEarly = ({ bestAt, minutes, tags }: Sight) =>
  bestAt === "sunrise" ||
  bestAt === "dawn" ||
  (tags[0] === "hiking" && minutes >= WHOLE_DAY_MINUTES.hike && (bestAt ?? "morning") === "morning") ||
  (bestAt === "morning" && minutes >= WHOLE_DAY_MINUTES.other);

export const isThemePark = ({ tags }: Sight) => tags[0] === "theme parks";

/** A theme park or hike too long to be a stop on a drive, or to fit into a day of travel. */
export const takesTheDay = ({ sight }: Pick<Candidate, "sight">) =>
  sight !== undefined &&
  (isThemePark(sight) || sight.tags[0] === "hiking") &&
  sight.minutes >= WHOLE_DAY_MINUTES.hike;

const isUnlit = ({ indoors, bestAt, tags }: Sight) =>
  indoors === false &&
  bestAt !== "evening" &&
  bestAt !== "sunrise" &&
  tags[0] !== "theme parks" &&
  tags.some((tag) => UNLIT.has(tag)) &&
  !tags.some((tag) => LIVELY_AFTER_DARK.has(tag));

export type WishedSight = NonNullable<Brief["mustSee"]>[number];

/** Something that a day could hold. It has no `sight` where the traveller made it up themselves. */
export type Candidate = {
  draft: Draft;
  minutes: number;
  /** 0 for the best known of its place's sights, or of its day trips. */
  rank: number;
  /** How much this party wants it, once ranked: 1 for the best-known sight, and more where it meets an interest. */
  value?: number;
  at?: HopEnd;
  sight?: Sight;
  wish?: WishedSight;
  /** No sight, but time kept for what the trip is for. */
  isPlain?: true;
};

/** Stops that share their sights: a city visited twice, or two towns of one region. */
export const areaOf = (place: Place) => destinationFor(place)?.name ?? placeKey(place);

const idPrefixAt = (place: Place) =>
  `visit-${slugOf(destinationFor(place)?.name ?? `${place.name} ${placeKey(place)}`)}-`;

/** Whether it is one of that stop's own sights or day trips, whose travel times are measured from there. */
export const isListedAt = ({ id }: Draft, place: Place) => id.startsWith(idPrefixAt(place));

/** The draft for a sight that must be planned. If it runs through lunch, daily breaks are taken during the visit. */
export const insistedOn = ({ draft, minutes }: Candidate): Draft =>
  takesInLunch(minutes, draft.journey) ? { ...draft, holdsBreaks: true } : draft;

/** With only some hours in a city, people see the best of a large sight, and not all of it. */
const briskly = (minutes: number) =>
  minutes <= BRISK.from ? minutes : BRISK.from + Math.round(((minutes - BRISK.from) * BRISK.share) / 5) * 5;

/** A place's sights and then its day trips, each best known first. */
export function candidatesAt(place: Place, brief: Brief, live?: LiveData): Candidate[] {
  const destination = destinationFor(place);
  const found = sightsFor(place, live, brief.advice);
  const sights = found.sights.length > 0 ? found.sights : borrowedFor(place).sights;
  const pricing = pricingFor(brief, live);
  const hasCar = localRide(place, brief) === "car" || drives(brief);
  // When the trip is for theme parks, a daily break such as a nap is taken inside the park, so that the park still
  // fits.
  const isForTheParks =
    destination?.knownFor[0] === "theme parks" || brief.interests?.includes("theme parks");

  const candidate = (sight: Sight, rank: number, journey?: Hop): Candidate => {
    const point = { name: sight.name, lat: sight.lat, lon: sight.lon };
    // A driver is paid by the day, wherever they go.
    const fared = journey?.mode === "taxi" && brief.gettingAround === "driver" ? undefined : journey;
    const price = ticketPrice({ sight, country: place.country, journey: fared, hasCar }, pricing);
    const draft: Draft = {
      id: `${idPrefixAt(place)}${slugOf(sight.name)}`,
      kind: "visit",
      title: journey ? `Day trip: ${sight.name}` : sight.name,
      place: point,
      basis: "estimate",
      source: journey ? GUIDE_SOURCE : found.source,
      ...(found.suggested?.has(sight) && { source: MODEL_SOURCE, unverified: true }),
      links: [{ label: "About", url: sight.url }, directionsTo(point)],
      ...(sight.why && { note: sight.why }),
      ...(sight.opening && { opening: sight.opening }),
      ...(sight.stepFree && { stepFree: sight.stepFree }),
      ...(price && { price }),
      ...(isUnlit(sight) && { daylight: true }),
      ...(!journey && startsEarly(sight) && { early: true }),
      ...(journey ? { journey } : rank < HEADLINE_RANKS && { headline: true }),
      ...(!journey && { rank }),
      ...(isForTheParks && isThemePark(sight) && takesInLunch(sight.minutes) && { holdsBreaks: true }),
    };
    const minutes = isCalling(brief) && !journey ? briskly(sight.minutes) : sight.minutes;
    return { draft, minutes, rank, at: spotOf(draft), sight };
  };

  const own = sights.map((sight, rank) => asSkiDay(candidate(sight, rank), place, pricing));
  const outings = plainOutings(place, brief, pricing);
  const all = [
    ...forThePurpose(own, outings, purposeAt(place, brief)),
    ...(destination ?? borrowedFor(place)).dayTrips.map((trip, rank) =>
      candidate(trip, rank, {
        minutes: rideMinutesTo(trip, place, brief),
        mode: dayTripMode(trip.by, place, brief),
      }),
    ),
    ...outings,
    ...(found.sights.length > 0 ? [] : openOutings(place, sights, brief)),
  ];
  // A provider may list one sight on two pages.
  const firsts = new Map(all.toReversed().map((each) => [each.draft.id, each]));
  return all.filter((each) => firsts.get(each.draft.id) === each);
}

/** Each edit of a batch asks again, with the same brief. */
const known = new WeakMap<Place, { brief: Brief; live?: LiveData; candidates: Candidate[] }>();

/** To be read and not changed, as they are shared. */
export const candidatesOf = (brief: Brief, sojourns: readonly TripSojourn[] = [], live?: LiveData) =>
  sojourns.flatMap(({ place }) => {
    const last = known.get(place);
    if (last?.brief === brief && last.live === live) return last.candidates;
    const candidates = candidatesAt(place, brief, live);
    known.set(place, { brief, live, candidates });
    return candidates;
  });

const namedAmong = (name: string, candidates: readonly Candidate[]) =>
  findByName(name, candidates, ({ draft, sight }) =>
    sight ? [sight.name, ...(sight.aliases ?? [])] : [draft.title],
  );

/**
 * The candidate that a name means. A day trip to somewhere that another stop covers resolves to that stop's own sight,
 * or to its main sight where the day trip is to the stop itself.
 */
export function findCandidate(name: string, candidates: readonly Candidate[]): Candidate | undefined {
  const found = namedAmong(name, candidates);
  const far = found?.draft.journey && found.at;
  if (!far) return found;
  const there = candidates.filter(({ at }) => at && !at.journey && isWithinKm(at, far, SAME_PLACE_KM));
  const namesake = there.find(({ sight }) => sight && slugOf(sight.name) === slugOf(name));
  const isAStop = slugOf(destinationFor(far)?.name ?? "") === slugOf(found.sight?.name ?? name);
  const main = isAStop ? there.find(({ rank }) => rank === 0) : undefined;
  return namesake ?? main ?? namedAmong(name, there) ?? found;
}

/** The ids of the sights that a booking is for: "Orsay", or "Louvre guided tour". */
export function sightsNamedBy({ title, place }: Draft, candidates: readonly Candidate[]): string[] {
  const words = [title, place?.name ?? title];
  const within = candidates.filter(({ sight }) =>
    [sight?.name ?? "", ...(sight?.aliases ?? [])].some((name) => findByName(name, words, (text) => [text])),
  );
  return [...within, findCandidate(title, candidates)].flatMap((candidate) => candidate?.draft.id ?? []);
}
