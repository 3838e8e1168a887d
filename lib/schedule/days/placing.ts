import { remembering } from "@/lib/trip/day/best-order";
import { isWithinReach } from "@/lib/trip/day/frame";
import { type Spot, spotOf } from "@/lib/trip/day/hop";
import { travelTimeIn } from "@/lib/trip/day/timetable";
import type { Candidate } from "./candidates";
import { type DayPlan, hasRoomFor, hasTimeFor, loadOf, setVisits } from "./day-plan";
import { type Entry, entryFor, type Fuss, isOutdoors } from "./hours";

/** In minutes of travel: what a full day costs beside an empty one, and a visit in the rain. */
const FULLNESS_COST = 220;
const RAIN_COST = 150;
/** A second-best time of day is worth this much travel to avoid. */
const SECOND_BEST_COST = 20;

export type DayCost = (day: DayPlan, visits: Entry[]) => number;

export const rainOn = (day: DayPlan, visits: Entry[]) =>
  day.isWet ? visits.filter(({ candidate }) => isOutdoors(candidate)).length : 0;

/**
 * A quick measure of how good a set of visits is for a day: a round trip from the stay by cheapest insertion,
 * and a cost that grows with the square of how full the day is, which spreads the sights over the stay.
 */
export function dayCost(anyDay: DayPlan): DayCost {
  const travelTime = remembering(travelTimeIn(anyDay.frame));
  return (day, visits) => {
    const { base } = day.frame.sojourn;
    const loop: Spot[] = [base];
    let travel = 0;
    for (const at of [...day.fixed.map(spotOf), ...visits.map((visit) => visit.at)]) {
      if (!at) continue;
      const added = loop.map((from, index) => {
        const to = loop[index + 1] ?? base;
        return travelTime(from, at) + travelTime(at, to) - travelTime(from, to);
      });
      const least = Math.min(...added);
      loop.splice(added.indexOf(least) + 1, 0, at);
      travel += least;
    }
    const fullness = loadOf(day, visits) ** 2 / (Math.max(60, day.room.minutes) * day.style.room.minutes);
    return travel + FULLNESS_COST * fullness + RAIN_COST * rainOn(day, visits);
  };
}

/** The ways in which a day could take a candidate, the best first. */
export function entriesFor(candidate: Candidate, day: DayPlan, fusses: Fuss[] = ["best", "wished"]): Entry[] {
  if (!isWithinReach(candidate.draft, day.frame.sojourn)) return [];
  const differ = candidate.sight?.bestAt !== undefined || candidate.wish !== undefined;
  return (differ ? fusses : fusses.slice(0, 1)).flatMap(
    (fuss) => entryFor(candidate, day, day.style, fuss) ?? [],
  );
}

export type Option = { day: DayPlan; visits: Entry[] };

/** Every day with the candidate added, the cheapest first. */
export function optionsFor(
  candidate: Candidate,
  days: readonly DayPlan[],
  cost: DayCost,
  fusses?: Fuss[],
): Option[] {
  return days
    .flatMap((day) =>
      entriesFor(candidate, day, fusses).map((entry, rank) => {
        const visits = [...day.visits, entry];
        return { day, visits, added: cost(day, visits) - cost(day, day.visits) + rank * SECOND_BEST_COST };
      }),
    )
    .sort((a, b) => a.added - b.added);
}

/** Puts a candidate on the day that suits it best, within the pace. False where no day will take it. */
export function place(candidate: Candidate, days: readonly DayPlan[], cost: DayCost): boolean {
  const open = days.filter((day) =>
    hasRoomFor(day, [...day.visits, { ...candidate, candidate, from: 0, until: 0 }]),
  );
  const option = optionsFor(candidate, open, cost).find(({ day, visits }) => hasTimeFor(day, visits));
  if (option) setVisits(option.day, option.visits);
  return option !== undefined;
}
