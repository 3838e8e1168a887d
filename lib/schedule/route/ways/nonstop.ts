import type { Airport } from "@/lib/atlas/airports";
import { findCountry } from "@/lib/atlas/countries";
import { distanceKm } from "@/lib/trip/geo";
import { GATEWAYS, LONG_HOLIDAY_ROUTES, SUN_AIRPORTS } from "./tables/hubs";

/** No airliner in service flies further. */
const RANGE_KM = 15_500;
/** A chance of 35%. We tell the traveller that a nonstop is unlikely, which even odds would not justify. */
const LEAST_LOG_ODDS = -0.62;

/** A logistic regression, fitted by `scripts/eval/legs-fit.ts` to half of a list of routes that have been flown. */
const WEIGHTS: Record<keyof ReturnType<typeof nonstopFeatures>, number> = {
  base: -1.28,
  smaller: 2.23,
  larger: 2.26,
  both: 0.5,
  distance: -1.9,
  distanceSquared: -3.84,
  smallerFar: 0.18,
  domestic: 2.49,
  domesticSmaller: 0.7,
  continental: -0.79,
  european: 1.29,
  american: -2.88,
  language: -0.21,
  gateway: 0.63,
  gatewaysFar: 2.18,
  sun: 2.25,
};

export function nonstopFeatures(from: Airport, to: Airport) {
  const [a, b] = [findCountry(from.country), findCountry(to.country)];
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
  return {
    base: 1,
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
    language: Number(!domestic && a?.languages[0] === b?.languages[0]),
    gateway: Number(gateways > 0),
    gatewaysFar: Number(gateways === 2 && km > 4000),
    sun: Number(
      SUN_AIRPORTS.has(from.iata) !== SUN_AIRPORTS.has(to.iata) &&
        km < 4800 &&
        Math.max(from.lat, to.lat) > 40,
    ),
  };
}

export function isNonstopLikely(from: Airport, to: Airport): boolean {
  if (distanceKm(from, to) > RANGE_KM) return false;
  if (LONG_HOLIDAY_ROUTES.get(from.iata)?.has(to.iata) || LONG_HOLIDAY_ROUTES.get(to.iata)?.has(from.iata))
    return true;
  const features: Record<string, number> = nonstopFeatures(from, to);
  const logOdds = Object.entries(WEIGHTS).reduce(
    (sum, [name, weight]) => sum + weight * (features[name] ?? 0),
    0,
  );
  return logOdds > LEAST_LOG_ODDS;
}
