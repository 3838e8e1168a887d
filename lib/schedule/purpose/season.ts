/** When a purpose can be followed at a place, and when it is best. */
import { destinationFor } from "@/lib/atlas/guide/guide";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import { skiAreaAt } from "@/lib/atlas/pursuits/ski-areas";
import type { Brief } from "@/lib/trip/brief";
import { notice, problem, remedy } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { addDays, datesBetween, daysBetween, localDate, monthOf } from "@/lib/trip/basics/time";
import type { Problem, TripSojourn } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import { terrainBetween } from "../route/ways/land/terrain";
import { isInSeason, type Purpose, purposeAt } from "./purpose-at";

const USUAL_SKI_SEASON: Record<"north" | "south", [string, string]> = {
  north: ["12-15", "04-05"],
  south: ["06-25", "09-25"],
};
/** Snow is thin for so many days at each end of a season. */
const THIN_SNOW_DAYS = 14;
const BEACH_FROM_C = 22;
const TROPICS = 25;
const SUBTROPICS = 30;
const WET_DAYS = 16;

export const skiSeasonAt = (place: Place) =>
  skiAreaAt(place)?.season ?? USUAL_SKI_SEASON[place.lat > 0 ? "north" : "south"];

type Stay = Pick<TripSojourn, "place" | "arrive" | "leave">;
type Fit = "good" | "poor" | "shut";

export function fitOn(date: string, purpose: Purpose, place: Place): Fit {
  const month = monthOf(date);
  const weather = destinationFor(place)?.weather;
  const summerMonth = place.lat > 0 ? month : ((month + 5) % 12) + 1;
  if (purpose === "ski") {
    const isOpen = (days: number) => isInSeason(skiSeasonAt(place), addDays(date, days).slice(5));
    return !isOpen(0) ? "shut" : isOpen(THIN_SNOW_DAYS) && isOpen(-THIN_SNOW_DAYS) ? "good" : "poor";
  }
  if (purpose === "safari") {
    const { best, shut } = reserveAt(place) ?? {};
    return shut?.includes(month) ? "shut" : best?.includes(month) === false ? "poor" : "good";
  }
  const isTropical = Math.abs(place.lat) < TROPICS;
  if (purpose === "beach") {
    const isWarm = weather
      ? (weather.highC[month - 1] ?? 0) >= BEACH_FROM_C
      : isTropical ||
        (Math.abs(place.lat) < SUBTROPICS
          ? summerMonth >= 3 && summerMonth <= 11
          : summerMonth >= 5 && summerMonth <= 10);
    return isWarm && !(isTropical && (weather?.rainyDays[month - 1] ?? 0) >= WET_DAYS) ? "good" : "poor";
  }
  const isAlpine =
    !!skiAreaAt(place) ||
    !!terrainBetween({ ...place, lat: place.lat - 0.2 }, { ...place, lat: place.lat + 0.2 }).snow;
  const isWintry = isAlpine
    ? summerMonth < 6 || summerMonth > 9
    : weather
      ? (weather.highC[month - 1] ?? 0) < 8
      : Math.abs(place.lat) > 45 && (summerMonth < 4 || summerMonth > 10);
  return isWintry ? "poor" : "good";
}

const DRAWBACK = { good: 0, poor: 4, shut: 20 };

/** What a date has against it for the trip's purpose, on the scale of `WEIGHTS.season`. */
export const seasonDrawback = (date: string, purpose: Purpose, place: Place) =>
  DRAWBACK[fitOn(date, purpose, place)];

function offSeasonStays(brief: Brief, sojourns: Stay[]) {
  return sojourns.flatMap(({ place, arrive, leave }) => {
    const purpose = purposeAt(place, brief);
    if (!purpose) return [];
    const dates = datesBetween(localDate(arrive), localDate(leave));
    const most = (fit: Fit) =>
      dates.filter((date) => fitOn(date, purpose, place) === fit).length > dates.length / 2;
    return most("good") ? [] : { place, purpose, from: localDate(arrive), isShut: most("shut") };
  });
}

/** A stay for which the lifts or the gates are shut, with the first good week as its remedy. */
export function seasonProblems(brief: Brief, sojourns: Stay[]): Problem[] {
  return offSeasonStays(brief, sojourns).flatMap(({ place, purpose, from, isShut }) => {
    if (!isShut || (purpose === "ski" && brief.purpose !== "ski")) return [];
    const weeks = Array.from({ length: 52 }, (_, week) => addDays(from, 7 * (week + 1)));
    const date = weeks.find((each) => fitOn(each, purpose, place) === "good") ?? from;
    return problem(notice("problem.out-of-season", { place: place.name, purpose, date }), undefined, [
      remedy(notice("remedy.go-in-season", { date }), { op: "shift_dates", days: daysBetween(from, date) }),
      ...(brief.purpose
        ? [remedy(notice("remedy.drop-purpose"), { op: "update_brief", changes: { purpose: null } })]
        : []),
    ]);
  });
}

export function unmetPurpose(brief: Brief): Notice[] {
  const { purpose, stops } = brief;
  if (!purpose || stops.some(({ place }) => purposeAt(place, brief) === purpose)) return [];
  return [notice("unmet-route.purpose", { purpose, places: stops.map(({ place }) => place.name) })];
}

/** The stays whose season makes their purpose doubtful. */
export const poorSeasons = (brief: Brief, sojourns: Stay[]): Notice[] =>
  offSeasonStays(brief, sojourns).flatMap(({ place, purpose, isShut }) =>
    isShut ? [] : notice("event.poor-season", { place: place.name, purpose }),
  );
