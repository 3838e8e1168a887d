import { holidaysAreIncomplete } from "@/lib/atlas/holidays";
import type { StopFacts, StopSights } from "@/lib/trip/facts/findings";
import { formatDuration } from "@/lib/trip/basics/time";
import { count, listOf } from "@/lib/trip/wording/words";
import type { Say } from "../../wording/say";
import type { Assignment } from "../assignment";
import { plain } from "../../wording/wording";

const TAKES_THE = /^(United|Netherlands|Philippines|Maldives|Bahamas|Seychelles|Gambia)|(Republic|Islands)$/;
const countryOf = ({ countryName }: StopFacts) =>
  TAKES_THE.test(countryName) ? `the ${countryName}` : countryName;

export function headline(stops: StopFacts[], { brief: { origin }, say }: Assignment): string {
  const [first] = stops;
  if (!first) return "There is no place to look into yet.";
  if (stops.length > 1) {
    const countries = [...new Set(stops.map(countryOf))];
    return `${count(stops.length, "stop")} in ${listOf(countries)}.`;
  }
  if (!origin || first.distanceKm === undefined)
    return `${plain(first.place.name)}, in ${countryOf(first)}${first.weather ? `, at about ${say.temperature(first.weather.highC)} by day` : ""}.`;
  const distance = `${say.distance(first.distanceKm)} from ${plain(origin.name)}`;
  return `${plain(first.place.name)} is ${distance}, ${clocksInWords(first)}.`;
}

export function describeStop(
  facts: StopFacts,
  sights: StopSights | undefined,
  isNamed: boolean,
  say: Say,
): string {
  const { place, weather, currency, holidays } = facts;
  return [
    isNamed && `**${plain(place.name)}.**`,
    weather &&
      `${weather.basis === "forecast" ? "The forecast is" : "It is typically"} ${say.weather(weather)}.`,
    daylightInWords(facts, say),
    holidays.length > 0 && holidaysInWords(facts, say),
    currency && `The currency is ${currency}.`,
    sightsInWords(sights),
  ]
    .filter(Boolean)
    .join(" ");
}

function clocksInWords({ hoursAhead = 0 }: StopFacts): string {
  if (hoursAhead === 0) return "with no time difference";
  return `with its clocks ${formatDuration(Math.abs(hoursAhead) * 60)} ${hoursAhead > 0 ? "ahead" : "behind"}`;
}

export function daylightInWords({ daylight: { sunrise, sunset, hours } }: StopFacts, say: Say): string {
  if (sunrise && sunset) return `The sun rises at ${say.clock(sunrise)} and sets at ${say.clock(sunset)}.`;
  return hours > 12 ? "The sun does not set." : "The sun does not rise.";
}

export function holidaysInWords({ holidays, place }: StopFacts, say: Say): string {
  if (holidays.length === 0) {
    return holidaysAreIncomplete(place.country)
      ? "My list of public holidays there is incomplete, so I cannot say."
      : "My list has no public holiday then. It does not cover local ones, or school holidays.";
  }
  const days = holidays.map(({ date, name }) => `${say.longDate(date)} (${plain(name)})`);
  return `${listOf(days)} ${days.length > 1 ? "are public holidays" : "is a public holiday"}, so check opening hours.`;
}

export function sightsInWords(found: StopSights | undefined): string {
  if (!found?.known) return `There are no sights yet for ${plain(found?.place ?? "this place")}.`;
  const best = found.sights.slice(0, 3).map(({ name }) => plain(name));
  return `I know ${count(found.known, "sight")} there, among them ${listOf(best)}.`;
}
