import type { Brief } from "@/lib/trip/brief";
import type { Windows } from "@/lib/trip/day/window";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { assumption, notice } from "@/lib/trip/notices/notice";
import { joiningAdults, partyOf } from "@/lib/trip/wishes/party";
import {
  addDays,
  addMinutes,
  datesBetween,
  epochMs,
  localClock,
  localDate,
  localMinutes,
  minutesBetween,
  sortByStart,
  zonedTime,
} from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { delayed } from "../delays";
import { endOf, type RouteHop } from "../hops";
import { type Journey, layJourney } from "../journey";
import { legItems } from "../leg-items";
import { pricingFor } from "../prices";
import type { Route, Sojourn } from "../route";
import type { Visit } from "../stays";
import { chooseWay } from "../ways/choose-way";
import { least, minutesOf } from "../ways/way";

type Joiner = NonNullable<Brief["joiners"]>[number];

/** Those who live this near need no journey. */
const LOCAL_KM = 25;
const SETTLING_MINUTES = 30;
const LATER_ARRIVAL = "12:00";
/** Against an hour spent waiting for the others, an hour of keeping them waiting counts this much. */
const LATENESS = 2;

/** The brief of those who set out from the origin, whose journeys there and back are priced for them alone. */
export const withoutJoiners = (brief: Brief): Brief =>
  brief.joiners
    ? { ...brief, adults: partyOf(brief).adults - joiningAdults(brief), joiners: undefined }
    : brief;

function hopOf(joiner: Joiner, id: string, role: "out" | "home", { stop }: Visit): RouteHop {
  const [from, to] = role === "out" ? [joiner.from, endOf(stop)] : [endOf(stop), joiner.from];
  return {
    id: `${id}:${role}`,
    role,
    from,
    to,
    ...chooseWay(from, to),
    bases: { [role === "out" ? "to" : "from"]: stop.base.name },
    booked: [],
  };
}

/** The journey that gets in nearest to a time, which may mean leaving on the day before. */
function arrivingAround(hop: RouteHop, time: string, now: number): Journey | undefined {
  if (!hop.way) return undefined;
  const { main, after } = hop.way;
  const departs = addMinutes(time, -(main.minutes + main.alighting + minutesOf(after)), main.from.timeZone);
  const wishes = { ideal: Math.floor(localMinutes(departs) / 30) * 30, notBefore: now };
  const options = [-1, 0, 1].map((days) =>
    layJourney(
      hop,
      addDays(localDate(departs), days),
      days === 0 ? wishes : { ...wishes, ideal: days < 0 ? 18 * 60 : 7 * 60 },
    ),
  );
  return least(options, ({ arrive }) => {
    const late = minutesBetween(time, arrive);
    return late > 0 ? LATENESS * late : -late * (localDate(arrive) < localDate(time) ? 2 * LATENESS : 1);
  });
}

function leavingAround(hop: RouteHop, { departure: { leave, date } }: Visit, notBefore: number): Journey {
  const lead = hop.way ? minutesOf(hop.way.before) + hop.way.main.boarding : 0;
  return layJourney(hop, date, { ideal: Math.ceil((localMinutes(leave) + lead) / 30) * 30, notBefore });
}

type Joining = { items: Item[]; arrive: string; leave?: string; isLater: boolean };

function joiningOf(
  joiner: Joiner,
  index: number,
  brief: Brief,
  visits: Visit[],
  now: number,
  live?: LiveData,
): Joining[] {
  const { from, adults = 1, arrives = "" } = joiner;
  const first =
    visits.findLast(({ checkIn, checkOut }) => checkIn < arrives && arrives <= checkOut) ?? visits[0];
  const last = visits.at(-1);
  if (!first || !last || isWithinKm(from, first.stop.place, LOCAL_KM)) return [];
  const isLater = first.checkIn < arrives && arrives <= first.checkOut;
  const id = `joiner:${index + 1}`;
  const due = arrivingAround(
    hopOf(joiner, id, "out", first),
    isLater ? zonedTime(arrives, LATER_ARRIVAL, first.stop.place.timeZone) : first.arrival.arrive,
    now,
  );
  if (!due) return [];
  const out = delayed(due, brief);
  const back = brief.oneWay
    ? undefined
    : leavingAround(hopOf(joiner, id, "home", last), last, epochMs(out.arrive));
  const own: Brief = { stops: brief.stops, adults, cabin: brief.cabin };
  const pricing = { ...pricingFor(brief, live), party: partyOf(own) };
  const items = [
    ...legItems(out, own, pricing, back && first === last ? localDate(back.departs) : undefined),
    ...(back ? legItems(back, own, pricing) : []),
  ];
  const who = `${from.name} traveller${adults > 1 ? "s" : ""}`;
  return [
    {
      items: items.map((item) => ({
        ...item,
        joiner: from.name,
        title: `${who}: ${item.title.replace(/^./, (initial) => initial.toLowerCase()).replace("your stay", "the stay")}`,
      })),
      arrive: out.arrive,
      leave: back?.leave,
      isLater,
    },
  ];
}

/** The shared days wait for the last to arrive, and end when the first has to leave. */
function sharedWindows({ arrive, leave, windows = {} }: Sojourn, joinings: Joining[]): Windows {
  const isDuring = (time: string) => epochMs(arrive) < epochMs(time) && epochMs(time) < epochMs(leave);
  const ready = joinings
    .map((each) => each.arrive)
    .filter(isDuring)
    .map((time) => addMinutes(time, SETTLING_MINUTES))
    .sort();
  // Nobody waits for those who said that they would come later.
  const allThere =
    joinings
      .flatMap((each) => (each.isLater ? [] : each.arrive))
      .filter(isDuring)
      .sort()
      .at(-1) ?? arrive;
  const leaving = joinings
    .flatMap((each) => each.leave ?? [])
    .filter(isDuring)
    .sort();
  return Object.fromEntries(
    datesBetween(localDate(arrive), localDate(leave)).flatMap((date) => {
      // Arrivals by 09:30 are ignored, as the day would not start sooner anyway.
      const arrival = ready.findLast((time) => localDate(time) === date && localClock(time) > "09:30");
      const start = date < localDate(allThere) ? "23:59" : arrival && localClock(arrival);
      const end = leaving.find((time) => localDate(time) === date);
      const window = {
        ...windows[date],
        ...(start && { start: { time: start } }),
        ...(end && { end: { time: localClock(end) } }),
      };
      return Object.keys(window).length > 0 ? [[date, window]] : [];
    }),
  );
}

/** The route with the journeys of those who come from elsewhere, timed to meet the others. */
export function withJoiners(
  route: Route,
  brief: Brief,
  visits: Visit[],
  now: number,
  live?: LiveData,
): Route {
  if (!brief.joiners?.length) return route;
  const joinings = brief.joiners.flatMap((joiner, index) =>
    joiningOf(joiner, index, brief, visits, now, live),
  );
  const told = notice("assumed.joiners", { adults: partyOf(brief).adults, joining: joiningAdults(brief) });
  return {
    ...route,
    items: sortByStart([...route.items, ...joinings.flatMap(({ items }) => items)]),
    sojourns: route.sojourns.map((sojourn) => ({ ...sojourn, windows: sharedWindows(sojourn, joinings) })),
    assumptions: [...route.assumptions.filter(({ field }) => field !== "adults"), assumption(told)],
  };
}
