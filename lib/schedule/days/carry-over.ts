import { withApproaches } from "@/lib/trip/day/approaches";
import { minutesInto } from "@/lib/trip/day/frame";
import { type Slot, slotOf, timed, timetable } from "@/lib/trip/day/timetable";
import { isFixed, isHeld, minutesOf } from "@/lib/trip/items";
import { closureOn } from "@/lib/trip/opening";
import { localDate, localMinutes } from "@/lib/trip/time";
import type { Item, PlannedFor } from "@/lib/trip/trip";
import type { Candidate } from "./candidates";
import { countOf, type DayPlan, frameAround, hasRoomFor, hasTimeFor, isSpare, setVisits } from "./day-plan";
import type { Entry } from "./hours";
import { mealSlots } from "./meals";
import { entriesFor } from "./placing";

/** What a day held in the revision before. Its date differs where the whole stay has moved. */
export type Before = { items: Item[]; plannedFor?: PlannedFor; isSameDate: boolean };

/**
 * Starts a day from what it held: untouched where nothing that bears on it has changed, repaired where its
 * limits have, and with only the traveller's own choices where their taste or dates have.
 * Returns the traveller's choices that no longer fit.
 */
export function carryOver(
  day: DayPlan,
  before: Before,
  candidateOf: (item: Item) => Candidate,
  hasLostSome: boolean,
): Candidate[] {
  const { plannedFor: was, items } = before;
  const booked = day.fixed;
  const isUnchanged = !day.isFresh && was?.shape === day.plannedFor.shape;
  const holds = (item: Item) =>
    isFixed(item) &&
    (isUnchanged || (item.pinned === true && before.isSameDate) || keepsItsTime(day, item, before));
  const fixed = items
    .filter(holds)
    .map((item) =>
      before.isSameDate ? item : timed(item, day.frame, localMinutes(item.start), minutesOf(item)),
    );
  const floating = items.filter((item) => !holds(item));
  day.fixed = [...booked, ...fixed];
  const ownMeals = [...day.fixed, ...floating.filter(isHeld)];
  day.meals = day.meals.filter(({ meal }) => !ownMeals.some((item) => item.meal === meal));

  const visits = floating.filter((item) => !item.meal || isHeld(item));
  if (!day.isFresh) {
    const had = visits.length + countOf(day, []);
    const grown = Math.max(0, day.room.visits - (was?.room ?? day.room.visits));
    day.quota = Math.min(day.room.visits, had + grown);
    const entries = visits.map((item) => {
      const candidate = candidateOf(item);
      return entryOf(day, item, candidate) ?? (isUnchanged ? asItIs(item, candidate) : undefined);
    });
    const kept = isUnchanged ? floating : stillFits(day, floating, entries);
    if (kept) {
      day.visits = entries.filter((entry) => entry !== undefined);
      day.kept =
        isUnchanged && !hasLostSome
          ? [...booked, ...items]
          : withApproaches(day.frame, [...day.fixed, ...kept]);
      if (isUnchanged) day.quota = had;
      return [];
    }
  }
  return rebuild(
    day,
    visits.filter((item) => !day.isFresh || isHeld(item)),
    candidateOf,
    before,
  );
}

const isInside = ({ frame }: DayPlan, start: number, end: number) =>
  start >= frame.from &&
  end <= frame.until &&
  !frame.blocks.some((block) => start < block.end && end > block.start);

function keepsItsTime(day: DayPlan, item: Item, { isSameDate }: Before): boolean {
  const start = localMinutes(item.start);
  const isOpen = isSameDate || !closureOn(item.opening, day.frame.date);
  return isOpen && isInside(day, start, start + minutesOf(item));
}

const asItIs = (item: Item, candidate: Candidate): Entry => ({
  ...slotOf(item, candidate.minutes),
  at: candidate.at,
  candidate,
});

function entryOf(day: DayPlan, item: Item, candidate: Candidate): Entry | undefined {
  // The traveller may keep a visit on a day when it is closed. The checker says so.
  if (isHeld(item) && localDate(item.start) === day.frame.date) return asItIs(item, candidate);
  if (candidate.wish?.date && candidate.wish.date !== day.frame.date) return undefined;
  const entries = entriesFor(candidate, day);
  const start = localMinutes(item.start);
  const inUse = entries.find(({ from, until }) => start >= from && start + candidate.minutes <= until);
  return inUse ?? entries[0];
}

/** The day's items, no earlier than they were and in their order, if that keeps its new limits. */
function stillFits(day: DayPlan, floating: Item[], entries: (Entry | undefined)[]): Item[] | undefined {
  const visits = entries.filter((entry) => entry !== undefined);
  if (visits.length < entries.length) return undefined;
  if (visits.some(({ candidate }) => isSpare(candidate)) && !hasRoomFor(day, visits)) return undefined;
  const meals = day.isFull && countOf(day, visits) === 0 ? [] : mealSlots(day.meals, visits);
  if (meals.some(({ meal }) => !floating.some((item) => item.meal === meal))) return undefined;

  const slots: (Slot & { item: Item })[] = [];
  for (const item of floating) {
    const limits =
      visits.find(({ candidate }) => candidate.draft.id === item.id) ??
      meals.find(({ meal }) => meal === item.meal);
    if (!limits) return undefined;
    const from = Math.max(limits.from, minutesInto(day.frame.date, item.start));
    slots.push({ ...slotOf(item, minutesOf(item)), from, until: limits.until, avoid: limits.avoid, item });
  }
  const { times, late } = timetable(frameAround(day), slots);
  return late > 0
    ? undefined
    : times.map(({ slot, start }) => timed(slot.item, day.frame, start, slot.minutes));
}

/** Puts back as much as fits, what the traveller asked for first. */
function rebuild(
  day: DayPlan,
  items: Item[],
  candidateOf: (item: Item) => Candidate,
  before: Before,
): Candidate[] {
  const homeless: Candidate[] = [];
  const inOrder = items
    .map((item) => ({ item, candidate: candidateOf(item) }))
    .sort((a, b) => a.candidate.rank - b.candidate.rank);
  for (const { item, candidate } of [
    ...inOrder.filter((each) => !isSpare(each.candidate)),
    ...inOrder.filter((each) => isSpare(each.candidate)),
  ]) {
    const options = [
      entryOf(day, item, candidate),
      ...(isSpare(candidate) ? entriesFor(candidate, day) : []),
    ];
    const visits = options
      .flatMap((entry) => (entry ? [[...day.visits, entry]] : []))
      .find(
        (option) =>
          (isSpare(candidate) ? hasRoomFor(day, option) : isHeld(item) || !day.isFree) &&
          hasTimeFor(day, option),
      );
    if (visits) setVisits(day, visits);
    else if (isHeld(item) && before.isSameDate && keepsItsTime(day, item, before)) day.fixed.push(item);
    else if (isHeld(item)) homeless.push(candidate);
  }
  return homeless;
}
