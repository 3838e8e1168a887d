import { type Airport, allAirports } from "@/lib/atlas/airports";
import { findCountry } from "@/lib/atlas/countries";
import { once } from "@/lib/trip/basics/once";
import { AIRPORT_NETWORKS } from "@/lib/atlas/transport/airport-networks";
import { GATEWAYS, SUN_AIRPORTS } from "@/lib/atlas/transport/hubs";
import { LONG_ROUTES } from "@/lib/atlas/transport/long-routes";
import { distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { remembered } from "@/lib/trip/basics/remembered";

/** A longer nonstop is never guessed: it has to be listed. */
export const LONGEST_GUESS_KM = 5000;

/** A logistic regression, fitted by `scripts/fit-nonstops.ts` to the airports whose networks are listed. */
const WEIGHTS: Record<keyof ReturnType<typeof nonstopFeatures>, number> = {
  base: -3.15,
  nearer: -1.59,
  nearerDomestic: -0.05,
  standingSmall: 0.7,
  standingLarge: 0.48,
  standingDomestic: 2.37,
  largerSquared: 0.44,
  americanSmaller: 3.21,
  gateways: 4.51,
  smaller: 3.67,
  larger: 2.0,
  both: -1.26,
  distance: 0.43,
  distanceSquared: -5.35,
  smallerFar: -0.01,
  domestic: 3.05,
  domesticSmaller: 0.32,
  continental: 0.51,
  european: 1.08,
  american: -2.81,
  gateway: 1.37,
  sun: 2.59,
};

/** Only airports of this much traffic draw flights away from others. */
const HUB_TRAFFIC = 20_000;

const hubs = once(() => allAirports().filter(({ traffic = 0 }) => traffic >= HUB_TRAFFIC));
const busiestIn = remembered((country) =>
  Math.max(
    300,
    ...allAirports()
      .filter((airport) => airport.country === country)
      .map(({ traffic = 0 }) => traffic),
  ),
);

/** How much traffic lies nearer than a distance. An island with nothing nearer flies a long way to its first hub. */
function trafficWithin(km: number, airport: Airport): number {
  let traffic = HUB_TRAFFIC;
  for (const hub of hubs())
    if (hub.iata !== airport.iata && isWithinKm(airport, hub, km - 1)) traffic += hub.traffic ?? 0;
  return Math.log10(traffic / 1e6);
}

/** 0 for a country's main airport, and less for its lesser ones. */
const standing = ({ country, traffic = 0 }: Airport) =>
  Math.log10(Math.max(300, traffic) / busiestIn(country));

export function nonstopFeatures(from: Airport, to: Airport) {
  const sizes = [from, to].map(({ traffic = 0 }) => Math.log10(Math.max(300, traffic) / 20_000));
  const [smaller, larger] = [Math.min(...sizes), Math.max(...sizes)];
  const km = distanceKm(from, to);
  const distance = Math.log10(Math.max(100, km) / 1000);
  const domestic = Number(from.country === to.country);
  const continents = [from, to].map(({ country }) =>
    country === "TR" || country === "CY" ? "Europe" : findCountry(country)?.continent,
  );
  const continental = Number(continents[0] === continents[1]);
  const gateways = Number(GATEWAYS.has(from.iata)) + Number(GATEWAYS.has(to.iata));
  const [small, large] = (from.traffic ?? 0) < (to.traffic ?? 0) ? [from, to] : [to, from];
  const nearer = trafficWithin(km, small);
  return {
    base: 1,
    nearer,
    nearerDomestic: domestic * nearer,
    standingSmall: (1 - domestic) * standing(small),
    standingLarge: (1 - domestic) * standing(large),
    standingDomestic: domestic * standing(large),
    largerSquared: larger ** 2,
    americanSmaller: domestic * Number(from.country === "US") * smaller,
    gateways: Number(gateways === 2),
    smaller,
    larger,
    both: smaller * larger,
    distance,
    distanceSquared: distance ** 2,
    smallerFar: smaller * distance,
    domestic,
    domesticSmaller: domestic * smaller,
    continental,
    european: continental * Number(continents[0] === "Europe"),
    american: domestic * Number(from.country === "US"),
    gateway: Number(gateways > 0),
    sun: Number(
      SUN_AIRPORTS.has(from.iata) !== SUN_AIRPORTS.has(to.iata) &&
        km < 4800 &&
        Math.max(from.lat, to.lat) > 40,
    ),
  };
}

export function isNonstopLikely(from: Airport, to: Airport): boolean {
  if (LONG_ROUTES.get(from.iata)?.has(to.iata) || LONG_ROUTES.get(to.iata)?.has(from.iata)) return true;
  if (distanceKm(from, to) > LONGEST_GUESS_KM) return false;
  const listed = [
    AIRPORT_NETWORKS.get(from.iata)?.has(to.iata),
    AIRPORT_NETWORKS.get(to.iata)?.has(from.iata),
  ];
  if (listed.some((isFlown) => isFlown !== undefined)) return listed.includes(true);
  const features: Record<string, number> = nonstopFeatures(from, to);
  const logOdds = Object.entries(WEIGHTS).reduce(
    (sum, [name, weight]) => sum + weight * (features[name] ?? 0),
    0,
  );
  return logOdds > 0;
}
