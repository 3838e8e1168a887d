import { findAirport } from "@/lib/atlas/airports";
import { GUIDE_SOURCE, townNameOf } from "@/lib/atlas/guide/guide";
import { SOURCES } from "@/lib/atlas/sources";
import type { Brief } from "@/lib/trip/brief";
import { distanceKm, isSameSpot } from "@/lib/trip/basics/geo";
import type { FlightOffer } from "@/lib/trip/facts/live-data";
import { noted, notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { formatDuration, localDate, localMinutes, monthOf } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { capitalise } from "@/lib/trip/wording/words";
import { advisedItems } from "./advised-items";
import { partOfDay } from "./departure";
import type { Journey, Ride } from "./journey";
import { directionLinks, flightLinks } from "./links";
import { firstNightOf } from "./nights";
import { inParts } from "./parts";
import { estimated, type Pricing, stepUsd } from "./prices";
import { LOCAL_KM } from "./ways/by-road";
import { type Mode, pointOf, type Spot, type Step } from "./ways/way";

const FLIGHT_SOURCE = `Estimated from the distance between the airports (${SOURCES.airports.label}); not a timetable or a fare`;
export const GROUND_SOURCE = `Estimated from the distance (${SOURCES.places.label}) and model-written tables; not a timetable or a fare`;

/** A flight to an airport further than this from a stop is named for the airport's own city. */
const OWN_AIRPORT_KM = 25;

const LONGEST_TAXI_MINUTES = 75;

const VEHICLES: Record<Mode, string> = {
  plane: "flight",
  train: "train",
  bus: "coach",
  ferry: "ferry",
  car: "drive",
  taxi: "taxi",
  transit: "transfer",
  walk: "walk",
  bike: "bike ride",
};

function vehicleOf({ mode, highSpeed, guide, minutes }: Step, hasDriver: boolean): string {
  if (mode === "taxi" && (hasDriver || guide || minutes > LONGEST_TAXI_MINUTES)) return "ride with a driver";
  return mode === "train" && highSpeed ? "high-speed train" : VEHICLES[mode];
}

function titleOf({ step, start, end, isMain }: Ride, destination: string, hasDriver = false): string {
  const vehicle = vehicleOf(step, hasDriver);
  if (step.nights) return `Drive to ${destination}, over about ${step.nights + 1} days`;
  const clock = localMinutes(start);
  const overnight = clock >= 17 * 60 && firstNightOf(end) > localDate(start) && step.minutes < 20 * 60;
  const when = isMain && step.mode !== "transit" ? `${overnight ? "overnight" : partOfDay(clock)} ` : "";
  const changes = ["", " with a connection", " with two connections"][step.connections ?? 0];
  return capitalise(
    `${when}${vehicle} to ${destination}, ${step.isTimetabled ? "" : "about "}${formatDuration(step.minutes)}${changes}`,
  );
}

function isIn([first, last]: [number, number], month: number): boolean {
  return first <= last ? month >= first && month <= last : month >= first || month <= last;
}

function noticesOf({ step: { connections, from, to, notices = [], offSeason }, start }: Ride): Notice[] {
  if (connections)
    return [notice("leg.connection", { from: from.iata ?? from.name, to: to.iata ?? to.name })];
  return offSeason && isIn(offSeason.months, monthOf(start)) ? [...notices, offSeason.notice] : notices;
}

function offerItems(offer: FlightOffer, id: string, { step }: Ride): Item[] {
  const pointAt = (iata: string) => pointOf(findAirport(iata) ?? { ...step.to, name: iata, iata });
  return offer.segments.map(({ from, to, start, end, flightNumber, airline }, index) => ({
    id: index === 0 ? id : `${id}:onward-${index}`,
    kind: "flight",
    title: `${airline} ${flightNumber} to ${findAirport(to)?.city ?? to}`,
    start,
    end,
    from: pointAt(from),
    to: pointAt(to),
    basis: "offer",
    source: offer.source,
    flightNumber,
    // No links: Duffel's agreement forbids showing its fares as a way to other sellers.
    ...(index === 0 && { price: offer.price }),
    ...(offer.test && { testOffer: true, ...noted([notice("leg.test-offer")]) }),
  }));
}

/** The items of a journey. `back` is the date of the flight that retraces this one, if there is one. */
export function legItems(journey: Journey, brief: Brief, pricing: Pricing, back?: string): Item[] {
  const { hop, rides, offer } = journey;
  const main = rides.findIndex((ride) => ride.isMain);
  const isTransfer = (ride: Ride) =>
    !ride.isMain &&
    (ride.step.mode === "transit" ||
      ride.step.mode === "taxi" ||
      (ride.step.mode === "car" && distanceKm(ride.step.from, ride.step.to) < LOCAL_KM));
  const named = (spot: Spot, ride: Ride, end: "from" | "to") => {
    const isDoor = isTransfer(ride) && !spot.iata && isSameSpot(spot, hop[end]);
    return pointOf({ ...spot, name: (isDoor && hop.bases[end]) || spot.name });
  };

  return rides.flatMap((ride, index): Item[] => {
    if (ride.isMain && hop.booked.length > 0) return hop.booked;
    const { step, start, end } = ride;
    // Counted from the doors, so that the transfers keep their ids when the way between them changes.
    const position = index < main ? `start-${index + 1}` : `end-${rides.length - index}`;
    const id = ride.isMain ? hop.id : `${hop.id}:${position}`;
    const [from, to] = [named(step.from, ride, "from"), named(step.to, ride, "to")];
    const date = localDate(start);
    const common = {
      id,
      start,
      end,
      from,
      to,
      basis: "estimate" as const,
      // A hired driver's rides have no price of their own, since the driver's daily pay is counted apart.
      ...(!(step.mode === "taxi" && brief.gettingAround === "driver") && {
        price: estimated(stepUsd(step, date, pricing), pricing),
      }),
      ...noted(noticesOf(ride)),
    };
    const isAtHome = hop.role === "out" ? index < main : hop.role === "home" && index > main;
    const hasDriver = brief.gettingAround === "driver" && !isAtHome;
    const titleTo = (name: string, minutes: number) =>
      titleOf({ ...ride, isMain: false, step: { ...step, minutes } }, name, hasDriver);
    const advised = (item: Item) =>
      (step.advice ? advisedItems(item, step.advice, pricing, titleTo) : [item]).flatMap((leg) =>
        inParts(leg, step.pauses ?? [], titleTo),
      );
    if (step.mode !== "plane") {
      const title = titleOf(
        ride,
        to.iata
          ? `${to.name} (${to.iata})`
          : to.name === hop.bases.to && isTransfer(ride)
            ? "your stay"
            : to.name,
        hasDriver,
      );
      const links = directionLinks(from, to, step.mode);
      return advised({
        ...common,
        kind: "ground",
        mode: step.mode,
        title,
        source: step.source ?? (step.guide ? GUIDE_SOURCE : GROUND_SOURCE),
        links,
      });
    }
    if (offer && ride.isMain) return offerItems(offer, id, ride);
    const endsThere = hop.to && distanceKm(to, hop.to) < OWN_AIRPORT_KM;
    const title = titleOf(
      ride,
      (endsThere && hop.to ? townNameOf(hop.to) : undefined) ?? findAirport(to.iata ?? "")?.city ?? to.name,
    );
    const links = flightLinks(
      brief,
      from.iata ?? from.name,
      to.iata ?? to.name,
      date,
      ride.isMain ? back : undefined,
    );
    return advised({
      ...common,
      kind: "flight",
      title,
      source: step.guide ? GUIDE_SOURCE : FLIGHT_SOURCE,
      links: step.guide ? [] : links,
    });
  });
}
