import type { Brief } from "../brief";
import { type Frame, framesOf, isWithinReach, outingsByFrame } from "../day/frame";
import { withFrontDeskTimes } from "../day/front-desk";
import { withMealsRehomed } from "../day/meal-near";
import { distanceKm } from "../basics/geo";
import { type Draft, isOuting } from "../items";
import { RefusedEdit } from "./refused-edit";
import { formatDate } from "../basics/time";
import type { Item, Trip, TripSojourn } from "../trip";
import { fitAsIs, itemsOf } from "./fit-day";
import { withMealsOwed } from "./meals-owed";

/** A place belongs to the stop nearest to it, and to any other that is at most this much farther. */
const NEIGHBOURS_KM = 60;

/** A trip taken apart for an edit. */
export type Days = {
  frames: Frame[];
  outingsIn: (frame: Frame | undefined) => Item[];
  outingsBefore: (frame: Frame) => Item[];
  frameHolding: (item: Item) => Frame | undefined;
  /** Where an item was before the edit. */
  stopHolding: (id: string) => TripSojourn | undefined;
  replace: (frame: Frame | undefined, outings: Item[]) => void;
  items: () => Item[];
};

export function daysOf(brief: Brief, trip: Trip): Days {
  const frames = framesOf(brief, trip.sojourns);
  const outings = outingsByFrame(trip.items, frames);
  const before = new Map(outings);
  const stops = new Map(
    [...outings].flatMap(([frame, items]) => items.map(({ id }) => [id, frame?.sojourn])),
  );
  return {
    frames,
    stopHolding: (id) => stops.get(id),
    outingsIn: (frame) => outings.get(frame) ?? [],
    outingsBefore: (frame) => before.get(frame) ?? [],
    frameHolding: (item) => frames.find((frame) => outings.get(frame)?.includes(item)),
    replace: (frame, items) => outings.set(frame, items),
    items: () => {
      const settled = [...outings].flatMap(([frame, edited]) => {
        if (edited === before.get(frame)) return edited;
        const items = frame ? withMealsOwed({ brief, trip }, frame, before.get(frame) ?? [], edited) : edited;
        const rehomed = frame && withMealsRehomed(frame, items);
        return frame && rehomed ? itemsOf(fitAsIs(frame, rehomed)) : items;
      });
      return withFrontDeskTimes([...trip.items.filter((item) => !isOuting(item)), ...settled], frames);
    },
  };
}

/** The frames in which something could happen: those of a date, or else of the whole trip. */
export function framesFor({ frames, stopHolding }: Days, draft: Draft, date?: string): [Frame, ...Frame[]] {
  const kmFrom = ({ sojourn }: Frame) => (draft.place ? distanceKm(draft.place, sojourn.base) : 0);
  const nearest = Math.min(...frames.map(kmFrom));
  const belongs = (frame: Frame) =>
    frame.sojourn === stopHolding(draft.id) ||
    (isWithinReach(draft, frame.sojourn) && kmFrom(frame) <= nearest + NEIGHBOURS_KM);
  const onDate = frames.filter((frame) => date === undefined || frame.date === date);
  const possible = onDate.filter(belongs);
  // Of a date that is lived twice, an item keeps to its own side of the date line.
  const own = possible.filter(({ sojourn }) => sojourn === stopHolding(draft.id));
  const [first, ...others] = own.length > 0 && possible.some(({ again }) => again) ? own : possible;
  if (first) return [first, ...others];
  if (date === undefined) throw new RefusedEdit(`${draft.title} is too far from every stop of this trip.`);
  const places = onDate.map(({ sojourn }) => sojourn.place.name).join(" and ");
  throw new RefusedEdit(
    places
      ? `On ${formatDate(date)} you are in ${places}, too far from ${draft.title}.`
      : `${formatDate(date)} is not a day at any stop of this trip.`,
  );
}

/** The days without the other of the two times that a date is lived, where it is lived twice. */
export function livedOnce(days: Days, { date, again }: { date?: string; again?: boolean }): Days {
  const isTwice = days.frames.some((frame) => frame.date === date && frame.again);
  if (again === undefined || !isTwice) return days;
  return { ...days, frames: days.frames.filter((frame) => frame.date !== date || frame.again === again) };
}
