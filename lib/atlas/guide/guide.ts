import { type Coordinates, distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { remembered } from "@/lib/trip/basics/remembered";
import { findAirport } from "../airports";
import { once } from "@/lib/trip/basics/once";
import { withClosedDates } from "./closed-dates";
import type { Destination } from "./destination";
import { readDestination } from "./files";
import { DETAILS, type Listing, readListings } from "./indexes";
import { ISLETS } from "../transport/barriers";

export const GUIDE_SOURCE = "Tripwright guide (model-written; check before you travel)";

/** Sources disagree on a city's centre by a few kilometres. Much more would swallow its neighbours. */
const CITY_RADIUS_KM = 7;

/** Reads like the whole destination, but opens its file only when asked for more than the index holds. */
function lazily(listing: Listing): Destination & Listing {
  const whole = once(() => withClosedDates(readDestination(listing.file)));
  const details = DETAILS.map((field) => [field, { get: () => whole()[field] }]);
  // TypeScript cannot follow properties that are defined in a loop.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return Object.defineProperties(listing, Object.fromEntries(details)) as Destination & Listing;
}

export const destinations = readListings().map(lazily);

export const whereIn = ({ name, where }: { name: string; where?: string }) => where ?? `in ${name}`;

/** Whether a place is nearer to one of the region's ferry day trips than to any of its sights, and so is offshore. */
const isNearerToAnIsland = (place: Coordinates, { dayTrips, sights }: Destination) =>
  dayTrips.some(
    (trip) =>
      trip.by === "ferry" && sights.every((sight) => distanceKm(place, trip) < distanceKm(place, sight)),
  );

const isletAt = (point: Coordinates) =>
  Object.values(ISLETS).find(([lat, lon, km]) => isWithinKm({ lat, lon }, point, km));

function isOffshore(place: Coordinates, region: Destination): boolean {
  const islet = isletAt(place);
  return (islet !== undefined && islet !== isletAt(region)) || isNearerToAnIsland(place, region);
}

type Located = Coordinates & { name?: string; country?: string };

/** A city comes before the region around it, unless the place is that region: Arches is visited from Moab. */
function destinationAround(place: Located): Destination | undefined {
  const around = destinations
    .filter((destination) => isWithinKm(place, destination, destination.radiusKm ?? CITY_RADIUS_KM))
    .toSorted((a, b) => distanceKm(place, a) - distanceKm(place, b));
  return (
    around.find(({ name }) => name === place.name) ??
    around.find((destination) => destination.kind === "city") ??
    // A circle around Rhodes takes in some of Turkey, and one around Ibiza all of Formentera.
    around.find(
      (region) => region.country === (place.country ?? region.country) && !isOffshore(place, region),
    )
  );
}

/** Planning asks after the same few places hundreds of times. */
const found = new WeakMap<Located, Destination | undefined>();

/** The destination that a place is, or is a town of. */
export function destinationFor(place: Located): Destination | undefined {
  if (!found.has(place)) found.set(place, destinationAround(place));
  return found.get(place);
}

/** The city where a region such as the South Island is stayed in, and otherwise the place's own name. */
export function townNameOf(place: Located & { name: string }): string {
  const destination = destinationFor(place);
  return destination?.kind === "city" ? destination.name : place.name;
}

/** An event further off than this fills few of an airport's flights. */
const OWN_AIRPORT_KM = 80;

const servedBy = remembered((iata): Destination[] => {
  const airport = findAirport(iata);
  if (!airport) return [];
  const isWorldFamous = ({ fame }: Listing) => Number(fame === "world");
  return destinations
    .filter((each) => each.airports.includes(iata) && distanceKm(each, airport) <= OWN_AIRPORT_KM)
    .toSorted(
      (a, b) => isWorldFamous(b) - isWorldFamous(a) || distanceKm(a, airport) - distanceKm(b, airport),
    );
});

/** The destination that an airport mainly serves: the best known of those near it, and then the nearest. */
export const destinationServedBy = (iata: string): Destination | undefined => servedBy(iata)[0];
