import type { Brief } from "./brief";
import { daysBetween } from "./time";

/** The nights of all the stops, where each has its own. */
export function stopNightsOf({ stops }: Brief): number | undefined {
  const given = stops.length > 0 && stops.every(({ nights }) => nights !== undefined);
  return given ? stops.reduce((sum, { nights = 0 }) => sum + nights, 0) : undefined;
}

/** The length of the trip, however it was given. */
export function nightsOf(brief: Brief): number | undefined {
  const { departDate, returnDate } = brief;
  return departDate && returnDate
    ? daysBetween(departDate, returnDate)
    : (brief.nights ?? stopNightsOf(brief));
}
