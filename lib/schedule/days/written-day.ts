import { createHash } from "node:crypto";
import type { Brief } from "@/lib/trip/brief";
import { asTold, GRACE_MINUTES, withApproaches } from "@/lib/trip/day/approaches";
import { type Frame, minutesInto, startOf } from "@/lib/trip/day/frame";
import { endSpotOf, spotOf, travelMinutes } from "@/lib/trip/day/hop";
import { KITCHENS } from "@/lib/trip/day/meal-near";
import { timed } from "@/lib/trip/day/timetable";
import { type Draft, isFixed, isHeld, minutesOf } from "@/lib/trip/items";
import { hoursOf } from "@/lib/trip/facts/opening";
import { clockMinutes, DAY_MINUTES, localMinutes, sortByStart } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { sessionOn } from "@/lib/trip/wishes/work";
import { isEventAt } from "./written-event";

// A written day was laid down whole, by a model or from a pasted plan. The scheduler times it and adds nothing to it.

/** A day that gains more than this is filled up by the scheduler, as when the last morning becomes a whole day. */
const MOST_GAINED_MINUTES = 5 * 60;
/** A visit is cut short to fit, down to this share of its length. */
const LEAST_SHARE = 0.6;

/** A digest of the wishes that a written day depends on. When it changes, the scheduler plans the day again. */
export function wishesFor(brief: Brief, date: string): string {
  const { pace, limitedMobility, dayStart, dayEnd, breaks, dislikes, forWork, lightDays, freeDays } = brief;
  const wishes = [
    pace,
    limitedMobility,
    dayStart,
    dayEnd,
    breaks?.map(({ start, end }) => start + end),
    dislikes,
  ];
  const marks = [forWork, lightDays?.includes(date), freeDays?.includes(date)];
  // These count only when set, so that the digests of stored trips still match and their days stay written.
  const later = [
    brief.stepFree && "step-free",
    brief.freeOnly && "free",
    brief.indoorsOnly && "indoors",
    brief.wetDays?.includes(date) && "wet",
    JSON.stringify(brief.dayLimits?.find((limit) => limit.date === date)),
    sessionOn(brief, date)?.start,
    sessionOn(brief, date)?.end,
  ].filter(Boolean);
  const stated = [...wishes, ...marks, ...later].map((wish) => (wish && String(wish)) || "");
  return createHash("sha256").update(stated.join("|")).digest("base64url").slice(0, 8);
}

export type Written = { draft: Draft; start: number; minutes: number };

/**
 * Keeps the order, and starts each entry no earlier than written: later where the way there needs it. What no longer
 * fits is left out, unless it is held, which is for the checker to name. `others` are fixed already.
 */
export function timeWritten(frame: Frame, entries: Written[], others: Item[]): Item[] {
  const { date, endsAt, ride, sojourn } = frame;
  const window = sojourn.windows?.[date];
  const leaves = Math.min(
    minutesInto(date, sojourn.leave),
    window?.end?.time ? clockMinutes(window.end.time) : Infinity,
  );
  const items: Item[] = [];
  let free = Math.max(
    frame.now ?? 0,
    clockMinutes(window?.start?.time ?? "00:00"),
    minutesInto(date, sojourn.arrive),
  );
  const fixed = [
    ...others.map((item) => ({ draft: item, start: localMinutes(item.start), minutes: minutesOf(item) })),
    ...entries.filter(({ draft }) => isFixed(draft)),
  ].sort((a, b) => a.start - b.start);
  const all = [...entries.filter(({ draft }) => !isFixed(draft)), ...fixed].sort((a, b) => a.start - b.start);

  let at = startOf(frame, all[0]?.draft);
  const isTimed = (entry: Written) => fixed.includes(entry) || isEventAt(entry.draft, entry.start);

  for (const [index, entry] of all.entries()) {
    const draft = entry.draft.atStay ? { ...entry.draft, place: sojourn.base } : entry.draft;
    const here = spotOf(draft) ?? at;
    const end = endSpotOf(draft) ?? here;
    const wayTo = (next = endsAt, from = end) =>
      Math.max(0, travelMinutes(from, next, ride) - (next.way?.minutes ? 0 : GRACE_MINUTES));
    let { start, minutes } = entry;
    if (!isFixed(draft)) {
      const { opens, closes } = hoursOf(draft.opening ?? {});
      const told = index > 0 ? asTold(draft.way, at)?.minutes : undefined;
      const reached = free + (wayTo(here, at) || (told ?? 0));
      start = Math.max(reached > start ? Math.ceil(reached / 5) * 5 : start, opens);
      for (const busy of frame.blocks.filter(({ isBreak }) => !isBreak))
        if (start < busy.end && start + minutes > busy.start)
          start = Math.ceil((busy.end + wayTo(here, busy.at ?? at)) / 5) * 5;
      if (isTimed(entry) && start > entry.start && !isHeld(draft)) continue;
      const next = all.slice(index + 1).find(isTimed);
      const until = Math.min(
        closes,
        DAY_MINUTES - 1,
        leaves - wayTo(),
        next ? next.start - wayTo(spotOf(next.draft) ?? end) : Infinity,
        draft.meal && start > entry.start ? KITCHENS[draft.meal].until : Infinity,
      );
      const room = start + minutes <= until ? minutes : Math.floor((until - start) / 5) * 5;
      if (room >= minutes * LEAST_SHARE) minutes = Math.min(minutes, room);
      else if (!isHeld(draft) || start >= DAY_MINUTES) continue;
    }
    if (!others.some((other) => other === entry.draft)) items.push(timed(draft, frame, start, minutes));
    [at, free] = [end, Math.max(free, start + minutes)];
  }
  return withApproaches(frame, [...others, ...items]);
}

const hoursIn = ({ from, until }: Frame) => Math.max(0, until - from);

export const hasGrown = (frame: Frame, old: Frame) => hoursIn(frame) - hoursIn(old) > MOST_GAINED_MINUTES;

/** A written day of the revision before in its new frame, with what is booked. Undefined where it no longer stands. */
export function carryWritten(brief: Brief, frame: Frame, items: Item[], booked: Item[]) {
  if (!items.some(({ writtenFor }) => writtenFor === wishesFor(brief, frame.date))) return undefined;
  const isTaken = ({ meal }: Item) =>
    booked.some(({ kind, start }) => kind === "meal" && meal === mealAt(localMinutes(start)));
  const entries = sortByStart(items)
    .filter((item) => !item.meal || isHeld(item) || !isTaken(item))
    .map((item) => ({ draft: item, start: localMinutes(item.start), minutes: minutesOf(item) }));
  return timeWritten(frame, entries, booked);
}

/** Breakfast and coffee are meals, but neither of the two that a day keeps time for. */
export function mealAt(start: number): Item["meal"] {
  if (start >= KITCHENS.dinner.from - 30) return "dinner";
  return start >= KITCHENS.lunch.from - 30 && start < KITCHENS.lunch.until - 45 ? "lunch" : undefined;
}
