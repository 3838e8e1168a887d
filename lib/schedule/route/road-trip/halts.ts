/** Nights in towns on the way, where a drive is too long for one day. */
import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { DRIVING_GRACE_MINUTES } from "@/lib/trip/day/driving";
import { distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { unusedId } from "@/lib/trip/items";
import { LIMITS } from "@/lib/trip/limits";
import { statedNightsOf } from "@/lib/trip/wishes/trip-length";
import type { Place } from "@/lib/trip/basics/values";
import { mapInSteps, type Steps } from "@/lib/steps";
import { inSeason, monthOfTravel } from "../getting-around";
import type { RouteHop } from "../hops";
import { lengthOf } from "../length";
import { type RouteStop, routeStops, slug } from "../stops";
import { LONGEST_DRIVE_MINUTES } from "../ways/by-road";
import { chooseWay } from "../ways/choose-way";
import type { Milestone } from "../ways/land/roads";
import { type End, stepsOf, type Way } from "../ways/way";
import { isDrive, milestonesOf, type Town, townsAlong } from "./course";

export const USUAL_DRIVING_HOURS = 8;
/** Without a limit of the traveller's, a drive this much over the usual one is still done in a day. */
const STRETCH_MINUTES = 60;
/** Each halt adds the way into a town and out again. */
const HALT_MINUTES = 10;
/** In minutes of driving. */
const COST = { uneven: 0.5, perProminence: -22, guided: -35, extraDay: 240 };
/** Towns seldom lie where they would cut a drive evenly, so its longest day may be this many times the mean. */
const UNEVEN_DAYS = 1.2;
const MOST_TRIED = 4;
/** After a day at the wheel, nobody sets out again for a sight further off than this. */
export const HALT_REACH_KM = 20;
const MOST_HALTS = 30;

/** All of a way's driving as one course, whatever boats lie between. */
function drivenCourse(way: Way, month?: number): Milestone[] {
  return stepsOf(way)
    .filter(isDrive)
    .reduce<Milestone[]>((all, step) => {
      const before = all.at(-1)?.minutes ?? 0;
      return [
        ...all,
        ...milestonesOf(step, month).map((stone) => ({ ...stone, minutes: before + stone.minutes })),
      ];
    }, []);
}

const hasSightsAtHand = (place: Place) =>
  destinationFor(place)?.sights.some((sight) => isWithinKm(sight, place, HALT_REACH_KM));

const minutesOf = (course: Milestone[]) => course.at(-1)?.minutes ?? 0;

/** Shares the driving evenly among the fewest days, and prefers a town worth an evening. */
function* haltsBetween(start: End, end: End, limit: number, month?: number): Steps<Place[]> {
  const courseOf = (from: End, to: End) =>
    drivenCourse(inSeason(chooseWay(from, to, "car").way, month), month);
  const most = limit + DRIVING_GRACE_MINUTES;
  const halts: Place[] = [];
  while (halts.length < MOST_HALTS) {
    yield;
    const from = halts.at(-1) ?? start;
    const course = courseOf(from, end);
    const total = minutesOf(course);
    if (total <= most) break;
    const days = Math.max(2, Math.ceil(total / (most - HALT_MINUTES)));
    const even = total / days;
    const cost = ({ minutes, off, prominence, place }: Town) =>
      COST.uneven * Math.abs(minutes - even) +
      2 * off +
      COST.perProminence * Math.min(prominence, 5.5) +
      (hasSightsAtHand(place) ? COST.guided : 0) +
      (total - minutes + off > (days - 1) * (most - HALT_MINUTES) ? COST.extraDay : 0);
    const towns = townsAlong(course, even / 2, Math.min(most, total - even / 3)).sort(
      (a, b) => cost(a) - cost(b),
    );
    const town =
      towns.slice(0, MOST_TRIED).find(({ place }) => minutesOf(courseOf(from, place)) <= most) ??
      towns.toSorted((a, b) => a.minutes - b.minutes)[0];
    if (!town || distanceKm(town.place, end) < 20) break;
    halts.push(town.place);
  }
  return halts;
}

/** The nights left for halts once each stop has its own. A classic route's stops need keep only one night each. */
function spareNights(brief: Brief, stops: RouteStop[]): number {
  const length = lengthOf(brief) ?? (brief.classicRoute && statedNightsOf(brief)) ?? LIMITS.days;
  return stops.reduce((left, { nights = 1 }) => left - (brief.classicRoute ? 1 : nights), length);
}

const isDrivenToTheFlight = ({ role, way, booked }: RouteHop, { drivingHours }: Brief) =>
  !!drivingHours && role === "home" && booked.length === 0 && way?.main.mode === "plane";

/** The stops with a halt for each night on the road, and the brief by which their nights are shared out. */
export function* withHalts(
  brief: Brief,
  stops: RouteStop[],
  hops: RouteHop[],
): Steps<{ brief: Brief; stops: RouteStop[] }> {
  const limit = (brief.drivingHours ?? USUAL_DRIVING_HOURS) * 60;
  const month = monthOfTravel(brief);
  const drives = yield* mapInSteps(hops, (hop, index) => {
    const { way, booked, asked } = hop;
    const isByRoad =
      way &&
      booked.length === 0 &&
      (asked === "car" || !!brief.drivingHours) &&
      stepsOf(way).every((step) => isDrive(step) || step.mode === "ferry");
    // The drive to the flight home counts against the traveller's limit like any other.
    if (way && isDrivenToTheFlight(hop, brief))
      return {
        from: hop.from,
        to: { ...way.main.from, airports: [] },
        index,
        minutes: minutesOf(drivenCourse({ ...way, after: [] }, month)),
      };
    // A model's stops on the way are no part of the driving.
    const minutes = isByRoad ? (way.main.advice?.minutes ?? minutesOf(drivenCourse(way, month))) : 0;
    return { from: hop.from, to: hop.to, index, minutes };
  });
  const tooLong = drives
    .filter(({ minutes }) => minutes > limit + (brief.drivingHours ? DRIVING_GRACE_MINUTES : STRETCH_MINUTES))
    .sort((a, b) => b.minutes - a.minutes);
  let spare = spareNights(brief, stops);
  const halts = new Map<number, Place[]>();
  for (const { from, to, index, minutes } of tooLong) {
    if (!from || !to) continue;
    let places = yield* haltsBetween(from, to, limit, month);
    // With too few spare nights for the limit, use those that there are and allow longer days.
    if (places.length > spare && spare > 0)
      places = yield* haltsBetween(from, to, Math.max(limit, (minutes / (spare + 1)) * UNEVEN_DAYS), month);
    // With too few spare nights, halt only on a drive that is too long for anyone to do in a day.
    if (places.length > spare)
      places =
        minutes > LONGEST_DRIVE_MINUTES
          ? yield* haltsBetween(from, to, LONGEST_DRIVE_MINUTES - DRIVING_GRACE_MINUTES, month)
          : [];
    spare -= places.length;
    if (places.length > 0) halts.set(index, places);
  }
  if (halts.size === 0) return { brief, stops };

  const keys = new Set(stops.map(({ key }) => key));
  const haltAt = (place: Place, hop?: RouteHop): RouteStop[] =>
    routeStops({ stops: [{ place, nights: 1, arriveBy: "car" }] }, []).map((stop) => {
      const key = unusedId(`by-${slug(place.name)}`, keys);
      keys.add(key);
      const fliesFrom = hop && isDrivenToTheFlight(hop, brief) && hop.way?.main.from.iata;
      return { ...stop, key, index: -1, isHalt: true, ...(fliesFrom && { fliesFrom }) };
    });
  const length = brief.classicRoute && statedNightsOf(brief);
  const loosened = (stop: RouteStop) =>
    length ? { ...stop, nights: undefined, naturalNights: stop.nights ?? stop.naturalNights } : stop;
  return {
    brief: length ? { ...brief, nights: length, stops: brief.stops.map(({ place }) => ({ place })) } : brief,
    stops: [...stops, undefined].flatMap((stop, index) => [
      ...(halts.get(index) ?? []).flatMap((place) => haltAt(place, hops[index])),
      ...(stop ? [{ ...loosened(stop), ...(halts.has(index) && { arriveBy: "car" as const }) }] : []),
    ]),
  };
}
