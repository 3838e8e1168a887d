import { type Holiday, publicHolidays } from "@/lib/atlas/holidays";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { type Frame, framesOf, minutesInto, outingsByFrame } from "@/lib/trip/day/frame";
import { endSpotOf, travelMinutes } from "@/lib/trip/day/hop";
import { KITCHENS, takesInDinner, takesInLunch } from "@/lib/trip/day/meal-near";
import { isLeg, isTakenDuring, mealKey, minutesOf } from "@/lib/trip/items";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { hasCode, notice, wordAll } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import {
  addDays,
  clockMinutes,
  datesBetween,
  daysBetween,
  formatClock,
  localClock,
  localDate,
  localMinutes,
  minutesBetween,
} from "@/lib/trip/basics/time";
import type { Day, Item, Trip } from "@/lib/trip/trip";
import type { Weather } from "@/lib/trip/facts/weather";
import { isKeptForWork } from "@/lib/trip/wishes/work";
import { advisedMark } from "@/lib/trip/wording/labels";
import { sightsFor } from "../sights";
import { weatherFor } from "../weather";
import { accessNotice } from "./access";
import { anchorNotes } from "./anchor-notes";
import { bagNotes } from "./bag-notes";
import { type Candidate, candidatesAt } from "./candidates";
import { isHot, isWet, sunAt } from "./conditions";
import { HEAT } from "./hours";
import { styleOf } from "./style";
import { wishesFor } from "./written-day";
import { calendarKnown } from "@/lib/trip/checks/ways-out";
import { formatDay } from "@/lib/trip/wording/format";
import { isOpenOuting, townsNear } from "./open-outings";

/** A day with fewer hours than this at its stop is a day of travel. */
const WHOLE_DAY_MINUTES = 6 * 60;
const IDLE_MINUTES = 2 * 60;
const LONG_WAY_MINUTES = 60;
const EVENING = 19 * 60;
const LUNCHTIME = { from: 12 * 60 + 30, setsOutBy: 14 * 60, until: 16 * 60 };

export const isHotDay = ({ notices }: Day) => hasCode(notices, "day.hot");

/** Each date of a trip, with its place, its weather and what shapes it. The weather of the days `before` is kept. */
export function describeDays(
  brief: Brief,
  trip: Pick<Trip, "items" | "sojourns" | "removed">,
  live?: LiveData,
  before: Day[] = [],
): Day[] {
  const frames = framesOf(brief, trip.sojourns);
  const outings = outingsByFrame(trip.items, frames);
  const holidays = new Map(
    trip.sojourns?.map((sojourn) => [
      sojourn,
      publicHolidays(sojourn.place, localDate(sojourn.arrive), localDate(sojourn.leave)),
    ]),
  );
  const known = new Set(
    frames
      .filter(
        (frame) =>
          outings.get(frame)?.some((item) => item.kind === "visit" && !isOpenOuting(item)) ||
          frame.sojourn.isHalt ||
          sightsFor(frame.sojourn.place, live, brief.advice).sights.length > 0,
      )
      .map(({ sojourn }) => sojourn),
  );
  const firstSkiDay = trip.items.find(({ purpose }) => purpose === "ski");
  const hireDay = firstSkiDay && addDays(localDate(firstSkiDay.start), -1);
  const legs = trip.items.filter((item) => isLeg(item) && !item.joiner && !isCalling(brief));
  const settledLunches = new Set([
    ...trip.items.filter(isLunch).map(({ start }) => mealKey("lunch", localDate(start))),
    ...(trip.removed ?? []),
  ]);
  const dates = [
    ...trip.items.flatMap(({ start, end }) => [localDate(start), localDate(end)]),
    ...frames.filter(({ from, until }) => from < until).map(({ date }) => date),
  ].sort();
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return [];

  // A written day of travel goes under the town where most of its entries are.
  const listedIn = (frame: Frame) => (brief.asWritten ? (outings.get(frame)?.length ?? 0) : 0);
  return datesBetween(first, last).map((date) => {
    const [frame] = frames
      .filter((each) => each.date === date && date >= localDate(each.sojourn.arrive))
      .sort((a, b) => listedIn(b) - listedIn(a) || b.until - b.from - (a.until - a.from));
    if (!frame) return { date };
    const { place } = frame.sojourn;
    const { light } = sunAt(place, date);
    const weather =
      before.find((day) => day.date === date)?.weather ?? weatherFor(place, date, live, brief.advice);
    const visits = (outings.get(frame) ?? []).filter(({ kind, place: at }) => kind === "visit" && at);
    const tables = (outings.get(frame) ?? []).filter(
      ({ kind, advised }) => kind === "meal" && advised?.includes("stepFree"),
    );
    const notices = [
      ...anchorNotes(brief, frame, trip.items, outings.get(frame) ?? []),
      ...holidayNotes(
        (holidays.get(frame.sojourn) ?? []).filter(
          (holiday) => holiday.date === date && calendarKnown(brief) === "dates",
        ),
        visits,
      ),
      ...(brief.limitedMobility && visits.length + tables.length > 0
        ? [
            accessNotice(
              [...visits, ...tables].map((item) => ({
                name: (item.place?.name ?? item.title) + advisedMark(item, "stepFree"),
                stepFree: item.stepFree,
              })),
            ),
          ]
        : []),
      ...notesOn(brief, frame, outings.get(frame) ?? [], weather, known.has(frame.sojourn)),
      ...(!brief.asWritten && lunchesOnTheWay(frame, settledLunches, legs)
        ? [notice("day.lunch-on-the-way")]
        : []),
      ...(brief.asWritten ? unwrittenJourney(date, trip) : []),
      ...(date === hireDay ? [notice("day.ski-hire")] : []),
      ...wayBack(frame, outings.get(frame) ?? []),
      ...(brief.atHome ? [] : bagNotes(frame, outings.get(frame) ?? [], trip.items)),
    ];
    return {
      date,
      ...labelFor(brief, date, first),
      place: place.name,
      light: { from: formatClock(light.from), until: formatClock(light.until) },
      ...(notices.length > 0 && { notes: wordAll(notices), notices }),
      ...(weather && calendarKnown(brief) === "dates" && { weather }),
    };
  });
}

function labelFor(brief: Brief, date: string, first: string): Pick<Day, "label"> {
  const known = calendarKnown(brief);
  if (known === "dates") return {};
  return {
    label:
      known === "days" ? `Day ${daysBetween(first, date) + 1}` : formatDay(date, "en", { weekday: "long" }),
  };
}

function unwrittenJourney(
  date: string,
  { items, sojourns = [] }: Pick<Trip, "items" | "sojourns">,
): Notice[] {
  const at = sojourns.findIndex(({ leave }) => localDate(leave) === date);
  const [from, to] = [sojourns[at], sojourns[at + 1]];
  if (!from || !to || items.some((item) => isLeg(item) && localDate(item.start) === date)) return [];
  const minutes = Math.round(minutesBetween(from.leave, to.arrive) / 15) * 15;
  return [notice("day.unwritten-journey", { from: from.place.name, to: to.place.name, minutes })];
}

/** A sight that is known to shut is not planned, so what is left to say is which paid ones are unknown. */
function holidayNotes(holidays: Holiday[], visits: Item[]): Notice[] {
  const sights = visits
    .filter(
      ({ basis, price, journey, opening }) =>
        basis === "estimate" && price?.amount && !journey && !opening?.closedDates,
    )
    .map(({ title }) => title);
  return [
    ...holidays.map(({ name }) => notice("day.holiday", { name })),
    ...(holidays.length > 0 && sights.length > 0 ? [notice("day.closures-unknown", { sights })] : []),
  ];
}

/** An evening that ends far from the stay has no later item to show the journey back. */
function wayBack({ endsAt, ride, date, sojourn }: Frame, outings: Item[]): Notice[] {
  const last = outings.findLast(({ place }) => place);
  const at = last && endSpotOf(last);
  if (!last || !at || localDate(sojourn.leave) === date || minutesInto(date, last.end) < EVENING) return [];
  const minutes = travelMinutes(at, endsAt, ride);
  const end = formatClock(localMinutes(last.end));
  return minutes < LONG_WAY_MINUTES ? [] : [notice("day.way-back", { end, minutes })];
}

const isLunch = ({ kind, start }: Item) => kind === "meal" && localMinutes(start) < LUNCHTIME.until;

/** The journey in or onward runs through lunchtime, and the day has no lunch before or after it. */
function lunchesOnTheWay(
  { date, sojourn: { arrive, leave } }: Frame,
  settled: ReadonlySet<string>,
  legs: Item[],
): boolean {
  const arrived = minutesInto(date, arrive);
  const isTravelling = legs.some(
    ({ start, end }) => localDate(end) === date && minutesInto(date, start) < LUNCHTIME.setsOutBy,
  );
  const leaves = minutesInto(date, leave);
  const setsOut =
    leaves >= KITCHENS.lunch.from &&
    leaves < LUNCHTIME.setsOutBy &&
    legs.some(({ start }) => localDate(start) === date);
  return (
    ((arrived >= LUNCHTIME.from && arrived < EVENING && isTravelling) || setsOut) &&
    !settled.has(mealKey("lunch", date))
  );
}

/** The long stretches with nothing in them, which would otherwise look like an oversight. */
function idleHours({ from, blocks }: Frame, outings: Item[]) {
  const busy = outings.map((item) => ({
    start: localMinutes(item.start) - (item.approach?.minutes ?? 0),
    end: localMinutes(item.start) + minutesOf(item),
  }));
  let free = from;
  return [...busy, ...blocks]
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end }, index) => {
      const since = free;
      free = Math.max(free, end);
      if (start - since < IDLE_MINUTES) return [];
      return {
        ...(index > 0 && { start: formatClock(since) }),
        end: formatClock(Math.floor(start / 15) * 15),
      };
    });
}

/** A visit that takes the place of a meal says so. */
function mealsWithin(outings: Item[]): Notice[] {
  const visits = outings.flatMap((item) => {
    const [from, minutes] = [localMinutes(item.start), minutesOf(item)];
    return item.kind === "visit" && item.place ? { spot: item.place.name, from, minutes, item } : [];
  });
  const lunch = visits.find(
    ({ from, minutes, item }) =>
      from < LUNCHTIME.until &&
      (takesInLunch(minutes, item.journey) ||
        (from <= LUNCHTIME.from && from + minutes >= LUNCHTIME.setsOutBy)),
  );
  const dinner = visits.find(takesInDinner);
  const meals = outings.filter(({ kind }) => kind === "meal");
  return [
    ...(lunch && !meals.some(isLunch) ? [notice("day.lunch-there", { spot: lunch.spot })] : []),
    ...(dinner && meals.every(isLunch) ? [notice("day.dinner-there", { spot: dinner.spot })] : []),
  ];
}

/** A day is called indoors only where every sight of it is known to be. */
function rainNote(outings: Item[], candidates: Candidate[]): Notice {
  const visits = outings
    .filter(({ kind }) => kind !== "meal")
    .map(({ id, title }) => ({
      title,
      indoors: candidates.find(({ draft }) => draft.id === id)?.sight?.indoors,
    }));
  const titles = visits.filter(({ indoors }) => indoors === false).map(({ title }) => title);
  if (titles.length > 0) return notice("day.rain-outdoors", { titles });
  return visits.length > 0 && visits.every(({ indoors }) => indoors)
    ? notice("day.rain-indoors")
    : notice("day.rain");
}

function notesOn(
  brief: Brief,
  frame: Frame,
  outings: Item[],
  weather: Weather | undefined,
  hasSights: boolean,
): Notice[] {
  const { date, from, until, sojourn } = frame;
  const hasVisits = outings.some(({ kind }) => kind !== "meal");
  const isRainy = isWet(weather) || brief.wetDays?.includes(date);
  const { start, end, rest } = brief.dayLimits?.find((limit) => limit.date === date) ?? {};
  const notes = [
    ...((start ?? end) ? [notice("day.own-hours", { start, end })] : []),
    ...(rest ? [notice("day.break", { label: "Rest", ...rest })] : []),
  ];
  // Whoever wrote the day has said what shapes it. A daily break that they left as a gap is named.
  if (brief.asWritten || outings.some(({ writtenFor }) => writtenFor === wishesFor(brief, date))) {
    const hasNoRoom =
      brief.asWritten || (date === localDate(sojourn.leave) && !brief.atHome && !brief.hosted);
    const gaps = (hasNoRoom ? [] : (brief.breaks ?? [])).filter(
      (pause) =>
        from <= clockMinutes(pause.start) &&
        clockMinutes(pause.end) <= until &&
        !outings.some((item) => localClock(item.start) < pause.end && localClock(item.end) > pause.start),
    );
    return [
      ...notes,
      ...gaps.map((pause) => notice("day.break", pause)),
      ...(isRainy ? [notice("day.rain")] : []),
    ];
  }
  if (brief.freeDays?.includes(date)) notes.push(notice("day.free-as-asked"));
  else if (isKeptForWork(brief, date))
    notes.push(...(from < EVENING && from < until ? [notice("day.work")] : []));
  else if (
    !hasVisits &&
    !sojourn.isHalt &&
    !sojourn.windows?.[date]?.busy &&
    Math.min(until, EVENING) - from >= WHOLE_DAY_MINUTES
  ) {
    if (!hasSights)
      notes.push(notice("day.no-sights", { place: sojourn.place.name, towns: townsNear(sojourn.place) }));
    else if (![sojourn.arrive, sojourn.leave].map(localDate).includes(date)) notes.push(notice("day.free"));
  } else if (brief.lightDays?.includes(date)) notes.push(notice("day.light-as-asked"));
  else if (hasVisits && frame.isLight) notes.push(notice("day.light-after-flight"));

  if (from >= until) return notes;
  const long = outings.find((item) => item.kind === "visit" && takesInLunch(minutesOf(item), item.journey));
  notes.push(...mealsWithin(outings));
  const spans = hasVisits && !isKeptForWork(brief, date) ? idleHours(frame, outings) : [];
  if (spans.length > 0) notes.push(notice("day.idle", { spans }));
  if (isRainy) notes.push(rainNote(outings, candidatesAt(sojourn.place, brief)));
  if (weather && from < HEAT.end && isHot(weather, styleOf(brief))) {
    const heat = { start: formatClock(HEAT.start), end: formatClock(HEAT.end) };
    notes.push(
      notice("day.hot", { ...heat, celsius: weather.highC, isOut: long !== undefined || isCalling(brief) }),
    );
  }
  for (const pause of brief.breaks ?? []) {
    if (!frame.blocks.some((block) => formatClock(block.start) === pause.start)) continue;
    const spot = outings.find((item) => isTakenDuring(pause, item))?.place?.name;
    notes.push(spot ? notice("day.break-out", { ...pause, spot }) : notice("day.break", pause));
  }
  return notes;
}
