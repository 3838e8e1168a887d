import type { Brief } from "@/lib/trip/brief";
import { datesOfCalls, spanOfCall } from "@/lib/trip/wishes/call";
import { assumption, notice, problem, remedy } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { localClock, localDate, minutesBetween, sortByStart, zonedTime } from "@/lib/trip/basics/time";
import type { Item, Problem } from "@/lib/trip/trip";
import type { Journey } from "../journey";
import { checkOutOf, firstNightOf } from "../nights";
import { pricingFor } from "../prices";
import type { Route, RouteContext, Sojourn } from "../route";
import { usualStandard } from "../spending";
import { estimatedStays, nightsAt, type Visit } from "../stays";
import type { RouteStop } from "../stops";
import { callItems, type Calling } from "./call-items";
import { type CallTimes, timesOfCall } from "./call-times";
import { LEAST_IN_TOWN_MINUTES, overheadOf, portTownOf, takenBy, terminalOf } from "./terminal";

const MORNING_AFTER = "08:15";

type TimedCall = Calling & Pick<CallTimes, "isOvernight" | "isAtNight">;

function timed(stop: RouteStop, date: string | undefined, brief: Brief): TimedCall[] {
  const { call, place } = stop;
  if (!call || !date) return [];
  const terminal = takenBy(terminalOf(place, call), place, brief);
  const { from, until, town, ...night } = timesOfCall(call, terminal);
  const at = (minutes: number) => zonedTime(date, minutes, place.timeZone);
  return [
    {
      stop,
      call,
      terminal,
      arrives: at(from),
      leaves: at(until),
      town: town && { arrive: at(town.from), leave: at(town.until) },
      ...night,
    },
  ];
}

function visitOf({
  stop,
  arrives,
  town: { arrive, leave } = { arrive: arrives, leave: arrives },
  isOvernight,
}: TimedCall): Visit {
  const moment = (role: "out" | "home", time: string): Journey => ({
    hop: { id: stop.key, role, bases: {}, booked: [] },
    date: localDate(time),
    rides: [],
    leave: time,
    arrive: time,
    departs: time,
    lands: time,
  });
  const checkIn = isOvernight ? firstNightOf(arrive) : localDate(arrive);
  return {
    stop,
    arrival: moment("out", arrive),
    departure: moment("home", leave),
    checkIn,
    checkOut: isOvernight ? checkOutOf(leave) : checkIn,
  };
}

function sojournOf(visit: Visit, call?: TimedCall): Sojourn {
  const {
    stop: { place, base },
    arrival: { arrive },
    departure: { leave },
  } = visit;
  const nights = nightsAt(visit);
  const isSetDown = call?.terminal.ride.mode === "taxi";
  // With no night here there is no checking in, so the day starts on arrival.
  const windows =
    nights === 0
      ? { [localDate(arrive)]: { start: { time: localClock(arrive) }, ...(isSetDown && { isSetDown }) } }
      : localDate(arrive) < localDate(leave) && localClock(arrive) > "06:00"
        ? { [localDate(leave)]: { start: { time: MORNING_AFTER } } }
        : undefined;
  return { place, base, arrive, leave, windows, nights, afterLongFlight: false };
}

function problemsOf({ stop, call, terminal, arrives, leaves, town, isAtNight }: TimedCall): Problem[] {
  if (town) return [];
  const [{ by }, place, overhead] = [call, stop.place.name, overheadOf(terminal)];
  const told = isAtNight
    ? notice("problem.call-at-night", { place })
    : notice("problem.call-too-short", {
        by,
        place,
        minutes: minutesBetween(arrives, leaves),
        overhead,
        needed: overhead + LEAST_IN_TOWN_MINUTES,
      });
  const port = by === "ship" ? portTownOf(stop.place, call) : undefined;
  const way =
    port && port.name !== place
      ? remedy(notice("remedy.see-port-town", { place: port.name }), {
          op: "replace_stop",
          stop: stop.index,
          place: port,
        })
      : remedy(notice("remedy.stay-at-terminal", { by }));
  return [problem(told, `call:${stop.key}:wait`, [way])];
}

function assumedOf({ stop: { place }, call, terminal, arrives, leaves, town }: TimedCall): Notice[] {
  const { point, ride, isKnown } = terminal;
  if (call.by === "plane")
    return [
      ...(place.airports.length === 1
        ? []
        : [notice("assumed.call-airport", { airport: `${point.name} (${point.iata})` })]),
      ...(town && call.bags === undefined ? [notice("assumed.call-bags")] : []),
    ];
  const { from, until } = spanOfCall(call);
  const guessed = {
    arrives: from === undefined ? localClock(arrives) : undefined,
    leaves: until === undefined && !call.hours ? localClock(leaves) : undefined,
  };
  return [
    ...((guessed.arrives ?? guessed.leaves)
      ? [notice("assumed.call-hours", { place: point.name, ...guessed })]
      : []),
    ...(isKnown ? [] : [notice("assumed.call-quay", { place: place.name })]),
    ...(point.name === place.name
      ? []
      : [notice("assumed.call-port", { port: point.name, place: place.name, minutes: ride.minutes })]),
  ];
}

/** Layovers and days in port: at each, the hours between two rides. `booked` places the traveller's own bookings among them. */
export function callRoute(
  brief: Brief,
  stops: RouteStop[],
  { live }: RouteContext,
  booked: (visits: Visit[]) => Item[],
): Route {
  const pricing = pricingFor(brief, live);
  const dates = datesOfCalls(brief);
  const calls = stops
    .flatMap((stop, index) => timed(stop, dates[index], brief))
    .sort((a, b) => minutesBetween(b.arrives, a.arrives));
  const visits = calls.map(visitOf);
  const own = booked(visits);
  const hotels = own.filter(({ kind }) => kind === "stay");
  const stays = visits.flatMap((visit) =>
    estimatedStays(visit, hotels, { ...brief, alreadyThere: undefined }, pricing, usualStandard(brief), live),
  );
  return {
    items: sortByStart([...calls.flatMap((call) => callItems(call, pricing)), ...stays, ...own]),
    sojourns: visits.map((visit, at) => sojournOf(visit, calls[at])),
    assumptions: [
      ...calls.flatMap(assumedOf).map((told) => assumption(told)),
      ...(brief.adults === undefined ? [assumption(notice("assumed.one-adult"), "adults")] : []),
    ],
    unmet: [],
    problems: calls.flatMap(problemsOf),
    reasons: [],
    flightSearches: [],
    closeCalls: [],
  };
}
