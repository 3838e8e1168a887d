import { findAirport } from "@/lib/atlas/airports";
import { pointOf } from "@/lib/schedule/route/ways/way";
import type { Candidate } from "@/lib/schedule/days/candidates";
import { sunAt } from "@/lib/schedule/days/conditions";
import { mealAt } from "@/lib/schedule/days/written-day";
import { type Occasion, occasionOf, SHOW } from "@/lib/trip/edits/occasions";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { directionsTo, type Draft } from "@/lib/trip/items";
import { slugOf } from "@/lib/trip/basics/names";
import { noted, notice } from "@/lib/trip/notices/notice";
import { clockMinutes, DAY_MINUTES, formatClock } from "@/lib/trip/basics/time";
import type { TripSojourn } from "@/lib/trip/trip";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { WrittenLine } from "@/lib/trip/written/lay-out";
import type { PlanDay, PlanEntry } from "@/lib/trip/written/plan-schema";
import { isActivity, readTitle } from "../locate/activities";
import { airportIn } from "../locate/written";
import { MAP_SOURCE } from "@/lib/trip/facts/venue";

export const WRITTEN_SOURCE = "Your plan";

type Locate = (title: string) => Candidate | undefined;
/** `opener` is the first entry of the whole plan. `flies`: the plan ends with a flight, so it began with one. */
type Day = { date: string; sojourn: TripSojourn; locate: Locate; opener?: PlanEntry; flies?: boolean };

const MINUTES = {
  visit: 75,
  other: 30,
  breakfast: 40,
  lunch: 60,
  dinner: 90,
  glance: 45,
  ride: 10,
  landing: 45,
  leavingBags: 45,
  town: 120,
  arrivalThere: 15,
};
const BEFORE_A_FLIGHT_MINUTES = 120;
/** What lies this near to a day trip's town is what the traveller goes there for. */
const IN_THAT_TOWN_KM = 15;
const OWN_AIRPORTS_KM = 60;
const PLAUSIBLE_KM = 450;
/** The hours within which each part of the day, and each meal, begins. */
const BEGINS = {
  morning: { from: "00:00", until: "12:00" },
  afternoon: { from: "13:00", until: "17:30" },
  evening: { from: "18:00", until: "22:30" },
  night: { from: "20:00", until: "23:00" },
  lunch: { from: "12:00", until: "14:15" },
  dinner: { from: "19:00", until: "21:30" },
};

/** Said of a sight that is only looked at, or that is the place for something else, so its hours do not matter. */
const FROM_OUTSIDE =
  /\b(outside|exterior|past|along|photos?|pictures?|views? of|near|by the|next to|opposite|picnic|lit up|illuminat\w+|light show|sparkl\w+|at night|by night|drinks?|coffee|gelato|concert|show|mass)\b/i;

const AT_THE_STAY = /\b(check[- ]?(in|out|into)|hotel|bags|luggage|nap)\b/i;
/** A performance has a fixed start, so no remedy gives it another time. */
const PERFORMANCE = /\b(show|concert|match|game|opera|ballet|theat(re|er)|musical|gig|mass|tour|class)\b/i;

/** The time of day that a title implies. A word in a sight's own name, as in "Opera House", usually implies none. */
function occasionIn({ title }: PlanEntry, found: Candidate | undefined): Occasion | undefined {
  const occasion = occasionOf(title);
  const isOfItsName =
    found?.sight && found.sight.bestAt !== "evening" && occasion === occasionOf(found.sight.name);
  return isOfItsName && !occasion?.isBound ? undefined : occasion;
}

function hoursFor(
  entry: PlanEntry,
  occasion: Occasion | undefined,
  minutes: number,
  { sojourn, date }: Day,
): Draft["suits"] {
  if (occasion?.sun === "sunset") {
    const { sunset = 19 * 60 } = sunAt(sojourn.place, date);
    return {
      from: formatClock(Math.floor((sunset - Math.min(minutes, 60)) / 15) * 15),
      until: formatClock(sunset),
    };
  }
  if (/\b((at|by) night|after dark|lit up)\b/i.test(entry.title) && !occasion?.meal) {
    const { sunset = 19 * 60 } = sunAt(sojourn.place, date);
    const dark = Math.min(22.5 * 60, Math.max(19 * 60, Math.ceil((sunset + 15) / 15) * 15));
    return { from: formatClock(dark), until: BEGINS.night.until };
  }
  if (occasion?.meal) return BEGINS[occasion.meal];
  const isLate = occasion && occasion.suits.from >= "18:00" && (entry.part ?? "evening") === "evening";
  return isLate ? { from: occasion.suits.from, until: BEGINS.night.until } : entry.part && BEGINS[entry.part];
}

/** What the entry is, where it is and how long it usually takes. */
function described(entry: PlanEntry, found: Candidate | undefined, day: Day): [Partial<Draft>, number] {
  const { title, kind, by } = entry;
  const { place, journey } = found?.draft ?? {};
  const occasion = occasionIn(entry, found);
  if (kind === "arrival" || kind === "departure") {
    const isOpener = kind === "arrival" && entry === day.opener;
    const isFlown =
      by === "plane" ||
      (isOpener && !by && !!entry.start && !!day.flies) ||
      /\b(land\w*|airport)\b/i.test(title) ||
      (by !== "train" && /\b[A-Z]{3}\b/.test(title));
    const elsewhere = kind === "departure" && entry.airport ? findAirport(entry.airport) : undefined;
    const isFar = elsewhere && !isWithinKm(elsewhere, day.sojourn.place, OWN_AIRPORTS_KM);
    const airport = isFar ? pointOf(elsewhere) : isFlown ? airportIn(title, day.sojourn) : undefined;
    const lead = kind === "departure" ? (airport ? BEFORE_A_FLIGHT_MINUTES : 0) : undefined;
    const minutes =
      kind === "arrival" && airport ? MINUTES.landing : isOpener ? MINUTES.leavingBags : MINUTES.ride;
    const isArrival = (kind === "arrival" && isFlown) || isOpener || undefined;
    return [
      { kind: "other", place: airport, written: { minutes, isExact: true, isTied: true, lead, isArrival } },
      minutes,
    ];
  }
  if (kind === "ride") {
    const to = place ?? (/\b(back|return)\b/i.test(title) ? day.sojourn.base : undefined);
    return [{ kind: "other", to, journey }, MINUTES.ride];
  }
  if (kind === "other")
    return [
      { kind, place: AT_THE_STAY.test(title) ? day.sojourn.base : undefined },
      /free|leisure|relax|rest|nap|chill/i.test(title) ? 60 : MINUTES.other,
    ];
  if (kind === "meal") {
    const meal =
      occasion?.meal ??
      (entry.start && !/breakfast|brunch/i.test(title) ? mealAt(clockMinutes(entry.start)) : undefined);
    return [
      { kind, meal, place, journey, links: place && [directionsTo(place)] },
      MINUTES[meal ?? "breakfast"],
    ];
  }
  if (!found && slugOf(readTitle(title).name.replace(/^explore /i, "")) === slugOf(day.sojourn.place.name))
    return [{ kind: "visit", place: day.sojourn.base }, MINUTES.town];
  if (!found) return [{ kind: "visit" }, Math.min(occasion?.minutes ?? MINUTES.visit, 150)];
  if (FROM_OUTSIDE.test(title) && !FROM_OUTSIDE.test(found.draft.title))
    return [
      { kind: "visit", place, journey, links: found.draft.links },
      occasion?.minutes ?? Math.min(found.minutes, MINUTES.glance),
    ];
  const written = {
    minutes: found.minutes,
    usual: found.sight?.why ? found.minutes : undefined,
    isOutdoors: found.sight?.indoors === false || undefined,
  };
  // The hours of an organised tour take in the way there and back.
  const isCollected = journey && /\btour\b/i.test(title) && (entry.end ?? entry.minutes);
  const tour = isCollected && { opening: undefined, journey: { ...journey, minutes: MINUTES.ride } };
  // A venue's hours are those of its daytime visits.
  const isShow = SHOW.words.test(title) && (entry.start ?? occasion?.suits.from ?? "") >= "18:00";
  const show = isShow && { opening: undefined };
  return [{ ...found.draft, ...tour, ...show, early: undefined, written }, found.minutes];
}

function lineFor(entry: PlanEntry, found: Candidate | undefined, day: Day): WrittenLine {
  const { title, note, booked, at } = entry;
  const [facts, usual] = described(entry, found, day);
  const own =
    at && !facts.place && isWithinKm(at, day.sojourn.base, PLAUSIBLE_KM) ? { ...at, name: title } : undefined;
  const start = entry.start ? clockMinutes(entry.start) : undefined;
  const span =
    entry.end && start !== undefined ? (clockMinutes(entry.end) - start + DAY_MINUTES) % DAY_MINUTES : 0;
  const given = span || entry.minutes;
  const minutes = given ?? usual;
  const isNamed =
    facts.kind === "visit"
      ? !isActivity(title, "only")
      : facts.kind === "meal" && /(\b(at|in)|[:@]) (the )?\p{Lu}/u.test(title);
  const isUnknown = !facts.place && !own && isNamed;
  const notices = [
    ...(note ? [notice("text", { text: note })] : []),
    ...(isUnknown ? [notice("item.not-located")] : []),
  ];
  const occasion = occasionIn(entry, found);
  const isOfTheEvening = occasion
    ? occasion.suits.from >= "18:00"
    : entry.part === "evening" &&
      (found?.sight?.bestAt === "evening" || (found?.sight?.opening?.closes ?? "24:00") >= "20:00");
  const draft: Draft = withoutBlanks({
    id: `written-${slugOf(title) || "entry"}`,
    kind: "visit",
    basis: "estimate",
    source: WRITTEN_SOURCE,
    ...facts,
    ...(own && { place: own, links: [directionsTo(own)], ...(own.isFromMap && { source: MAP_SOURCE }) }),
    title,
    ...noted(notices),
    unverified: isUnknown || (own && !own.isFromMap) ? true : undefined,
    pinned: (booked && start !== undefined) || undefined,
    early: occasion?.sun === "sunrise" || undefined,
    suits: hoursFor(entry, occasion, minutes, day),
    // Whoever asks for the evening knows that it will be dark.
    daylight: occasion?.isBound ? undefined : facts.daylight,
    written: withoutBlanks({
      ...facts.written,
      minutes,
      isExact: given === undefined ? facts.written?.isExact : true,
      isTied:
        booked ??
        facts.written?.isTied ??
        ((start !== undefined && PERFORMANCE.test(title) && (!found || occasion !== undefined)) || undefined),
      isBound: occasion?.isBound ?? (isOfTheEvening || undefined),
    }),
  });
  return { draft, start, minutes };
}

function resized(line: WrittenLine, minutes: number, usual?: number): WrittenLine {
  const { written } = line.draft;
  if (!written) return line;
  const size = written.isExact ? line.minutes : minutes;
  return {
    ...line,
    minutes: size,
    draft: { ...line.draft, written: withoutBlanks({ ...written, minutes: size, usual }) },
  };
}

/** A day's entries at one stop, each with what the guide knows of it. */
export function linesOf({ title, entries }: PlanDay, day: Day): WrittenLine[] {
  const locate = ({ kind, title: words, to = words }: PlanEntry) =>
    kind === "other" || kind === "arrival" || kind === "departure" ? undefined : day.locate(to);
  const last = entries.findLastIndex(({ kind }) => !kind);
  const lines = entries.map((entry, at) => {
    const found = locate(entry);
    // A night market that ends the day's list is meant for the evening.
    const isNightOut =
      at === last &&
      found?.sight?.bestAt === "evening" &&
      !entry.start &&
      entries.slice(at + 1).every(({ start }) => !start);
    return lineFor(isNightOut ? { part: "evening", ...entry } : entry, found, day);
  });
  // Under "Day trip to Versailles", the palace and the gardens are at Versailles.
  const outing = title ? day.locate(title) : undefined;
  const isThere = ({ draft }: WrittenLine) =>
    draft.place && outing?.draft.place && isWithinKm(draft.place, outing.draft.place, IN_THAT_TOWN_KM);
  const first = lines.findIndex(({ draft }) => draft.kind === "visit" && !draft.place);
  const firstEntry = entries[first];
  if (outing?.draft.journey && firstEntry && !lines.some(isThere))
    lines[first] = lineFor(firstEntry, outing, day);
  else if (title && outing?.sight?.why && !lines.some(({ draft }) => draft.kind === "visit"))
    lines.splice(
      lines.filter(({ draft }) => !draft.meal && draft.kind === "meal").length,
      0,
      lineFor({ title }, outing, day),
    );

  return lines.map((line, at) => {
    const { id, place, journey, written, kind } = line.draft;
    if (kind !== "visit" || !place) return line;
    const rest = lines.slice(at + 1);
    const leaves = rest.findIndex(
      ({ draft }) =>
        (draft.place ?? draft.to) && !isWithinKm(draft.place ?? draft.to ?? place, place, IN_THAT_TOWN_KM),
    );
    const within = rest
      .slice(0, leaves < 0 ? undefined : leaves)
      .filter(
        ({ draft }) =>
          draft.meal !== "dinner" &&
          (draft.suits?.from ?? "") < "18:00" &&
          draft.id !== id &&
          draft.kind !== "other",
      );
    // The hours that the guide allows for a whole day trip take in whatever else is listed there.
    if (journey && line.minutes >= 240 && within.length > 0) {
      const left = Math.max(
        line.draft.opening ? 90 : MINUTES.arrivalThere,
        line.minutes - within.reduce((sum, { minutes }) => sum + minutes, 0),
      );
      return resized(line, left, written?.usual && Math.min(left, 120));
    }
    // So do those for "the Forum and the Palatine", where each is listed by itself.
    const parts = lines.filter(({ draft }) => draft.id === id).length;
    if (parts === 1) return line;
    const share = Math.ceil(line.minutes / parts / 5) * 5;
    const isFirst = lines.findIndex(({ draft }) => draft.id === id) === at;
    return resized(
      isFirst ? line : { ...line, draft: withoutBlanks({ ...line.draft, price: undefined }) },
      share,
      isFirst ? written?.usual && share : undefined,
    );
  });
}
