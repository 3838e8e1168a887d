import { destinationFor } from "@/lib/atlas/guide/guide";
import { dayLimits } from "@/lib/trip/day/frame";
import { closureOn } from "@/lib/trip/facts/opening";
import {
  clockMinutes,
  localMinutes,
  dateOf,
  dayOf,
  daysBetween,
  epochMs,
  localDate,
  zonedTime,
  MINUTE_MS,
  NIGHT_ENDS,
} from "@/lib/trip/basics/time";
import type { Steps } from "@/lib/steps";
import { findByName } from "@/lib/trip/basics/names";
import type { Brief } from "@/lib/trip/brief";
import { isDisliked } from "../days/appeal";
import { bookedItem } from "./bookings";
import { chooseDates, type DateInputs } from "./dates";
import { delayed } from "./delays";
import { type Wishes } from "./departure";
import type { RouteHop } from "./hops";
import { type Journey, layJourney } from "./journey";
import { checkOutOf, firstNightOf } from "./nights";
import { nightsAt, visitsOf } from "./stays";
import type { RouteStop } from "./stops";
import { minutesOf } from "./ways/way";

const HOUR = 60;
/** The least time that makes a stop worth its name. */
const LEAST_STOP_MS = 2 * HOUR * MINUTE_MS;
const SHORT_DRIVE_MINUTES = 3.5 * HOUR;
const MARGIN_MS = 30 * MINUTE_MS;
/** A journey's days depend on its date (clocks change) and the dates on its days, so the two are settled in turns. */
const TURNS = 5;

type Inputs = Omit<DateInputs, "earliest" | "leastNights"> & { hops: RouteHop[]; now: number };
/** A chance to swap an estimate for something better, before the next journey is laid after it. */
type Refine = (journey: Journey, wishes: Wishes, earlier: Journey[]) => Journey;

const engaged = (stop: RouteStop | undefined) =>
  stop?.engagements.map((booking) => bookedItem(booking, { fromZone: stop.place.timeZone })) ?? [];

function idealClock({ role, way, asked }: RouteHop, isDayOut: boolean, isDayBack: boolean): number {
  if (isDayBack) return 19 * HOUR;
  if (isDayOut) return 7.5 * HOUR;
  // Drives start in the morning, except a short drive home, which waits for the afternoon.
  if (asked === "car" && way && way.main.mode !== "plane" && way.main.mode !== "ferry")
    return role === "home" && way.main.minutes <= SHORT_DRIVE_MINUTES ? 14.5 * HOUR : 9 * HOUR;
  // A day on the rails starts early, to be in by dinner.
  if (role !== "home" && way?.main.mode === "train" && way.main.minutes > 7 * HOUR) return 8.5 * HOUR;
  if (role !== "home") return role === "out" ? 9.5 * HOUR : 10.5 * HOUR;
  return way && way.main.mode !== "plane" && way.main.minutes > 5 * HOUR ? 11 * HOUR : 16 * HOUR;
}

/** A main sight this long needs half a day, and a journey no longer than this can wait for the afternoon. */
const HALF_DAY = { sight: 2.5 * HOUR, journey: 5 * HOUR };
const SIGHTSEEING = { from: 9 * HOUR, until: "17:30", wayThere: HOUR, lunch: HOUR };

/** The hour to move on, where a one-night stop is reached too late for the sight that it is there for. */
function afterMainSight(
  brief: Brief,
  { way }: RouteHop,
  date: string,
  stop?: RouteStop,
  came?: Journey,
): number {
  const main = stop && destinationFor(stop.place)?.sights[0];
  if (!main || !came || !way || stop.isHalt || daysBetween(localDate(came.arrive), date) !== 1) return 0;
  if (main.minutes < HALF_DAY.sight || main.minutes > HALF_DAY.journey || main.bestAt === "evening") return 0;
  if (way.main.minutes > HALF_DAY.journey || closureOn(main.opening, date)) return 0;
  const isSkipped = brief.skip?.some((name) => findByName(name, [main], (sight) => [sight.name]));
  if (isSkipped || isDisliked({ sight: main, draft: { headline: true } }, brief)) return 0;
  const needed = main.minutes + SIGHTSEEING.wayThere;
  if (localMinutes(came.arrive) + needed <= clockMinutes(main.opening?.closes ?? SIGHTSEEING.until)) return 0;
  const lead = minutesOf(way.before) + way.main.boarding;
  return Math.ceil((SIGHTSEEING.from + needed + SIGHTSEEING.lunch + lead) / 30) * 30;
}

function layAll({ brief, hops, stops, now }: Inputs, dates: string[], refine?: Refine): Journey[] {
  const journeys: Journey[] = [];
  for (const [index, hop] of hops.entries()) {
    const [date = "", before] = [dates[index], journeys.at(-1)];
    const [next, following] = [stops[index], hops[index + 1]];
    const due = brief.dayLimits?.find((limit) => limit.date === date)?.end;
    const deadlines = [
      ...(due && clockMinutes(due) > NIGHT_ENDS && hop.to
        ? [epochMs(zonedTime(date, due, hop.to.timeZone))]
        : []),
      ...engaged(next).map(({ start }) => epochMs(start) - MARGIN_MS),
      ...(next?.presentOn === date ? [epochMs(zonedTime(date, "12:00", next.place.timeZone))] : []),
      ...(following?.booked.length
        ? [epochMs(layJourney(following, date, { ideal: 0, notBefore: 0 }).leave)]
        : []),
    ];
    const isDayBack = (before && localDate(before.arrive) >= date) || stops[index - 1]?.presentOn === date;
    const after = { out: brief.setOutAfter, home: brief.returnAfter, between: undefined }[hop.role];
    const free = after && hop.from ? epochMs(zonedTime(date, after, hop.from.timeZone)) : 0;
    const wishes = {
      part: hop.part,
      clock: hop.clock,
      ideal: Math.max(
        idealClock(hop, dates[index + 1] === date, isDayBack),
        afterMainSight(brief, hop, date, stops[index - 1], before),
      ),
      notBefore: Math.max(now, before ? epochMs(before.arrive) + (hop.way ? LEAST_STOP_MS : 0) : 0),
      stayUntil: Math.max(free, ...engaged(stops[index - 1]).map(({ end }) => epochMs(end) + MARGIN_MS)),
      arriveBy: Math.min(...deadlines),
      habits: dayLimits(brief, date),
      isShortStay: !!next && !!destinationFor(next.place) && daysBetween(date, dates[index + 1] ?? date) <= 1,
    };
    // Ignore a deadline that passed before this day began: it is reported as a problem, and leaving at dawn cannot
    // help.
    if (wishes.arriveBy < Date.parse(date) - 14 * HOUR * MINUTE_MS) wishes.arriveBy = Infinity;
    const journey = layJourney(hop, date, wishes);
    // A delay moves no dates, so the drafts that choose them leave it out.
    journeys.push(refine ? delayed(refine(journey, wishes, journeys), brief) : journey);
  }
  return journeys;
}

function* settle(inputs: Inputs, refine: Refine): Steps<Journey[]> {
  const { hops, brief, now } = inputs;
  const [first] = hops;
  if (!first) return [];
  const soonest = layJourney({ ...first, booked: [] }, dateOf(Math.floor(now / 86_400_000) - 1), {
    ideal: 0,
    notBefore: now,
  });
  const earliest = dayOf(soonest.date);
  const roughly = Math.max(earliest + 1, dayOf(brief.departDate ?? brief.window?.from ?? soonest.date));
  let dates = hops.map((_, index) => dateOf(roughly + 4 * index));
  const leastNights = inputs.stops.map(() => 0);
  for (let turn = 0; turn < TURNS; turn++) {
    yield;
    const draft = layAll(inputs, dates);
    // Where a journey slipped to a later day, record the nights that it needs, or the next stop would lose one.
    for (const [index, { arrive, date }] of draft.entries()) {
      const next = draft[index + 1];
      // Skip a journey that itself slipped, since the next one's delay may only follow from that.
      if (turn === 0 || date !== dates[index]) continue;
      if (next && next.hop.booked.length === 0 && next.date > (dates[index + 1] ?? ""))
        leastNights[index] = dayOf(checkOutOf(next.leave)) - dayOf(firstNightOf(arrive));
    }
    const chosen = chooseDates({ ...inputs, earliest, leastNights }, draft);
    if (chosen.join() === dates.join()) break;
    dates = chosen;
  }
  return layAll(inputs, dates, refine);
}

/** Puts every hop on a date and a clock. */
export function* timetable(inputs: Inputs, refine: Refine): Steps<Journey[]> {
  const { stops, previous } = inputs;
  // Favouring the previous trip's dates can change the result, so that is done only if a fresh plan differs from them.
  const fresh = yield* settle({ ...inputs, previous: { nights: new Map(), chosenOrder: false } }, refine);
  const keepsPrevious =
    fresh[0]?.date === previous.startDate &&
    visitsOf(stops, fresh).every((visit) => previous.nights.get(visit.stop.key) === nightsAt(visit));
  return !previous.startDate || keepsPrevious ? fresh : yield* settle(inputs, refine);
}
