import { type Frame, isTravelDay } from "../day/frame";
import { timed } from "../day/timetable";
import { type Draft, isHeld } from "../items";
import { closureOn } from "../facts/opening";
import { RefusedEdit } from "./refused-edit";
import { epochMs, formatDate, localDate } from "../basics/time";
import type { Item } from "../trip";
import { WEIGHTS } from "../day/weights";
import { type Days, framesFor } from "./days";
import { draftSlot, type Fit, fitAnywhere, fitAsIs } from "./fit-day";

const COST = WEIGHTS.edit;

/** The outings that a newcomer joins. A meal takes the place of the one that we had pencilled in. */
const companyOf = (days: Days, frame: Frame, { meal }: Draft) =>
  days.outingsIn(frame).filter((item) => !meal || item.meal !== meal || isHeld(item));

/** Fixes an outing to a time, and moves what is in its way. */
export function placeAtTime(days: Days, draft: Draft, date: string, start: number, minutes: number): Fit {
  const frames = framesFor(days, draft, date);
  const frame =
    frames.find(({ earliest, until }) => earliest <= start && start < until) ??
    frames.find(({ until }) => start < until) ??
    frames.at(-1) ??
    frames[0];
  const item = timed({ ...draft, chosen: "time" }, frame, start, minutes);
  return fitAsIs(frame, [...companyOf(days, frame, draft), item]);
}

/** What a day has against an outing before its hours are looked at. */
const handicapOf = (frame: Frame, outings: Item[], draft: Draft, minutes: number) =>
  (closureOn(draft.opening, frame.date) ? COST.closed : 0) +
  (frame.until - frame.from < minutes ? COST.closed : 0) +
  (!draft.meal && outings.some(({ journey }) => journey) ? COST.dayTrip : 0) +
  outings.length * COST.stop;

/** The best place for an outing on a date, or on any day. */
export function bestFit(days: Days, draft: Draft, minutes: number, date?: string): Fit {
  const frames = framesFor(days, draft, date);
  const slot = draftSlot(draft, minutes);
  const options = frames
    .map((frame) => {
      const outings = companyOf(days, frame, draft);
      return { frame, outings, handicap: handicapOf(frame, outings, draft, minutes) };
    })
    .sort((a, b) => a.handicap - b.handicap);
  let best: { fit: Fit; cost: number } | undefined;
  for (const { frame, outings, handicap } of options) {
    // Timing a day is dear, and on a long trip most days cannot win.
    if (best && handicap >= best.cost) break;
    const fit = fitAnywhere(frame, outings, slot);
    // A day trip takes the whole day, so cost it by whether it fits beside held items, and by the headline sights it
    // ousts.
    const strain = draft.journey
      ? fitAnywhere(frame, outings.filter(isHeld), slot).late * COST.minuteLate +
        outings.filter(({ headline }) => headline).length * COST.headlineTurnedOut +
        (isTravelDay(frame) ? COST.travelDay : 0)
      : fit.travel - fitAsIs(frame, outings).travel + fit.late * COST.minuteLate;
    if (!best || handicap + strain < best.cost) best = { fit, cost: handicap + strain };
  }
  return best?.fit ?? fitAnywhere(frames[0], [], slot);
}

/** The position among a date's outings that comes just before an item, which may be a leg; or else the last. */
export function positionBefore(days: Days, frames: [Frame, ...Frame[]], before?: Item) {
  const { date } = frames[0];
  if (before && localDate(before.start) !== date && localDate(before.end) !== date) {
    throw new RefusedEdit(`${before.title} is not on ${formatDate(date)}.`);
  }
  const moment = before ? epochMs(before.start) : Infinity;
  const frame = frames.findLast(({ sojourn }) => epochMs(sojourn.arrive) <= moment) ?? frames[0];
  return { frame, position: days.outingsIn(frame).filter(({ start }) => epochMs(start) < moment).length };
}
