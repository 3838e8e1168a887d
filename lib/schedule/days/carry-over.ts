import { withApproaches } from "@/lib/trip/day/approaches";
import { minutesInto } from "@/lib/trip/day/frame";
import { handOrderOf } from "@/lib/trip/day/hand-order";
import { mealsBeside } from "@/lib/trip/day/make-room";
import { atAnyHour } from "@/lib/trip/day/meal-near";
import { type Slot, slotOf, timed, timetable } from "@/lib/trip/day/timetable";
import { isFixed, isHeld, minutesOf } from "@/lib/trip/items";
import { closureOn } from "@/lib/trip/facts/opening";
import { localDate, localMinutes } from "@/lib/trip/basics/time";
import type { Item, PlannedFor } from "@/lib/trip/trip";
import type { Candidate } from "./candidates";
import { countOf, type DayPlan, frameAround, hasRoomFor, hasTimeFor, isSpare, withVisits } from "./day-plan";
import type { CandidateSlot } from "./hours";
import { entriesFor } from "./placing";

/** What a day held in the revision before. Its date differs where the whole stay has moved. */
export type Before = { date: string; items: Item[]; plannedFor?: PlannedFor };

type Visit = { item: Item; candidate: Candidate };

/** `homeless` are the traveller's own choices that no longer fit. */
export type CarriedOver = { day: DayPlan; homeless: Candidate[] };

/**
 * Starts a day from its previous revision. It is untouched if nothing that affects it has changed, and repaired if its
 * limits have. If tastes or dates have changed, it keeps only the traveller's own choices.
 */
export function carryOver(
  empty: DayPlan,
  { plannedFor: was, items }: Before,
  candidateOf: (item: Item) => Candidate,
): CarriedOver {
  const { room, isFresh } = empty;
  const isUnchanged = !isFresh && was?.shape === empty.plannedFor.shape;
  const hasShrunk = room.visits < (was?.room.visits ?? 0) || room.minutes < (was?.room.minutes ?? 0);
  const isCleared = empty.isFree && hasShrunk;
  const holds = (item: Item) =>
    isFixed(item) &&
    (isUnchanged || (item.pinned && isOn(empty, item)) || (!isCleared && keepsItsTime(empty, item)));
  const fixed = [
    ...empty.fixed,
    ...items.filter(holds).map((item) => timed(item, empty.frame, localMinutes(item.start), minutesOf(item))),
  ];
  const floating = items.filter((item) => !holds(item));
  const own = [...fixed, ...floating.filter(isHeld)];
  const started: DayPlan = {
    ...empty,
    frame: { ...empty.frame, order: handOrderOf([...fixed, ...floating]) },
    fixed,
    meals: empty.meals.filter(({ meal }) => !own.some((item) => item.meal === meal)),
  };

  const visits = floating
    .filter((item) => !item.meal || isHeld(item))
    .map((item) => ({ item, candidate: candidateOf(item) }));
  const chosen = visits.filter(({ item }) => isHeld(item));
  if (isCleared)
    return {
      day: started,
      homeless: chosen.filter(({ item }) => !item.meal).map(({ candidate }) => candidate),
    };
  if (isFresh) return rebuild(started, chosen);

  const gained = Math.max(0, room.visits - (was?.room.visits ?? room.visits));
  const had = visits.length + countOf(started);
  const quota = hasShrunk ? Math.min(had, room.visits) : Math.max(had, Math.min(had + gained, room.visits));
  const day = { ...started, quota };
  const entries = visits.flatMap((visit) => entryOf(day, visit) ?? (isUnchanged ? asItIs(visit) : []));
  const isTooFull = hasShrunk && chosen.length < visits.length && !hasRoomFor(day, entries);
  const kept = isUnchanged
    ? floating
    : entries.length < visits.length || isTooFull
      ? undefined
      : stillFits(day, floating, entries);
  if (kept)
    return {
      day: { ...day, visits: entries, kept: withApproaches(day.frame, [...fixed, ...kept]) },
      homeless: [],
    };

  const rebuilt = rebuild(day, visits);
  const left = countOf(rebuilt.day);
  // Cap a shrunken day at the visits it has left, so that lesser sights do not replace those that it lost.
  return hasShrunk && left > 0 ? { ...rebuilt, day: { ...rebuilt.day, quota: left } } : rebuilt;
}

const isOn = ({ frame }: DayPlan, item: Item) => localDate(item.start) === frame.date;

function keepsItsTime(day: DayPlan, item: Item): boolean {
  const { date, sojourn, blocks, until } = day.frame;
  const start = localMinutes(item.start);
  const end = start + minutesOf(item);
  return (
    (isOn(day, item) || !closureOn(item.opening, date)) &&
    start >= minutesInto(date, sojourn.arrive) &&
    end <= until &&
    !blocks.some((block) => start < block.end && end > block.start && !item.holdsBreaks)
  );
}

const asItIs = ({ item, candidate }: Visit): CandidateSlot => ({
  ...slotOf(item, candidate.minutes),
  at: candidate.at,
  candidate,
});

function entryOf(day: DayPlan, visit: Visit): CandidateSlot | undefined {
  const { item, candidate } = visit;
  // The traveller may keep a visit on a day when it is closed. The checker says so.
  if (isHeld(item) && isOn(day, item)) return asItIs(visit);
  const entries = entriesFor(candidate, day);
  const start = localMinutes(item.start);
  return entries.find(({ from, until }) => start >= from && start + candidate.minutes <= until) ?? entries[0];
}

/** The day's items, in their order and no earlier than they were, if that keeps its new limits. */
function stillFits(day: DayPlan, floating: Item[], visits: CandidateSlot[]): Item[] | undefined {
  const meals = day.isFull && countOf(day, visits) === 0 ? [] : mealsBeside(day.meals, visits);
  if (meals.some(({ meal }) => !floating.some((item) => item.meal === meal))) return undefined;

  const slots: (Slot & { item: Item })[] = [];
  for (const item of floating) {
    const limits =
      visits.find(({ candidate }) => candidate.draft.id === item.id) ??
      [...meals, day.spareLunch].find((slot) => slot && slot.meal === item.meal);
    if (!limits) return undefined;
    const [start, minutes] = [localMinutes(item.start), minutesOf(item)];
    const until = Math.max(limits.until, start + minutes);
    slots.push({ ...slotOf(item, minutes), from: start, until, avoid: limits.avoid, item });
  }
  const { times, late } = timetable(frameAround(day), slots);
  return late > 0
    ? undefined
    : times.map(({ slot, start }) => timed(slot.item, day.frame, start, slot.minutes));
}

/** Puts back as much as fits: what the traveller asked for, and then the best known. */
function rebuild(empty: DayPlan, visits: Visit[]): CarriedOver {
  const turn = ({ candidate }: Visit) => (isSpare(candidate) ? candidate.rank : -1);
  const homeless: Candidate[] = [];
  let day = empty;
  for (const visit of visits.toSorted((a, b) => turn(a) - turn(b))) {
    const { item, candidate } = visit;
    const taking = (isHeld(item) ? bentForOrder(day) : [day])
      .map((each) => putBack(each, visit))
      .find(Boolean);
    if (taking) day = taking;
    else if (isHeld(item) && isOn(day, item) && keepsItsTime(day, item))
      day = { ...day, fixed: [...day.fixed, item] };
    else if (isHeld(item)) homeless.push(candidate);
  }
  return { day, homeless };
}

/** Mealtimes give way to an order set by hand, and that order gives way before one of the traveller's visits does. */
function bentForOrder(day: DayPlan): DayPlan[] {
  if (!day.frame.order) return [day];
  return [
    day,
    { ...day, meals: day.meals.map(atAnyHour) },
    { ...day, frame: { ...day.frame, order: undefined } },
  ];
}

function putBack(day: DayPlan, visit: Visit): DayPlan | undefined {
  const { item, candidate } = visit;
  const visits = [entryOf(day, visit), ...(isHeld(item) ? [] : entriesFor(candidate, day))]
    .flatMap((entry) => (entry ? [[...day.visits, entry]] : []))
    .find((option) => (!isSpare(candidate) || hasRoomFor(day, option)) && hasTimeFor(day, option));
  return visits && withVisits(day, visits);
}
