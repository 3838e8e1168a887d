import { type Frame, minutesInto } from "@/lib/trip/day/frame";
import { FRONT_DESK } from "@/lib/trip/day/front-desk";
import { isLeg, isWayInOrOut } from "@/lib/trip/items";
import { notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { formatClock, localDate, localMinutes } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { isRideToFlight } from "@/lib/trip/written/ride-to-flight";

/** Arriving less than this before check-in, the party just waits for the room and needs no note about bags. */
const EARLY_MINUTES = 90;

/** What to do with the bags on a day that starts before the room is ready, or goes on after it is given up. A car holds them. */
export function bagNotes(
  { date, blocks, sojourn: { arrive, leave, byCar } }: Frame,
  outings: Item[],
  items: Item[],
): Notice[] {
  if (byCar || localDate(arrive) === localDate(leave)) return [];
  if (items.some(({ lodged, end }) => lodged && localDate(end) === localDate(leave))) return [];
  if (date === localDate(leave)) {
    const ends = [
      ...outings
        .filter((item) => item.kind !== "meal" && !isWayInOrOut(item) && !isRideToFlight(item))
        .map(({ end }) => localMinutes(end)),
      ...blocks.filter(({ isBreak }) => !isBreak).map(({ end }) => end),
    ];
    return ends.some((end) => end > FRONT_DESK.checkOut) ? [notice("day.bags-after")] : [];
  }
  if (date !== localDate(arrive)) return [];
  const isEarly =
    minutesInto(date, arrive) <= FRONT_DESK.checkIn - EARLY_MINUTES ||
    outings.some(({ start }) => localMinutes(start) < FRONT_DESK.checkIn);
  const checksIn = items.some(({ kind, start }) => kind === "stay" && localDate(start) === date);
  return isEarly && checksIn && items.some((item) => isLeg(item) && localDate(item.end) === date)
    ? [notice("day.bags-before", { checkIn: formatClock(FRONT_DESK.checkIn) })]
    : [];
}
