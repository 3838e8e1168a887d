import { isWithinKm } from "../basics/geo";
import { minutesBetween } from "../basics/time";
import { GRACE_MINUTES } from "../day/approaches";
import { type Frame, outingsByFrame } from "../day/frame";
import { spotOf, travelMinutes } from "../day/hop";
import { notice, problem } from "../notices/notice";
import type { Item, Problem } from "../trip";
import { carriesBags, isFlightOut, isLanding, minutesForBags } from "../written/bags";
import { isRideToFlight } from "../written/ride-to-flight";
import { type Checked, waysOut } from "./ways-out";

const OUT_OF_TOWN_MINUTES = 45;
/** With this long between the flight and the outing, the bags are no trouble. */
const AMPLE_MINUTES = 6 * 60;
/** A sight this near the airport is on the way, and the bags can wait there. */
const BY_THE_AIRPORT_KM = 20;

function dayTrips(subject: Checked, outings: Item[]): Problem[] {
  const airport = outings.find((item) => isLanding(item) || isFlightOut(item));
  return outings.flatMap((item) => {
    const { kind, journey, place, title, basis } = item;
    if (!airport?.place || !place || kind !== "visit" || basis === "booked") return [];
    if ((journey?.minutes ?? 0) < OUT_OF_TOWN_MINUTES || isWithinKm(place, airport.place, BY_THE_AIRPORT_KM))
      return [];
    const between = Math.max(
      minutesBetween(airport.end, item.start),
      minutesBetween(item.end, airport.start),
    );
    if (between >= AMPLE_MINUTES) return [];
    const told = notice("problem.far-on-flight-day", { title, isLanding: isLanding(airport) });
    return problem(told, item.id, waysOut(subject, item));
  });
}

function noTimeForBags(subject: Checked, frame: Frame, outings: Item[]): Problem[] {
  return outings.flatMap((later, at) => {
    const earlier = outings[at - 1];
    const [from, to] = [earlier && spotOf(earlier), spotOf(later)];
    const needed = minutesForBags(frame, earlier, later);
    if (!earlier || !from || !to || needed === 0) return [];
    const spare =
      minutesBetween(earlier.end, later.start) -
      travelMinutes(from, to, frame.ride) -
      (later.written?.lead ?? 0);
    // With no time even for the way there, the rule on travel speaks.
    if (spare < -GRACE_MINUTES || spare >= needed - GRACE_MINUTES) return [];
    const visit = isLanding(earlier) ? later : earlier;
    const told = notice("problem.no-time-for-bags", {
      title: visit.title,
      isLanding: visit === later,
      needed,
    });
    return problem(told, visit.id, waysOut(subject, visit));
  });
}

/** On a written day with a flight, the bags have to be left at the stay, or fetched from it. */
export function checkBags(subject: Checked): Problem[] {
  if (!subject.brief.asWritten) return [];
  return [...outingsByFrame(subject.trip.items, subject.frames)].flatMap(([frame, all]) => {
    if (!frame || !carriesBags(frame)) return [];
    const outings = all.filter((item) => !isRideToFlight(item));
    const far = dayTrips(subject, outings);
    return far.length > 0 ? far : noTimeForBags(subject, frame, outings);
  });
}
