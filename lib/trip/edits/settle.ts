import { bestOrder } from "../day/best-order";
import { type Frame, minutesInto } from "../day/frame";
import { CONCESSIONS, mealsBeside, standingOf, visitsKept, waysToMakeRoom } from "../day/make-room";
import { KITCHENS } from "../day/meal-near";
import { timetable } from "../day/timetable";
import { type Draft, isHeld, minutesOf } from "../items";
import { closureOn } from "../facts/opening";
import type { Item } from "../trip";
import type { Days } from "./days";
import { type DraftSlot, draftSlot, type Fit, fitAnywhere, fitAsIs, itemsOf } from "./fit-day";

/** The concessions before "pace": an edit is not held to the pace, and never drops a meal to make room. */
const FOR_AN_EDIT = CONCESSIONS.slice(0, CONCESSIONS.indexOf("pace"));

const draftOf = ({ draft }: { draft: Draft }) => draft;

/** Gives a day its outings, and makes room where they break a limit. Where nothing helps, the checker names the problem. */
export function settleDay(days: Days, crowded: Fit): void {
  const slots = crowded.times.map(({ slot }) => slot);
  const isTooFull =
    crowded.late > 0 ||
    visitsKept(
      slots.filter(({ draft }) => !draft.meal),
      "nothing",
      draftOf,
    ).length === 0;
  days.replace(crowded.frame, itemsOf(isTooFull ? (eased(days, crowded) ?? crowded) : crowded));
}

/** The time allowed to get from an item with a fixed time to a meal. */
const TO_A_TABLE_MINUTES = 30;

/** Whether something with a fixed time runs through a meal's hours, so that the meal is eaten during it. */
function isEatenDuring({ frame, fixed }: Fit, { draft: { meal }, minutes }: DraftSlot): boolean {
  return fixed.some((item) => {
    const [start, needed] = [minutesInto(frame.date, item.start), minutes + TO_A_TABLE_MINUTES];
    return (
      meal && start - needed < KITCHENS[meal].from && start + minutesOf(item) + needed > KITCHENS[meal].until
    );
  });
}

function eased(days: Days, crowded: Fit): Fit | undefined {
  const slots = crowded.times.map(({ slot }) => draftSlot(slot.draft, slot.minutes));
  const isPencilled = ({ draft }: DraftSlot) => draft.meal && !isHeld(draft);
  const visits = slots.filter((slot) => !isPencilled(slot));
  const meals = slots
    .filter((slot) => isPencilled(slot) && !isEatenDuring(crowded, slot))
    .flatMap((slot) => (slot.draft.meal ? { ...slot, meal: slot.draft.meal } : []));
  for (const concession of FOR_AN_EDIT) {
    for (const way of waysToMakeRoom({ frame: crowded.limits, visits, meals }, concession, draftOf)) {
      const sights = way.visits.filter(({ draft }) => draft.kind === "visit");
      const order = bestOrder(way.frame, [...way.visits, ...mealsBeside(way.meals, sights)]);
      if (!order) continue;
      const leaving = visits
        .filter((slot) => !way.visits.includes(slot))
        .sort((a, b) => b.minutes - a.minutes);
      for (const standing of ["headline", "lesser"])
        for (const slot of leaving)
          if (standingOf(slot.draft) === standing) passOn(days, [crowded.frame], slot);
      return { ...crowded, ...timetable(way.frame, order) };
    }
  }
  return undefined;
}

const loadOf = (outings: Item[]) =>
  outings.reduce((sum, item) => sum + (item.kind === "visit" && !item.journey ? minutesOf(item) : 0), 0);

/** A day with a visit added, and for a headline sight with lesser ones given up, if it is then no fuller than `most`. */
function takingIn(frame: Frame, outings: Item[], slot: DraftSlot, most: number) {
  const own = outings.map((item) => ({ ...draftSlot(item, minutesOf(item)), item }));
  const thinner = slot.draft.headline ? visitsKept(own, "lesser sights", draftOf) : [];
  for (const kept of [outings, ...thinner.map((slots) => slots.map(({ item }) => item))]) {
    if (loadOf(kept) + slot.minutes > most) continue;
    const fit = fitAnywhere(frame, kept, slot);
    const keepsItsHours = fit.times.some((time) => time.slot === slot);
    if (fit.late === 0 && keepsItsHours)
      return {
        fit,
        lost: own.filter(({ item }) => !kept.includes(item)),
        added: fit.travel - fitAsIs(frame, outings).travel,
      };
  }
  return undefined;
}

/** To the day of the same stop where it costs the least, if one can take it within its pace, or without becoming the fullest. */
function passOn(days: Days, from: Frame[], slot: DraftSlot): void {
  const frames = days.frames.filter(({ sojourn }) => sojourn === from[0]?.sojourn);
  const fullest = Math.max(...frames.map((frame) => loadOf(days.outingsBefore(frame))));
  const [best] = frames
    .flatMap((frame) => {
      const outings = days.outingsIn(frame);
      const had = loadOf(days.outingsBefore(frame));
      const room = frame.sojourn.plannedFor?.[frame.date]?.room.minutes ?? 0;
      // A day that was asked to be free has no room.
      const isSpokenFor = from.includes(frame) || had + room === 0 || outings.some(({ journey }) => journey);
      if (isSpokenFor || slot.draft.journey || closureOn(slot.draft.opening, frame.date)) return [];
      return takingIn(frame, outings, slot, Math.max(room, frame.isLight || had === 0 ? had : fullest)) ?? [];
    })
    .sort((a, b) => a.lost.length - b.lost.length || a.added - b.added);
  if (!best) return;
  days.replace(best.fit.frame, itemsOf(best.fit));
  for (const lost of best.lost) passOn(days, [...from, best.fit.frame], lost);
}
