import type { Booking } from "@/lib/trip/booking";
import type { Brief, Stop } from "@/lib/trip/brief";
import type { Windows } from "@/lib/trip/day/window";
import { assumption, notice } from "@/lib/trip/notices/notice";
import {
  addDays,
  addMinutes,
  datesBetween,
  epochMs,
  localClock,
  localDate,
  minutesBetween,
  sortByStart,
  zonedTime,
} from "@/lib/trip/basics/time";
import { nightsOf } from "@/lib/trip/wishes/trip-length";
import type { Assumption, Item } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { datedSessions, type Session, sessionOn, USUAL_WORK_HOURS } from "@/lib/trip/wishes/work";
import type { Route, Sojourn } from "../route";
import { nearestStop, venueNear } from "../stops";

/** Work that starts later than this can be reached on the day. */
const NEEDS_THE_NIGHT_BEFORE = "14:00";
/** On a day of travel, undated work is cut to the time at the stop, and dropped if under `leastMinutes` is left. */
const TRAVEL_DAY = { marginMinutes: 30, leastMinutes: 120 };

function stopOfWork({ stops, venue }: Brief): Stop | undefined {
  const { lat, lon } = venue ?? {};
  return (lat === undefined || lon === undefined ? undefined : nearestStop(stops, { lat, lon })) ?? stops[0];
}

/** The brief with the dates that its work implies: there by the night before, and away when it ends. */
export function aroundWork(brief: Brief): Brief {
  const sessions = datedSessions(brief);
  const [first, last, stop] = [sessions[0], sessions.at(-1), stopOfWork(brief)];
  if (!first || !last || !stop) return brief;
  const { stops, departDate, returnDate, alreadyThere, oneWay } = brief;
  const hasLength = nightsOf(brief) !== undefined;
  const arriveDate = addDays(first.date, first.start > NEEDS_THE_NIGHT_BEFORE || alreadyThere ? 0 : -1);
  const isStartOpen = !departDate && !stop.arriveDate && stop === stops[0] && !(hasLength && returnDate);
  const isEndOpen = !returnDate && !hasLength && !oneWay && stop === stops.at(-1);
  return {
    ...brief,
    stops: stops.map((each) => (each === stop ? { ...(isStartOpen && { arriveDate }), ...each } : each)),
    ...(isEndOpen && { returnDate: last.date }),
  };
}

/** The day after, where the return was left to the work and no journey home can set out once that has ended. */
export function laterReturn(stated: Brief, leavesAt: string | undefined): string | undefined {
  const { returnDate } = aroundWork(stated);
  const ends = datedItems(stated).at(-1)?.end;
  const isTooEarly = !stated.returnDate && ends && leavesAt && epochMs(leavesAt) < epochMs(ends);
  return returnDate && isTooEarly ? addDays(returnDate, 1) : undefined;
}

function itemOf({ date, start, end }: Session, { venue }: Brief, { place }: Pick<Stop, "place">): Item {
  const at = venueNear(place, venue);
  return {
    id: `work:${date}`,
    kind: "other",
    anchor: "work",
    title: venue ? `Work at ${venue.name}` : "Work",
    start: zonedTime(date, start, place.timeZone),
    end: zonedTime(date, end, place.timeZone),
    ...(at && { place: at }),
    basis: "estimate",
    source: "Your hours of work",
    pinned: true,
  };
}

function datedItems(brief: Brief): Item[] {
  const stop = stopOfWork(brief);
  return stop ? datedSessions(brief).map((session) => itemOf(session, brief, stop)) : [];
}

/** Dated work holds the journeys to its hours, as a booking does. */
export const workAsBookings = (brief: Brief): Booking[] =>
  datedItems(brief).map(({ id, kind, title, start, end, place }) => ({
    id,
    kind,
    title,
    start,
    end,
    place: place ?? stopOfWork(brief)?.place,
  }));

function weekdayItems(brief: Brief, sojourn: Sojourn, dated: Item[]): Item[] {
  const from = addMinutes(sojourn.arrive, TRAVEL_DAY.marginMinutes);
  const until = addMinutes(sojourn.leave, -TRAVEL_DAY.marginMinutes / 2);
  return datesBetween(localDate(sojourn.arrive), localDate(sojourn.leave)).flatMap((date) => {
    const session = sessionOn(brief, date);
    if (!session || brief.freeDays?.includes(date) || dated.some(({ start }) => localDate(start) === date))
      return [];
    const item = itemOf(session, brief, sojourn);
    const start = epochMs(from) > epochMs(item.start) ? from : item.start;
    const end = epochMs(until) < epochMs(item.end) ? until : item.end;
    const isWhole = start === item.start && end === item.end;
    return isWhole || minutesBetween(start, end) >= TRAVEL_DAY.leastMinutes ? { ...item, start, end } : [];
  });
}

function busyWith(items: Item[], base: Point): Windows {
  return Object.fromEntries(
    items.map(({ start, end, place = base }) => [
      localDate(start),
      { busy: [{ start: localClock(start), end: localClock(end), place }] },
    ]),
  );
}

function assumedOf(stated: Brief, planned: Brief, items: Item[]): Assumption[] {
  const arrival = planned.stops.find(
    ({ arriveDate }, index) => arriveDate !== stated.stops[index]?.arriveDate,
  )?.arriveDate;
  const hours = stated.workHours ?? [];
  const isUntimed = items.length > 0 && !(hours.some(({ start }) => start) && hours.some(({ end }) => end));
  return [
    ...(isUntimed
      ? [assumption(notice("assumed.work-hours", { ...USUAL_WORK_HOURS, ...hours[0] }), "workHours")]
      : []),
    ...(arrival && !stated.alreadyThere
      ? [assumption(notice("assumed.work-arrival", { date: arrival }), "departDate")]
      : []),
    ...(planned.returnDate && !stated.returnDate && !stated.alreadyThere
      ? [assumption(notice("assumed.work-return", { date: planned.returnDate }), "returnDate")]
      : []),
  ];
}

/** The route with the hours of work as items, and as busy hours in the windows of their days. */
export function withWork(route: Route, stated: Brief, planned: Brief): Route {
  const stop = stopOfWork(stated);
  const sojourn = route.sojourns.find(({ place }) => place === stop?.place);
  if (!sojourn || !(stated.workHours?.length ?? stated.venue)) return route;
  const dated = datedItems(stated);
  const items = [...dated, ...weekdayItems(stated, sojourn, dated)];
  const { venue } = stated;
  const isLost = venue && !venueNear(sojourn.place, venue);
  const windows = { ...sojourn.windows, ...busyWith(items, sojourn.base) };
  const assumed = assumedOf(stated, planned, items);
  return {
    ...route,
    items: sortByStart([...route.items, ...items]),
    sojourns: route.sojourns.map((each) => (each === sojourn ? { ...each, windows } : each)),
    assumptions: [
      ...route.assumptions.filter(({ field }) => !assumed.some((own) => own.field === field)),
      ...assumed,
    ],
    unmet: [...route.unmet, ...(isLost ? [notice("work.venue-unknown", { label: venue.name })] : [])],
  };
}
