// The days that a trip is for are placed ahead of the sights, which share what is left.
import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { type Frame, isTravelDay } from "@/lib/trip/day/frame";
import { travelMinutes } from "@/lib/trip/day/hop";
import { unusedId } from "@/lib/trip/items";
import { daysBetween, localDate } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";
import { asBeachDay } from "../../purpose/outings";
import {
  CIRCUIT_FROM_DAY,
  isBeach,
  isHike,
  isSkiCircuit,
  isSlope,
  type Purpose,
  purposeAt,
} from "../../purpose/purpose-at";
import { appealsTo } from "../appeal";
import type { Candidate } from "../candidates";
import { countOf, type DayPlan, hasTimeFor, loadOf, withVisits } from "../day-plan";
import { entryFor } from "../hours";
import { entriesFor } from "../placing";
import { styleOf, TODDLER_UNDER } from "../style";
import { type Pass, placedIds, type Supply, withDay } from "./pass";

/** One whole day in so many is left for rest or for the sights. */
const DAY_OFF_EVERY = { ski: 7, hiking: 5, beach: 3, safari: Infinity };
/** Where skiing is one draw among others, it gets one day in so many. */
const SOME_SKIING_EVERY = 4;
const SIGHTS_A_DAY_MINUTES = 300;
const BEACH_REACH_MINUTES = { beyondNearest: 25, most: 75 };

/** With a nap to be back for, a beach day is a morning. */
const BEACH_MORNING_MINUTES = 150;
/** On a beach holiday, nobody goes further than this for a sight that they did not ask for. */
const FROM_THE_BEACH_MINUTES = 40;

const FROM_THE_SLOPES_MINUTES = { worthARide: 25, other: 15 };
/** Where there is no time for a whole drive, as on the morning of leaving. */
const SHORT_DRIVE_MINUTES = 120;

/** Skiers keep to their resort. A beach holiday keeps near the stay and out of museums, but for the party's interests. */
export function suitsThePurpose({ sight, at, draft }: Candidate, brief: Brief, frame?: Frame): boolean {
  if (!sight || !at || !frame || purposeAt(frame.sojourn.place, brief) !== brief.purpose) return true;
  if (brief.purpose === "ski") {
    const reach = FROM_THE_SLOPES_MINUTES[sight.indoors || draft.headline ? "worthARide" : "other"];
    return !at.journey && travelMinutes(frame.base, at, frame.ride) <= reach;
  }
  if (brief.purpose !== "beach" || brief.interests?.some((each) => appealsTo(sight, each))) return true;
  if (at.journey) return isBeach(sight) || sight.tags.includes("nature");
  const isMuseum = sight.indoors && sight.tags.includes("museums");
  return (
    !isMuseum &&
    (brief.stops.length > 1 || travelMinutes(frame.base, at, frame.ride) <= FROM_THE_BEACH_MINUTES)
  );
}

const FILLS: Record<Purpose, (candidate: Candidate) => boolean> = {
  ski: ({ sight, draft }) => !!sight && !draft.journey && isSlope(sight),
  safari: ({ draft }) => draft.purpose === "safari",
  hiking: ({ sight }) => !!sight && isHike(sight),
  beach: ({ sight, draft }) => !!sight && !draft.journey && isBeach(sight),
};

export function pursuitFor(sights: Candidate[], brief: Brief, place?: Place): Supply["pursuit"] {
  const purpose = place && purposeAt(place, brief);
  if (purpose) return { purpose, outings: sights.filter((each) => each.isPlain ?? FILLS[purpose](each)) };
  const maySki =
    !brief.purpose &&
    !brief.interests?.length &&
    !brief.limitedMobility &&
    styleOf(brief).youngest >= TODDLER_UNDER &&
    place &&
    destinationFor(place)?.knownFor.includes("sport");
  return maySki ? { purpose: "ski", outings: sights.filter(FILLS.ski), isAside: true } : undefined;
}

/** The day with an outing added, under an id of its own if another day has it. It then takes nothing more. */
export function withOuting(
  day: DayPlan,
  outing: Candidate,
  taken: Set<string>,
  fuss?: "best",
): DayPlan | undefined {
  const { wish: _wish, ...again } = outing;
  const id = taken.has(outing.draft.id) ? unusedId(`again-${outing.draft.id}`, taken) : outing.draft.id;
  const candidate = id === outing.draft.id ? outing : { ...again, draft: { ...outing.draft, id } };
  const entry = (fuss ? [entryFor(candidate, day, fuss)] : entriesFor(candidate, day)).find(
    (each) => each && hasTimeFor(day, [...day.visits, each]),
  );
  if (!entry) return undefined;
  taken.add(id);
  const filled = withVisits(day, [...day.visits, entry]);
  return { ...filled, quota: countOf(filled), isFresh: false };
}

/** People go to the nearest beaches in turn, and not across the island. */
function nearBeaches(beaches: Candidate[], { frame }: DayPlan): Candidate[] {
  const minutesTo = ({ at }: Candidate) => (at ? travelMinutes(frame.base, at, frame.ride) : Infinity);
  const reach = Math.min(
    Math.min(...beaches.map(minutesTo)) + BEACH_REACH_MINUTES.beyondNearest,
    BEACH_REACH_MINUTES.most,
  );
  return beaches
    .filter((beach) => beach.isPlain ?? minutesTo(beach) <= reach)
    .map((beach) => (beach.isPlain ? beach : asBeachDay(beach)));
}

/** The day with a drive at that hour: to a place that no other has gone to, or else a plain one. */
function withDrive(day: DayPlan, hour: string, outings: Candidate[], taken: Set<string>): DayPlan {
  const isAtThatHour = ({ draft, sight }: Candidate) =>
    draft.purpose === "safari" && !draft.headline && sight?.bestAt === hour;
  if (day.visits.some(({ candidate }) => isAtThatHour(candidate))) return day;
  const drive = outings.find((each) => isAtThatHour(each) && (each.isPlain ?? !taken.has(each.draft.id)));
  if (!drive) return day;
  const short = hour === "dawn" && day.isLeaving ? [{ ...drive, minutes: SHORT_DRIVE_MINUTES }] : [];
  let filled: DayPlan | undefined;
  for (const each of [drive, ...short]) filled ??= withOuting(day, each, taken, "best");
  return filled ?? day;
}

export const addPurposeDays: Pass = (days, { pursuit, removed, wanted }) => {
  if (!pursuit) return days;
  const { purpose, outings, isAside } = pursuit;
  const taken = new Set([...placedIds(days), ...removed]);
  const isOpen = (day: DayPlan) => day.isFresh && !day.isFree && countOf(day) === 0;
  // The reserve's famous outing is placed first. Game drives then fill the remaining dawns and dusks.
  if (purpose === "safari") {
    const famous = outings.find(({ draft }) => draft.headline && !taken.has(draft.id));
    let withFamous: DayPlan | undefined;
    for (const day of famous
      ? days.filter(isOpen).toSorted((a, b) => Number(b.isFull) - Number(a.isFull))
      : [])
      withFamous ??= famous && withOuting(day, famous, taken, "best");
    return withDay(
      days,
      withFamous && { ...withFamous, isFresh: loadOf(withFamous) < withFamous.room.minutes },
    ).map((day) =>
      day.isFresh && !day.isFree && !day.visits.some(({ at }) => at?.journey)
        ? (day.frame.isLight ? ["sunset"] : ["dawn", "sunset"]).reduce(
            (filled, hour) => withDrive(filled, hour, outings, taken),
            day,
          )
        : day,
    );
  }

  // On a ski trip, the light day after a long flight is still a day for skiing.
  const isSkied = ({ frame, room }: DayPlan) =>
    purpose === "ski" &&
    !isAside &&
    frame.sojourn.afterLongFlight &&
    frame.isLight &&
    !isTravelDay(frame) &&
    room.visits > 0 &&
    daysBetween(localDate(frame.sojourn.arrive), frame.date) <= 1;
  const whole = days.filter((day) => day.isFull || isSkied(day));
  const hasDayOff = purpose !== "beach" && days.some(({ isFree }) => isFree);
  const every = DAY_OFF_EVERY[purpose];
  // The day off falls in the middle of its run of days, and a run that is cut short has none.
  const isDayOff = (at: number) =>
    !hasDayOff && at % every === Math.floor(every / 2) && at - (at % every) + every <= whole.length;
  const due = whole.filter((_, at) => (isAside ? at % SOME_SKIING_EVERY === 1 : !isDayOff(at)));
  const sightMinutes = wanted.reduce(
    (sum, { minutes, sight, draft }) => sum + (draft.journey || (sight && isHike(sight)) ? 0 : minutes),
    0,
  );
  let daysOfSights = Math.floor(sightMinutes / SIGHTS_A_DAY_MINUTES) - (whole.length - due.length);
  let turn = 0;
  return due.reduce((planned, day) => {
    if (!isOpen(day)) return planned;
    if (purpose === "beach" && (day.isWet || !day.isBeachWeather)) return planned;
    const choices = purpose === "beach" ? nearBeaches(outings, day) : outings;
    // A named hike or ski area is used once, if a generic outing can fill the other days. Beaches repeat in rotation.
    const inTurn =
      purpose === "hiking" || (purpose === "ski" && choices.some(({ isPlain }) => isPlain))
        ? choices.filter(({ draft, isPlain }) => isPlain ?? !taken.has(draft.id))
        : [...choices.slice(turn % choices.length), ...choices];
    turn++;
    const wasPlain = planned[day.index - 1]?.visits.some(({ candidate }) => candidate.isPlain);
    // Avoid two generic walks in a row while the stop's own sights still need days.
    if (purpose === "hiking" && wasPlain && inTurn[0]?.isPlain && daysOfSights-- > 0) return planned;
    let filled: DayPlan | undefined;
    const isTooSoon = ({ sight }: Candidate) =>
      Number(purpose === "ski" && day.daysIn < CIRCUIT_FROM_DAY && !!sight && isSkiCircuit(sight));
    for (const outing of inTurn.toSorted((a, b) => isTooSoon(a) - isTooSoon(b)))
      filled ??= withOuting(day, outing, taken);
    for (const outing of purpose === "beach" ? inTurn : [])
      filled ??= withOuting(day, { ...outing, minutes: BEACH_MORNING_MINUTES }, taken);
    return withDay(planned, filled);
  }, days);
};
