import type { Brief, Stop } from "../brief";
import { daysBetween } from "../basics/time";

/** The nights that stops were given, leaving out any that has none of its own. */
export const askedNights = (stops: Stop[]) => stops.reduce((sum, { nights = 0 }) => sum + nights, 0);

/** The nights of all the stops, where each has its own. */
export const stopNightsOf = ({ stops }: Brief): number | undefined =>
  stops.length > 0 && stops.every(({ nights }) => nights !== undefined) ? askedNights(stops) : undefined;

/** The length of the trip, where it was given for the whole of it. */
export const statedNightsOf = ({ departDate, returnDate, nights }: Brief): number | undefined =>
  departDate && returnDate ? daysBetween(departDate, returnDate) : nights;

/** The length of the trip, however it was given. */
export const nightsOf = (brief: Brief): number | undefined => statedNightsOf(brief) ?? stopNightsOf(brief);
