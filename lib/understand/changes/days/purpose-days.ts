import { addDays, daysBetween, formatDate, localClock, localDate, weekdayOf } from "@/lib/trip/basics/time";
import type { Token } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import { clausesOf, sentencesOf } from "../../learned/clauses";
import type { Reading } from "../../reading";
import { NEGATION } from "../../words/negation";
import { setAside } from "../anchors/tokens";
import { spelledOut } from "../spelled-out";
import { datesAt } from "./trip-days";

/** The words for spending a day on each purpose. */
const PURSUITS = [
  { purpose: "ski", doing: "(ski|skiing|snowboard*|ride|riding|slopes|piste*)" } as const,
  { purpose: "safari", doing: "(safari*|game drive*)" } as const,
].map(({ purpose, doing }) => ({
  purpose,
  isSpokenOf: phrase(doing),
  isTakenOff: phrase(
    `(${NEGATION}|off|skip|drop|cancel|remove|(break|rest) from) (the|any|to|want|go|be|do){0,3} ${doing}`,
  ),
}));
const isOneDay = phrase("(a|1) (rest|full|whole)? day");
/** A clause with one of these is about something else than whether the day is spent so. */
const OTHER_MATTER = /^(<clock>|lessons?|school|hire|pass|passes|move|swap|morning|afternoon|evening|if)$/;

/** The day nearest the middle of the trip, or its Wednesday. */
function middleDay({ brief: { departDate, returnDate } }: Reading, isMidweek: boolean): string | undefined {
  const nights = departDate && returnDate ? daysBetween(departDate, returnDate) : 0;
  if (!departDate) return undefined;
  const inner = Array.from({ length: Math.max(0, nights - 1) }, (_, at) => addDays(departDate, at + 1));
  return inner.find((date) => isMidweek && weekdayOf(date) === "wed") ?? inner[inner.length >> 1];
}

function pursueOn(reading: Reading, date: string, purpose: string): void {
  const { lightDays = [], freeDays = [] } = reading.brief;
  const outings = reading.trip?.items.filter((item) => item.purpose === purpose) ?? [];
  const [like] = outings;
  if ([...lightDays, ...freeDays].includes(date)) reading.change({ op: "mark_day", date, as: "normal" });
  if (outings.some(({ start }) => localDate(start) === date))
    reading.assume(`${formatDate(date)} has that already.`);
  else if (like) reading.change({ op: "add", title: like.title, date, start: localClock(like.start) });
}

/**
 * "No skiing on Wednesday", "ride on Monday too", "one day off the slopes". Takes those words from the later steps, and
 * returns what is left to do once the trip has its dates.
 */
export function readPurposeDays(reading: Reading): () => void {
  const pursuit = PURSUITS.find(
    ({ purpose }) =>
      reading.brief.purpose === purpose || reading.trip?.items.some((item) => item.purpose === purpose),
  );
  const steps: (() => void)[] = [];
  const taken: Token[] = [];
  for (const clause of pursuit ? sentencesOf(reading.tokens).flatMap(clausesOf) : []) {
    const words = spelledOut(clause);
    if (!pursuit?.isSpokenOf(words) || clause[0]?.sentence?.isQuestion) continue;
    if (clause.some(({ symbol }) => OTHER_MATTER.test(symbol))) continue;
    const isOff = pursuit.isTakenOff(words);
    const days = clause.filter(
      ({ symbol, role }) => symbol === "<date>" && (reading.trip ?? !/^(go|back)$/.test(role ?? "")),
    );
    if (days.length > 0 ? !isOff && !reading.trip : !(isOff && isOneDay(words))) continue;
    taken.push(
      ...clause.filter(
        (token) =>
          reading.trip ?? (days.includes(token) || !/^(go|back|to|from|with)$/.test(token.role ?? "")),
      ),
    );
    steps.push(() => {
      const chosen = days.length === 0 && middleDay(reading, words.line.symbols.has("midweek"));
      if (chosen) reading.assume(`I made ${formatDate(chosen)} the day off.`);
      else if (days.length === 0) reading.unused.push(reading.textOf(clause));
      for (const date of chosen ? [chosen] : days.flatMap((token) => datesAt(reading, { token, index: 0 }))) {
        if (isOff) reading.change({ op: "mark_day", date, as: "free" });
        else pursueOn(reading, date, pursuit.purpose);
      }
    });
  }
  setAside(reading, taken);
  return () => steps.forEach((step) => step());
}
