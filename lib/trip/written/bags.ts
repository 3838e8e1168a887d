import { localDate } from "../basics/time";
import type { Frame } from "../day/frame";
import { type HopEnd, spotOf, toSpot, travelMinutes } from "../day/hop";
import type { Draft } from "../items";

const AT_THE_DESK_MINUTES = 15;

/** A car holds the bags, and a stop with no night has no stay to leave them at. */
export const carriesBags = ({ sojourn: { byCar, arrive, leave } }: Frame) =>
  !byCar && localDate(arrive) !== localDate(leave);

export const isLanding = ({ written, place }: Draft) => !!written?.isArrival && !!place;
export const isFlightOut = ({ written, place }: Draft) => !!written?.lead && !!place;

/** What it adds to go by way of the stay, from a landing to the first sight or from the last sight to a flight. */
export function minutesForBags(frame: Frame, earlier: Draft | undefined, later: Draft): number {
  const isDue =
    earlier &&
    ((isLanding(earlier) && later.kind === "visit") || (earlier.kind === "visit" && isFlightOut(later)));
  const [from, to] = isDue && carriesBags(frame) ? [spotOf(earlier), spotOf(later)] : [];
  if (!from || !to) return 0;
  const stay = toSpot(frame.sojourn.base);
  const way = (one: HopEnd, other: HopEnd) => travelMinutes(one, other, frame.ride);
  return Math.max(0, way(from, stay) + way(stay, to) - way(from, to)) + AT_THE_DESK_MINUTES;
}
