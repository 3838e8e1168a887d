import { withApproaches } from "@/lib/trip/day/approaches";
import { bestOrder } from "@/lib/trip/day/best-order";
import { type Frame, startOf } from "@/lib/trip/day/frame";
import { travelMinutes } from "@/lib/trip/day/hop";
import { takesInLunch } from "@/lib/trip/day/meal-near";
import { type Slot, timed, timetable } from "@/lib/trip/day/timetable";
import type { DraftSlot } from "@/lib/trip/edits/fit-day";
import { formatClock } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { WEIGHTS } from "@/lib/trip/day/weights";
import { isHeld } from "@/lib/trip/items";
import { isHike } from "../purpose/purpose-at";
import { countOf, type DayPlan, frameAround, isSpare } from "./day-plan";
import type { CandidateSlot } from "./hours";
import type { Meal } from "./meals";
import { orderDay } from "./order-day";
import { placeMeal } from "./place-meal";
import { entriesFor } from "./placing";

const BREATHER_MINUTES = 50;
const CHECK_IN_MINUTES = 20;
const LATEST_START = 10 * 60 + 45;
const SLACK_MINUTES = 20;
const NOON = 12 * 60;
const MEAL_WAITS_MINUTES = 60;
const FAIR_MORNING_MINUTES = 90;

/** Gives a day its order, its times and the places of its meals. `eaten` lists the places of the meals so far. */
export function finishDay(day: DayPlan, eaten: string[]): Item[] {
  if (day.kept) {
    eaten.push(...day.kept.flatMap(({ meal, place }) => (meal && place ? place.name : [])));
    return day.kept;
  }
  const frame = frameAround(day);
  const isDayOff = day.isFull && countOf(day) === 0;
  const order: (CandidateSlot | Meal)[] = withSpareLunch(
    day,
    frame,
    orderWithoutDetour(day, frame, isDayOff ? [] : day.meals) ?? day.visits,
  );
  const starts = timetable(frame, order).times.map(({ start }) => start);
  const planned = order.map((slot, index): DraftSlot => {
    if ("candidate" in slot) return { ...slot, draft: slot.candidate.draft };
    const placed = placeMeal(day, frame, order, slot, eaten);
    eaten.push(placed.draft.place?.name ?? "");
    order[index] = { ...slot, at: placed.at };
    return placed;
  });
  const best = reordered(frame, planned, starts);
  const fromTheDoor = { ...frame, startsAt: startOf(frame, best[0]?.draft) };
  const { times } = withABreather(day, fromTheDoor, withALaterStart(day, fromTheDoor, best));
  const items = times.map(({ slot, start }, index) =>
    timed({ ...slot.draft, suits: suitsOf(best[index] ?? slot, start) }, frame, start, slot.minutes),
  );
  return withApproaches(day.frame, [...day.fixed, ...items]);
}

const morningOf = (order: DraftSlot[]) =>
  order.slice(
    0,
    Math.max(
      0,
      order.findIndex(({ draft }) => draft.meal === "lunch"),
    ),
  );
const minutesIn = (slots: Slot[]) => slots.reduce((sum, { minutes }) => sum + minutes, 0);

/**
 * Once the meals have places, another order may be shorter. The few minutes that it saves are not worth a late meal or
 * a hollow morning. `starts` are the times that the meals were placed for.
 */
function reordered(frame: Frame, planned: DraftSlot[], starts: number[]): DraftSlot[] {
  // A day with an all-day outing is reordered freely, since a late dinner is expected after one.
  if (planned.some(({ minutes, at }) => takesInLunch(minutes, at?.journey)))
    return bestOrder(frame, planned) ?? planned;
  const onTime = planned.map((slot, index) => {
    const latest = Math.max(starts[index] ?? 0, slot.from + MEAL_WAITS_MINUTES) + SLACK_MINUTES;
    return slot.draft.meal && !isHeld(slot.draft)
      ? { ...slot, until: Math.min(slot.until, latest + slot.minutes) }
      : slot;
  });
  const best = bestOrder(frame, onTime) ?? bestOrder(frame, planned) ?? planned;
  const morning = morningOf(onTime);
  if (minutesIn(morningOf(best)) >= Math.min(minutesIn(morning), FAIR_MORNING_MINUTES)) return best;
  const until = (starts[morning.length] ?? 0) + SLACK_MINUTES;
  const held = onTime.map((slot) =>
    morning.includes(slot) ? { ...slot, until: Math.min(slot.until, until) } : slot,
  );
  return bestOrder(frame, held) ?? best;
}

function withSpareLunch({ spareLunch, fixed }: DayPlan, frame: Frame, order: (CandidateSlot | Meal)[]) {
  const drafts = [...fixed, ...order.flatMap((slot) => ("candidate" in slot ? slot.candidate.draft : []))];
  if (!spareLunch || drafts.some(({ meal }) => meal === "lunch")) return order;
  const fits = (lunch: Slot) => timetable(frame, [...order, lunch]).late === 0;
  const atNoon = { ...spareLunch, from: NOON };
  const lunch = fits({ ...atNoon, minutes: atNoon.minutes + SLACK_MINUTES }) ? atNoon : spareLunch;
  return fits(lunch) ? [...order, lunch] : order;
}

/** Orders the day, giving up a sight's sunset slot where that saves at least `WEIGHTS.day.sunset` minutes of travel. */
function orderWithoutDetour(day: DayPlan, frame: Frame, meals: Meal[]) {
  const order = orderDay(frame, day.visits, meals);
  const anyTime = day.visits.map((visit) =>
    visit.candidate.sight?.bestAt === "sunset" && isSpare(visit.candidate)
      ? (entriesFor(visit.candidate, day).at(-1) ?? visit)
      : visit,
  );
  if (!order || anyTime.every((visit, index) => visit === day.visits[index])) return order;
  const other = orderDay(frame, anyTime, meals);
  const saved = other ? timetable(frame, order).travel - timetable(frame, other).travel : 0;
  return saved >= WEIGHTS.day.sunset ? other : order;
}

/** A short morning starts later, rather than end with a long wait for lunch. In the heat, early is better. */
function withALaterStart(day: DayPlan, frame: Frame, order: DraftSlot[]): DraftSlot[] {
  const { times, travel } = timetable(frame, order);
  const index = order.findIndex(({ draft }) => draft.meal === "lunch");
  const [first, last, lunch] = [times[0], times[index - 1], times[index]];
  if (
    day.isHot ||
    frame.sojourn.windows?.[frame.date]?.start ||
    !first ||
    first.slot.early ||
    day.visits.some(({ candidate: { sight } }) => sight && isHike(sight)) ||
    !last?.slot.at ||
    !lunch?.slot.at
  )
    return order;
  const ready = last.start + last.slot.minutes + travelMinutes(last.slot.at, lunch.slot.at, frame.ride);
  const latest = Math.min(
    LATEST_START,
    first.start + lunch.start - ready - SLACK_MINUTES,
    first.slot.until - first.slot.minutes,
  );
  const from = Math.floor(latest / 15) * 15;
  if (from <= first.start) return order;
  const later = order.with(0, { ...first.slot, from });
  const timing = timetable(frame, later);
  return timing.late === 0 && timing.travel === travel ? later : order;
}

/** Nobody walks out of a whole day's outing and straight into dinner, or dines before they have had time to check in. */
function withABreather(day: DayPlan, frame: Frame, order: DraftSlot[]) {
  const plain = timetable(frame, order);
  const index = order.findIndex(({ draft }) => draft.meal === "dinner");
  const [last, dinner] = [plain.times[index - 1], plain.times[index]?.slot];
  if (!last?.slot.at || !dinner?.at) return plain;
  const checksIn = day.daysIn === 0 && travelMinutes(frame.base, dinner.at, frame.ride) < CHECK_IN_MINUTES;
  const wait = takesInLunch(last.slot.minutes, last.slot.at.journey)
    ? BREATHER_MINUTES
    : checksIn
      ? CHECK_IN_MINUTES
      : 0;
  if (wait === 0) return plain;
  const back = last.start + last.slot.minutes + travelMinutes(last.slot.at, dinner.at, frame.ride);
  const from = Math.min(Math.ceil((back + wait) / 5) * 5, dinner.until - dinner.minutes);
  const rested = timetable(frame, order.with(index, { ...dinner, from: Math.max(dinner.from, from) }));
  return rested.late === 0 ? rested : plain;
}

/** The hours that an edit should keep it within: on a hot day, its own side of the heat. */
function suitsOf({ from, until, avoid }: Slot, start: number): Item["suits"] {
  const isAfter = avoid !== undefined && start >= avoid.end;
  return {
    from: formatClock(isAfter ? Math.max(from, avoid.end) : from),
    until: formatClock(Math.min(until, avoid && !isAfter ? avoid.start : 24 * 60 - 1)),
  };
}
