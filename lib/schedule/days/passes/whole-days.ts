// What takes a whole day is placed ahead of shorter sights, which would otherwise leave it no empty one.
import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { unusedId } from "@/lib/trip/items";
import type { Place } from "@/lib/trip/values";
import type { Candidate } from "../candidates";
import type { DayCost } from "../day-cost";
import { countOf, type DayPlan } from "../day-plan";
import { dayFor } from "../placing";
import { styleOf, TODDLER_UNDER } from "../style";
import { type Pass, placedIds, sightsOf, type Supply, unplaced, withDay } from "./pass";

const LEAST_MINUTES = { slopes: 240, wholeDay: 360 };
/** The share of a stay's whole days. */
const SHARE = { skiHoliday: 0.85, someSkiing: 0.25, wholeDaySights: 0.4 };

/** The guide writes a ski area as most of a day's sport, in some months only. */
const isSlope = ({ sight, draft }: Candidate) =>
  sight?.tags[0] === "sport" &&
  sight.minutes >= LEAST_MINUTES.slopes &&
  sight.opening?.months !== undefined &&
  !draft.journey;

/** It is a ski holiday if they asked for sport, or named nothing else and go where everyone goes to ski. */
export function skiingFor(sights: Candidate[], brief: Brief, place?: Place): Supply["skiing"] {
  const { interests = [], limitedMobility } = brief;
  const knownFor = (place && destinationFor(place)?.knownFor) ?? [];
  const isSkiHoliday =
    interests.length > 0
      ? interests.some((each) => /^(sport$|ski|snowboard)/i.test(each))
      : knownFor[0] === "sport";
  const isLikely =
    interests.length === 0 && knownFor.includes("sport") && styleOf(brief).youngest >= TODDLER_UNDER;
  const share = isSkiHoliday ? SHARE.skiHoliday : isLikely ? SHARE.someSkiing : 0;
  return { slopes: limitedMobility ? [] : sights.filter(isSlope), share };
}

/** The days with one of the empty ones given to a sight, which later passes neither add to nor trade. */
function withDayFor(sight: Candidate, days: readonly DayPlan[], cost: DayCost): readonly DayPlan[] {
  const empty = days.filter((day) => day.isFresh && day.isFull && countOf(day) === 0);
  const day = dayFor(sight, empty, cost);
  return withDay(days, day && { ...day, quota: 1, isFresh: false });
}

const shareOf = (days: readonly DayPlan[], share: number) =>
  days.filter(({ isFull }) => isFull).length * share;

/** Skiers go back to the slopes: to each area in turn. */
export const addSkiDays: Pass = (days, { skiing: { slopes, share }, cost, removed }) => {
  const isSkiing = (id: string) => slopes.some(({ draft }) => id.includes(draft.id));
  const due = Math.round(shareOf(days, share));
  let planned = days;
  for (let turn = 0; turn < due * slopes.length; turn++) {
    const taken = placedIds(planned);
    const slope = slopes[turn % slopes.length];
    if (!slope || [...taken].filter(isSkiing).length >= due) break;
    const { wish: _wish, ...sight } = slope;
    const id = unusedId(`again-${slope.draft.id}`, new Set([...taken, ...removed]));
    const again = { ...sight, draft: { ...slope.draft, id } };
    planned = withDayFor(taken.has(slope.draft.id) ? again : slope, planned, cost);
  }
  return planned;
};

/** A theme park or a long hike that people come for gets its day, in a stay with days to spare for the rest. */
export const addWholeDaySights: Pass = (days, supply) => {
  const isWholeDay = (sight: Candidate) =>
    sight.draft.headline && sight.minutes >= LEAST_MINUTES.wholeDay && !isSlope(sight);
  const held = days.flatMap(({ visits }) => visits).filter(({ candidate }) => isWholeDay(candidate));
  // Nobody goes to Ha Long Bay and misses the cruise, however short the stay.
  const [foremost] = sightsOf(supply);
  const least = foremost && isWholeDay(foremost) ? 1 : 0;
  const due = Math.max(least, Math.floor(shareOf(days, SHARE.wholeDaySights))) - held.length;
  return unplaced(sightsOf(supply), days)
    .filter(isWholeDay)
    .slice(0, Math.max(0, due))
    .reduce((planned, sight) => withDayFor(sight, planned, supply.cost), days);
};
