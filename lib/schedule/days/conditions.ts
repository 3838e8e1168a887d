import { daylight } from "@/lib/atlas/daylight";
import { publicHolidays } from "@/lib/atlas/holidays";
import type { Brief } from "@/lib/trip/brief";
import { dayLimits, type Frame } from "@/lib/trip/day/frame";
import type { LiveData } from "@/lib/trip/live-data";
import { clockMinutes, DAY_MINUTES, weekdayOf } from "@/lib/trip/time";
import type { Place } from "@/lib/trip/values";
import type { Weather } from "@/lib/trip/weather";
import { weatherFor } from "../weather";
import type { Room, Style } from "./style";

/** What a day is like before anything is planned in it. */
export type Conditions = {
  frame: Frame;
  room: Room;
  /** A whole day, with nothing asked of it. */
  isFull: boolean;
  /** Cut short by the journey onward. */
  isLeaving: boolean;
  isFree: boolean;
  /** Christmas Day or New Year's Day, where it is kept: nearly every door is shut. */
  isShutDown: boolean;
  isWet: boolean;
  isHot: boolean;
  isBeachWeather: boolean;
  /** Absent in the polar day and night. */
  sunset?: number;
  /** The hours with light enough to be outdoors. */
  light: { from: number; until: number };
  /** Nothing that we choose ends later. */
  eveningEnds: number;
};

const WET_CHANCE = 0.6;
const BEACH_FROM_C = 20;
const LIGHT_DAY = { ends: 21 * 60, visits: 2, share: 0.55 };
const SIGHTSEEING = { ends: 19 * 60, fullMinutes: 8 * 60 + 30, leastMinutes: 90 };
/** In the far north, people go out in the half-light of a winter day. */
const SHORTEST_DAY = { from: 10 * 60 + 30, until: 16 * 60 };
const LEAVES_EARLY = 16 * 60;
const TWILIGHT_MINUTES = 15;

export const isWet = (weather?: Weather) =>
  weather?.basis === "forecast" && (weather.rainChance ?? 0) >= WET_CHANCE;
export const isHot = (weather: Weather | undefined, style: Style) =>
  Math.round(weather?.highC ?? 0) >= style.tooHotC;

export const isWorkDay = ({ forWork }: Brief, date: string) =>
  forWork === true && weekdayOf(date) !== "sat" && weekdayOf(date) !== "sun";

export function sunAt(place: Place, date: string): Pick<Conditions, "sunset" | "light"> {
  const sun = daylight(place, date);
  // Around midsummer, the sun of the far north sets after midnight.
  const sunset = sun.sunset && sun.sunset > "11:00" ? clockMinutes(sun.sunset) : undefined;
  const rises = sun.sunrise ?? "12:00";
  const sunrise = sun.hours > 12 && rises >= "12:00" ? 0 : clockMinutes(rises);
  const from = Math.min(SHORTEST_DAY.from, sunrise - TWILIGHT_MINUTES);
  const until = Math.max(
    SHORTEST_DAY.until,
    (sunset ?? (sun.hours > 12 ? DAY_MINUTES : 0)) + TWILIGHT_MINUTES,
  );
  return { sunset, light: { from: Math.max(0, from), until: Math.min(DAY_MINUTES - 1, until) } };
}

export function conditionsOf(frame: Frame, brief: Brief, style: Style, live?: LiveData): Conditions {
  const { date, sojourn, from, isLight } = frame;
  const isFree = brief.freeDays?.includes(date) === true;
  const daytime =
    Math.min(
      frame.until,
      Math.max(SIGHTSEEING.ends, (dayLimits(brief).start ?? 0) + SIGHTSEEING.fullMinutes),
    ) - from;
  const share =
    isFree || isWorkDay(brief, date) || daytime < SIGHTSEEING.leastMinutes
      ? 0
      : Math.min(1, daytime / SIGHTSEEING.fullMinutes);
  const visits = Math.ceil(style.room.visits * share - 0.25);
  const weather = weatherFor(sojourn.place, date, live);
  return {
    frame,
    room: {
      visits: isLight ? Math.min(visits, LIGHT_DAY.visits) : visits,
      minutes: Math.round(style.room.minutes * (isLight ? Math.min(share, LIGHT_DAY.share) : share)),
    },
    isFull: share > 0.85 && !isLight,
    isLeaving: frame.until < LEAVES_EARLY,
    isFree,
    isShutDown: /-(12-25|01-01)$/.test(date) && publicHolidays(sojourn.place, date, date).length > 0,
    isWet: isWet(weather),
    isHot: isHot(weather, style),
    isBeachWeather: (weather?.highC ?? BEACH_FROM_C) >= BEACH_FROM_C,
    ...sunAt(sojourn.place, date),
    eveningEnds: isLight ? Math.min(style.eveningEnds, LIGHT_DAY.ends) : style.eveningEnds,
  };
}
