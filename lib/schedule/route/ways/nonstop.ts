import { type Airport, allAirports } from "@/lib/atlas/airports";
import { findCountry } from "@/lib/atlas/countries";
import { once } from "@/lib/atlas/once";
import { GATEWAYS, SUN_AIRPORTS } from "@/lib/atlas/transport/hubs";
import { LONG_ROUTES } from "@/lib/atlas/transport/long-routes";
import { distanceKm, isWithinKm } from "@/lib/trip/geo";
import { remembered } from "@/lib/trip/remembered";

/** A longer nonstop is never guessed: it has to be listed. */
const LONGEST_GUESS_KM = 5000;
/** A chance of 60%. A nonstop that does not exist spoils a day's plan, and a needless change only leaves time over. */
const LEAST_LOG_ODDS = 0.4;

/** A logistic regression, fitted by `scripts/eval/legs-fit.ts` to half of a list of routes that have been flown. */
const WEIGHTS: Record<keyof ReturnType<typeof nonstopFeatures>, number> = {
  base: -0.38,
  nearer: -0.46,
  nearerDomestic: -0.45,
  standingSmall: 1.01,
  standingLarge: 0.73,
  standingDomestic: 1.46,
  largerSquared: -0.42,
  americanSmaller: 0.72,
  gateways: 1.94,
  smaller: 1.21,
  larger: 2.11,
  both: 0.9,
  distance: -0.82,
  distanceSquared: -3.95,
  smallerFar: 0.31,
  domestic: 2.18,
  domesticSmaller: 0.95,
  continental: -0.5,
  european: 1.5,
  american: -2.07,
  gateway: 0.6,
  sun: 2.2,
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
  const features: Record<string, number> = nonstopFeatures(from, to);
  const logOdds = Object.entries(WEIGHTS).reduce(
    (sum, [name, weight]) => sum + weight * (features[name] ?? 0),
    0,
  );
  return logOdds > LEAST_LOG_ODDS;
}
