import type { Brief } from "../brief";
import { type Frame, framesOf, isWithinReach, outingsByFrame } from "../day/frame";
import { withMealsRehomed } from "../day/meal-near";
import { type Draft, isOuting } from "../items";
import { RefusedEdit } from "../refused-edit";
import { formatDate, sortByStart } from "../time";
import type { Item, Trip } from "../trip";

import { fitAsIs, itemsOf } from "./fit-day";

/** A trip taken apart for an edit. */
export type Days = {
  frames: Frame[];
  outingsIn: (frame: Frame | undefined) => Item[];
  frameHolding: (item: Item) => Frame | undefined;
  replace: (frame: Frame | undefined, outings: Item[]) => void;
  items: () => Item[];
};

export function daysOf(brief: Brief, trip: Trip): Days {
  const frames = framesOf(brief, trip.sojourns);
  const outings = outingsByFrame(trip.items, frames);
  return {
    frames,
    outingsIn: (frame) => outings.get(frame) ?? [],
    frameHolding: (item) => frames.find((frame) => outings.get(frame)?.includes(item)),
    replace: (frame, items) => outings.set(frame, items),
    items: () => {
      const settled = [...outings].flatMap(([frame, items]) => {
        const rehomed = frame && withMealsRehomed(frame, items);
        return frame && rehomed ? itemsOf(fitAsIs(frame, rehomed)) : items;
      });
      return sortByStart([...trip.items.filter((item) => !isOuting(item)), ...settled]);
    },
  };
}

/** The frames in which something could happen: those of a date, or else of the whole trip. */
export function framesFor({ frames }: Days, draft: Draft, date?: string): [Frame, ...Frame[]] {
  const onDate = frames.filter((frame) => date === undefined || frame.date === date);
  const [first, ...others] = onDate.filter(({ sojourn }) => isWithinReach(draft, sojourn));
  if (first) return [first, ...others];
  if (date === undefined) throw new RefusedEdit(`${draft.title} is too far from every stop of this trip.`);
  const places = onDate.map(({ sojourn }) => sojourn.place.name).join(" and ");
  throw new RefusedEdit(
    places
      ? `On ${formatDate(date)} you are in ${places}, too far from ${draft.title}.`
      : `${formatDate(date)} is not a day at any stop of this trip.`,
  );
}
