import type { Entry } from "./agenda";
import { isOuting } from "./items";
import { addMinutes } from "./time";
import type { Hop } from "./trip";

/** A day trip's journey out or back. It follows from the outings, so it is shown and never stored. */
export type DayTripRide = { title: string; start: string; end: string; hop: Hop };

/** Gives the first outing of each day trip the journey out, and the last the journey back. */
export function addDayTripRides(entries: Entry[]): void {
  let away: { journey: Hop; last: Entry } | undefined;
  function comeBack() {
    if (!away) return;
    const { journey: hop, last } = away;
    const start = last.item.end;
    last.back = { title: "Travel back", start, end: addMinutes(start, hop.minutes), hop };
    away = undefined;
  }
  for (const entry of entries.filter(({ item }) => item.kind !== "stay")) {
    const { item } = entry;
    const { journey, approach } = item;
    if (away) {
      const isNearby = !!journey || (approach?.minutes ?? 0) < away.journey.minutes / 2;
      // A dinner that is nowhere in particular is eaten once the traveller is back.
      if (isOuting(item) && isNearby && (item.place || item.meal !== "dinner")) {
        away.last = entry;
        continue;
      }
      entry.afterRide = true;
      comeBack();
    } else if (journey && approach && approach.minutes >= journey.minutes) {
      const start = addMinutes(item.start, -approach.minutes);
      entry.out = { title: "Set out", start, end: item.start, hop: approach };
      entry.afterRide = true;
      away = { journey, last: entry };
    }
  }
  comeBack();
}
