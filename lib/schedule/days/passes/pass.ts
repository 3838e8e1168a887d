import type { Purpose } from "../../purpose/purpose-at";
import type { Candidate } from "../candidates";
import type { DayCost } from "../day-cost";
import type { DayPlan } from "../day-plan";

/** What the days of one area are filled from. */
export type Supply = {
  cost: DayCost;
  /** What the traveller placed by hand, on a day that is gone or no longer has the time. */
  homeless: Candidate[];
  mustSees: Candidate[];
  /** Headline sights of the revision before whose day now has a booking. */
  displaced: Candidate[];
  /** The sights of days that were asked to be light or free, the best known first. */
  shed: Candidate[];
  /** The other sights and day trips that suit this party, the most wanted first. */
  wanted: Candidate[];
  /** The beaches to go back to, on a beach holiday. */
  beaches: Candidate[];
  /** What fills an empty day at a stop whose sights are not known. */
  open: Candidate[];
  /** What the days are for, and the outings that serve it. `isAside` where it is only one draw among others. */
  pursuit?: { purpose: Purpose; outings: Candidate[]; isAside?: boolean };
  /** The ids of what the traveller took out. */
  removed: ReadonlySet<string>;
};

/** One step of planning. It returns new days, and changes none that it was given. */
export type Pass = (days: readonly DayPlan[], supply: Supply) => readonly DayPlan[];

export function placedIds(days: readonly DayPlan[]): Set<string> {
  const ids = new Set<string>();
  for (const { kept = [], fixed, visits } of days) {
    for (const { id } of kept) ids.add(id);
    for (const { id } of fixed) ids.add(id);
    for (const { candidate } of visits) ids.add(candidate.draft.id);
  }
  return ids;
}

export function unplaced(candidates: readonly Candidate[], days: readonly DayPlan[]): Candidate[] {
  const placed = placedIds(days);
  return candidates.filter(({ draft }) => !placed.has(draft.id));
}

/** The beach or the ski area that an item goes back to, if it does. */
export function returnedTo({ id }: { id: string }, sights: readonly Candidate[]): Candidate | undefined {
  const first = /^(?:beach|again)-(.+?)(?:-\d+)?$/.exec(id)?.[1];
  return first ? sights.find(({ draft }) => draft.id === first) : undefined;
}

export const sightsOf = ({ wanted }: Supply) => wanted.filter(({ draft }) => !draft.journey);

/** The days with a new version of one of them, if there is one. */
export const withDay = (days: readonly DayPlan[], day: DayPlan | undefined) =>
  day ? days.with(day.index, day) : days;
