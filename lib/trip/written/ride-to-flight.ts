import type { Frame } from "../day/frame";
import { endSpotOf, spotOf, toSpot, travelMinutes } from "../day/hop";
import { timed } from "../day/timetable";
import type { Draft } from "../items";
import { formatDuration, localMinutes } from "../basics/time";
import type { Item } from "../trip";

const SUFFIX = ":way-there";

/** The ride to the airport is derived from its flight, and is made afresh whenever the day is timed. */
export const isRideToFlight = ({ id }: Pick<Draft, "id">) => id.endsWith(SUFFIX);

/** Puts the way to the airport before a written flight. Where there is no time for it, the checker says so instead. */
export const withRidesToFlights = (frame: Frame, items: Item[]): Item[] =>
  items.flatMap((flight, at) => {
    const { id, place, written, start, source } = flight;
    if (!written?.lead || !place) return flight;
    const earlier = items.slice(0, at);
    const from = earlier.map(endSpotOf).findLast(Boolean) ?? toSpot(frame.sojourn.base);
    const minutes = Math.ceil(travelMinutes(from, spotOf(flight) ?? from, frame.ride) / 5) * 5;
    const leaves = localMinutes(start) - written.lead - minutes;
    if (minutes === 0 || leaves < Math.max(0, ...earlier.map(({ end }) => localMinutes(end)))) return flight;
    const title = `To ${place.name}, ${formatDuration(written.lead)} before the flight`;
    const ride: Draft = { id: id + SUFFIX, kind: "other", title, to: place, basis: "estimate", source };
    return [timed(ride, frame, leaves, minutes), flight];
  });
