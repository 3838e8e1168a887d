import { isFixed, isOuting, minutesOf } from "../items";
import { localDate, localMinutes } from "../basics/time";
import type { Item, Trip } from "../trip";

/** An outing comes after all whose `latest` is below its `earliest`, and within the minutes `from` and `until`. */
export type TurnInOrder = { earliest: number; latest: number; from: number; until: number };

/** The order that the traveller gave a day: a turn for each outing by its id, and one for any newcomer. */
export type HandOrder = { turns: ReadonlyMap<string | undefined, TurnInOrder>; newcomer: TurnInOrder };

const ANY_HOUR = { from: 0, until: Infinity };
const startOf = (item: Item) => localMinutes(item.start);
const endOf = (item: Item) => startOf(item) + minutesOf(item);

/**
 * What lay before an item that was placed by hand stays before it, and what lay after it stays after. Nothing new
 * goes ahead of one that was put first, or behind one that was put last.
 */
export function handOrderOf(outings: readonly Item[]): HandOrder | undefined {
  const isPlaced = (item?: Item) => item?.ordered === true;
  if (!outings.some(isPlaced)) return undefined;
  const day = outings.toSorted((a, b) => startOf(a) - startOf(b));
  const fixed = day.filter(isFixed);
  const turns = new Map<string, TurnInOrder>();
  let turn = 0;
  for (const item of day) {
    if (!isPlaced(item)) {
      turns.set(item.id, { earliest: turn, latest: turn, ...ANY_HOUR });
      continue;
    }
    // Fixed items have no turn in the order, so clock limits keep this item between the same fixed items.
    const from = Math.max(0, ...fixed.map(endOf).filter((end) => end <= startOf(item)));
    const until = Math.min(...fixed.map(startOf).filter((start) => start >= endOf(item)));
    turns.set(item.id, { earliest: turn + 1, latest: turn + 1, from, until });
    turn += 2;
  }
  const endsByHand = day.length > 1 && isPlaced(day.at(-1));
  return {
    turns,
    newcomer: { earliest: isPlaced(day[0]) ? 2 : 0, latest: endsByHand ? turn - 2 : turn, ...ANY_HOUR },
  };
}

/** The item once it no longer stands where the traveller put it. */
export function unordered<Each extends Pick<Item, "ordered">>({ ordered: _was, ...item }: Each) {
  return item;
}

/** The items placed by hand that have a new place in the order of their day, each with the one that it now follows. */
export function reorderedByHand(before: Trip, after: Trip): { item: Item; follows?: Item }[] {
  const dayOf = ({ items }: Trip, { start }: Item) =>
    items.filter((other) => isOuting(other) && localDate(other.start) === localDate(start));
  const earlier = new Map(before.items.map((item) => [item.id, item]));
  return after.items.flatMap((item) => {
    const was = earlier.get(item.id);
    if (!was || !(was.ordered || item.ordered)) return [];
    const [old, now] = [dayOf(before, was), dayOf(after, item)];
    const [oldIndex, index] = [old.indexOf(was), now.indexOf(item)];
    const hasCrossed = now.some(({ id }, position) => {
      const oldPosition = old.findIndex((other) => other.id === id);
      return oldPosition >= 0 && oldPosition < oldIndex !== position < index;
    });
    return hasCrossed || (oldIndex === 0 && index > 0) ? [{ item, follows: now[index - 1] }] : [];
  });
}
