import { type Concession, CONCESSIONS, waysToMakeRoom } from "@/lib/trip/day/make-room";
import { type Candidate, takesTheDay } from "../candidates";
import type { DayCost } from "../day-cost";
import { type DayPlan, hasRoomFor, hasTimeFor, isSpare, loadOf, withVisits } from "../day-plan";
import { type CandidateSlot, entryFor } from "../hours";
import { entriesFor, type Option, optionsFor } from "../placing";
import { type Pass, placedIds, type Supply, unplaced, withDay } from "./pass";

/** The shares of its full length at which a must-see is tried, since a short visit beats none. */
const LENGTHS = [1, 0.75, 0.5];

/** Whatever was asked for, a day takes no more than this. */
const MOST_VISITS = 10;

/** A pass for each thing that the traveller placed and that has lost its day, then for each must-see by fewest open days. */
export function placeAskedFor(opened: readonly DayPlan[], { homeless, mustSees }: Supply): Pass[] {
  const openDays = (sight: Candidate) =>
    sight.wish?.date ? 0 : opened.filter((day) => entriesFor(sight, day).length > 0).length;
  return [...homeless, ...mustSees.toSorted((a, b) => openDays(a) - openDays(b))].map(
    (candidate) =>
      (days, { cost }) =>
        placedIds(days).has(candidate.draft.id) ? days : withDay(days, insist(candidate, days, cost)),
  );
}

/** Finds a day for each headline sight that a booking displaced, giving up lesser sights if need be. */
export const keepHeadlines: Pass = (days, { displaced, cost }) =>
  unplaced(displaced, days).reduce((planned, sight) => {
    const settled = planned.filter(isSettled);
    return withDay(planned, roomFor(optionsFor(sight, settled, cost), ["nothing", "lesser sights"]));
  }, days);

/** Moves the sights dropped from a day that was made light or free to days that are at most half full. */
export const rehomeShed: Pass = (days, { shed, cost }) =>
  unplaced(shed, days).reduce((planned, sight) => {
    const halfFree = planned.filter(
      (day) => isSettled(day) && !day.frame.isLight && loadOf(day) <= day.room.minutes / 2,
    );
    return withDay(planned, roomFor(optionsFor(sight, halfFree, cost), ["nothing"]));
  }, days);

const isSettled = ({ isFresh, visits }: DayPlan) => !isFresh && !visits.some(({ at }) => at?.journey);

const wheneverOpen = (candidate: Candidate, day: DayPlan) => [entryFor(candidate, day, "open") ?? []].flat();

/**
 * The day that takes what the traveller asked for by name. When no day can make room, it gives up part of its length,
 * then its time of day, then its date.
 */
function insist(candidate: Candidate, days: readonly DayPlan[], cost: DayCost): DayPlan | undefined {
  const date = candidate.wish?.date;
  const open = days.filter(
    (day) => day.visits.filter((visit) => !isSpare(visit.candidate)).length < MOST_VISITS,
  );
  const usable = open.filter((day) => !day.isFree);
  const choices = [
    open.filter(({ frame }) => frame.date === date),
    takesTheDay(candidate) ? usable.filter(({ isFull }) => isFull) : [],
    usable,
  ];
  for (const choice of choices) {
    for (const entriesOf of [entriesFor, wheneverOpen]) {
      for (const length of LENGTHS) {
        const minutes = length === 1 ? candidate.minutes : Math.ceil((candidate.minutes * length) / 5) * 5;
        const day = roomFor(optionsFor({ ...candidate, minutes }, choice, cost, entriesOf), CONCESSIONS);
        if (day) return day;
      }
    }
  }
  return undefined;
}

const draftOf = ({ candidate: { draft, wish } }: CandidateSlot) =>
  wish ? { ...draft, wish: wish.name } : draft;

/** The first option that fits, with the least concession that any of them needs. */
function roomFor(options: Option[], concessions: readonly Concession[]): DayPlan | undefined {
  for (const concession of concessions) {
    const keepsPace = CONCESSIONS.indexOf(concession) < CONCESSIONS.indexOf("pace");
    for (const { day, visits } of options) {
      const paced = { ...day, quota: day.room.visits };
      const way = waysToMakeRoom({ frame: day.frame, visits, meals: day.meals }, concession, draftOf).find(
        (each) =>
          (!keepsPace || hasRoomFor(paced, each.visits)) && hasTimeFor({ ...day, ...each }, each.visits),
      );
      if (way) return withVisits({ ...day, ...way }, way.visits);
    }
  }
  return undefined;
}
