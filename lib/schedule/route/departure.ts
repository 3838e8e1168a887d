import type { dayLimits } from "@/lib/trip/day/frame";
import { distanceKm } from "@/lib/trip/basics/geo";
import { DAY_MINUTES, epochMs, MINUTE_MS, offsetMinutes, zonedTime } from "@/lib/trip/basics/time";
import type { PartOfDay } from "@/lib/trip/basics/values";
import { WEIGHTS } from "@/lib/trip/day/weights";
import { least, minutesOf, type Spot, type Step, stepsOf, type Way } from "./ways/way";

const HOUR = 60;
const COST = WEIGHTS.departure;

/** From, and up to but not including. An evening runs on into the night. */
const PARTS: Record<PartOfDay, [number, number]> = {
  morning: [5 * HOUR, 12 * HOUR],
  afternoon: [12 * HOUR, 17 * HOUR],
  evening: [17 * HOUR, 24 * HOUR],
  night: [21 * HOUR, 24 * HOUR],
};
const CLOCKS = Array.from({ length: 38 }, (_, halfHours) => 5 * HOUR + halfHours * 30);

export function partOfDay(clock: number): PartOfDay {
  if (clock < 5 * HOUR || clock >= 21 * HOUR) return "night";
  return clock < 12 * HOUR ? "morning" : clock < 17 * HOUR ? "afternoon" : "evening";
}

export const isIn = (part: PartOfDay, clock: number) => clock >= PARTS[part][0] && clock < PARTS[part][1];

export type Wishes = {
  part?: PartOfDay;
  /** A clock time that holds, unless it misses a booking or comes before the traveller's day starts. */
  clock?: number;
  /** The clock time that suits the trip, where the route has no custom of its own. */
  ideal: number;
  /** The instant before which nobody can set out. */
  notBefore: number;
  /** The instants to stay until and to arrive by, for the sake of something booked. */
  stayUntil?: number;
  arriveBy?: number;
  /** The next stop has sights and only one night, so its afternoon is worth getting there for. */
  isShortStay?: boolean;
  habits?: ReturnType<typeof dayLimits>;
};

const inAmericas = ({ lon }: Spot) => lon > -170 && lon < -30;
const inOceania = ({ lat, lon }: Spot) => lat < -10 && (lon > 110 || lon < -140);
const inAsia = ({ lon }: Spot) => lon > 65;

/** When long journeys customarily leave, which decides on what day they arrive. */
function customaryClock({ mode, from, to, minutes }: Step): number | undefined {
  if (mode === "train") return minutes > 11 * HOUR && minutes < 18 * HOUR ? 19 * HOUR : undefined;
  if (mode !== "plane" || distanceKm(from, to) < 3800) return undefined;
  if (inOceania(from)) return inAmericas(to) ? 12 * HOUR : minutes > 16 * HOUR ? 16 * HOUR : undefined;
  if (inAmericas(from)) {
    if (inOceania(to)) return 22.5 * HOUR;
    if (inAsia(to)) return to.lon > 100 ? 11.5 * HOUR : 21 * HOUR;
    if (!inAmericas(to)) return minutes > 9.5 * HOUR ? 17 * HOUR : 19.5 * HOUR;
    return Math.abs(from.lat - to.lat) > 50 ? 21.5 * HOUR : undefined;
  }
  if (inAmericas(to)) return inAsia(from) ? 17 * HOUR : 11.5 * HOUR;
  if (inAsia(from) && !inAsia(to)) return 11.5 * HOUR;
  return minutes > 8.5 * HOUR ? 20.5 * HOUR : undefined;
}

function clockAt(ms: number, zone: string): number {
  return (ms / MINUTE_MS + offsetMinutes(zone, ms)) % DAY_MINUTES;
}

/** How many minutes deep into the night a clock time lies. */
function intoNight(clock: number, from: number, until: number): number {
  const since = (clock - from + DAY_MINUTES) % DAY_MINUTES;
  return Math.max(0, Math.min(since, until + DAY_MINUTES - from - since));
}

/** What setting out and arriving at these instants cost the traveller, in minutes of inconvenience. */
export function hardship(leave: number, from: Spot, arrive: number, to: Spot, wishes: Wishes): number {
  const arrival = clockAt(arrive, to.timeZone);
  const missed = Math.max(0, (wishes.stayUntil ?? 0) - leave, arrive - (wishes.arriveBy ?? Infinity));
  return (
    COST.perMinute.nightLeaving * intoNight(clockAt(leave, from.timeZone), 23 * HOUR, 7 * HOUR) +
    COST.perMinute.nightArriving * intoNight(arrival, 22 * HOUR, 7.5 * HOUR) +
    (arrival < 6 * HOUR ? COST.arrivesBeforeSix : 0) +
    (missed > 0 ? COST.missesBooking + missed / MINUTE_MS : 0)
  );
}

/** The cost of setting out before the traveller's day starts, or of spending a break on the way to the main step. */
function againstHabits(habits: Wishes["habits"], setsOut: number, departs: number): number {
  if (!habits) return 0;
  const early = (habits.start ?? setsOut) - setsOut;
  const missed = habits.breaks.reduce(
    (sum, { start, end }) => sum + Math.max(0, Math.min(departs, end) - Math.max(setsOut, start)),
    0,
  );
  return (
    (early > 0 ? COST.beforeDayStart + COST.perMinute.beforeDayStart * early : 0) +
    COST.perMinute.inBreak * missed
  );
}

/** The cost of taking ferries, light aircraft and long connections at hours when they are unlikely to run. */
function outOfHours(way: Way, leave: number): number {
  let at = leave;
  let cost = 0;
  for (const step of stepsOf(way)) {
    const clock = clockAt(at + step.boarding * MINUTE_MS, step.from.timeZone);
    if (step.mode === "ferry") cost += COST.perMinute.nightFerry * intoNight(clock, 18 * HOUR, 7.5 * HOUR);
    else if (step.guide && step.mode === "plane")
      cost += COST.perMinute.nightAirstrip * intoNight(clock, 15.5 * HOUR, 7.5 * HOUR);
    else if (step !== way.main && step.minutes > HOUR)
      cost += COST.perMinute.nightConnection * intoNight(clock, 21.5 * HOUR, 6 * HOUR);
    at += minutesOf([step]) * MINUTE_MS;
  }
  return cost;
}

/** The instant at which the main step leaves on a date. Undefined when it is too late to leave that day. */
export function chooseDeparture(way: Way, date: string, wishes: Wishes): number | undefined {
  const { main } = way;
  const lead = minutesOf(way.before) + main.boarding;
  const whole = minutesOf(stepsOf(way));
  const ideal = wishes.clock ?? customaryClock(main) ?? wishes.ideal;
  const [from, to] = [way.before[0]?.from ?? main.from, way.after.at(-1)?.to ?? main.to];
  // Clocks change at night, so every departure of a day shares noon's offset.
  const midnight = epochMs(zonedTime(date, 12 * HOUR, main.from.timeZone)) - 12 * HOUR * MINUTE_MS;
  const leaveFor = (clock: number) => midnight + (clock - lead) * MINUTE_MS;
  const holds =
    wishes.clock !== undefined &&
    leaveFor(ideal) >= Math.max(wishes.notBefore, wishes.stayUntil ?? 0) &&
    leaveFor(ideal) + whole * MINUTE_MS <= (wishes.arriveBy ?? Infinity) &&
    ideal - lead >= (wishes.habits?.start ?? -Infinity);
  if (holds) return midnight + ideal * MINUTE_MS;
  const inconvenience = (clock: number) => {
    const leave = leaveFor(clock);
    const lands = clockAt(midnight + (clock + main.minutes) * MINUTE_MS, main.to.timeZone);
    return (
      (wishes.part && !isIn(wishes.part, clock) ? COST.wrongPartOfDay : 0) +
      (clock - lead < 2 * HOUR ? COST.setsOutBeforeTwo : 0) +
      (clock < 6 * HOUR ? COST.leavesBeforeSix : 0) +
      COST.perMinute.nightArriving * intoNight(lands, 23.5 * HOUR, 6 * HOUR) +
      hardship(leave, from, leave + whole * MINUTE_MS, to, wishes) +
      againstHabits(wishes.habits, clock - lead, clock) +
      outOfHours(way, leave)
    );
  };
  const cost = (clock: number) => Math.abs(clock - ideal) + inconvenience(clock);
  // A clock time that is further from the ideal than the ideal's whole cost cannot beat it.
  const reach = leaveFor(ideal) >= wishes.notBefore && CLOCKS.includes(ideal) ? cost(ideal) : Infinity;
  const clock = least(
    CLOCKS.filter((each) => leaveFor(each) >= wishes.notBefore && Math.abs(each - ideal) <= reach),
    cost,
  );
  return clock === undefined ? undefined : midnight + clock * MINUTE_MS;
}
