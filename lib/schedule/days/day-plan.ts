import type { PlaceAdvice } from "@/lib/trip/advice";
import { bestOrder } from "@/lib/trip/day/best-order";
import type { Frame } from "@/lib/trip/day/frame";
import { type HopEnd, travelMinutes } from "@/lib/trip/day/hop";
import { mealsBeside } from "@/lib/trip/day/make-room";
import { around } from "@/lib/trip/day/timetable";
import { isHeld, minutesOf } from "@/lib/trip/items";
import type { Item, PlannedFor } from "@/lib/trip/trip";
import type { Candidate } from "./candidates";
import type { Conditions } from "./conditions";
import type { Dining } from "./dining";
import type { CandidateSlot } from "./hours";
import type { Meal } from "./meals";
import type { Style } from "./style";

const NEXT_DOOR_MINUTES = 14;

/** A day while it is being planned. */
export type DayPlan = Readonly<
  Conditions & {
    /** Its position among the days of its area. */
    index: number;
    style: Style;
    plannedFor: PlannedFor;
    /** What is booked, pinned or timed by the traveller. */
    fixed: Item[];
    visits: CandidateSlot[];
    meals: Meal[];
    spareLunch: Meal | undefined;
    dining: Dining;
    /** The places to eat that a model suggests. */
    eatIn?: PlaceAdvice["eatIn"];
    /** The hours worked out for each candidate so far. */
    entries: Map<Candidate, CandidateSlot[]>;
    /** The most visits that it will take. A day that is only being repaired takes no more than it had. */
    quota: number;
    /** Planned from nothing, so its visits may be traded freely. */
    isFresh: boolean;
    /** Rain is forecast that its earlier plan did not allow for. */
    isNewlyWet: boolean;
    /** Days since the arrival. */
    daysIn: number;
    /** The ids of what it held in the revision before. */
    had: ReadonlySet<string> | undefined;
    /** Its items of the revision before, for as long as nothing has touched them. */
    kept?: Item[];
  }
>;

export const frameAround = (day: DayPlan): Frame => around(day.frame, day.fixed);

export function countOf(day: DayPlan, visits = day.visits): number {
  let count = visits.length;
  for (const { kind } of day.fixed) if (kind !== "meal") count++;
  return count;
}

export function loadOf(day: DayPlan, visits = day.visits): number {
  let load = 0;
  for (const { minutes } of visits) load += minutes;
  for (const item of day.fixed) if (item.kind !== "meal") load += minutesOf(item);
  return load;
}

/** Whether a visit may be dropped: it is no must-see, and the traveller did not place or book it. */
export const isSpare = ({ draft, wish }: Candidate) => !wish && !isHeld(draft);

export const hasDayTrip = (day: DayPlan, visits = day.visits) =>
  visits.some(({ at }) => at?.journey) || day.fixed.some(({ journey }) => journey);

export const areNextDoor = ({ frame }: DayPlan, one?: HopEnd, other?: HopEnd) =>
  one && other && travelMinutes(one, other, frame.ride) <= NEXT_DOOR_MINUTES;

/** Whether the pace allows these visits. One long visit may take a day to itself, and two neighbours a little more than their share. */
export function hasRoomFor(day: DayPlan, visits: CandidateSlot[]): boolean {
  const count = countOf(day, visits);
  if (count > day.quota) return false;
  // With no bed to go back to, the hours after a day trip are spent in town.
  if (count > 1 && !day.isCall && hasDayTrip(day, visits)) return false;
  const stretch =
    count === 1 && day.isFull
      ? 2.5
      : count === 2 && areNextDoor(day, visits[0]?.at, visits[1]?.at)
        ? 1.3
        : 1.05;
  return loadOf(day, visits) <= day.room.minutes * stretch;
}

/** Whether the clock allows these visits, beside the day's meals. */
export const hasTimeFor = (day: DayPlan, visits: CandidateSlot[]) =>
  bestOrder(frameAround(day), [...visits, ...mealsBeside(day.meals, visits)], { anyWillDo: true }) !==
  undefined;

export const withVisits = (day: DayPlan, visits: CandidateSlot[]): DayPlan => ({
  ...day,
  visits,
  kept: undefined,
});

export const without = (day: DayPlan, visit: CandidateSlot) => day.visits.filter((other) => other !== visit);

export const isTradable = ({ candidate, at }: CandidateSlot) => isSpare(candidate) && !at?.journey;
