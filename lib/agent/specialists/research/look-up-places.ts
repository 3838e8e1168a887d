import { findAirport } from "@/lib/atlas/airports";
import { findCountry } from "@/lib/atlas/countries";
import { daylight } from "@/lib/atlas/daylight";
import { holidaysAreIncomplete, publicHolidays } from "@/lib/atlas/holidays";
import { SOURCES } from "@/lib/atlas/sources";
import { weatherFor } from "@/lib/schedule/weather";
import type { Findings, StopFacts } from "@/lib/trip/facts/findings";
import { distanceKm } from "@/lib/trip/basics/geo";
import { epochMs, offsetMinutes, zonedTime } from "@/lib/trip/basics/time";
import type { Assignment, StopVisit } from "../assignment";
import type { LookUp } from "../specialist";
import { sourcesOf } from "../sources-of";

export const lookUpPlaces: LookUp<Findings["look_up_places"]> = {
  name: "look_up_places",
  description:
    "Airports, distance, time difference, weather, daylight, public holidays, currency and language.",
  find(assignment) {
    const stops = assignment.stops.map((visit) => factsOf(visit, assignment));
    if (stops.length === 0) return undefined;
    const { places, airports, countries, holidays, daylight: sun } = SOURCES;
    const incomplete = new Set(
      stops.flatMap((stop) => (holidaysAreIncomplete(stop.place.country) ? [stop.countryName] : [])),
    );
    return {
      stops,
      sources: [
        places,
        airports,
        countries,
        holidays,
        sun,
        ...sourcesOf(stops.flatMap(({ weather }) => weather ?? [])),
      ],
      notes: [...incomplete].map((country) => `The list of public holidays for ${country} is incomplete.`),
    };
  },
  tell: (assignment) =>
    assignment.stops
      .map((visit) => {
        const { place, from, to, weather, holidays } = factsOf(visit, assignment);
        const facts = [
          weather && `${weather.lowC} to ${weather.highC} °C`,
          ...holidays.map(({ date, name }) => `holiday ${date} ${name}`),
        ];
        return [`${place.name} [${place.lat}, ${place.lon}] ${from} to ${to}`, ...facts.filter(Boolean)].join(
          ", ",
        );
      })
      .join("\n"),
};

export function factsOf({ place, from, to }: StopVisit, { brief: { origin }, live }: Assignment): StopFacts {
  const country = findCountry(place.country);
  const noon = epochMs(zonedTime(from, "12:00", place.timeZone));
  return {
    place,
    countryName: country?.name ?? place.country,
    from,
    to,
    airports: place.airports.flatMap((code) => {
      const airport = findAirport(code);
      return airport ? [{ iata: code, name: airport.name, km: Math.round(distanceKm(place, airport)) }] : [];
    }),
    distanceKm: origin && Math.round(distanceKm(origin, place)),
    hoursAhead: origin && (offsetMinutes(place.timeZone, noon) - offsetMinutes(origin.timeZone, noon)) / 60,
    daylight: daylight(place, from),
    holidays: publicHolidays(place, from, to),
    currency: country?.currency,
    languages: country?.languages ?? [],
    emergency: country?.emergency,
    weather: weatherFor(place, from, live),
  };
}
