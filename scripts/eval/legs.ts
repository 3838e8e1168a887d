import { byRail } from "@/lib/schedule/route/ways/by-rail";
import { isNonstopLikely } from "@/lib/schedule/route/ways/nonstop";
import { airportPairs, trainRoutes } from "./legs-reference";

/** About the traffic of Florence's or Edinburgh's airport, and up. */
const BUSY_TRAFFIC = 15_000;

const percent = (share: number) => `${Math.round(100 * share)}%`;
const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;

function trainLine(label: string, routes: Awaited<ReturnType<typeof trainRoutes>>): string {
  const errors = routes.flatMap(({ from, to, minutes }) => {
    const train = byRail(from, to);
    return train ? [train.minutes / minutes - 1] : [];
  });
  const sizes = errors.map(Math.abs);
  return `${label}: a train found for ${errors.length} of ${routes.length} routes; median error ${percent(quantile(sizes, 0.5))}, 90th percentile ${percent(quantile(sizes, 0.9))}, median bias ${percent(quantile(errors, 0.5))}`;
}

function nonstopLine(label: string, pairs: Awaited<ReturnType<typeof airportPairs>>): string {
  const predicted = pairs.filter(({ from, to }) => isNonstopLikely(from, to));
  const right = predicted.filter(({ isFlown }) => isFlown).length;
  const flown = pairs.filter(({ isFlown }) => isFlown).length;
  return `${label}: precision ${percent(right / predicted.length)}, recall ${percent(right / flown)} (${flown} flown of ${pairs.length} pairs)`;
}

/** The error of the estimated legs. */
export async function evaluateLegs(sharedDir: string): Promise<string[]> {
  const [routes, pairs] = await Promise.all([trainRoutes(sharedDir), airportPairs(sharedDir)]);
  const busy = pairs.filter(({ from, to }) => Math.min(from.traffic ?? 0, to.traffic ?? 0) >= BUSY_TRAFFIC);
  return [
    trainLine(
      "High-speed train times",
      routes.filter(({ category }) => category === "high-speed"),
    ),
    trainLine(
      "Other train times",
      routes.filter(({ category }) => category === "classic"),
    ),
    nonstopLine("Nonstop flights", pairs),
    nonstopLine("Nonstop flights between busy airports", busy),
    "Flight times, road and ferry times, fares and daily costs: no reference, so their error is not measured",
  ];
}
