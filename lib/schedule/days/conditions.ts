import { daylight } from "@/lib/atlas/daylight";
import { publicHolidays } from "@/lib/atlas/holidays";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { dayLimits, type Frame } from "@/lib/trip/day/frame";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { clockMinutes, DAY_MINUTES } from "@/lib/trip/basics/time";
import type { Place, Point } from "@/lib/trip/basics/values";
import type { Weather } from "@/lib/trip/facts/weather";
import { isKeptForWork } from "@/lib/trip/wishes/work";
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
  /** A layover or a port day, whose hours cannot be made up later. */
  isCall: boolean;
  isBeachWeather: boolean;
  /** Absent in the polar day and night. */
  sunset?: number;
  /** The hours with light enough to be outdoors. */
  light: { from: number; until: number };
  /** Nothing that we choose ends later. */
  eveningEnds: number;
  /** Sightseeing is over by then, but for what belongs to the evening. */
  daytimeEnds: number;
  /** The other stays that share this one's sights, and have a whole day for them. */
  otherBases?: Point[];
};

const WET_CHANCE = 0.6;
const BEACH_FROM_C = 20;
const LIGHT_DAY = { ends: 21 * 60, visits: 2, share: 0.55 };
const SIGHTSEEING = { ends: 19 * 60, fullMinutes: 8 * 60 + 30, leastMinutes: 90 };
/** In the far north, people go out in the half-light of a winter day. */
const SHORTEST_DAY = { from: 10 * 60 + 30, until: 16 * 60 };
/** Where work ends, or a layover starts, at `freeFrom` or later, sightseeing may run on into the evening. */
const EVENING_OUT = { freeFrom: 15 * 60, ends: 21 * 60 + 30, ofCall: 22 * 60 + 30 };
const CALL = { share: 0.8, stretch: 1.1 };
const LEAVES_EARLY = 16 * 60;
const TWILIGHT_MINUTES = 15;

export const isWet = (weather?: Weather) =>
  weather?.basis === "forecast" && (weather.rainChance ?? 0) >= WET_CHANCE;
export const isHot = (weather: Weather | undefined, style: Style) =>
  Math.round(weather?.highC ?? 0) >= style.tooHotC;

/** The longest stretch of a day, up to an hour, that no fixed hours take. */
function longestFree({ from, blocks }: Frame, until: number): number {
  const busy = blocks.filter(({ isBreak }) => !isBreak);
  const starts = [from, ...busy.map(({ end }) => end)];
  return Math.max(...starts.map((start, index) => Math.min(until, busy[index]?.start ?? until) - start));
}

/** How much a layover or port day holds: more than the usual pace, since its few hours cannot be made up later. */
function roomOfCall(minutes: number, { room }: Style): Room {
  return {
    visits: Math.min(room.visits + 1, Math.ceil(minutes / 60)),
    minutes: Math.min(Math.round(room.minutes * CALL.stretch), Math.round(minutes * CALL.share)),
  };
}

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
  const isCall = isCalling(brief);
  const workEnds = frame.blocks.findLast(({ isBreak }) => !isBreak)?.end;
  const isEveningOut = (workEnds ?? (isCall ? from : 0)) >= EVENING_OUT.freeFrom;
  const daytimeEnds = isEveningOut ? EVENING_OUT[isCall ? "ofCall" : "ends"] : SIGHTSEEING.ends;
  const daytime = longestFree(
    frame,
    Math.min(
      frame.until,
      Math.max(daytimeEnds, (dayLimits(brief, date).start ?? 0) + SIGHTSEEING.fullMinutes),
    ),
  );
  const share =
    isFree || isKeptForWork(brief, date) || daytime < SIGHTSEEING.leastMinutes
      ? 0
      : Math.min(1, daytime / SIGHTSEEING.fullMinutes);
  // An evening after work holds one thing besides dinner.
  const visits = Math.min(
    Math.ceil(style.room.visits * share - 0.25),
    workEnds && isEveningOut ? 1 : Infinity,
  );
  const weather = weatherFor(sojourn.place, date, live);
  return {
    frame,
    daytimeEnds,
    room:
      isCall && share > 0
        ? roomOfCall(daytime, style)
        : {
            visits: isLight ? Math.min(visits, LIGHT_DAY.visits) : visits,
            minutes: Math.round(style.room.minutes * (isLight ? Math.min(share, LIGHT_DAY.share) : share)),
          },
    isFull: share > 0.85 && !isLight && !isCall && !frame.sojourn.isHalt,
    isLeaving: frame.until < LEAVES_EARLY,
    isFree,
    isShutDown: /-(12-25|01-01)$/.test(date) && publicHolidays(sojourn.place, date, date).length > 0,
    isWet: isWet(weather) || brief.wetDays?.includes(date) === true,
    isHot: isHot(weather, style),
    isCall,
    isBeachWeather: (weather?.highC ?? BEACH_FROM_C) >= BEACH_FROM_C,
    ...sunAt(sojourn.place, date),
    eveningEnds: isLight ? Math.min(style.eveningEnds, LIGHT_DAY.ends) : style.eveningEnds,
  };
}
