import { addDays, daysBetween } from "@/lib/trip/basics/time";
import type { ReservationDoubt, Moment } from "../reservation";
import type { Clock } from "./clocks";
import { type Section, WHOLE, within } from "./details";
import { best, isBefore, type TextSpan } from "./lines";
import type { Page } from "./page";
import type { DatedSpan } from "./settle-dates";
import type { LabelRole } from "./vocabulary/labels";

/** When a stay, a hire or an outing is. `firmness` scores how clearly the text gives those dates. */
export type DocumentPeriod = {
  start: Moment;
  end?: Moment;
  minutes?: number;
  section: Section;
  doubts: ReservationDoubt[];
  spans: TextSpan[];
  firmness: number;
};

/** The labels that mark a period's start and its end. */
type Ends = { opens: LabelRole[]; closes: LabelRole[] };

export const STAY: Record<"sure" | "likely", Ends> = {
  sure: { opens: ["checkIn"], closes: ["checkOut"] },
  likely: { opens: ["arrives"], closes: ["departs"] },
};
export const HIRE: typeof STAY = {
  sure: { opens: ["pickUp"], closes: ["dropOff", "inbound"] },
  likely: { opens: ["arrives", "checkIn"], closes: ["departs", "checkOut"] },
};

const OUT_AND_BACK: Ends = { opens: ["departs"], closes: ["inbound"] };

const ALL_ROLES: LabelRole[] = [
  "checkIn",
  "checkOut",
  "pickUp",
  "dropOff",
  "departs",
  "arrives",
  "inbound",
  "aside",
];
const LONGEST_DAYS = 180;
/** Words that mark an unlabelled check-in or check-out time, as in "yours from 4pm" and "away by 10am". */
const EARLIEST =
  /\b(?:from|after|ab|des|partir d[eao]s?(?: las)?|desde las|dalle(?: ore)?|vanaf|fra|fran|od)(?: kl\.?)? $/;
const LATEST =
  /\b(?:by|before|until|bis|avant|pour|jusqu.a|antes d[ea]s?(?: las)?|hasta las|ate as|entro le(?: ore)?|voor|tot|senast|innen|do)(?: kl\.?)? $/;

type Pair = { first: DatedSpan; last?: DatedSpan; doubt?: string; firmness: number };

function labelledPairs(page: Page, dates: DatedSpan[], opens: LabelRole[], closes: LabelRole[]): Pair[] {
  const { sheet } = page;
  const roles = [...ALL_ROLES, ...opens, ...closes];
  const roleOf = (date: DatedSpan) => sheet.roleOf(date, roles, sheet.dates) ?? "other";
  const pairs: Pair[] = [];
  for (const first of dates.filter((date) => opens.includes(roleOf(date)))) {
    const last = dates.find(
      (date) =>
        isBefore(first, date) &&
        date.date >= first.date &&
        (closes.includes(roleOf(date)) || sheet.isRange(first, date)),
    );
    const isSame = (pair: Pair) =>
      pair.last === last || (pair.first.date === first.date && pair.last?.date === last?.date);
    if (last && !pairs.some(isSame)) pairs.push({ first, last, firmness: opens.includes("starts") ? 3 : 5 });
  }
  return pairs;
}

/** With no labels, a range will do, or a day and a number of nights, or at worst any two days. */
function loosePair({ sheet, nights }: Page, dates: DatedSpan[]): Pair | undefined {
  const own = dates.filter((date) => sheet.roleOf(date, ALL_ROLES, sheet.dates) !== "aside");
  const pairs = own.flatMap((first) =>
    own.flatMap((last) => (isBefore(first, last) && first.date < last.date ? [{ first, last }] : [])),
  );
  const isSure = ({ first, last }: { first: DatedSpan; last: DatedSpan }) =>
    Number(sheet.isRange(first, last)) + 2 * Number(daysBetween(first.date, last.date) === nights);
  const pair = best(
    pairs,
    (each) => isSure(each) + (Number(each.first.isInTrip) + Number(each.last.isInTrip)) / 3,
  );
  const first = own.find(({ isInTrip }) => isInTrip) ?? own[0];
  if (pair && isSure(pair)) return { ...pair, firmness: 2.5 + isSure(pair) };
  if (first && nights)
    return {
      first,
      last: { ...first, date: addDays(first.date, nights) },
      doubt: pair && "The file gives several dates.",
      firmness: 3,
    };
  return pair
    ? { ...pair, firmness: 2, doubt: pairs.length > 1 ? "The file does not label its dates." : undefined }
    : first && { first, firmness: 0, doubt: "The file gives no last day." };
}

/** The times of one end: those with its label, or else those that stand by its date. */
function clocksOf(
  page: Page,
  roles: LabelRole[],
  date: DatedSpan,
  other: DatedSpan | undefined,
  section: Section,
): Clock[] {
  const { sheet } = page;
  const all = sheet.clocks.filter(within(section)).filter((clock) => !page.isSuperseded(clock));
  const roleOf = (clock: Clock) => sheet.roleOf(clock, [...ALL_ROLES, ...roles], sheet.clocks);
  const labelled = roles
    .map((role) => all.filter((clock) => roleOf(clock) === role))
    .find((some) => some.length > 0);
  const isBeside = (clock: Clock) => {
    const distance = sheet.distance(clock, date);
    const isOthers =
      other &&
      (other.line === date.line && clock.line === date.line && isBefore(date, other)
        ? isBefore(other, clock) && sheet.distance(clock, other) < distance + 0.2
        : isBefore(other, clock) &&
          sheet.distance(clock, other) < distance &&
          (isBefore(date, other) || isBefore(clock, date)));
    return (
      !roleOf(clock) &&
      (clock.line === date.line || (clock.line > date.line && !sheet.lines[clock.line]?.isProse)) &&
      distance < 2.2 &&
      !isOthers &&
      (clock.line > date.line ||
        isBefore(date, clock) ||
        !other ||
        other.line !== date.line ||
        sheet.distance(clock, other) > distance)
    );
  };
  const attached = all.filter(
    (clock) =>
      isBefore(date, clock) &&
      /^[ ,@]*(?:at )?$/.test(sheet.between(date, clock) ?? "no") &&
      sheet.cellOf(clock) === sheet.cellOf(date),
  );
  const some = attached.length > 0 ? attached : (labelled ?? all.filter(isBeside));
  const nearest = best(some, (clock) => -sheet.distance(clock, date) - (isBefore(clock, date) ? 0.3 : 0));
  const isOfRange = (clock: Clock) =>
    nearest &&
    (clock === nearest ||
      (isBefore(clock, nearest) ? sheet.isRange(clock, nearest) : sheet.isRange(nearest, clock)));
  return all.filter(isOfRange);
}

/** `sure` are labels that only this kind of booking has. The `likely` ones count where the text is about it. */
export function periodsIn(page: Page, sure: Ends, likely?: Ends): DocumentPeriod[] {
  const { sheet } = page;
  const dates = sheet.dates.filter((date) => !page.isSuperseded(date));
  const ends = {
    opens: [...sure.opens, ...(likely?.opens ?? [])],
    closes: [...sure.closes, ...(likely?.closes ?? [])],
  };
  const tries = [
    sure,
    ends,
    ...(likely && sure === HIRE.sure ? [OUT_AND_BACK] : []),
    ...(likely ? [{ opens: ["from", "starts"], closes: ["to", "ends"] } satisfies Ends] : []),
  ];
  const pairsOfTries = tries.map(({ opens, closes }) => labelledPairs(page, dates, opens, closes));
  const labelled = pairsOfTries.find((some) => some.length > 0);
  const timed = labelled && tries[pairsOfTries.indexOf(labelled)] === OUT_AND_BACK ? OUT_AND_BACK : ends;
  const loose = !labelled && likely && loosePair(page, dates);
  const pairs = (labelled ?? (loose ? [loose] : [])).filter(
    ({ first, last = first }) => daysBetween(first.date, last.date) <= LONGEST_DAYS,
  );

  /** A second booking begins after the last blank line, if any, that follows the first one's dates. */
  const startOf = (index: number) => {
    const [before, own] = [pairs[index - 1], pairs[index]];
    if (!before || !own) return before ? Infinity : 0;
    const after = (before.last ?? before.first).line + 1;
    const breaks = sheet.lines.flatMap(({ block }, line) =>
      line >= after && line <= own.first.line && block !== sheet.lines[line - 1]?.block ? line : [],
    );
    return breaks.findLast((line) => line < own.first.line) ?? breaks[0] ?? after;
  };
  return pairs.map(({ first, last, doubt, firmness }, index) => {
    const section = pairs.length === 1 ? WHOLE : { first: startOf(index), last: startOf(index + 1) - 1 };
    const free = sheet.clocks.filter(
      (clock) =>
        within(section)(clock) && !page.isSuperseded(clock) && !sheet.roleOf(clock, ALL_ROLES, sheet.clocks),
    );
    const said = (words: RegExp) =>
      free.filter(({ line, from }) =>
        words.test(sheet.lines[line]?.plain.slice(Math.max(0, from - 24), from) ?? ""),
      );
    const opening =
      clocksOf(page, timed.opens, first, last, section)[0] ??
      said(EARLIEST).find(({ clock }) => clock >= "12:00" && clock <= "18:00");
    const closing =
      last &&
      (clocksOf(page, timed.closes, last, first, section).findLast(
        (each) => each !== opening && (sure !== STAY.sure || each.clock <= "18:00"),
      ) ??
        said(LATEST).find((each) => each !== opening && each.clock >= "09:00" && each.clock <= "12:00"));
    const unused = !(opening && closing) && free.find((clock) => clock !== opening && clock !== closing);
    const reason = doubt ?? first.doubt ?? last?.doubt;
    return {
      start: { date: first.date, clock: opening?.clock, offset: opening?.offset },
      end: last && { date: last.date, clock: closing?.clock, offset: closing?.offset },
      section,
      spans: [first, last, opening, closing].filter((each) => !!each),
      firmness,
      doubts: [
        ...(reason ? [{ about: "The dates", reason }] : []),
        ...(unused ? [{ about: "The times", reason: `The file also mentions ${unused.clock}.` }] : []),
      ],
    };
  });
}
