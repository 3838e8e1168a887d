/** What the scheduler chose where the brief is silent. "A night more" counts from what the traveller sees. */
import type { Brief, Stop } from "../brief";
import { placeKey } from "../basics/geo";
import { isLeg } from "../items";
import { addDays, daysBetween, localDate, localMinutes } from "../basics/time";
import type { Trip, TripSojourn } from "../trip";

/** Someone who arrives before this still needs the night that is under way. */
const SMALL_HOURS_END = 6 * 60;

/** Of a place that is visited twice, the visits are matched in order. */
function sojournOf({ stops }: Brief, stop: Stop, trip?: Trip): TripSojourn | undefined {
  const isThere = ({ place }: Pick<Stop, "place">) => placeKey(place) === placeKey(stop.place);
  return trip?.sojourns?.filter(isThere)[stops.filter(isThere).indexOf(stop)];
}

export function nightsIn({ arrive, leave }: TripSojourn): number {
  const firstNight = addDays(localDate(arrive), localMinutes(arrive) < SMALL_HOURS_END ? -1 : 0);
  return Math.max(0, daysBetween(firstNight, localDate(leave)));
}

export function nightsAt(brief: Brief, stop: Stop, trip?: Trip): number | undefined {
  const sojourn = sojournOf(brief, stop, trip);
  return stop.nights ?? (sojourn && nightsIn(sojourn));
}

/** The days of leaving home and of leaving the last stop. */
export function plannedDates(trip?: Trip): { from: string; to: string } | undefined {
  const start = trip?.items.find(isLeg)?.start;
  const [first, last] = [trip?.sojourns?.[0], trip?.sojourns?.at(-1)];
  if (!first || !last) return undefined;
  const from = start && localDate(start) < localDate(first.arrive) ? start : first.arrive;
  return { from: localDate(from), to: localDate(last.leave) };
}

/** The stops in the order of travel, which from now on is the traveller's own. */
export function inPlannedOrder(brief: Brief, trip?: Trip): Brief {
  const { anyOrder, ...ordered } = brief;
  if (!anyOrder || !trip?.sojourns) return ordered;
  const { sojourns } = trip;
  const rank = (stop: Stop) => {
    const sojourn = sojournOf(brief, stop, trip);
    return sojourn ? sojourns.indexOf(sojourn) : sojourns.length;
  };
  return { ...ordered, stops: brief.stops.toSorted((a, b) => rank(a) - rank(b)) };
}
