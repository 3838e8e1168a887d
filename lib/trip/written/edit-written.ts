import type { Checked } from "../checks/ways-out";
import { type Frame, minutesInto, outingsByFrame } from "../day/frame";
import { distanceKm } from "../basics/geo";
import { isOuting, minutesOf } from "../items";
import type { OperationOf } from "../operations";
import { RefusedEdit } from "../edits/refused-edit";
import { clockMinutes, DAY_MINUTES, formatDate, localDate, localMinutes, sortByStart } from "../basics/time";
import type { Item } from "../trip";
import { isUntimed, layOut, type WrittenLine, lineOf } from "./lay-out";

export type WrittenEdit = OperationOf<"move" | "retime" | "remove" | "swap_days">;

/** A ticket, a table at a stated hour and a journey keep their date when the rest of the day goes elsewhere. */
export const keepsItsDate = (item: Item) =>
  item.basis === "booked" ||
  item.pinned === true ||
  item.written?.isTied === true ||
  (item.meal === "dinner" && !isUntimed(item));

/** On a day of travel, the stop that a place is nearer to. */
export function frameOn(frames: readonly Frame[], date: string, { place }: Pick<Item, "place">): Frame {
  const km = ({ sojourn }: Frame) => (place ? distanceKm(place, sojourn.base) : 0);
  const frame = frames
    .filter((each) => each.date === date)
    .toSorted((a, b) => km(b) - km(a))
    .at(-1);
  if (!frame) throw new RefusedEdit(`${formatDate(date)} is not a day at any stop of this trip.`);
  return frame;
}

function withLine(
  lines: WrittenLine[],
  line: WrittenLine,
  isAfter: (other: Item) => boolean,
  items: Item[],
): WrittenLine[] {
  const at = items.findIndex(isAfter);
  return lines.toSpliced(at < 0 ? lines.length : at, 0, line);
}

/** The items after an edit to a plan that is kept as written. Only entries with no time of their own close up or make way. */
export function editWritten({ trip, frames }: Checked, operation: WrittenEdit): Item[] {
  const days = outingsByFrame(trip.items, frames);
  const lay = (frame: Frame | undefined, lines: WrittenLine[]) =>
    frame && days.set(frame, layOut(frame, lines));
  const items = () =>
    sortByStart([...trip.items.filter((item) => !isOuting(item)), ...[...days.values()].flat()]);

  if (operation.op === "swap_days") {
    const [first, second] = [operation.first, operation.second].map((date) => frameOn(frames, date, {}));
    if (!first || !second || first.sojourn !== second.sojourn)
      throw new RefusedEdit("Those two days are spent at different stops, so they cannot change places.");
    const [ones = [], others = []] = [first, second].map((frame) => days.get(frame) ?? []);
    const merged = (own: Item[], coming: Item[]) =>
      [...own.filter(keepsItsDate), ...coming.filter((item) => !keepsItsDate(item))]
        .sort((a, b) => localMinutes(a.start) - localMinutes(b.start))
        .map(lineOf);
    lay(first, merged(ones, others));
    lay(second, merged(others, ones));
    return items();
  }

  const [home, own = []] =
    [...days].find(([, outings]) => outings.some(({ id }) => id === operation.itemId)) ?? [];
  const item = own.find(({ id }) => id === operation.itemId);
  if (!item) return trip.items;
  const rest = own.filter((other) => other !== item);
  days.set(home, rest);
  if (operation.op === "remove") {
    lay(home, rest.map(lineOf));
    return items();
  }

  const line = lineOf(item);
  if (operation.op === "retime") {
    const start = clockMinutes(operation.start);
    const minutes = operation.end
      ? (clockMinutes(operation.end) - start + DAY_MINUTES) % DAY_MINUTES || minutesOf(item)
      : line.minutes;
    const draft = operation.end ? { ...item, written: { ...item.written, minutes, isExact: true } } : item;
    const frame = home ?? frameOn(frames, localDate(item.start), item);
    // Untimed entries stay before or after the item as they were, unless an ordinary item moves over two hours.
    const isAnEnd = item.written?.isArrival ?? item.written?.lead !== undefined;
    const isAfter = (other: Item) =>
      isUntimed(other) && (isAnEnd || Math.abs(start - localMinutes(item.start)) <= 120)
        ? other.start > item.start
        : minutesInto(frame.date, other.start) >= start;
    lay(frame, withLine(rest.map(lineOf), { draft, start, minutes }, isAfter, rest));
    return items();
  }

  const { date, beforeId } = operation;
  const before = [...days].find(
    ([frame, outings]) => frame?.date === date && outings.some(({ id }) => id === beforeId),
  );
  const frame = before?.[0] ?? frameOn(frames, date, item);
  const company = days.get(frame) ?? [];
  const { suits, ...anyHour } = item;
  const moved = {
    ...line,
    start: undefined,
    draft: item.kind === "visit" && !item.written?.isBound ? anyHour : { ...anyHour, suits },
  };
  if (frame !== home) lay(home, rest.map(lineOf));
  lay(
    frame,
    withLine(company.map(lineOf), moved, ({ id }) => id === beforeId, company),
  );
  return items();
}
