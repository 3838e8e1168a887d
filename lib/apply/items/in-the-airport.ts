import type { Tip } from "@/lib/trip/advice";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { clockMinutes } from "@/lib/trip/basics/time";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { minutesInto } from "@/lib/trip/day/frame";
import type { Item, Trip } from "@/lib/trip/trip";
import type { Entry } from "./written-ways";

// The hours at an airport are one item, which cannot be missed. What is done during them is listed under it.

/** An airport's point may be on its runway. */
const AIRPORT_KM = 3;
const AT_THE_GATE_MINUTES = 30;
/** A quay's point is often only its town's, so an entry has to say that it is there. */
const AT_THE_QUAY = /\b(terminal|port|pier|quay|dock)\b/i;

/** The wait at an airport or by the ship, or the flight, that an entry there falls within or just before. */
export function airportFor(
  { place, start, title, note = "" }: Entry,
  date: string,
  { items, sojourns = [] }: Trip,
): Item | undefined {
  const time = clockMinutes(start);
  const isInTown = sojourns.some(
    ({ arrive, leave }) => minutesInto(date, arrive) <= time && time < minutesInto(date, leave),
  );
  if (isInTown) return undefined;
  return items.find((item) => {
    if (item.anchor === "ship")
      return (
        AT_THE_QUAY.test(`${title} ${note}`) &&
        minutesInto(date, item.start) <= time &&
        time < minutesInto(date, item.end)
      );
    const point = item.anchor === "airport" ? item.place : item.kind === "flight" && item.from;
    const lastCall = minutesInto(date, item.anchor ? item.end : item.start) - AT_THE_GATE_MINUTES;
    return place && point && isWithinKm(place, point, AIRPORT_KM) && time < lastCall;
  });
}

export const asTipOn = ({ id }: Item, { start, title, note, each }: Entry, writtenOn: string): Tip =>
  withoutBlanks({
    itemId: id,
    writtenOn,
    each,
    note: `${start} ${title}${note ? `: ${note}` : ""}`.slice(0, 500),
  });
