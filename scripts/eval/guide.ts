import { join } from "node:path";
import { findAirport } from "@/lib/atlas/airports";
import { atlasFile } from "@/lib/atlas/files";
import { findPlaces } from "@/lib/atlas/find-places";
import { fold } from "@/lib/trip/basics/fold";
import { destinationFor, destinations } from "@/lib/atlas/guide/guide";
import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import { groupBy, readCsv } from "./guide-reference";
import { checkSights } from "./guide-sights";

type Gap = { name: string; size: number };

const SAME_CLIMATE_KM = 50;
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

const byName = (points: (Coordinates & { name: string })[]) => groupBy(points, (point) => fold(point.name));

function describeGaps(gaps: Gap[], unit: string, digits: number): string {
  const sorted = gaps.toSorted((a, b) => b.size - a.size);
  const show = (gap?: Gap) => (gap ? `${gap.size.toFixed(digits)} ${unit}` : "unknown");
  const worst = sorted.slice(0, 3).map((gap) => `${show(gap)} (${gap.name})`);
  return `median ${show(sorted[Math.floor(sorted.length / 2)])}; worst ${worst.join(", ")}`;
}

/** Points are matched by name alone: a limit on distance would hide the very errors that are looked for. */
function gapToNamesake(
  point: Coordinates & { name: string; aliases?: string[] },
  reference: Map<string, Coordinates[]>,
): Gap[] {
  const namesakes = [point.name, ...(point.aliases ?? [])]
    .map((name) => reference.get(fold(name)))
    .find(Boolean);
  if (!namesakes) return [];
  return [{ name: point.name, size: Math.min(...namesakes.map((other) => distanceKm(point, other))) }];
}

function checkCentres(): string {
  // The atlas's look-ups prefer the guide's own point, so its rows are read as they were compiled.
  const towns = atlasFile("places")
    .rows()
    .map(([name = "", country, , lat, lon]) => ({ name, country, lat: Number(lat), lon: Number(lon) }));
  const byCountry = groupBy(towns, (town) => town.country ?? "");
  const cities = destinations.filter((destination) => destination.kind === "city");
  const gaps = cities.flatMap((city) => gapToNamesake(city, byName(byCountry.get(city.country) ?? [])));
  return `City centres against the atlas: ${gaps.length} of ${cities.length} matched; ${describeGaps(gaps, "km", 1)}`;
}

async function checkRanking(
  label: string,
  path: string,
  nameOf: (row: Record<string, string | undefined>) => string,
  most: number,
) {
  const names = (await readCsv(path)).slice(0, most).map(nameOf);
  const missing = names.filter(
    (name) =>
      !findPlaces(name)
        .slice(0, 3)
        .some(({ place }) => destinationFor(place)),
  );
  return `${label}: ${names.length - missing.length} of ${names.length}; missing ${missing.join(", ") || "none"}`;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

async function checkWeather(dataDir: string): Promise<string[]> {
  const climate = await readCsv(join(dataDir, "reference/sunshine-atlas-monthly-climate.csv"));
  const byAirport = groupBy(climate, (row) => row.iata ?? "");
  const measures = [
    { label: "Daily highs", field: "highC", column: "day_high_c" },
    { label: "Nightly lows", field: "lowC", column: "night_low_c" },
  ] as const;
  return measures.map(({ label, field, column }) => {
    const gaps = destinations.flatMap(({ name, lat, lon, airports, weather }) => {
      const near = airports.filter(
        (iata) => distanceKm({ lat, lon }, findAirport(iata) ?? { lat, lon }) < SAME_CLIMATE_KM,
      );
      const months = near.map((iata) => byAirport.get(iata)).find(Boolean);
      if (!months) return [];
      const errors = weather[field].map((degrees, month) =>
        Math.abs(degrees - Number(months.find((row) => row.month === MONTHS[month])?.[column])),
      );
      return [{ name, size: mean(errors) }];
    });
    const error = mean(gaps.map((gap) => gap.size)).toFixed(1);
    return `${label}: ${gaps.length} destinations matched; mean absolute error ${error} °C; ${describeGaps(gaps, "°C", 1)}`;
  });
}

export async function evaluateGuide(sharedDir: string): Promise<string[]> {
  const dataDir = join(sharedDir, "data");
  const regions = destinations.filter((destination) => destination.kind === "region");
  const sights = destinations.flatMap((destination) => destination.sights);
  const dayTrips = destinations.flatMap((destination) => destination.dayTrips);
  return [
    `${destinations.length} destinations (${regions.length} regions), ${sights.length} sights, ${dayTrips.length} day trips`,
    await checkRanking(
      "The most visited cities",
      join(dataDir, "rankings/euromonitor-top100-2018.csv"),
      ({ city = "" }) => city,
      100,
    ),
    await checkRanking(
      "The most visited US parks",
      join(dataDir, "rankings/us-national-parks-2024.csv"),
      ({ park = "" }) => park.replace(/ NP.*/, " National Park"),
      20,
    ),
    checkCentres(),
    ...(await checkSights(dataDir)),
    ...(await checkWeather(dataDir)),
  ];
}
