import { isWithinReach } from "@/lib/trip/day/frame";
import { travelMinutes } from "@/lib/trip/day/hop";
import { takesInDinner, takesInLunch } from "@/lib/trip/day/meal-near";
import { type Slot, slotOf } from "@/lib/trip/day/timetable";
import { closureOn, hoursOf } from "@/lib/trip/facts/opening";
import type { Sight } from "@/lib/trip/facts/sight";
import { distanceKm } from "@/lib/trip/basics/geo";
import { clockMinutes } from "@/lib/trip/basics/time";
import type { Interest } from "@/lib/trip/wishes/interests";
import { type Candidate, isThemePark, LIVELY_AFTER_DARK, startsEarly } from "./candidates";
import type { Conditions } from "./conditions";

/** A candidate, with the hours that it may take on one day. */
export type CandidateSlot = Slot & { candidate: Candidate };

/**
 * How strictly a visit is timed: at the sight's best hour, at the hour that the traveller asked for, or whenever open.
 */
export type Fuss = "best" | "wished" | "open";

type Hours = [from: number, until: number];

const hour = (hours: number) => Math.round(hours * 60);
/** Assumed where opening hours are unknown: nearly every sight is open then. */
const SAFE_HOURS: Hours = [hour(10), hour(17.5)];
export const OUTDOORS_FROM = hour(8.5);

const LIVELY_INDOORS_UNTIL = hour(19.5);
const THEME_PARK_HOURS: Hours = [hour(9.5), hour(20.5)];
/** If the party's evening lasts until this hour, an outing that runs through dinner may go on until midnight. */
const LATE_NIGHT = hour(23);
const NIGHT_SKY = /stargaz|night sky|northern lights|aurora/i;
const DUSK_MINUTES = 60;
export const HEAT = { start: hour(12), end: hour(16) };
/** A longer visit cannot dodge the heat. */
const LONGEST_IN_THE_COOL = 180;
/** On a layover or port day, a visit up to this long may be made in the afternoon heat, as there is no time to wait. */
const BEARABLE_MINUTES = 60;

export const isOutdoors = ({ sight }: Pick<Candidate, "sight">) => sight?.indoors === false;

function hoursAt(
  time: string,
  { minutes, draft }: Candidate,
  { sunset, light }: Conditions,
): Hours | undefined {
  const margin = Math.min(30, Math.floor(minutes / 3));
  const startingFrom = (from: number, leeway: number): Hours => [from, from + leeway + minutes];
  const lastStart = Math.min(hour(23.5), hoursOf(draft.opening).closes) - minutes;
  const evening = Math.max(hour(17.5), Math.min(hour(19), sunset ?? 0, lastStart));
  switch (time) {
    // A sunrise outing starts with a pick-up before first light.
    case "sunrise":
      return [light.from - 45, light.from + minutes];
    case "dawn":
      return startingFrom(Math.max(hour(5), light.from), 60);
    case "early": {
      const [from, until] = startingFrom(Math.max(hour(8), light.from), 90);
      return [from, draft.daylight ? Math.min(until, light.until) : until];
    }
    case "morning":
      return [Math.max(OUTDOORS_FROM, light.from), Math.max(hour(12.5), hour(10.5) + minutes)];
    case "afternoon":
      return [hour(12), Math.max(hour(18), hour(14) + minutes)];
    case "evening":
      return [evening, hour(24)];
    case "dark":
      return sunset === undefined && light.until > hour(20)
        ? undefined
        : [Math.max(evening, Math.min(hour(19), lastStart), (sunset ?? 0) + DUSK_MINUTES), hour(24)];
    case "night":
      return [Math.min(hour(21), Math.max(hour(20), sunset ?? 0)), hour(24)];
    default:
      if (sunset === undefined) return undefined;
      // Where there are no lamps, the way back needs the last of the light.
      if (draft.daylight) return [light.until - minutes - margin, light.until];
      // A long visit ends with the sunset, and does not run on into the dark.
      return [sunset + margin - minutes, Math.min(sunset - margin + minutes, sunset + 2 * margin)];
  }
}

const OPEN_ALL_DAY = new Set<Interest | undefined>([
  "markets",
  "neighbourhoods",
  "landmarks",
  "shopping",
  "architecture",
  "theme parks",
  "wellness",
]);

/** Whether a sight that is best in the evening, such as a souq or a square, is also worth seeing by day. */
const isThereByDay = ({ bestAt, tags, name }: Sight) =>
  bestAt === "evening" && OPEN_ALL_DAY.has(tags[0]) && !/night|fountain|walking street/i.test(name);

const hasNoEvening = ({ isCall, frame, eveningEnds }: Conditions) =>
  Math.min(eveningEnds, isCall ? frame.until : Infinity) < hour(20);

/** The time of day that a sight keeps to, where the traveller has named none. */
function timeFor(sight: Sight, { purpose }: Candidate["draft"], fuss: Fuss): string | undefined {
  if (sight.bestAt === "evening" && NIGHT_SKY.test(sight.name)) return "dark";
  // A night market or a bar street is not there by day.
  if (sight.bestAt === "evening") return sight.tags[0] === "nightlife" ? "night" : "evening";
  // A game drive is named after its hour, and the animals keep to it.
  if (fuss !== "best" && purpose !== "safari") return undefined;
  return sight.bestAt !== "dawn" && startsEarly(sight) ? "early" : sight.bestAt;
}

function usualHours(sight: Sight, isDayTrip: boolean, { light, daytimeEnds }: Conditions): Hours {
  if (isThemePark(sight) && takesInLunch(sight.minutes))
    return [sight.opening?.opens ? 0 : THEME_PARK_HOURS[0], THEME_PARK_HOURS[1]];
  if (isDayTrip) return [OUTDOORS_FROM, daytimeEnds];
  const isLively = sight.tags.some((tag) => LIVELY_AFTER_DARK.has(tag));
  if (sight.indoors === false)
    return [
      Math.max(OUTDOORS_FROM, light.from),
      isLively ? daytimeEnds : Math.min(daytimeEnds + 30, light.until),
    ];
  return [
    sight.opening?.opens ? 0 : SAFE_HOURS[0],
    sight.opening?.closes ? daytimeEnds + 30 : isLively ? LIVELY_INDOORS_UNTIL : SAFE_HOURS[1],
  ];
}

/** A sight is left to another stay of the trip if that stay is nearer to it by more than this. */
const NEARER_KM = 12;

const isLeftToAnotherStay = ({ at, wish }: Candidate, { frame, otherBases }: Conditions) =>
  at &&
  wish?.date !== frame.date &&
  otherBases?.some((base) => distanceKm(base, at) + NEARER_KM < distanceKm(frame.base, at));

/** Undefined where the day will not do at all. */
export function entryFor(candidate: Candidate, day: Conditions, fuss: Fuss): CandidateSlot | undefined {
  const { sight, wish, draft, minutes, at } = candidate;
  if (!isWithinReach(draft, day.frame.sojourn) || closureOn(draft.opening, day.frame.date)) return undefined;
  if (!sight) return { ...slotOf(draft, minutes), at, candidate };
  if (fuss !== "open" && isLeftToAnotherStay(candidate, day)) return undefined;
  if (
    day.isShutDown &&
    !wish &&
    !draft.purpose &&
    (sight.indoors || sight.price !== "free") &&
    !sight.tags.includes("religion")
  )
    return undefined;
  if (sight.tags[0] === "beaches" && !day.isBeachWeather && !wish && minutes > 90) return undefined;

  const wished = fuss === "open" ? undefined : wish?.at;
  const isByDay = (wish ?? draft.headline) && isThereByDay(sight) && (fuss === "open" || hasNoEvening(day));
  const time =
    sight.bestAt === "sunrise" && !draft.journey
      ? "sunrise"
      : (wished ?? (draft.journey || isByDay ? undefined : timeFor(sight, draft, fuss)));
  const start = fuss !== "open" && !wished && wish?.start ? clockMinutes(wish.start) : undefined;
  const hours: Hours | undefined =
    start !== undefined
      ? [start, start + minutes + 4]
      : time
        ? hoursAt(time, candidate, day)
        : usualHours(sight, draft.journey !== undefined, day);
  if (!hours) return undefined;
  const { opens, closes } = hoursOf(draft.opening);
  const from = Math.ceil(Math.max(hours[0], opens) / 5) * 5;
  const staysUp = wish !== undefined || (takesInDinner({ from, minutes }) && day.eveningEnds >= LATE_NIGHT);
  const until = Math.min(hours[1], closes, staysUp ? hour(24) : day.eveningEnds, hour(24) - 1);
  const early = !draft.journey && startsEarly(sight);
  if (Math.max(from, early ? day.frame.dawn : day.frame.from) + minutes > Math.min(until, day.frame.until))
    return undefined;

  const dodgesHeat =
    day.isHot &&
    isOutdoors(candidate) &&
    minutes <= LONGEST_IN_THE_COOL &&
    !(day.isCall && minutes <= BEARABLE_MINUTES) &&
    !wished &&
    start === undefined &&
    fuss !== "open";
  const { id, holdsBreaks } = draft;
  if (!dodgesHeat) return { id, candidate, at, minutes, from, until, avoid: undefined, holdsBreaks, early };
  // One of the great sights that fits on neither side of the heat is seen first thing, rather than not at all.
  const { startsAt, ride } = day.frame;
  const earliestEnd =
    Math.max(from, day.frame.from + travelMinutes(startsAt, at ?? startsAt, ride) + 5) + minutes;
  const fitsNeither = earliestEnd > HEAT.start && HEAT.end + minutes > until;
  return fitsNeither && candidate.draft.headline && earliestEnd <= HEAT.start + 60
    ? {
        id,
        candidate,
        at,
        minutes,
        from,
        until: Math.min(until, earliestEnd),
        avoid: undefined,
        holdsBreaks,
        early,
      }
    : { id, candidate, at, minutes, from, until, avoid: HEAT, holdsBreaks, early };
}
