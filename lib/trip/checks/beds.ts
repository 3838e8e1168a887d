import { isWithinReach } from "../day/frame";
import { notice, problem, remedy } from "../notices/notice";
import { addDays, datesBetween, epochMs, localDate, zonedTime } from "../basics/time";
import type { Problem } from "../trip";
import type { Checked } from "./ways-out";

/** Whoever is at a stop for the whole of these hours needs a bed there. */
const NIGHT = { from: "02:00", until: "05:00" };

export function checkBeds({ brief, trip }: Checked): Problem[] {
  if (brief.atHome || (brief.asWritten && brief.alreadyThere)) return [];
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
      .map((morning) => addDays(morning, -1));
    if (bedless.length === 0) return [];
    return problem(notice("problem.no-bed", { place: place.name, nights: bedless }), stays[0]?.id, [
      remedy(notice("remedy.book-stay", { place: place.name, nights: bedless.length })),
    ]);

    function at(date: string, clock: string): number {
      return epochMs(zonedTime(date, clock, place.timeZone));
    }
  });
}
