import type { Brief } from "../brief";
import { isWithinReach } from "../day/frame";
import { addDays, datesBetween, epochMs, formatDate, localDate, zonedTime } from "../time";
import type { Problem, Trip } from "../trip";

/** Whoever is at a stop for the whole of these hours needs a bed there. */
const NIGHT = { from: "02:00", until: "05:00" };

export function checkBeds(_brief: Brief, trip: Trip): Problem[] {
  return (trip.sojourns ?? []).flatMap((sojourn) => {
    const { place, arrive, leave } = sojourn;
    const stays = trip.items.filter((item) => item.kind === "stay" && isWithinReach(item, sojourn));
    const bedless = datesBetween(localDate(arrive), localDate(leave))
      .filter(
        (morning) =>
          !stays.some(
            ({ start, end }) => epochMs(start) <= at(morning, NIGHT.until) && localDate(end) >= morning,
          ),
      )
      .filter(
        (morning) => epochMs(arrive) <= at(morning, NIGHT.from) && epochMs(leave) >= at(morning, NIGHT.until),
      )
      .map((morning) => formatDate(addDays(morning, -1)));
    if (bedless.length === 0) return [];
    return {
      ...(stays[0] && { itemId: stays[0].id }),
      message: `You have nowhere to sleep in ${place.name} on the night${bedless.length > 1 ? "s" : ""} of ${bedless.join(", ")}.`,
      remedies: [`Book a stay in ${place.name} for ${bedless.length > 1 ? "those nights" : "that night"}`],
    };

    function at(date: string, clock: string): number {
      return epochMs(zonedTime(date, clock, place.timeZone));
    }
  });
}
