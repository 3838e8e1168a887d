import { destinationFor } from "@/lib/atlas/guide/guide";
import { fetchTypicalWeather, fetchWeather } from "@/lib/providers/open-meteo";
import type { Findings } from "@/lib/trip/facts/findings";
import { placeKey } from "@/lib/trip/basics/geo";
import { addDays, daysBetween } from "@/lib/trip/basics/time";
import type { Weather } from "@/lib/trip/facts/weather";
import type { Assignment, StopVisit } from "../assignment";
import { fetchEach } from "../fetch-each";
import type { Fetch } from "../specialist";

const FORECAST_DAYS = 15;

const hasForecast = ({ from }: StopVisit, today: string) => daysBetween(today, from) <= FORECAST_DAYS;

/** A stay that outlasts the forecast is asked about in two parts. */
function partsOf(visit: StopVisit, today: string): StopVisit[] {
  const last = addDays(today, FORECAST_DAYS);
  if (visit.from > last || visit.to <= last) return [visit];
  return [
    { ...visit, to: last },
    { ...visit, from: addDays(last, 1) },
  ];
}

/** Beyond the forecast, the guide's typical weather is as good and costs no request. */
const worthAsking = ({ stops, today }: Assignment) =>
  stops
    .flatMap((visit) => partsOf(visit, today))
    .filter((visit) => hasForecast(visit, today) || !destinationFor(visit.place));

export const fetchWeatherTool: Fetch<Findings["fetch_weather"]> = {
  name: "fetch_weather",
  role: "research",
  isNeeded: (assignment) => worthAsking(assignment).length > 0,
  async fetch(assignment, context) {
    const { today } = assignment;
    const { found, ...basis } = await fetchEach(
      worthAsking(assignment),
      (visit) =>
        (hasForecast(visit, today) ? fetchWeather : fetchTypicalWeather)({ ...visit, today }, context),
      ({ place }) =>
        destinationFor(place)
          ? `The guide's typical weather for ${place.name} is used instead.`
          : `The weather in ${place.name} is unknown.`,
    );
    const weather: Record<string, Weather[]> = {};
    for (const { subject, value } of found) (weather[placeKey(subject.place)] ??= []).push(...value);
    const names = new Map(found.map(({ subject: { place } }) => [placeKey(place), place.name]));
    return {
      stops: [...names].map(([key, place]) => ({ place, days: weather[key] ?? [] })),
      ...basis,
      live: found.length > 0 ? { weather } : undefined,
    };
  },
};
