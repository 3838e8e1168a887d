import { CONVENTION_CENTRES, conventionCentreNamed } from "@/lib/atlas/convention-centres";
import { nearestCity } from "@/lib/atlas/find-places";
import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { LIMITS } from "@/lib/trip/limits";
import { addDays, formatClock } from "@/lib/trip/basics/time";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { datedSessions } from "@/lib/trip/wishes/work";
import { partsOf, weekdayFrom } from "../../calendar";
import { type SaidDay, meaningOf, type Token } from "../../grammar/meaning";
import { applyRules, cue, phrase, rule } from "../../grammar/rule";
import { BELIEF } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";

import { daysIn } from "../../spans/when/lengths";
import { resolveDay } from "../../spans/when/resolve-day";
import { earliestDated, isArrivalDay } from "../when/dated-days";
import { takeTimeOff, withoutTimeOff } from "./time-off";
import { indexesWhere, nameFrom } from "./names";
import {
  beliefIn,
  firstCue,
  inClause,
  likeliestPlace,
  namedPlaces,
  setAside,
  spansOf,
  wordsBeside,
} from "./tokens";

type Hours = NonNullable<Brief["workHours"]>[number];
type Placed<Value> = { token: Token; value: Value };

const SUNDAY = 7;
const STAYS_ON = /^(after|afterwards|then|plus|add|adding|tack|tacking|on)$/;
const SETS_OUT =
  /^(out|over|fly\w*|flights?|leav\w+|depart\w*|go|going|travel\w*|head\w*|train|driv\w+|off|from|<mode>)$/;
const AFTER_WORK = "17:30";
/** Beyond this, the night before is spent in the air unless one sets out earlier. */
const SHORT_HAUL_KM = 3000;
const CUES = {
  work: /^(conference|conf|congress|summit|convention|expo|fair|show|tradeshow|symposium|workshops?|seminar|training|course|meetings?|sessions?|offsite|office|talks|client|work|working|event|hackathon|runs|finish\w*|ends|wraps)$/,
  travel:
    /^(fly|flying|flights?|leave|leaving|arriv\w*|back|home|return\w*|trip|travel\w*|out|stay\w*|free|until|go|going|heading|land\w*|off|see|visit|dinner|afterwards|after|there)$/,
};
const TIME = "(<clock>|#)";
const NO_TIME = "not-before(days|nights|people|adult*|hour*|h|of|rooms|star*|km|minutes)";
const saysNightBefore = phrase("(night|evening) before|previous (night|evening)|night prior");
const speaksOfWork = phrase(
  "conference|congress|summit|trade (show|fair)|office|meetings|(business|work) trip",
);
const worksOnlyThen = phrase(
  "only (work*|have (meetings|work)|in the office) on? (<date>|<range>) not-before(until|<clock>|from|#)",
);
const saysDayBefore = phrase("day before|day early");
const leavesWhenItEnds = phrase(
  "(back|home|return*|leave*|fly* out) (_|<mode>){0,3} (after|once|when) (it|the|work|we|i|_)|last (evening|flight)",
);
const beginsVenue = cue(
  "after((at|venue is? (at|in)?|held in|(office|offices|hq|client|site|campus) (is|are)? (in|near|on)) the?) not-before(the|in|at)",
);

const isAtWork = (reading: Reading, token: Token, side: "before" | "after") =>
  firstCue(wordsBeside(reading, token, side), CUES);

function readHours(reading: Reading): Placed<Pick<Hours, "start" | "end">>[] {
  const found: Placed<Pick<Hours, "start" | "end">>[] = [];
  const keep = ([token]: Token[], from?: number, until?: number) => {
    const isOfTravel =
      token &&
      firstCue(inClause(wordsBeside(reading, token, "before", 4)), {
        ...CUES,
        travel: /^(fly|flights?|train|land\w*|arriv\w*|dinner|lunch|nap|leave|kids|aged|hotel)$/,
      }) === "travel";
    if (!token || isOfTravel || (from ?? until) === undefined || (from ?? 0) >= (until ?? Infinity))
      return false;
    found.push({
      token,
      value: withoutBlanks({
        start: from === undefined ? undefined : formatClock(from),
        end: until === undefined ? undefined : formatClock(until),
      }),
    });
    return undefined;
  };
  applyRules(reading, [
    rule("<break>", (match) => {
      const [{ label, start, end }, [token]] = [match.one("break"), match.tokens()];
      return label === "Work" && !!token && void found.push({ token, value: { start, end } });
    }),
    rule(
      `(from|between)? first:${TIME} (-|to|until|and) last:${TIME} ${NO_TIME} ((each|every) day|daily)?`,
      (match) => {
        const from = minutesIn(match.tokens("first")[0], 7);
        return (
          from !== undefined &&
          keep(match.tokens(), from, minutesIn(match.tokens("last")[0], from / 60 + 0.01))
        );
      },
    ),
    rule(`(start*|begin*|kick* off|open*) (at|from|around)? time:${TIME} ${NO_TIME}`, (match) =>
      keep(match.tokens(), minutesIn(match.tokens("time")[0], 7)),
    ),
    rule(
      `(until|extended to|(end*|finish*|wrap* up?|done|over|close*) (early|on? <date>)? (at|by|around|about)?|free (after|from)) time:${TIME} ${NO_TIME}`,
      (match) => {
        const [day] = match.tokens().filter(({ symbol }) => symbol === "<date>");
        const kept = keep(match.tokens(), undefined, minutesIn(match.tokens("time")[0], 11));
        if (day) match.span[0] = match.span[1] - 1;
        return kept;
      },
    ),
  ]);
  return found;
}

const daysOf = (token: Token): [SaidDay, SaidDay] | undefined => {
  const [day, range] = [meaningOf(token, "date")?.day, meaningOf(token, "range")];
  return range
    ? [
        {
          ...range.first,
          month:
            range.first.month ??
            ((range.first.day ?? 99) <= (range.last.day ?? 0) ? range.last.month : undefined),
        },
        range.last,
      ]
    : day && [day, day];
};

const isWeekdays = (token: Token) => !!daysOf(token)?.every(({ weekday, day }) => weekday && !day);

function spanOf(token: Token, today: string, from?: string): Pick<Hours, "from" | "to"> | undefined {
  const [first, last] = daysOf(token) ?? [];
  const start = first && resolveDay(first, { today, from: first.month ? undefined : from });
  const end = start && last && resolveDay(last, { today, from: start });
  return start && end && start <= end
    ? withoutBlanks({ from: start, to: end === start ? undefined : end })
    : undefined;
}

/** "Back on Sunday" and "out on the 9th" count from the work, where nothing else dates the trip. */
function dateAround(reading: Reading, days: Token[], first: string): void {
  for (const token of days) {
    const day = meaningOf(token, "date")?.day;
    if (!day || day.month || day.ofTrip) continue;
    const isBack =
      token.role === "back" ||
      firstCue(wordsBeside(reading, token, "before", 6), {
        back: /^(back|home|return\w*|until|stay\w*)$/,
        out: /^(out|arriv\w*|in|there|over)$/,
      }) === "back";
    // "What can I do on Friday?" speaks of a day there, and not of setting out the Friday before.
    const isOfNoJourney =
      !isBack &&
      !isArrivalDay(reading, token) &&
      !inClause(wordsBeside(reading, token, "before", 6)).some((word) => SETS_OUT.test(word));
    if (isOfNoJourney && (token.sentence?.isQuestion || days.some((other) => isArrivalDay(reading, other)))) {
      Object.assign(token, { role: "aside", isDoubtful: false });
      continue;
    }
    const date = resolveDay(day, { today: reading.today, from: isBack ? first : addDays(first, -6) });
    if (date)
      Object.assign(token, {
        meaning: { kind: "date", day: { ...partsOf(date), part: day.part } },
        role: isBack ? "back" : isArrivalDay(reading, token) ? "arrive" : "go",
        isDoubtful: false,
      });
  }
}

/** "An extra day" and "the weekend after" count from the end of the work. Any other length is only that of the work. */
function stayOn(reading: Reading, last: string): void {
  const spans = [
    ...spansOf(reading, "<length>"),
    ...spansOf(reading, "<date>", "<period>").filter(({ words }) => words?.includes("weekend")),
  ];
  for (const token of spans) {
    const length = meaningOf(token, "length");
    const beside = [...wordsBeside(reading, token, "before", 3), ...wordsBeside(reading, token, "after", 2)];
    if (token.words?.includes("weekend")) reading.set({ returnDate: weekdayFrom(last, SUNDAY) });
    else if (length && (length.sign === 1 || beside.some((word) => STAYS_ON.test(word))))
      reading.set({ returnDate: addDays(last, Math.min(daysIn(length), LIMITS.days)) });
  }
  setAside(reading, spans);
}

/** The word for work that a day follows. */
const workWordBefore = (reading: Reading, token: Token) =>
  wordsBeside(reading, token, "before").find((word) => CUES.work.test(word));

/**
 * In "in Oslo for work 3-7 May, meetings Tuesday and Wednesday", the dates are the trip's and the weekdays the work's.
 * The dates of an event stay its own, unless the weekdays say when it runs, or others are said to be free.
 */
function datesOfWholeTrip(reading: Reading, own: Token[], hasTimeOff: boolean): Token | undefined {
  const range = own.find((token) => token.symbol === "<range>" && !isWeekdays(token));
  const named = own.flatMap((token) => (isWeekdays(token) && workWordBefore(reading, token)) || []);
  if (reading.trip || !range || named.every((word) => /^(finish|ends|wraps)/.test(word))) return undefined;
  const isOfNoEvent = /^(work|working|client|)$/.test(workWordBefore(reading, range) ?? "");
  return isOfNoEvent || hasTimeOff || named.includes("runs") ? range : undefined;
}

function readSchedule(reading: Reading, hasTimeOff: boolean): Hours[] {
  const hours = readHours(reading);
  const days = spansOf(reading, "<date>", "<range>");
  const isTimed = (token: Token) =>
    hours.some((each) => clauseOf(reading, each.token) === clauseOf(reading, token));
  const isWorks = (token: Token) => {
    const led = isAtWork(reading, token, "before");
    if (
      wordsBeside(reading, token, "before", 3)
        .join(" ")
        .match(/^(on )?work after/)
    )
      return false;
    if (token.role === "be" || led === "work") return true;
    return (
      !led &&
      (saysNightBefore(reading) ||
        saysDayBefore(reading) ||
        ((token.symbol === "<date>" || isWeekdays(token)) && isTimed(token)))
    );
  };
  const whole = datesOfWholeTrip(reading, days.filter(isWorks), hasTimeOff);
  const own = days.filter((token) => token !== whole && isWorks(token));
  if (whole) Object.assign(whole, { role: "go", isDoubtful: false });
  const others = days.filter((token) => !own.includes(token));
  const dated = others.find((token) => daysOf(token)?.[0].month);
  let from = reading.before.departDate ?? reading.trip?.days?.[0]?.date ?? earliestDated(reading);
  const runs = own.flatMap((token): Placed<Hours>[] => {
    const span = spanOf(token, reading.today, from);
    from ??= span?.from;
    return span ? [{ token, value: span }] : [];
  });
  setAside(
    reading,
    runs.map(({ token }) => token),
  );
  const [first] = runs;
  if (first?.value.from && !reading.trip && !dated) {
    stayOn(
      reading,
      runs
        .map(({ value }) => value.to ?? value.from ?? "")
        .sort()
        .at(-1) ?? "",
    );
    dateAround(reading, others, first.value.from);
  }

  const isWith = (run: Placed<Hours>) => (each: Placed<Hours>) =>
    clauseOf(reading, each.token) === clauseOf(reading, run.token);
  const merged = (list: Placed<Hours>[]): Hours =>
    Object.assign({}, ...list.map(({ value }) => value)) as Hours;
  const loose = hours.filter((each) => !runs.some((run) => isWith(run)(each)));
  // "And Thursday until 1" starts as the other days do.
  const usual = hours
    .filter(({ value }) => value.start && value.end)
    .slice(0, reading.before.workHours ? 0 : 1);
  const general = merged(loose.length > 0 ? loose : usual);
  if (first)
    return runs.map((run) => ({
      ...(hours.some(isWith(run)) && run !== first && loose.length > 0 ? {} : general),
      ...run.value,
      ...merged(hours.filter(isWith(run))),
    }));
  if (hours.length === 0) return [];
  // New hours alone are for the days that the work already has.
  return reading.before.workHours?.map((old) => ({ ...old, ...general })) ?? [general];
}

/** Where the clause of a token starts, in the text. "And" parts two clauses only where each has its own day. */
function clauseOf({ tokens }: Reading, token: Token): number {
  return (
    tokens.findLast(({ symbol, start }) => start < token.start && /^(,|\.|but|then|except)$/.test(symbol))
      ?.start ?? 0
  );
}

function readVenue(reading: Reading): void {
  const cities = [
    ...reading.before.stops.map(({ place }) => place),
    ...namedPlaces(reading).flatMap((token) => likeliestPlace(token) ?? []),
  ];
  const text = ` ${fold(reading.text).replace("centre", "center")} `;
  const spelt = CONVENTION_CENTRES.find(
    ({ names: [name = ""] }) => name.includes(" ") && text.includes(` ${name} `),
  )?.point;
  const names = indexesWhere(reading, beginsVenue)
    .map((index) => nameFrom(reading, index))
    .filter(
      (tokens) =>
        tokens[0] && tokens[0].symbol !== "<hotel>" && isAtWork(reading, tokens[0], "before") !== "travel",
    );
  const centreOf = (tokens: Token[]) =>
    cities.flatMap((city) => conventionCentreNamed(reading.textOf(tokens), city) ?? [])[0];
  const isCity = (tokens: Token[]) =>
    tokens.length === 1 &&
    !!destinationFor(likeliestPlace(tokens[0]) ?? { lat: 0, lon: 0 }) &&
    cities.length < 3 &&
    !reading.trip;
  const tokens =
    names.find(centreOf) ??
    names.find((name) => !isCity(name) && /^\p{Lu}/u.test(reading.textOf(name))) ??
    [];
  const centre = centreOf(tokens) ?? spelt;
  const name = centre?.name ?? reading.textOf(tokens);
  if (!name) return;
  const words = ` ${fold(name)} `;
  const own = reading.tokens.filter(
    (token) =>
      tokens.includes(token) ||
      (spelt &&
        token.symbol !== "<place>" &&
        token.text.length > 2 &&
        words.includes(` ${fold(token.text)} `)),
  );
  // "Messe Berlin" may be all that names the city.
  const isOnlyName = (token: Token) =>
    token.symbol === "<place>" &&
    !!centre &&
    isWithinKm(likeliestPlace(token) ?? centre, centre, 40) &&
    reading.before.stops.length === 0;
  for (const token of own.filter(isOnlyName)) token.role = "to";
  setAside(
    reading,
    own.filter((token) => !isOnlyName(token)),
  );
  const city =
    centre && !cities.some((each) => isWithinKm(each, centre, 60)) ? nearestCity(centre) : undefined;
  reading.set({
    venue: { name, ...(centre && { lat: centre.lat, lon: centre.lon }) },
    ...(city && reading.before.stops.length === 0 && { stops: [{ place: city }] }),
  });
}

/** New hours for some days are laid over the old. New days replace the old, and keep the hours that were given for them. */
function amended(old: Hours[], said: Hours[]): Hours[] {
  if (said.every(({ from }) => !from)) return said;
  const holds = ({ from = "", to = from }: Hours, part: Hours) =>
    from <= (part.from ?? "") && (part.to ?? part.from ?? "") <= to;
  const areOnlyHours = said.every((each) => (each.start ?? each.end) && old.some((run) => holds(run, each)));
  const areNewDays = said.some(({ from, to }) => to ?? old.some((run) => run.to && run.from === from));
  if (areOnlyHours || !areNewDays) return [...old, ...said];
  const { start, end } = old[0] ?? {};
  const exceptions = old
    .slice(1)
    .filter((each) => said.some((run) => !run.start && !run.end && holds(run, each)));
  return [...said.map((run) => withoutBlanks({ start, end, ...run })), ...exceptions];
}

/** The hours that some days had already, for when they become the only days of work. */
const stillWorked = (brief: Brief, said: Hours[]): Hours[] =>
  datedSessions(brief)
    .filter(({ date }) => said.some(({ from = "", to = from }) => from <= date && date <= to))
    .map(({ date, start, end }) => ({ from: date, start, end }));

/** The days, hours and place of a conference or other work, before they can be taken for the trip's own. */
export function readWork(reading: Reading): void {
  const isKnown = !!(reading.before.workHours ?? reading.before.venue);
  const isPlain = reading.trip
    ? isKnown && worksOnlyThen(reading)
    : speaksOfWork(reading) && beliefIn(reading, "work") >= BELIEF.possible;
  if (
    (!isPlain && beliefIn(reading, "work") < (isKnown ? BELIEF.possible * 2 : BELIEF.likely)) ||
    reading.sentences.every((each) => each.isQuestion)
  )
    return;
  const replacesDays = worksOnlyThen(reading);
  readVenue(reading);
  const [dates] = spansOf(reading, "<range>").flatMap(
    (token) => (!isWeekdays(token) && spanOf(token, reading.today)) || [],
  );
  const timeOff = takeTimeOff(reading, dates);
  const said = readSchedule(reading, timeOff.length > 0);
  const kept =
    replacesDays && said.some(({ from }) => from)
      ? stillWorked(reading.before, said)
      : (reading.before.workHours ?? []);
  const workHours =
    said.length > 0
      ? withoutTimeOff(amended(kept, said), timeOff).slice(-LIMITS.workSpans)
      : reading.brief.venue && !reading.brief.workHours
        ? [{}]
        : undefined;
  if (workHours) reading.set({ workHours, forWork: true });
}

/** That is where the stay is put anyway. */
const nearVenueRule = rule(
  "(want* (to (be|stay)|a hotel)? within?)? walking distance|(stay*|hotel) (near|close to|by|next to) (it|the venue)|(stay*|hotel) nearby",
);

const afterWorkRule = rule(
  "(straight|right|only)? (after work|after (i|we) finish work|post work) on? before(<date>|<range>)|after work",
  (match, reading) => {
    const [token] = match.tokens();
    if (!token || token.sentence?.isQuestion) return false;
    const words = [
      ...inClause(wordsBeside(reading, token, "before", 7)),
      ...inClause(wordsBeside(reading, token, "after", 3)),
    ];
    const way = firstCue(words, {
      back: /^(back|home|return\w*)$/,
      out: /^(out$|leave|leaving|fly|go$|going|set|head|depart|travel|train|drive|<mode>|<place>|start)/,
    });
    const isBack = words.some((word) => /^(back|home|return\w*)$/.test(word));
    if (!way && (reading.trip || words.includes("free"))) return false;
    reading.set(isBack ? { returnAfter: AFTER_WORK } : { setOutAfter: AFTER_WORK });
    return undefined;
  },
);

/** "The night before" and "after work", once the trip has its places and dates. */
export function changeTravelAroundWork(reading: Reading): void {
  applyRules(reading, [afterWorkRule, ...(reading.brief.venue ? [nearVenueRule] : [])]);
  const { origin, stops, departDate, returnDate } = reading.brief;
  const sessions = datedSessions(reading.brief);
  const [first, last, [stop]] = [sessions[0], sessions.at(-1), stops];
  if (!first || !last || !stop) return;
  // Its own hours say when work ends.
  if (returnDate === last.date) reading.set({ returnAfter: undefined });
  if (leavesWhenItEnds(reading) && !returnDate)
    reading.set({ returnDate: last.date, returnAfter: undefined });
  if (!saysNightBefore(reading) && !saysDayBefore(reading)) return;
  const date = addDays(first.date, -1);
  const isNear = !!origin && isWithinKm(origin, stop.place, SHORT_HAUL_KM);
  if (isNear) reading.set({ departDate: date, ...(saysNightBefore(reading) && { departTime: "evening" }) });
  else if (!departDate || departDate >= date)
    reading.set({ departDate: undefined, stops: stops.with(0, { ...stop, arriveDate: date }) });
  applyRules(reading, [
    rule("(arrive*|get* there|be there|fly* in|fly* out)? the? (night|evening|day) before"),
  ]);
}
