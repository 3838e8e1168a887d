/** Where things lie along a drive. */
import { crossesBarrier } from "@/lib/atlas/roads/barriers";
import { type Coordinates, distanceKm, RADIANS } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { courseBetween } from "../ways/by-road";
import { isOverland, seaKm } from "../ways/land/overland";
import type { Milestone } from "../ways/land/roads";
import { spotAt } from "../ways/spots";
import type { Step } from "../ways/way";
import { byMainRoads, townsAt } from "./main-roads";

const KM_PER_DEGREE = 111.2;
/**
 * A road wanders this far from the straight line between two milestones: a share of its length, within bounds, and
 * less near a milestone, which it has to pass through.
 */
const WANDER = { leastKm: 4, share: 0.16, mostKm: 22, perKmFromMilestone: 0.8 };
const MINUTES_PER_KM_OFF = 1.1;
const TOWN_OFF_MINUTES = 20;
const SEARCH_EVERY_MINUTES = 45;
/** A place that the listed roads name has beds and food, however small it is. */
const LISTED_PROMINENCE = 4.3;
const SAME_TOWN_KM = 12;

export const isDrive = ({ mode }: Step) => mode === "car" || mode === "taxi";

export const drivingOf = ({ minutes, pauses = [] }: Step) =>
  pauses.reduce((left, pause) => left - pause.minutes, minutes);

/** A drive's milestones, timed to the step's own length. */
export function milestonesOf(step: Step, month?: number): Milestone[] {
  const course = courseBetween(step.from, step.to, month);
  if (!course) return [];
  const scale = step.nights ? 1 : step.minutes / course.minutes;
  return byMainRoads(step.from, step.to, course).map((stone) => ({
    ...stone,
    minutes: stone.minutes * scale,
  }));
}

/** `minutes` from the start to where one turns off, and `off` from there to the place. */
export type Turning = { minutes: number; off: number };

export function turningFor(point: Coordinates, milestones: Milestone[]): Turning {
  const squeeze = Math.cos(point.lat * RADIANS);
  const flat = ({ lat, lon }: Coordinates) => ({
    x: (lon - point.lon) * squeeze * KM_PER_DEGREE,
    y: (lat - point.lat) * KM_PER_DEGREE,
  });
  let best = { minutes: 0, off: Infinity, km: Infinity };
  for (const [at, to] of milestones.entries()) {
    const from = milestones[at - 1] ?? to;
    const [a, b] = [flat(from), flat(to)];
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const share = length && Math.min(1, Math.max(0, -(a.x * (b.x - a.x) + a.y * (b.y - a.y)) / length ** 2));
    const km = Math.hypot(a.x + share * (b.x - a.x), a.y + share * (b.y - a.y));
    const nearMilestone = WANDER.perKmFromMilestone * Math.min(share, 1 - share) * length;
    const wander = Math.max(WANDER.leastKm, Math.min(WANDER.mostKm, WANDER.share * length, nearMilestone));
    const off = Math.max(0, km - wander) * MINUTES_PER_KM_OFF;
    if (off < best.off || (off === best.off && km < best.km))
      best = { minutes: from.minutes + share * (to.minutes - from.minutes), off, km };
  }
  return { minutes: best.minutes, off: best.off };
}

export function pointAfter(minutes: number, milestones: Milestone[]): Coordinates {
  const at = milestones.findIndex((stone) => stone.minutes >= minutes);
  const [from, to] = [milestones[at - 1] ?? milestones.at(at), milestones.at(at)];
  if (!from || !to) return { lat: 0, lon: 0 };
  const share = Math.min(1, (minutes - from.minutes) / (to.minutes - from.minutes || 1));
  return { lat: from.lat + share * (to.lat - from.lat), lon: from.lon + share * (to.lon - from.lon) };
}

/** Whether a place is reached from its turning without crossing water or a canyon. */
export function isOnThisShore(place: Coordinates, { minutes }: Turning, milestones: Milestone[]): boolean {
  const turning = pointAfter(minutes, milestones);
  if (crossesBarrier(turning, place)) return false;
  return seaKm(place, turning) < 3 || distanceKm(place, turning) < SAME_TOWN_KM;
}

export type Town = Turning & { place: Place; prominence: number };

/** The towns that a stretch of a drive passes: those of the listed roads, or else the gazetteer's. */
export function townsAlong(milestones: Milestone[], from: number, until: number): Town[] {
  const isInStretch = ({ minutes }: { minutes: number }) => minutes >= from && minutes <= until;
  const listed = milestones.filter(isInStretch).flatMap(({ junction, minutes }): Town[] => {
    if (!junction?.hasBeds) return [];
    const twin = townsAt(junction).find(
      ({ place }) => place.name === junction.name && distanceKm(place, junction) < SAME_TOWN_KM,
    );
    const place = twin?.place ?? { ...spotAt(junction), airports: [] };
    return [{ place, minutes, off: 0, prominence: Math.max(LISTED_PROMINENCE, twin?.prominence ?? 0) }];
  });
  if (listed.length > 0) return listed;
  const searches = Array.from(
    { length: Math.max(0, Math.ceil((until - from) / SEARCH_EVERY_MINUTES)) + 1 },
    (_, at) => pointAfter(from + at * SEARCH_EVERY_MINUTES, milestones),
  );
  const near = new Map(
    searches.flatMap(townsAt).map((town) => [`${town.place.name} ${town.place.lat}`, town]),
  );
  const start = spotAt({ name: "", ...pointAfter(from, milestones) });
  return [...near.values()]
    .map(({ place, prominence }) => ({ place, prominence, ...turningFor(place, milestones) }))
    .filter((town) => isInStretch(town) && town.off <= TOWN_OFF_MINUTES)
    .filter(
      (town) =>
        isOnThisShore(town.place, town, milestones) &&
        (town.place.country === start.country || isOverland(start, town.place)),
    );
}
