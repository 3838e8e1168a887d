import type { Brief } from "@/lib/trip/brief";
import { type Coordinates, distanceKm, placeKey } from "@/lib/trip/basics/geo";
import { dayOf } from "@/lib/trip/basics/time";
import { WEIGHTS } from "@/lib/trip/day/weights";
import { idealNights, lengthOf } from "./length";
import type { Previous } from "./previous";
import { nearestStop, type RouteStop } from "./stops";
import type { Ticket } from "./tickets";
import { least } from "./ways/way";

const COST = WEIGHTS.stops;

type Order = RouteStop[];

const dateAt = (stop: RouteStop) => stop.arriveDate ?? stop.fixedDates[0];

/** How often an order goes back in time, or parts two stops that a ticket joins. */
function contradictions(order: Order, joined: [RouteStop, RouteStop][]): number {
  const dates = order.flatMap((stop) => dateAt(stop) ?? []);
  const reversed = dates.flatMap((date, index) => dates.slice(0, index).filter((earlier) => earlier > date));
  return (
    reversed.length + joined.filter(([from, to]) => order.indexOf(to) !== order.indexOf(from) + 1).length
  );
}

/** By how many days the fixed dates disagree on when the trip starts, if each stop has the nights it deserves. */
function daysOutOfStep(order: Order, nights: number[], [earliest, latest]: [number, number]): number {
  let elapsed = 0;
  for (const stop of order) {
    const [date, stay] = [dateAt(stop), nights[stop.index] ?? 0];
    if (date) {
      earliest = Math.max(earliest, dayOf(date) - elapsed - (stop.arriveDate ? 0 : stay));
      latest = Math.min(latest, dayOf(date) - elapsed);
    }
    elapsed += stay;
  }
  return Math.max(0, earliest - latest);
}

/** Every order that moves one stop elsewhere, or reverses a run of them. */
function neighbours(order: Order): Order[] {
  return order.flatMap((stop, from) =>
    order.flatMap((_, to) => [
      ...(to === from ? [] : [order.toSpliced(from, 1).toSpliced(to, 0, stop)]),
      ...(to > from + 1
        ? [order.toSpliced(from, to - from + 1, ...order.slice(from, to + 1).toReversed())]
        : []),
    ]),
  );
}

function improve(order: Order, cost: (order: Order) => number): Order {
  const best = least(neighbours(order), cost);
  return best && cost(best) < cost(order) - 1e-6 ? improve(best, cost) : order;
}

const insertEach = (kept: Order, added: Order, cost: (order: Order) => number) =>
  added.reduce(
    (order, stop) =>
      least(
        Array.from({ length: order.length + 1 }, (_, at) => order.toSpliced(order.length - at, 0, stop)),
        cost,
      ) ?? order,
    kept,
  );

/** The traveller's order stands unless they left it open, or their dates and tickets contradict it. */
export function orderStops(brief: Brief, stops: Order, tickets: Ticket[], previous: Previous): Order {
  if (stops.length < 2 || new Set(stops.map(({ place }) => placeKey(place))).size < stops.length)
    return stops;
  const at = (point?: Coordinates) => point && nearestStop(stops, point);
  const joined = tickets.flatMap(({ from, to }): [RouteStop, RouteStop][] => {
    const [a, b] = [at(from), at(to)];
    return a && b && a !== b ? [[a, b]] : [];
  });
  const entry = tickets.find(({ from, to }) => !at(from) && at(to))?.to;
  const exit = tickets.findLast(({ from, to }) => at(from) && !at(to))?.from;
  const isBackwards =
    entry && exit && at(entry) !== at(exit) && at(entry) !== stops[0] && at(exit) !== stops.at(-1);
  if (!brief.anyOrder && !isBackwards && contradictions(stops, joined) === 0) return stops;

  const home = brief.alreadyThere ? undefined : brief.origin;
  const kmFrom = (point?: Coordinates) => stops.map(({ place }) => (point ? distanceKm(point, place) : 0));
  const [fromStart, toEnd] = [kmFrom(entry ?? home), kmFrom(exit ?? (brief.oneWay ? undefined : home))];
  const endWeight = (ticketed: unknown, km: number[]) =>
    ticketed ? COST.ends.ticketed : Math.min(...km) > 700 ? COST.ends.fromAfar : 1;
  const [startWeight, finishWeight] = [endWeight(entry, fromStart), endWeight(exit, toEnd)];
  const between = stops.map(({ place }) => kmFrom(place));
  const length = lengthOf(brief);
  const nights = idealNights(stops, length);
  const start = brief.departDate ?? previous.startDate;
  const starts: [number, number] = start
    ? [dayOf(start), dayOf(start) + 1]
    : brief.window
      ? [dayOf(brief.window.from), Math.max(dayOf(brief.window.from), dayOf(brief.window.to) - (length ?? 0))]
      : [-Infinity, Infinity];
  const isTied = joined.length > 0 || stops.some(dateAt);
  const cost = (order: Order) =>
    order.reduce(
      (sum, { index }, position) =>
        sum +
        (position === 0 ? startWeight * (fromStart[index] ?? 0) : 0) +
        (between[index]?.[order[position + 1]?.index ?? -1] ?? finishWeight * (toEnd[index] ?? 0)) +
        COST.displaced[brief.anyOrder ? "inAnyOrder" : "inGivenOrder"] *
          (isBackwards ? 0 : Math.abs(position - index)),
      isTied
        ? COST.contradiction * contradictions(order, joined) +
            COST.dayOutOfStep * daysOutOfStep(order, nights, starts)
        : 0,
    );

  if (previous.chosenOrder && brief.anyOrder && !entry && !exit) {
    const kept = [...previous.nights.keys()].flatMap((key) => stops.filter((stop) => stop.key === key));
    const added = stops.filter((stop) => !kept.includes(stop));
    const order = insertEach(kept, added, cost);
    if (contradictions(order, joined) === 0 && daysOutOfStep(order, nights, starts) < 3) return order;
  }
  return least([improve(stops, cost), improve(insertEach([], stops, cost), cost)], cost) ?? stops;
}
