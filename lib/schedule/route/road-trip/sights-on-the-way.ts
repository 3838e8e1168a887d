/** What each drive of a trip could stop for. */
import { findPlaces } from "@/lib/atlas/find-places";
import { destinationFor, destinations } from "@/lib/atlas/guide/guide";
import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { roadsideSights } from "@/lib/atlas/roads/roadside";
import type { Brief } from "@/lib/trip/brief";
import { type Coordinates, distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { findByName, slugOf } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import { localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { mapInSteps, type Steps } from "@/lib/steps";
import { appealsTo, isDisliked } from "../../days/appeal";
import { takesTheDay, type WishedSight } from "../../days/candidates";
import { drives, monthOfTravel } from "../getting-around";
import type { RouteHop } from "../hops";
import type { RouteStop } from "../stops";
import { courseBetween } from "../ways/by-road";
import { spotAt } from "../ways/spots";
import type { Milestone } from "../ways/land/roads";
import { type Step, stepsOf } from "../ways/way";
import { isDrive, isOnThisShore, milestonesOf, type Turning, turningFor } from "./course";

const SHORTEST_DRIVE_MINUTES = 55;
/** Each way from the road. */
const MOST_OFF_MINUTES = { ours: 12, wished: 60 };
/** What lies this near to a stop is seen from the stop. */
const AT_STOP_KM = 18;
const PASSED_MINUTES = 15;
const LONGEST_VISIT_MINUTES = 120;
const TOWN_VISIT_MINUTES = 90;
const SAME_SIGHT_KM = 2.5;
const VALUE = {
  roadside: 1,
  ofStop: 0.9,
  dayTrip: 0.8,
  passed: 0.85,
  perRank: -0.06,
  liked: 0.3,
  wished: 10,
};
const BEST_OF_A_PLACE = 3;
/** The guide's time for a day trip takes in parking and the way out of town. */
const BY_CAR = 0.85;

export type RoadSight = Turning & { sight: Sight; value: number; wish?: WishedSight };
export type Drive = { milestones: Milestone[]; sights: RoadSight[] };

/** `known` is the guide's time to it from a town, where it lists it as a day trip. */
type Offered = { sight: Sight; value: number; known?: { from: Coordinates; minutes: number } };

/**
 * Where a drive turns off for a sight. The detour is raised to match the guide's time from the sight's town, since a
 * sight across a river can look nearer to the road than it is.
 */
function turningTo({ sight, known }: Offered, milestones: Milestone[]): Turning {
  const { minutes, off } = turningFor(sight, milestones);
  if (!known) return { minutes, off };
  const town = turningFor(known.from, milestones);
  const driven = Math.abs(minutes - town.minutes) + town.off;
  return { minutes, off: Math.max(off, known.minutes * BY_CAR - driven) };
}

const namesOf = ({ name, aliases = [] }: Sight) => [name, ...aliases];
const ROAD_SIGHT = "visit-road-";
export const roadSightId = ({ name }: Pick<Sight, "name">) => `${ROAD_SIGHT}${slugOf(name)}`;

/** What a name may mean: a sight by the road, one of the guide's, or a town. Nothing, where it takes a whole day. */
function meaningsOf(name: string): Sight[] {
  const roadside = findByName(name, roadsideSights(), namesOf);
  const towns = findPlaces(name)
    .filter(({ via, kind }) => via !== "code" && kind !== "airport")
    .map(({ place }): Sight => {
      const url = `https://en.wikipedia.org/w/index.php?search=${encodeURIComponent(place.name)}`;
      return {
        name: place.name,
        lat: place.lat,
        lon: place.lon,
        why: "",
        minutes: TOWN_VISIT_MINUTES,
        tags: [],
        url,
      };
    });
  const sights = [...(roadside ? [roadside] : []), ...sightsCalled(name).map(({ sight }) => sight)];
  // The atlas also finds a region by the name of its best-known sight, and the region is not that sight.
  const namesakes = towns.filter((town) => sights.length === 0 || findByName(name, [town], namesOf));
  return sights.some((sight) => takesTheDay({ sight })) ? [] : [...sights, ...namesakes];
}

/** The guide's sights around a drive: those of the stops at its ends, their day trips, and the best of what it passes. */
function guideSights(milestones: Milestone[], ends: RouteStop[]): Offered[] {
  const own = ends.flatMap(({ place }) => destinationFor(place) ?? []);
  const passed = destinations.filter(
    (each) =>
      !own.includes(each) &&
      milestones.some((stone) => isWithinKm(stone, each, 150)) &&
      turningFor(each, milestones).off <= PASSED_MINUTES,
  );
  const valued = <Each extends Sight>(sights: Each[], value: number) =>
    sights.map((sight, rank) => ({ sight, value: value + VALUE.perRank * rank }));
  // Leave out the sights of a passed city where a car is a burden, since no stop there is quick.
  const isQuick = ({ car, kind }: (typeof passed)[number]) => kind === "region" || car !== "no";
  return [
    ...own.flatMap(({ sights }) => valued(sights, VALUE.ofStop)),
    ...[...own, ...passed].flatMap((from) =>
      valued(
        from.dayTrips.filter(({ by }) => by !== "ferry"),
        VALUE.dayTrip,
      ).map(({ sight, value }) => ({
        value,
        known: sight.by === "car" ? { from, minutes: sight.travelMinutes } : undefined,
        sight: {
          ...sight,
          minutes:
            sight.tags[0] === "hiking" || sight.tags[0] === "theme parks"
              ? sight.minutes
              : Math.min(sight.minutes, TOWN_VISIT_MINUTES),
        },
      })),
    ),
    ...passed.filter(isQuick).flatMap(({ sights }) => valued(sights.slice(0, BEST_OF_A_PLACE), VALUE.passed)),
  ].filter(
    ({ sight }) =>
      sight.minutes <= LONGEST_VISIT_MINUTES && sight.bestAt !== "evening" && sight.bestAt !== "sunrise",
  );
}

/** By step. A must-see goes to the drive that passes nearest to it, unless a model has laid out the drives. */
export function* drivesOf(
  brief: Brief,
  stops: RouteStop[],
  hops: RouteHop[],
  { removed = [], items = [] }: Partial<Pick<Trip, "removed" | "items">> = {},
): Steps<Map<Step, Drive>> {
  const isTouring = ({ asked }: RouteHop) =>
    asked === "car" || drives(brief) || brief.gettingAround === "driver";
  const steps = hops.flatMap((hop, index) =>
    (hop.way && isTouring(hop) ? stepsOf(hop.way) : [])
      .filter((step) => isDrive(step) && !step.nights && step.minutes >= SHORTEST_DRIVE_MINUTES)
      .filter((step) => !step.advice?.via?.length && !(step === hop.way?.main && hop.booked.length > 0))
      .map((step) => ({ step, ends: stops.slice(Math.max(0, index - 1), index + 1) })),
  );
  if (steps.length === 0) return new Map();
  const isAtStop = (point: Coordinates) =>
    [...stops.map(({ base }) => base), ...(brief.origin ? [brief.origin] : [])].some((base) =>
      isWithinKm(base, point, AT_STOP_KM),
    );
  const isWanted = (sight: Sight) =>
    !isAtStop(sight) &&
    !isDisliked({ sight, draft: {} }, brief) &&
    !removed.includes(roadSightId(sight)) &&
    !brief.skip?.some((name) => findByName(name, [sight], namesOf));

  const hasLostStop = removed.some((id) => id.startsWith(ROAD_SIGHT));

  const all = yield* mapInSteps(steps, ({ step, ends }): [Step, Drive] => {
    const milestones = milestonesOf(step, monthOfTravel(brief));
    const sights = [
      ...roadsideSights().map((sight) => ({ sight, value: VALUE.roadside })),
      ...guideSights(milestones, ends),
    ]
      .filter(({ sight }) => isWithinKm(step.from, sight, distanceKm(step.from, step.to) + 150))
      .map((offered) => {
        const { sight, value } = offered;
        const turning = turningTo(offered, milestones);
        const isLiked = brief.interests?.some((interest) => appealsTo(sight, interest));
        return { sight, ...turning, value: value + (isLiked ? VALUE.liked : 0) - turning.off / 60 };
      })
      .filter(
        (each) =>
          each.off <= MOST_OFF_MINUTES.ours &&
          isWanted(each.sight) &&
          isOnThisShore(each.sight, each, milestones),
      );
    // A model has chosen the stops, or has taken one out, and nothing takes its place.
    const isKept = ({ sight }: { sight: Sight }) =>
      !brief.advice?.isDesigned &&
      !step.advice?.via &&
      (!brief.advice || !hasLostStop || items.some(({ id }) => id === roadSightId(sight)));
    return [step, { milestones, sights: sights.filter(isKept) }];
  });
  const vias = hops
    .flatMap(({ way }) => (way ? stepsOf(way) : []))
    .flatMap(({ advice }) => advice?.via?.filter(({ kind }) => kind !== "meal") ?? []);
  for (const wish of brief.advice?.isDesigned ? [] : (brief.mustSee ?? [])) {
    yield;
    const meanings = meaningsOf(wish.name);
    const isVia =
      findByName(wish.name, vias, ({ name }) => [name]) ??
      vias.some((via) => meanings.some((sight) => isSameSight(via, sight)));
    if (isVia) continue;
    if (meanings.some(isAtStop) || wish.start || wish.at) continue;
    // A wish for a day goes to the drive that the plan had on that day, before a nearer one.
    const isOnItsDay = (step: Step) =>
      items.some(
        ({ to, start }) => to && localDate(start) === wish.date && isWithinKm(to, step.to, AT_STOP_KM),
      );
    const [best] = meanings
      .flatMap((sight) =>
        all.map(([step, drive]) => ({ step, drive, sight, ...turningFor(sight, drive.milestones) })),
      )
      .filter(
        (each) =>
          each.off <= MOST_OFF_MINUTES.wished && isOnThisShore(each.sight, each, each.drive.milestones),
      )
      .sort(
        (a, b) =>
          Number(isOnItsDay(b.step)) - Number(isOnItsDay(a.step)) ||
          Math.round(a.off / 10) - Math.round(b.off / 10),
      );
    if (!best) continue;
    const { drive, sight, minutes, off } = best;
    for (const [, other] of all)
      other.sights = other.sights.filter((each) => !isSameSight(each.sight, sight));
    drive.sights.push({
      sight: { ...sight, minutes: Math.min(sight.minutes, 2 * LONGEST_VISIT_MINUTES) },
      minutes,
      off,
      value: VALUE.wished,
      wish,
    });
  }
  return new Map(all.filter(([step, { sights }]) => !step.advice?.via || sights.length > 0));
}

/** Whether a name means somewhere away from the stops that one of the trip's drives passes, on that date if one is given. */
export function isPassedBy(
  name: string,
  brief: Brief,
  { items, sojourns = [] }: Trip,
  date?: string,
): boolean {
  const meanings = drives(brief) || brief.gettingAround === "driver" ? meaningsOf(name) : [];
  if (meanings.some((sight) => sojourns.some(({ base }) => isWithinKm(base, sight, AT_STOP_KM))))
    return false;
  return items.some(({ mode, from, to, start }) => {
    if (
      !meanings[0] ||
      (mode !== "car" && mode !== "taxi") ||
      !from ||
      !to ||
      (date && date !== localDate(start))
    )
      return false;
    const milestones = courseBetween(spotAt(from), spotAt(to))?.milestones ?? [];
    return meanings.some((sight) => turningFor(sight, milestones).off <= MOST_OFF_MINUTES.wished);
  });
}

export const isSameSight = (one: Pick<Sight, "name" | "lat" | "lon">, other: Sight) =>
  isWithinKm(one, other, SAME_SIGHT_KM) || namesOf(other).some((name) => slugOf(name) === slugOf(one.name));
