import { datesBetween, localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";

/**
 * The days of arriving and leaving that the first writer of a trip passed over, at stops whose other days it wrote.
 * It was not shown our draft, so it meant them to be empty. One that holds a must-see keeps its draft.
 */
export function travelDaysLeftBare({ items, sojourns = [] }: Trip, written: { date: string }[]) {
  if (items.some(({ writtenFor }) => writtenFor)) return [];
  const isWritten = (date: string) => written.some((day) => day.date === date);
  const stays = sojourns.map(({ arrive, leave }) => datesBetween(localDate(arrive), localDate(leave)));
  const isDone = (dates: string[]) => dates.some(isWritten) && dates.slice(1, -1).every(isWritten);
  return [...new Set(stays.flat())]
    .filter(
      (date) =>
        !isWritten(date) &&
        stays.every((dates) => !dates.includes(date) || isDone(dates)) &&
        !items.some(({ wish, start }) => wish && localDate(start) === date),
    )
    .map((date) => ({ date, entries: [] }));
}
