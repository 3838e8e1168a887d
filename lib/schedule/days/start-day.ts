import { createHash } from "node:crypto";
import { adviceAt } from "@/lib/trip/advice";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import type { Frame } from "@/lib/trip/day/frame";
import { around } from "@/lib/trip/day/timetable";
import { mealKey, unusedId } from "@/lib/trip/items";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { daysBetween, localDate, localMinutes } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import { invalidates, WISH_NAMES } from "@/lib/trip/wishes/fields";
import { isKeptForWork } from "@/lib/trip/wishes/work";
import { purposeAt } from "../purpose/purpose-at";
import { eatsOnTheGo } from "./anchor-notes";
import type { Before } from "./carry-over";
import { conditionsOf } from "./conditions";
import type { DayPlan } from "./day-plan";
import { diningAt, dietsOf } from "./dining";
import { lunchBeforeLeaving, mealsOf } from "./meals";
import { CHILD_UNDER, type Style, styleOf } from "./style";

/** What every day of a trip is planned from. */
export type Setting = {
  brief: Brief;
  style: Style;
  live?: LiveData;
  /** Days planned for another taste are planned afresh, where days of another shape are only repaired. */
  taste: string;
  removed: ReadonlySet<string>;
  /** Every id that is or was in use. */
  ids: Set<string>;
};

const CALL_MEAL_MINUTES = 45;
const DINNER_FROM = 16 * 60;

const digest = (value: unknown) =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 8);

export function settingFor(brief: Brief, live?: LiveData, previous?: Trip, items: Item[] = []): Setting {
  const style = styleOf(brief);
  const advised = (brief.advice?.places ?? [])
    .flatMap(({ sights = [], eatIn = [] }) => [...sights, ...eatIn])
    .map(({ name }) => name);
  // Unset wishes stay out of the digest, so that adding a new kind of wish does not change those of stored trips.
  const otherTastes = WISH_NAMES.filter(invalidates("sights"))
    .filter((wish) => wish !== "interests" && brief[wish] !== undefined)
    .map((wish) => [wish, brief[wish]]);
  return {
    brief,
    style,
    live,
    taste: digest([
      brief.interests?.toSorted() ?? [],
      style.youngest < CHILD_UNDER,
      ...otherTastes,
      ...advised,
    ]),
    // A meal on the road is not eaten again at the stop.
    removed: new Set([
      ...(previous?.removed ?? []),
      ...items.flatMap(({ onTheWay, meal, start }) =>
        onTheWay && meal ? mealKey(meal, localDate(start)) : [],
      ),
    ]),
    ids: new Set([...items, ...(previous?.items ?? [])].map(({ id }) => id)),
  };
}

type Given = { index: number; frame: Frame; booked: Item[]; before?: Before; hasSights: boolean };

export function startDay({ index, frame, booked, before, hasSights }: Given, setting: Setting): DayPlan {
  const { brief, style, live, removed, ids } = setting;
  const conditions = conditionsOf(frame, brief, style, live);
  const { from, until, blocks, sojourn, date } = conditions.frame;
  const was = before?.date === date ? before : undefined;
  // While a provider's sights are out of reach, the days made from them stand.
  const taste = hasSights ? setting.taste : (was?.plannedFor?.taste ?? "");
  // Game drives fill a safari day, so it is planned afresh whenever its available time changes.
  const hasOtherDrives =
    !sojourn.asOf &&
    was?.plannedFor?.room.minutes !== conditions.room.minutes &&
    purposeAt(sojourn.place, brief) === "safari";
  // The copy of a shared trip does not say what it was planned for, and is taken as it stands.
  const isFresh =
    !was || (was.plannedFor ? taste !== was.plannedFor.taste || hasOtherDrives : was.items.length === 0);
  const shape = digest([
    [
      from,
      until,
      blocks.map(({ start, end }) => [start, end]),
      sojourn.base,
      sojourn.byCar,
      sojourn.shortWalks,
      ...(sojourn.byTaxi || sojourn.onFoot ? [sojourn.byTaxi, sojourn.onFoot] : []),
      ...(sojourn.byBike ? ["bike"] : []),
      ...(sojourn.longestWalk ? [sojourn.longestWalk, sojourn.hasDriver] : []),
    ],
    [conditions.room, conditions.isWet, conditions.isHot, style],
    booked.map(({ start, end, place }) => [start, end, place]),
    ...(sojourn.windows?.[date] ? [sojourn.windows[date]] : []),
  ]);

  const diets = dietsOf(brief);
  const isBooked = (meal: string) =>
    booked.some(
      ({ kind, start }) =>
        kind === "meal" && (localMinutes(start) < DINNER_FROM ? "lunch" : "dinner") === meal,
    );
  const usual = mealsOf(around(conditions.frame, booked), style);
  const meals = (
    conditions.isFree || eatsOnTheGo(brief, frame) ? [] : [...usual, ...lunchBeforeLeaving(frame, usual)]
  )
    .filter(
      ({ meal }) =>
        ![date, before?.date ?? date].some((day) => removed.has(mealKey(meal, day))) &&
        !isBooked(meal) &&
        !(meal === "lunch" && isKeptForWork(brief, date)) &&
        !(meal === "dinner" && brief.atHome),
    )
    .map((slot) => {
      const id =
        was?.items.find(({ meal }) => meal === slot.meal)?.id ?? unusedId(mealKey(slot.meal, date), ids);
      ids.add(id);
      return { ...slot, id, ...(isCalling(brief) && { minutes: Math.min(slot.minutes, CALL_MEAL_MINUTES) }) };
    });

  return {
    ...conditions,
    eatIn: adviceAt(sojourn.place, brief.advice)?.eatIn,
    dining: diningAt(sojourn.place, brief, live),
    index,
    style,
    plannedFor: { taste, shape, room: conditions.room, ...(diets.length > 0 && { diets: digest(diets) }) },
    fixed: booked,
    visits: [],
    entries: new Map(),
    meals: meals.filter(({ isSpare }) => !isSpare),
    spareLunch: meals.find(({ isSpare }) => isSpare),
    quota: conditions.room.visits,
    isFresh,
    isNewlyWet: conditions.isWet && (isFresh || before?.plannedFor?.shape !== shape),
    daysIn: daysBetween(localDate(sojourn.arrive), date),
    had: before && new Set(before.items.map(({ id }) => id)),
    kept: undefined,
  };
}
