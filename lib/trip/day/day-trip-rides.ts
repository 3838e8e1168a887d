import type { Entry } from "./agenda";
import { isSameSpot } from "../basics/geo";
import { isOuting } from "../items";
import { DAY_MINUTES, formatClock, localMinutes } from "../basics/time";
import type { Hop, Item } from "../trip";

/** A day trip's journey out or back. It follows from the outings, so it is shown and never stored. */
export type DayTripRide = { title: string; start: string; end: string; hop: Hop };

/** By the wall clock alone, since a browser may know other rules for the zone than the server did. */
function rideOf(title: string, start: number, hop: Hop): DayTripRide {
  const clockAt = (minutes: number) => formatClock((minutes + DAY_MINUTES) % DAY_MINUTES);
  return { title, start: clockAt(start), end: clockAt(start + hop.minutes), hop };
}

/** An entry's vehicle may be only for the hop across town. A car or a bike that went out always comes back. */
function isWayBack({ way, approach, start }: Item, journey: Hop, last: Item): boolean {
  if (!way || approach?.mode === journey.mode) return !!way;
  if (journey.mode === "car" || journey.mode === "bike") return false;
  return way.minutes !== undefined || localMinutes(last.end) + journey.minutes > localMinutes(start);
}

/** Gives the first outing of each day trip the journey out, and the last the journey back. */
export function addDayTripRides(entries: Entry[]): void {
  let away: { journey: Hop; last: Entry } | undefined;
  function comeBack(written?: Hop) {
    if (!away) return;
    const { journey, last } = away;
    last.back = rideOf("Travel back", localMinutes(last.item.end), written ?? journey);
    away = undefined;
  }
  for (const entry of entries.filter(({ item }) => item.kind !== "stay")) {
    const { item } = entry;
    const { journey, approach } = item;
    if (away) {
      // A written entry on the day trip has `journey` too. One without it is in town, even if its approach is short.
      const isInTown = item.atStay ?? (item.writtenFor && item.place);
      const isNearby = !!journey || (!isInTown && (approach?.minutes ?? 0) < away.journey.minutes / 2);
      // A dinner that is nowhere in particular is eaten once the traveller is back.
      if (isOuting(item) && isNearby && (item.place || item.meal !== "dinner")) {
        away = { journey: journey ?? away.journey, last: entry };
        continue;
      }
      const { place } = away.last.item;
      // The journey to the next stop may set out from there.
      if (place && item.from && isSameSpot(place, item.from)) {
        away = undefined;
        continue;
      }
      entry.afterRide = true;
      comeBack(isWayBack(item, away.journey, away.last.item) ? approach : undefined);
    } else if (journey && approach && approach.minutes >= journey.minutes) {
      entry.out = rideOf("Set out", localMinutes(item.start) - approach.minutes, approach);
      entry.afterRide = true;
      away = { journey, last: entry };
    }
  }
  // After checking out, a written errand such as handing back a car may be where the trip ends.
  const hasLeft = entries.some(({ item, phase }) => item.kind === "stay" && phase === "end");
  const last = away?.last.item;
  if (!(hasLeft && last?.writtenFor && last.kind === "other")) comeBack();
}
