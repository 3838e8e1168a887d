import type { Brief } from "../brief";
import { minutesOf } from "../items";
import { localDate } from "../basics/time";
import type { Item } from "../trip";

/** Driving times are estimates, so this much over a limit is within it. */
export const DRIVING_GRACE_MINUTES = 15;

export const isDriven = (mode: Item["mode"]) => mode === "car" || mode === "taxi";

/** The id of one of the parts that stops cut a leg into. They count from 1, and the first keeps the leg's id. */
export const partId = (legId: string, part: number) => (part > 1 ? `${legId}:part-${part}` : legId);

export function readPartId(id: string): { legId: string; part: number } {
  const [, legId = id, part = 1] = /^(.+):part-(\d+)$/.exec(id) ?? [];
  return { legId, part: Number(part) };
}

/** A journey's main drive, or any of the parts that its stops cut it into. */
export const isPartOfDrive = ({ id, mode }: Item) =>
  isDriven(mode) && /^leg:[^:]+:[^:]+$/.test(readPartId(id).legId);

/** The traveller's own limit on a day's driving, with its grace. */
export const mostDriving = ({ drivingHours = Infinity }: Brief) => drivingHours * 60 + DRIVING_GRACE_MINUTES;

/** Each date's minutes on the road between stops and on day trips, with the items that take them. */
export function drivingByDate(items: Item[]): Map<string, { minutes: number; items: Item[] }> {
  const days = new Map<string, { minutes: number; items: Item[] }>();
  // Those who join from elsewhere drive their own cars.
  for (const item of items.filter(({ joiner }) => !joiner)) {
    const { kind, mode, journey, start } = item;
    const isDayTrip = kind === "visit" && journey && isDriven(journey.mode);
    const minutes = isDayTrip
      ? 2 * journey.minutes
      : kind === "ground" && isDriven(mode)
        ? minutesOf(item)
        : 0;
    const day = days.get(localDate(start)) ?? { minutes: 0, items: [] };
    if (minutes > 0)
      days.set(localDate(start), { minutes: day.minutes + minutes, items: [...day.items, item] });
  }
  return days;
}
