import type { Steps } from "@/lib/steps";
import type { Brief } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { placeKey } from "@/lib/trip/basics/geo";
import { LIMITS } from "@/lib/trip/limits";
import type { Operation } from "@/lib/trip/operations";
import { ask } from "@/lib/trip/dialogue/question";
import { CHECK_MY_PLAN } from "@/lib/trip/dialogue/standing-choices";
import { addDays } from "@/lib/trip/basics/time";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { PLAN_LIMITS } from "@/lib/trip/written/plan-schema";
import { changesBetween, plain } from "../changes-between";
import { readingMessage } from "../read-message";
import type { Context } from "../reading";
import type { Understanding } from "../understanding";
import { calendarOf } from "./dates";
import { entriesOf } from "./entries";
import { sightsIn, townCalled } from "./known-names";
import { type PlanOutline, type OutlineDay, outlineOf } from "./outline";
import { plainLines } from "./plain-lines";
import { type DayRead, onlyNamesTheStop, stopsOf } from "./stops";
import { timesIn } from "./times";

const NOTHING: Understanding = { operations: [], asks: [], assumed: [], ignored: [] };
const MOST_TALK_CHARACTERS = 1500;
/** With a trip on screen, a few things on named days are edits to it. */
const LEAST_DOINGS = { withTrip: 6, without: 3, asked: 2 };

const IN_ONE_DAY =
  / (?:all )?(?:(?:doable|possible|realistic|feasible|too much) )?(?:in|into|for) (?:a|one|1) (?:single )?day\b[^:\n]*$/im;

const asking = (about: string, text: string): Understanding => ({ ...NOTHING, question: ask(about, text) });

export const PLAN_WANTED = "plan";

export const askForPlan = () =>
  asking(
    PLAN_WANTED,
    "Paste the plan here, day by day, with its city and its dates if you have them. For example: “Paris, 3 May. Mon: Orsay 9am, Eiffel Tower. Tue: Louvre, Montmartre”.",
  );

/** The words beside a heading are the day's title where a list follows them, and else the list itself. */
function* readDay({ opening, section, lines }: OutlineDay): Steps<DayRead & { remarks: string[] }> {
  const below = yield* entriesOf(lines.map(({ text }) => text));
  const isList =
    timesIn(opening, 0).start !== undefined || /^(morning|afternoon|evening|am|pm)\b/i.test(opening);
  const isTitle =
    below.entries.length > 0 &&
    !isList &&
    (lines[0]?.isBullet || lines[0]?.isTitle || !opening.includes(","));
  // "Day 2 (Kyoto): …" and "Day 2 - Kyoto: …" name the town ahead of the list.
  const [, label = "", rest = opening] =
    /^\(?([^:(),\d]{3,40})(?:\)\s*[:–—-]?|:| [–—-] )\s*(.+)$/.exec(opening) ?? [];
  const isLabel =
    label !== "" &&
    (opening.startsWith("(") ||
      !!townCalled(label.replace(/.* to /, "").trim(), []) ||
      /day[- ]?trip/i.test(label));
  const own = isTitle ? opening : isLabel ? label : "";
  const read = isTitle
    ? below
    : yield* entriesOf([isLabel ? rest : opening, ...lines.map(({ text }) => text)]);
  return { ...read, titles: [section ?? "", own.trim()] };
}

/** Prose that wants things on some days asks for a trip around them. A plan numbers or labels its days. */
const isWishedFor = (text: string, { days }: PlanOutline) =>
  days.every(({ heading }) => !heading.ordinal) &&
  !/\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b[^.\n]{0,14}(:\s|\s[–—-]\s)/i.test(text) &&
  !/\n\W*(mon|tue|wed|thu|fri|sat|sun|\d)/i.test(text) &&
  /\b(want|like|love|hoping|need|keep|booked|tickets|please|fly|flying|adults)\b/i.test(text) &&
  !/\b(doable|too much|realistic|feasible|my plan|itinerary)\b/i.test(text);

/** With no headings, the list is one day: all after the first colon or line that only introduces it. */
function asOneDay(text: string): PlanOutline {
  const [first, ...others] = plainLines(text.replace(IN_ONE_DAY, ""));
  if (!first) return { days: [], around: [] };
  const [, lead = "", rest = first.text] = /^(.*?\D)[:?.](?: (.*)|$)/.exec(first.text) ?? [];
  const isLead = lead !== "" && sightsIn(lead).length < 2;
  const opening = !isLead ? [first] : rest === first.text ? [] : [{ ...first, text: rest }];
  return {
    days: [{ heading: {}, opening: "", lines: [...opening, ...others] }],
    around: isLead ? [lead] : [],
  };
}

/** A heading such as "Days 3-4" shares its list among them, in order. */
function spread(read: DayRead[], { days }: PlanOutline, offsets: number[]): DayRead[] {
  const all: DayRead[] = [];
  for (const [at, { titles, entries }] of read.entries()) {
    const { ordinal = 0, through = ordinal } = days[at]?.heading ?? {};
    const [length, offset] = [through - ordinal + 1, offsets[at] ?? 0];
    while (all.length < offset && all.length <= LIMITS.days) all.push({ titles: [], entries: [] });
    const each = Math.ceil(entries.length / length);
    for (let day = 0; day < length; day++)
      all.push({ titles: day === 0 ? titles : [], entries: entries.slice(day * each, (day + 1) * each) });
  }
  return all;
}

/**
 * A pasted day-by-day plan as the operations that lay it down as written, or undefined for any other text.
 * With `isAsked`, the text is known to be a plan, so even one day with no heading is read.
 */
export function* readPlan(text: string, context: Context, isAsked = false): Steps<Understanding | undefined> {
  const isOffered = isAsked || fold(text.slice(0, 60)).includes(fold(CHECK_MY_PLAN));
  const headed = outlineOf(text);
  if (headed.days.length === 0 && (!isOffered || (context.state.trip && sightsIn(text).length < 2)))
    return undefined;
  if (!isOffered && isWishedFor(text, headed)) return undefined;
  const outline = headed.days.length > 0 ? headed : asOneDay(text);
  const read: (DayRead & { remarks: string[] })[] = [];
  for (const day of outline.days) read.push(yield* readDay(day));
  const entries = read.flatMap((day) => day.entries);
  if (
    entries.length > PLAN_LIMITS.entries ||
    read.some((day) => day.entries.length > PLAN_LIMITS.entriesInADay)
  )
    return read.length > 1 || isOffered
      ? asking(
          "message",
          `I can check a plan of up to ${PLAN_LIMITS.entries} entries, with ${PLAN_LIMITS.entriesInADay} in a day. Could you send it in parts?`,
        )
      : undefined;

  const { brief: current, trip } = context.state;
  const doings = entries.filter(
    ({ kind = "visit", title }) => (kind === "visit" || kind === "meal") && !townCalled(title, []),
  );
  const sights = doings.filter(({ title }) => sightsIn(title).length > 0);
  const isListed =
    read.length > 1
      ? sights.length > 0 || doings.length >= 2 * read.length
      : sights.length > 1 && doings.filter(({ start }) => start).length > 1;
  const least = LEAST_DOINGS[isOffered ? "asked" : trip ? "withTrip" : "without"];
  if (doings.length < least || !(isOffered || isListed)) return undefined;

  const talk = [...outline.around, ...(read.at(-1)?.remarks ?? [])].join("\n").slice(0, MOST_TALK_CHARACTERS);
  const { brief: said } = yield* readingMessage(talk, { stops: [] }, { ...context, state: {} });
  const named = said.stops.map(({ place }) => place);
  yield;
  const [likely] = stopsOf(read, named.length > 0 ? named : (current?.stops.map(({ place }) => place) ?? []));
  if (!likely)
    return asking(
      "message",
      "I could not tell where that plan is. Send it again with the city's name above it.",
    );
  const isSameTrip = current?.stops.some(({ place }) => placeKey(place) === placeKey(likely.place));
  const dated =
    isSameTrip && !said.departDate && !said.window
      ? { ...said, departDate: current?.departDate, returnDate: current?.returnDate }
      : said;
  const { first, offsets, known, assumed } = calendarOf(
    outline.days.map(({ heading }) => heading),
    dated,
    context,
  );
  const days = spread(read, outline, offsets);
  if (days.length > LIMITS.days)
    return asking(
      "message",
      `That plan runs for more than ${LIMITS.days} days, which is the most that a trip can. Could you check its dates?`,
    );
  yield;
  const stops = stopsOf(days, named.length > 0 ? named : [likely.place]);
  if (stops.length > LIMITS.stops)
    return asking(
      "message",
      `I can check a plan of up to ${LIMITS.stops} stops. Could you send it in parts?`,
    );

  const last = addDays(first, days.length - 1);
  const party = said.adults ? said : current;
  const brief: Brief = withoutBlanks({
    stops: stops.map((stop) =>
      withoutBlanks({
        ...stop,
        stay: said.stops.find(({ place }) => placeKey(place) === placeKey(stop.place))?.stay,
      }),
    ),
    ...(known === "dates"
      ? { departDate: first, returnDate: last }
      : { window: { from: first, to: last }, nights: days.length - 1 }),
    alreadyThere: true,
    asWritten: { known },
    adults: party?.adults,
    childAges: said.childAges ?? party?.childAges,
    childrenOfUnknownAge: said.childrenOfUnknownAge ?? party?.childrenOfUnknownAge,
    limitedMobility: said.limitedMobility ?? current?.limitedMobility,
    breaks: said.breaks,
    budget: said.budget,
    bookings: isSameTrip ? current?.bookings : undefined,
  });
  const operations: Operation[] = plain([
    { op: "update_brief", changes: changesBetween(current ?? { stops: [] }, brief) },
    {
      op: "write_plan",
      days: days.map(({ titles: [, title], entries: own }) => ({
        title: title?.slice(0, 200) || undefined,
        entries: own.filter((entry) => !onlyNamesTheStop(entry, stops)),
      })),
    },
  ]);
  const isShared = outline.days.some(({ heading }) => heading.through);
  const told = [
    ...assumed,
    ...(isShared ? ["Where one heading covers several days, I shared its list among them in order."] : []),
  ];
  return trip && !isOffered && !current?.asWritten
    ? { ...NOTHING, proposal: operations }
    : { ...NOTHING, operations, assumed: told };
}
