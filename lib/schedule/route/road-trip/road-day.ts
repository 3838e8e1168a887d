/** A drive with its sights and its lunch, once it has a date and an hour. */
import { GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { MEAL_SOURCE, picnicAt } from "@/lib/trip/day/meal-near";
import { mostDriving } from "@/lib/trip/day/driving";
import { distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { directionsTo, type Draft, mealKey } from "@/lib/trip/items";
import { legKey, type LiveData } from "@/lib/trip/facts/live-data";
import { notice } from "@/lib/trip/notices/notice";
import { closureOn, hoursOf } from "@/lib/trip/facts/opening";
import type { Sight } from "@/lib/trip/facts/sight";
import { addMinutes, epochMs, localDate, localMinutes, MINUTE_MS } from "@/lib/trip/basics/time";
import type { Point } from "@/lib/trip/basics/values";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { sunAt } from "../../days/conditions";
import { ticketPrice } from "../../days/ticket-price";
import type { Wishes } from "../departure";
import { type Journey, journeyAt, type Ride } from "../journey";
import type { Pricing } from "../prices";
import { spotAt } from "../ways/spots";
import { least, pointOf, type Step, stepsOf, withSteps } from "../ways/way";
import { drivingOf, isDrive, townsAlong, type Turning } from "./course";
import { type Drive, isSameSight, type RoadSight, roadSightId } from "./sights-on-the-way";

const HOUR = 60;
const SIGHTS = {
  relaxed: { most: 2, minutes: 130 },
  balanced: { most: 3, minutes: 200 },
  packed: { most: 4, minutes: 270 },
};
/**
 * The latest arrival that stops on the way may cause: stops that we chose, stops that the traveller asked for, and ours
 * before a one-night stay.
 */
const IN_BY = { ours: 18 * HOUR, wished: 21 * HOUR, shortStay: 15.5 * HOUR };
const SETS_OUT_FROM = 8 * HOUR;
const LUNCH = {
  at: 12.5 * HOUR,
  setsOutBy: 12.25 * HOUR,
  inAfter: 13.5 * HOUR,
  minutes: 50,
  early: 60,
  late: 80,
  /** `perProminence` is the minutes of detour that a point of a town's prominence is worth, up to `amplyProminent`. */
  perProminence: 35,
  amplyProminent: 5.3,
};
/** A village of this prominence is no better for lunch than a picnic at a sight. */
const VILLAGE = 3;
const IN_TOWN_KM = 2.5;
/** Nearer than this to either end of the drive, lunch is eaten there. */
const LUNCH_AWAY_MINUTES = 20;
const SAFE_HOURS = { opens: 9.5 * HOUR, closes: 17 * HOUR };
const LEAST_PART_MINUTES = 5;
const WORTH_SAYING_MINUTES = 2 * HOUR;
const MOST_NAMED = 3;

type Pause = Turning & { draft: Draft & { place: Point }; stay: number; sight?: Sight };
export type RoadSetting = {
  brief: Brief;
  pricing: Pricing;
  live?: LiveData;
  removed?: string[];
  drives: Map<Step, Drive>;
};

function visit({ sight, wish, minutes, off }: RoadSight, { pricing }: RoadSetting): Pause {
  const place = pointOf(sight);
  const draft = withoutBlanks({
    id: roadSightId(sight),
    kind: "visit" as const,
    title: sight.name,
    basis: "estimate" as const,
    source: GUIDE_SOURCE,
    onTheWay: true,
    links: [{ label: "About", url: sight.url }, directionsTo(place)],
    note: sight.why || undefined,
    opening: sight.opening,
    stepFree: sight.stepFree,
    price: ticketPrice({ sight, country: spotAt(place).country, hasCar: true }, pricing),
    wish: wish?.name,
  });
  return { minutes, off, stay: sight.minutes, sight, draft: { ...draft, place } };
}

/** Two sights may share a turning and still lie far apart. The first kilometres are slow ones. */
const quickestMinutes = (km: number) => (km + Math.min(km, 30)) / 2;

/** The minutes at the wheel before each pause and after the last, with the time that each pause begins. */
function timed(pauses: Pause[], { step, start }: Ride, live?: LiveData) {
  const ends = [
    { minutes: 0, off: 0, stay: 0, place: step.from },
    ...pauses.map((pause) => ({ ...pause, place: pause.draft.place })),
    { minutes: step.minutes, off: 0, stay: 0, place: step.to },
  ];
  const fives = (minutes: number) => Math.round(minutes / 5) * 5;
  let clock = start;
  return ends.slice(1).map((to, at) => {
    const from = ends[at] ?? to;
    const estimate = Math.max(
      fives(to.minutes + to.off) - fives(from.minutes - from.off),
      quickestMinutes(distanceKm(from.place, to.place)),
    );
    const drive = Math.max(
      LEAST_PART_MINUTES,
      fives(live?.roads?.[legKey({ from: from.place, to: to.place })] ?? estimate),
    );
    const zone = step.from.timeZone === step.to.timeZone ? step.to.timeZone : spotAt(to.place).timeZone;
    clock = addMinutes(clock, from.stay + drive, zone);
    return { drive, begins: clock };
  });
}

const inOrder = (pauses: Pause[]) => pauses.toSorted((a, b) => a.minutes - b.minutes);

/** In the town that the drive reaches nearest to lunchtime; where it passes none, a picnic at a sight. */
function withLunch(
  sights: Pause[],
  ride: Ride,
  { milestones }: Drive,
  { removed, brief }: RoadSetting,
): Pause[] {
  // A model has chosen the stops, meals among them.
  if (brief.advice?.isDesigned) return sights;
  const id = mealKey("lunch", localDate(ride.start));
  const starts = localMinutes(ride.start);
  const reach = (minutes: number) =>
    starts +
    minutes +
    sights.reduce((sum, each) => sum + (each.minutes < minutes ? each.stay + 2 * each.off : 0), 0);
  if (removed?.includes(id) || starts > LUNCH.setsOutBy || reach(ride.step.minutes) <= LUNCH.inAfter)
    return sights;
  const meal = (title: string, place: Point, turning: Turning): Pause => ({
    minutes: turning.minutes,
    off: turning.off,
    stay: LUNCH.minutes,
    draft: {
      id,
      kind: "meal",
      meal: "lunch",
      title,
      place,
      basis: "estimate",
      source: MEAL_SOURCE,
      onTheWay: true,
      links: [directionsTo(place)],
    },
  });
  const after = ({ draft, minutes }: Pause, title: string) =>
    meal(title, draft.place, { minutes: minutes + 0.01, off: 0 });
  const stopped = reach(ride.step.minutes) - starts - ride.step.minutes;
  const towns = townsAlong(
    milestones,
    Math.max(LUNCH_AWAY_MINUTES, LUNCH.at - LUNCH.early - starts - stopped),
    Math.min(ride.step.minutes - LUNCH_AWAY_MINUTES, LUNCH.at + LUNCH.late - starts),
  ).map((town) => {
    // If the drive already stops at a sight in this town, lunch follows it there, with no drive between.
    const seen = sights.find(({ draft }) => isWithinKm(draft.place, town.place, IN_TOWN_KM));
    const title = `Lunch in ${town.place.name}`;
    return {
      pause: seen ? after(seen, title) : meal(title, pointOf(town.place), town),
      cost: 2 * town.off - LUNCH.perProminence * (Math.min(town.prominence, LUNCH.amplyProminent) - VILLAGE),
    };
  });
  const picnics = sights.map((sight) => ({
    pause: after(sight, picnicAt("lunch", sight.draft.place)),
    cost: 0,
  }));
  const wait = ({ minutes }: Pause) => reach(minutes) - LUNCH.at;
  const best = least(
    [...towns, ...picnics].filter(({ pause }) => wait(pause) >= -LUNCH.early && wait(pause) <= LUNCH.late),
    ({ pause, cost }) => cost + Math.abs(wait(pause)) / 2,
  );
  return best ? inOrder([...sights, best.pause]) : sights;
}

function isOpen({ sight, stay, draft }: Pause, begins: string): boolean {
  if (!sight) return true;
  const { opens, closes } = hoursOf(sight.opening);
  const { light } = sunAt({ ...spotAt(draft.place), airports: [] }, localDate(begins));
  const usual =
    sight.indoors && !sight.opening?.opens ? SAFE_HOURS : { opens: light.from, closes: light.until };
  const start = localMinutes(begins);
  return (
    !closureOn(sight.opening, localDate(begins)) &&
    start >= Math.max(opens, usual.opens) &&
    start + stay <= Math.min(closes, usual.closes)
  );
}

/** `spare` is how much longer the journey may take, for our own sights and for the traveller's. */
function pausesOn(
  ride: Ride,
  drive: Drive,
  spare: { ours: number; wished: number; driving: number },
  seen: Point[],
  setting: RoadSetting,
): Pause[] {
  const room = SIGHTS[setting.brief.pace ?? "balanced"];
  let sights: Pause[] = [];
  for (const candidate of drive.sights.toSorted((a, b) => b.value - a.value)) {
    const { sight, wish } = candidate;
    if ([...seen, ...sights.map(({ draft }) => draft.place)].some((place) => isSameSight(place, sight)))
      continue;
    if (wish?.date && wish.date !== localDate(ride.start)) continue;
    const tried = inOrder([...sights, visit(candidate, setting)]);
    if (!wish && (tried.length > room.most || tried.reduce((sum, { stay }) => sum + stay, 0) > room.minutes))
      continue;
    const pauses = withLunch(tried, ride, drive, setting);
    const times = timed(pauses, ride, setting.live);
    const detour = times.reduce((sum, { drive: minutes }) => sum + minutes, -ride.step.minutes);
    const added = pauses.reduce((sum, { stay }) => sum + stay, detour);
    const fits = wish ? added <= spare.wished : added <= spare.ours && detour <= spare.driving;
    if (fits && pauses.every((pause, at) => isOpen(pause, times[at]?.begins ?? ride.start))) sights = tried;
  }
  const pauses = withLunch(sights, ride, drive, setting);
  return sights.length > 0 || spare.wished >= LUNCH.minutes ? pauses : [];
}

function withPauses(ride: Ride, pauses: Pause[], { milestones }: Drive, live?: LiveData): Step {
  const { step } = ride;
  const drives = timed(pauses, ride, live).map(({ drive }, at) =>
    pauses[at] && pauses[at].draft.place === pauses[at - 1]?.draft.place ? 0 : drive,
  );
  const atTheWheel = pauses.length > 0 ? drives.reduce((sum, minutes) => sum + minutes) : step.minutes;
  const towns = milestones.flatMap(({ junction, minutes }) =>
    junction?.hasBeds && minutes > 25 && minutes < step.minutes - 25 ? junction.name : [],
  );
  const by = towns.filter((_, at) => at % Math.ceil(towns.length / MOST_NAMED) === 0);
  const isWorthSaying = atTheWheel >= WORTH_SAYING_MINUTES && (pauses.length > 0 || by.length > 0);
  return {
    ...step,
    minutes: pauses.reduce((sum, { stay }) => sum + stay, atTheWheel),
    pauses: pauses.map(({ draft, stay }, at) => ({ draft, minutes: stay, after: drives[at] ?? 0 })),
    notices: [
      ...(isWorthSaying ? [notice("leg.at-the-wheel", { minutes: atTheWheel, to: step.to.name, by })] : []),
      ...(step.notices ?? []),
    ],
  };
}

/** The journey with stops on its drives. `earlier` are the journeys before it, whose sights are not seen again. */
export function withStopsOnTheWay(
  journey: Journey,
  wishes: Wishes,
  earlier: Journey[],
  setting: RoadSetting,
): Journey {
  const { hop, rides } = journey;
  const main = rides.findIndex(({ isMain }) => isMain);
  const ride = least(
    rides.filter(({ step }) => setting.drives.has(step)),
    ({ step }) => -step.minutes,
  );
  const drive = ride && setting.drives.get(ride.step);
  if (!hop.way || !ride || !drive) return journey;

  const { dayEnd = Infinity, dayStart = SETS_OUT_FROM } = {
    dayEnd: wishes.habits?.end,
    dayStart: wishes.habits?.start,
  };
  const arrives = localDate(journey.arrive) > localDate(ride.start) ? Infinity : localMinutes(journey.arrive);
  const untilDeadline = ((wishes.arriveBy ?? Infinity) - epochMs(journey.arrive)) / MINUTE_MS;
  const before = (inBy: number) => Math.min(Math.min(inBy, dayEnd) - arrives, untilDeadline);
  // A drive to a plane or a boat makes time for its stops by setting out earlier.
  const isFeeder = rides.indexOf(ride) < main;
  const sinceFree = (epochMs(journey.leave) - Math.max(wishes.notBefore, wishes.stayUntil ?? 0)) / MINUTE_MS;
  const earlierBy = Math.min(localMinutes(journey.leave) - dayStart, sinceFree);
  const driven = stepsOf(hop.way).reduce((sum, step) => sum + (isDrive(step) ? step.minutes : 0), 0);
  const spare = {
    ours: isFeeder ? earlierBy - HOUR : before(wishes.isShortStay ? IN_BY.shortStay : IN_BY.ours),
    wished: isFeeder ? earlierBy : before(IN_BY.wished),
    driving: mostDriving(setting.brief) - driven,
  };
  const seen = earlier
    .flatMap((each) => each.rides.flatMap(({ step }) => step.pauses ?? []))
    .flatMap(({ draft }) => (draft.kind === "visit" && draft.place) || []);
  const from = (ahead: number) => ({ ...ride, start: addMinutes(ride.start, -ahead) });
  let pauses = pausesOn(ride, drive, spare, seen, setting);
  if (isFeeder && pauses.length > 0) {
    const ahead = withPauses(ride, pauses, drive, setting.live).minutes - ride.step.minutes;
    pauses = pausesOn(from(ahead), drive, spare, seen, setting);
  }
  const step = withPauses(ride, pauses, drive, setting.live);
  if (
    step.minutes - ride.step.minutes > Math.max(0, spare.wished) ||
    (drivingOf(step) - ride.step.minutes > Math.max(0, spare.driving) &&
      !pauses.some(({ draft }) => draft.wish))
  )
    return journey;
  const way = withSteps(hop.way, (each) => (each === ride.step ? step : each));
  return journeyAt({ ...hop, way }, way, epochMs(journey.departs));
}
