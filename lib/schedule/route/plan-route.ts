import type { Booking } from "@/lib/trip/booking";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { partyOf } from "@/lib/trip/wishes/party";
import { epochMs, localDate, MINUTE_MS, minutesBetween, sortByStart } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { seasonProblems, unmetPurpose } from "../purpose/season";
import { finish, mapInSteps, type Steps } from "@/lib/steps";
import { callRoute } from "./anchors/call-route";
import { withJoiners, withoutJoiners } from "./anchors/joiners";
import { withAccessNotes, withoutSteps } from "./anchors/step-free";
import { aroundWork, laterReturn, withWork, workAsBookings } from "./anchors/work";
import { assumptionsOf } from "./assumptions";
import { withRides } from "./advised-rides";
import { bookedLeg, withTicket } from "./booked-hop";
import { atItsAirports, bookedItem } from "./bookings";
import { withHireNotes } from "./car-hire";
import type { Standard } from "./costs";
import { hopsOf } from "./hops";
import type { Journey } from "./journey";
import { legItems } from "./leg-items";
import { bestTrain, withRoadTimes } from "./live-ground";
import { bestOffer, searchFor } from "./offers";
import { orderStops } from "./order";
import { readPrevious } from "./previous";
import { pricingFor } from "./prices";
import { closeCallsOf, reasonsOf } from "./reasons";
import { withHalts } from "./road-trip/halts";
import { withStopsOnTheWay } from "./road-trip/road-day";
import { drivesOf } from "./road-trip/sights-on-the-way";
import type { Route, RouteContext, Sojourn } from "./route";
import { problemsOf, unmetOf } from "./shortfalls";
import { spendingOf } from "./spending";
import { bookedStay, estimatedStays, nightsAt, type Visit, visitsOf } from "./stays";
import { type RouteStop, routeStops } from "./stops";
import { matchTickets, ticketsOf } from "./tickets";
import { timetable } from "./timetable";
import { spotAt } from "./ways/spots";

const LONG_FLIGHT_MINUTES = 8.5 * 60;
/** The longest that anyone sets out before their first ride leaves. */
const BOARDING_MS = 3_600_000;

function sojournOf(visit: Visit): Sojourn {
  const { stop, arrival, departure } = visit;
  const { hop, departs, lands, arrive } = arrival;
  return {
    place: stop.place,
    base: stop.base,
    arrive,
    leave: epochMs(departure.leave) < epochMs(arrive) ? arrive : departure.leave,
    nights: nightsAt(visit),
    ...(stop.isHalt && { isHalt: true }),
    afterLongFlight: hop.way?.main.mode === "plane" && minutesBetween(departs, lands) >= LONG_FLIGHT_MINUTES,
  };
}

/** The date of the later flight that retraces this one, so that both are searched as one ticket. */
function dateBack({ hop }: Journey, later: Journey[]): string | undefined {
  const main = hop.way?.main;
  const back = later.find(
    ({ hop: { way, booked } }) =>
      booked.length === 0 &&
      way?.main.mode === "plane" &&
      way.main.from.iata === main?.to.iata &&
      way.main.to.iata === main?.from.iata,
  );
  return back && localDate(back.departs);
}

/** A booking that is no part of a journey or a night. */
function looseItem(booking: Booking, visits: Visit[], fallbackZone: string): Item {
  const visit = visits.findLast(({ checkIn }) => booking.date && checkIn <= booking.date);
  const zone = booking.place ? spotAt(booking.place).timeZone : (visit?.stop.place.timeZone ?? fallbackZone);
  const travels = booking.kind === "flight" || booking.kind === "ground";
  return travels ? bookedLeg(booking, zone) : bookedItem(booking, { fromZone: zone });
}

/** How to get to each stop, when, and where to sleep. The same brief and context always give the same route. */
export const planRoute = (brief: Brief, context: RouteContext) => finish(routing(brief, context));

export function* routing(stated: Brief, context: RouteContext): Steps<Route> {
  const brief = aroundWork(stated);
  const bookings = (brief.bookings ?? []).map(atItsAirports);
  const zone = brief.stops[0]?.place.timeZone ?? context.now.timeZoneId;
  const hotels = bookings.filter((booking) => booking.kind === "stay");
  const listed = routeStops(brief, [...bookings, ...workAsBookings(brief)]);
  if (isCalling(brief)) {
    const booked = (visits: Visit[]) =>
      bookings.map((each) =>
        each.kind === "stay" ? bookedStay(each, hotels, visits, zone) : looseItem(each, visits, zone),
      );
    return withAccessNotes(callRoute(brief, listed, context, booked), brief);
  }
  const previous = readPrevious(context.previous, listed);
  // A trip that is under way is revised as it stands, and not moved up to today.
  const { began, startDate } = previous;
  const clock = context.now.epochMilliseconds;
  // A first leg that is late keeps its scheduled time, from which its delay counts.
  const late = brief.delays?.find(({ itemId }) => itemId === context.previous?.items[0]?.id)?.minutes ?? 0;
  const isUnderWay = began && startDate === brief.departDate && (late > 0 || epochMs(began) < clock);
  const now = isUnderWay ? Math.min(clock, epochMs(began) - late * MINUTE_MS - BOARDING_MS) : clock;

  const tickets = ticketsOf(bookings, brief);
  yield;
  function* hopsThrough(through: RouteStop[]) {
    const estimated = yield* hopsOf(brief, through, tickets);
    const matches = matchTickets(tickets, estimated, brief);
    const hops = yield* mapInSteps(estimated, (hop, at) => {
      const ticket = matches.get(hop);
      const known = ticket ? withTicket(hop, ticket, zone) : withRoadTimes(hop, context.live);
      const ends = { from: through[at - 1]?.place, to: through[at]?.place };
      return withoutSteps(withRides(known, brief, ends), brief);
    });
    return { hops, matches };
  }
  const ordered = orderStops(brief, listed, tickets, previous);
  const direct = yield* hopsThrough(ordered);
  const { stops, brief: paced } = yield* withHalts(brief, ordered, direct.hops);
  const { hops, matches } = stops === ordered ? direct : yield* hopsThrough(stops);

  const pricing = pricingFor(brief, context.live);
  const aboard = ({ hop }: Journey) => (hop.role === "between" ? brief : withoutJoiners(brief));
  const faresOf = (journey: Journey) => ({ ...pricing, party: partyOf(aboard(journey)) });
  const removed = context.previous?.removed;
  const roads = {
    live: context.live,
    pricing,
    brief,
    removed,
    drives: yield* drivesOf(brief, stops, hops, context.previous),
  };
  const journeys = yield* timetable(
    { brief: paced, stops, hops, previous, now },
    (journey, wishes, earlier) =>
      withStopsOnTheWay(
        bestTrain(
          bestOffer(journey, wishes, { live: context.live, pricing: faresOf(journey) }),
          wishes,
          context.live,
        ),
        wishes,
        earlier,
        roads,
      ),
  );
  const returnDate = laterReturn(stated, journeys.at(-1)?.leave);
  if (returnDate) return yield* routing({ ...stated, returnDate }, context);
  const visits = visitsOf(stops, journeys);

  const ticketed = new Set([...matches.values()].flatMap((ticket) => ticket.segments));
  const bookedStays = yield* mapInSteps(hotels, (hotel) => bookedStay(hotel, hotels, visits, zone));
  const loose = bookings.filter((booking) => booking.kind !== "stay" && !ticketed.has(booking));
  const settled = [
    ...journeys
      .flatMap((journey, index) =>
        legItems(journey, aboard(journey), faresOf(journey), dateBack(journey, journeys.slice(index + 1))),
      )
      .filter((item) => item.basis === "booked" || epochMs(item.start) >= now),
    ...bookedStays,
    ...(yield* mapInSteps(loose, (booking) => looseItem(booking, visits, zone))),
  ];
  const staysAt = (standard: Standard) =>
    visits.flatMap((visit) => estimatedStays(visit, bookedStays, brief, pricing, standard, context.live));
  const spending = spendingOf(brief, [...settled, ...staysAt(1)], pricing);
  const items = withHireNotes(brief, sortByStart([...settled, ...staysAt(spending.standard)]));

  const sojourns = visits.map(sojournOf);
  const route = {
    items,
    sojourns,
    assumptions: assumptionsOf(paced, visits, items, spending),
    unmet: [...unmetOf(brief, visits, journeys), ...unmetPurpose(brief)],
    problems: [...problemsOf(brief, visits), ...seasonProblems(brief, sojourns)],
    reasons: reasonsOf(brief, visits, journeys),
    flightSearches: journeys.flatMap((journey) => searchFor(journey, faresOf(journey)) ?? []),
    closeCalls: closeCallsOf(brief, visits, hops),
  };
  return withAccessNotes(
    withJoiners(withWork(route, stated, brief), brief, visits, now, context.live),
    brief,
  );
}
