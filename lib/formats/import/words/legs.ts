import { distanceKm } from "@/lib/trip/basics/geo";
import { daysBetween, offsetMinutes } from "@/lib/trip/basics/time";
import { giveWay } from "../give-way";
import type { PlaceCandidate } from "../resolve/locate";
import type { Clock } from "./clocks";
import { best, inOrder, isBefore, type TextSpan } from "./lines";
import type { DocumentMention } from "./mentions";
import type { DatedSpan } from "./settle-dates";
import type { Sheet } from "./sheet";
import type { Vehicle } from "./signs";

/*
 * Senders lay a journey out in every order: place then time, time then place, both places and then both times.
 * So each way of pairing two times with two places is scored, by labels, by nearness on the page and by whether
 * the vehicle could cover the distance in the time, and the best chain of pairings that do not overlap is kept.
 */

export type Leg = {
  vehicle: Vehicle;
  leaves: Clock;
  arrives?: Clock;
  from?: DocumentMention;
  to?: DocumentMention;
  /** By the clocks of its two ends. Absent where an end is unknown. */
  timing?: Timing;
  score: number;
};

type Timing = { minutes: number; daysLater: number; fit: "right" | "slow" | "impossible" };

export type TicketTimetable = {
  sheet: Sheet;
  clocks: (Clock & { side?: "from" | "to" })[];
  /** The day to take the zones' offsets on. */
  date: string;
  dates: DatedSpan[];
  vehicleAt: (clock: Clock) => Vehicle;
  mentionsOn: (line: number, flies: boolean) => DocumentMention[];
  hasServiceNear: (clock: Clock) => boolean;
};

const DAY = 1440;
const REACH_LINES = 14;
const MOST_MENTIONS = 7;
const KEPT_FOR_EACH_PAIR = 5;
/** The score that a leg must exceed. Only the excess counts towards a chain's total. */
const THRESHOLD = 3;
const FIT = { right: 3, slow: -0.5, impossible: -5 };
export const ARROW = /^\s*(?:[-–—/→➔➜➝➞➡⇒›»>✈▶]+|to|nach|a|naar|para|vers)\s*$/;

export const minutesOf = ({ clock }: Clock) => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));

function fitOf(vehicle: Vehicle, km: number, minutes: number): Timing["fit"] {
  if (vehicle === "Flight")
    return minutes < km / 19 + 10 ? "impossible" : minutes > km / 10 + 100 ? "slow" : "right";
  const [slowest, fastest] = vehicle === "Train" ? [25, 290] : vehicle === "Bus" ? [22, 110] : [10, 80];
  return km > 25 + (fastest * minutes) / 60
    ? "impossible"
    : minutes > 90 + (60 * km) / slowest
      ? "slow"
      : "right";
}

function timer(date: string) {
  const offsets = new Map<string, number>();
  const offsetOf = ({ zone }: PlaceCandidate) => {
    if (!offsets.has(zone)) offsets.set(zone, offsetMinutes(zone, Date.parse(`${date}T12:00Z`)));
    return offsets.get(zone) ?? 0;
  };
  /** Undefined where the two are one place. */
  return (
    { vehicle, leaves, arrives }: Leg,
    from: PlaceCandidate[],
    to: PlaceCandidate[],
  ): Timing | undefined => {
    const nearest = vehicle === "Flight" ? 70 : 4;
    if (from[0] && to[0] && distanceKm(from[0].point, to[0].point) < nearest) return undefined;
    const timings = from.flatMap((here) =>
      to.map((there): Timing => {
        if (!arrives) return { minutes: 0, daysLater: 0, fit: "slow" };
        const byClocks = minutesOf(arrives) - minutesOf(leaves) - offsetOf(there) + offsetOf(here);
        const daysLater = arrives.daysLater ?? Math.ceil((1 - byClocks) / DAY) + 0;
        const minutes = byClocks + daysLater * DAY;
        const km = distanceKm(here.point, there.point);
        // A long crossing or ride may last over a day.
        const fit = fitOf(vehicle, km, minutes);
        const isOverADay = fit === "impossible" && vehicle !== "Flight" && km < 3500 && km > 500;
        return { minutes, daysLater, fit: isOverADay ? "slow" : fit };
      }),
    );
    return best(timings, ({ fit }) => FIT[fit]);
  };
}

function pairings(table: TicketTimetable, bare: Leg, timingOf: ReturnType<typeof timer>): Leg[] {
  const { sheet } = table;
  const { leaves, arrives = leaves, vehicle } = bare;
  const lines = Array.from(
    { length: arrives.line - leaves.line + REACH_LINES + 6 },
    (_, index) => leaves.line - REACH_LINES + index,
  );
  const near = lines.flatMap((line) =>
    sheet.lines[line] ? table.mentionsOn(line, vehicle === "Flight") : [],
  );
  const scored = (clock: Clock, side: "from" | "to") =>
    near
      .map((mention) => {
        const distance = sheet.distance(mention, clock);
        const labelled = mention.side ? (mention.side === side ? 1.5 : -4) : 0;
        return {
          mention,
          score: mention.quality + labelled - 0.55 * Math.min(distance, 4) - 0.15 * Math.max(0, distance - 4),
        };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_MENTIONS);

  const destinations = scored(arrives, "to");
  const legs = scored(leaves, "from").flatMap(({ mention: from, score: fromScore }) =>
    destinations.flatMap(({ mention: to, score: toScore }): Leg[] => {
      const isLabelled = from.side === "from" && to.side === "to" && from.line === to.line;
      if (from === to || from.site.name === to.site.name || (!isBefore(from, to) && !isLabelled)) return [];
      const areKnown = from.candidates.length > 0 && to.candidates.length > 0;
      const timing = areKnown ? timingOf(bare, from.candidates, to.candidates) : undefined;
      if (areKnown && !timing) return [];
      const joined = ARROW.test(sheet.between(from, to) ?? "no") ? 1.5 : 0;
      // A bonus where both places are laid out alike: at the same distance from their times, or next to each other.
      const isAlike =
        Math.abs(from.line - leaves.line - (to.line - arrives.line)) === 0 || to.line - from.line <= 1;
      const isInRows = from.line === leaves.line && to.line === arrives.line && from.line !== to.line;
      const fit = timing && bare.arrives ? FIT[timing.fit] : 0;
      return [
        {
          ...bare,
          from,
          to,
          timing,
          score: bare.score + fromScore + toScore + joined + fit + (isInRows ? 2.5 : isAlike ? 0.5 : 0),
        },
      ];
    }),
  );
  return legs.sort((a, b) => b.score - a.score).slice(0, KEPT_FOR_EACH_PAIR);
}

const placesOf = ({ from, to }: Leg): TextSpan[] => [from, to].filter((each) => !!each).sort(inOrder);

/** Whether one leg can come after another. A timetable gives a change of trains one row, with two times. */
function follows(leg: Leg, earlier: Leg): boolean {
  const [first, last] = [placesOf(leg)[0], placesOf(earlier).at(-1)];
  if (!isBefore(earlier.arrives ?? earlier.leaves, leg.leaves)) return false;
  if (!first || !last) return !first || isBefore(earlier.leaves, first);
  return (
    isBefore(last, first) ||
    (inOrder(last, first) === 0 &&
      Math.abs(first.line - leg.leaves.line) <= 1 &&
      Math.abs(first.line - (earlier.arrives?.line ?? -9)) <= 1)
  );
}

/** Two times whose own lines date them far apart are not one ride's. */
function areDaysApart({ dates }: TicketTimetable, leaves: Clock, arrives: Clock): boolean {
  const [first, last] = [leaves, arrives].map((clock) => dates.filter(({ line }) => line === clock.line));
  const fits = (one: DatedSpan) => last?.some(({ date }) => Math.abs(daysBetween(one.date, date) - 1) <= 2);
  return !!first?.length && !!last?.length && !first.some(fits);
}

export async function legsIn(table: TicketTimetable): Promise<Leg[]> {
  const { clocks } = table;
  const timingOf = timer(table.date);
  const options: Leg[] = [];
  for (const [index, leaves] of clocks.entries()) {
    if (leaves.side === "to") continue;
    await giveWay();
    const start = { vehicle: table.vehicleAt(leaves), leaves };
    const sure =
      (leaves.side ? 2 : table.sheet.lines[leaves.line]?.isProse ? -1.5 : 0) +
      (table.hasServiceNear(leaves) ? 1 : 0);
    const whole = clocks.slice(index + 1, index + 4).flatMap((arrives, skipped): Leg[] => {
      const lines = arrives.line - leaves.line;
      if (
        arrives.side === "from" ||
        lines > REACH_LINES ||
        areDaysApart(table, leaves, arrives) ||
        (arrives.clock === leaves.clock && skipped === 0 && !arrives.side)
      )
        return [];
      const score = 6 + sure + (arrives.side ? 2 : 0) - 1.5 * skipped - 0.25 * Math.max(0, lines - 3);
      return [{ ...start, arrives, score }];
    });
    options.push(
      ...[...whole, { ...start, score: 1.5 + sure }].flatMap((bare) => [
        ...pairings(table, bare, timingOf),
        {
          ...bare,
          score: Math.min(bare.score - (bare.arrives ? 3.5 : 1), THRESHOLD + (bare.arrives ? 1 : 0.2)),
        },
      ]),
    );
  }

  const chains: { legs: Leg[]; last: Leg; total: number }[] = [];
  for (const leg of options.filter(({ score }) => score > THRESHOLD)) {
    await giveWay();
    const before = best(chains, ({ last, total }) => (follows(leg, last) ? total : -Infinity));
    chains.push({
      legs: [...(before?.legs ?? []), leg],
      last: leg,
      total: (before?.total ?? 0) + leg.score - THRESHOLD,
    });
  }
  return best(chains, ({ total }) => total)?.legs ?? [];
}
