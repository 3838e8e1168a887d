import { destinationFor } from "@/lib/atlas/guide/guide";
import { fetchTypicalWeather, fetchWeather } from "@/lib/providers/open-meteo";
import type { Findings } from "@/lib/trip/findings";
import { placeKey } from "@/lib/trip/geo";
import { daysBetween } from "@/lib/trip/time";
import type { Weather } from "@/lib/trip/weather";
import type { Assignment, Visit } from "../assignment";
import { fetchEach } from "../fetch-each";
import type { Fetch } from "../specialist";

const FORECAST_DAYS = 14;

const hasForecast = ({ from }: Visit, today: string) => daysBetween(today, from) <= FORECAST_DAYS;

/** Beyond the forecast, the guide's typical weather is as good and costs no request. */
const worthAsking = ({ stops, today }: Assignment) =>
  stops.filter((visit) => hasForecast(visit, today) || !destinationFor(visit.place));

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
    return {
      stops: found.map(({ subject, value }) => ({ place: subject.place.name, days: value })),
      ...basis,
      live: found.length > 0 ? { weather } : undefined,
    };
  },
};
