import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { Brief } from "@/lib/trip/brief";
import { LIMITS } from "@/lib/trip/limits";
import { datedSessions } from "@/lib/trip/wishes/work";
import type { Token } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import { BELIEF } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { earliestDated } from "../when/dated-days";
import { takeTimeOff, withoutTimeOff } from "./time-off";
import { beliefIn, setAside, spansOf, wordsBeside } from "./tokens";
import { readVenue } from "./venue";
import { dateAround, datesOfWholeTrip, daysOf, isWeekdays, spanOf, stayOn } from "./work-days";
import { type Hours, isAtWork, type Placed, readHours } from "./work-hours";
import { saysDayBefore, saysNightBefore } from "./work-travel";

const speaksOfWork = phrase(
  "conference|congress|summit|trade (show|fair)|office|meetings|(business|work) trip",
);
const goesForWork = phrase("^ work (in|trip to) <place>|(for work|on business|(business|work) trip)");
const worksOnlyThen = phrase(
  "only (work*|have (meetings|work)|in the office) on? (<date>|<range>) not-before(until|<clock>|from|#)",
);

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
  const days = spansOf(reading, "<date>", "<range>");
  const isKnown = !!(reading.before.workHours ?? reading.before.venue);
  const hasMeetings = spansOf(reading, "<break>").some(({ words }) =>
    /meeting|conference/.test(words?.join() ?? ""),
  );
  const isPlain = reading.trip
    ? isKnown && worksOnlyThen(reading)
    : (speaksOfWork(reading) || hasMeetings) &&
      (beliefIn(reading, "work") >= BELIEF.possible || goesForWork(reading));
  if (
    (!isPlain && beliefIn(reading, "work") < (isKnown ? BELIEF.possible * 2 : BELIEF.likely)) ||
    reading.sentences.every((each) => each.isQuestion) ||
    // Its days are those of a class or a dinner.
    (days.length > 0 && days.every((day) => reading.spent.has(day)))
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
