import { WEIGHTS } from "@/lib/trip/day/weights";
import type { Candidate } from "./candidates";
import type { DayCost } from "./day-cost";
import { type DayPlan, hasRoomFor, hasTimeFor, withVisits } from "./day-plan";
import { type CandidateSlot, entryFor, type Fuss } from "./hours";

/** Sights ranked above this are worth any detour. A lesser one must be worth the travel that it adds. */
const FAMOUS_RANKS = 8;

/** The ways in which a day could take a candidate, the best first. */
export function entriesFor(candidate: Candidate, day: DayPlan): CandidateSlot[] {
  const known = day.entries.get(candidate);
  if (known) return known;
  const fusses: Fuss[] = candidate.sight?.bestAt || candidate.draft.early ? ["best", "wished"] : ["wished"];
  const entries = fusses.flatMap((fuss) => entryFor(candidate, day, fuss) ?? []);
  day.entries.set(candidate, entries);
  return entries;
}

export type Option = { day: DayPlan; visits: CandidateSlot[] };

/** Every day with the candidate added, the cheapest first. */
export function optionsFor(
  candidate: Candidate,
  days: readonly DayPlan[],
  cost: DayCost,
  entriesOf = entriesFor,
): Option[] {
  return days
    .flatMap((day) =>
      entriesOf(candidate, day).map((entry, rank) => {
        const visits = [...day.visits, entry];
        return {
          day,
          visits,
          added: cost.total(day, visits) - cost.total(day, day.visits) + rank * WEIGHTS.day.secondBestHour,
        };
      }),
    )
    .sort((a, b) => a.added - b.added);
}

/** The day that suits a candidate best, with it added. Undefined where none will take it within the pace. */
export function dayFor(candidate: Candidate, days: readonly DayPlan[], cost: DayCost): DayPlan | undefined {
  const { at, minutes, draft } = candidate;
  const open = days.filter((day) =>
    hasRoomFor(day, [
      ...day.visits,
      {
        id: draft.id,
        candidate,
        at,
        minutes,
        from: 0,
        until: 0,
        avoid: undefined,
        holdsBreaks: undefined,
        early: false,
      },
    ]),
  );
  const isWorthTheWay = (day: DayPlan, visits: CandidateSlot[]) =>
    candidate.rank < FAMOUS_RANKS ||
    day.visits.length === 0 ||
    cost.travel(day, visits) - cost.travel(day, day.visits) <= WEIGHTS.visit.any + minutes;
  const option = optionsFor(candidate, open, cost).find(
    ({ day, visits }) => isWorthTheWay(day, visits) && hasTimeFor(day, visits),
  );
  return option && withVisits(option.day, option.visits);
}
