import { withApproaches } from "@/lib/trip/day/approaches";
import { bestOrder } from "@/lib/trip/day/best-order";
import type { Frame } from "@/lib/trip/day/frame";
import { travelMinutes } from "@/lib/trip/day/hop";
import { takesInLunch } from "@/lib/trip/day/meal-near";
import { type Slot, timed, timetable } from "@/lib/trip/day/timetable";
import type { DraftSlot } from "@/lib/trip/edits/fit-day";
import { formatClock } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { WEIGHTS } from "@/lib/trip/day/weights";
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

/** Gives a day its order, its times and the places of its meals. `eaten` lists the places of the meals so far. */
export function finishDay(day: DayPlan, eaten: string[]): Item[] {
  if (day.kept) {
    eaten.push(...day.kept.flatMap(({ meal, place }) => (meal && place ? place.name : [])));
    return day.kept;
  }
  const frame = frameAround(day);
  const isDayOff = day.isFull && countOf(day) === 0;
  const order: (CandidateSlot | Meal)[] =
    orderWithoutDetour(day, frame, isDayOff ? [] : day.meals) ?? day.visits;
  const planned = order.map((slot, index): DraftSlot => {
    if ("candidate" in slot) return { ...slot, draft: slot.candidate.draft };
    const placed = placeMeal(day, frame, order, slot, eaten);
    eaten.push(placed.draft.place?.name ?? "");
    order[index] = { ...slot, at: placed.at };
    return placed;
  });
  const best = bestOrder(frame, planned) ?? planned;
  const { times } = withABreather(day, frame, withALaterStart(day, frame, best));
  const items = times.map(({ slot, start }, index) =>
    timed({ ...slot.draft, suits: suitsOf(best[index] ?? slot, start) }, frame, start, slot.minutes),
  );
  return withApproaches(day.frame, [...day.fixed, ...items]);
}

/** A sight's best hour is given up where it would mean crossing town to come back for it. */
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
