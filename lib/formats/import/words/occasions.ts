import type { ReservationDoubt } from "../reservation";
import type { Clock } from "./clocks";
import { WHOLE } from "./details";
import { best, isBefore } from "./lines";
import type { Page } from "./page";
import type { DocumentPeriod } from "./periods";
import type { DatedSpan } from "./settle-dates";
import type { Sheet } from "./sheet";
import type { LabelRole } from "./vocabulary/labels";

const ROLES: LabelRole[] = [
  "starts",
  "ends",
  "aside",
  "checkIn",
  "checkOut",
  "departs",
  "arrives",
  "pickUp",
  "dropOff",
  "inbound",
];
const MOST_OCCASIONS = 10;
const UNTIL =
  /\b(?:until|till|back (?:by|at|around)|bis|jusqu.a|hasta las|fino alle)(?: (?:about|approx\.?|ca\.?))? $/;
const LENGTH =
  /(?:\b(?:duration|length|lasts|dauer|duree|duracion|durata|duracao|duur)\W{1,4}|(?<=:\d\d(?: ?[ap]m)? )\()(?:(?:about|approx|ca)\.? )?(\d\d?(?:[.,]5)?) ?(?:h|stunde|std|or[ae]|uur)\p{L}*(?: ?([0-5]\d))?/u;

function minutesIn({ lines }: Sheet): number | undefined {
  const [, hours, minutes = 0] = lines.map(({ plain }) => LENGTH.exec(plain)).find(Boolean) ?? [];
  return hours ? Number(hours.replace(",", ".")) * 60 + Number(minutes) : undefined;
}

/** When a table is booked for, or a show or a tour starts. An order may hold several. */
export function occasionsIn({ sheet, isSuperseded }: Page): DocumentPeriod[] {
  const clockRole = (clock: Clock) => sheet.roleOf(clock, ROLES, sheet.clocks);
  const isClosing = (clock: Clock) =>
    ["ends", "inbound", "dropOff"].includes(clockRole(clock) ?? "") ||
    (clockRole(clock) === "arrives" &&
      sheet.clocks.some((other) => other.clock < clock.clock && clockRole(other) === "departs")) ||
    (!clockRole(clock) &&
      UNTIL.test(sheet.lines[clock.line]?.plain.slice(Math.max(0, clock.from - 20), clock.from) ?? ""));
  const isAside = (date: DatedSpan) => sheet.roleOf(date, ROLES, sheet.dates) === "aside";
  const clocks = sheet.clocks.filter((clock) => !isSuperseded(clock));
  const starts = clocks.filter((clock, index) => {
    const before = clocks[index - 1];
    const endsRange = before && sheet.isRange(before, clock) && /\S/.test(sheet.between(before, clock) ?? "");
    return clockRole(clock) !== "aside" && !isClosing(clock) && !endsRange;
  });
  const current = sheet.dates.filter((date) => !isSuperseded(date));
  const dates = current.length > 0 ? current : sheet.dates;
  // If every date looks incidental, the first is used: a restaurant may label the day of the meal "Booking date".
  const own = dates.some((date) => !isAside(date))
    ? dates.filter((date) => !isAside(date))
    : dates.slice(0, 1);

  const scoreOf = (clock: Clock, date: DatedSpan) => {
    const role = clockRole(clock);
    const labelled = role === "starts" || role === "departs" ? 2.5 : role ? -1 : 0;
    const isAttached =
      clock.from > date.from && /^[ ,·@-]*(?:at )?$/.test(sheet.between(date, clock) ?? "no");
    return (
      labelled +
      (isAttached ? 1.5 : 0) -
      (sheet.remarks.has(clock.line) ? 1 : 0) -
      Math.min(sheet.distance(clock, date), 8) -
      (clock.line < date.line ? 0.5 : 0)
    );
  };
  const isEnd = (date: DatedSpan, index: number) => {
    const before = own[index - 1];
    return (
      !!before &&
      before.date < date.date &&
      (sheet.isRange(before, date) ||
        ["ends", "inbound"].includes(sheet.roleOf(date, ROLES, sheet.dates) ?? ""))
    );
  };
  const lastDays = own.filter(isEnd);
  const options = own
    .filter((date, index) => !isEnd(date, index))
    .map((date) => {
      const clock = best(starts, (each) => scoreOf(each, date));
      const isLabelled = sheet.roleOf(date, ROLES, sheet.dates) === "starts";
      const isTimed = !!clock && sheet.distance(clock, date) < 2.5 && !sheet.lines[date.line]?.isProse;
      return {
        date,
        clock,
        isTimed,
        score: (clock ? scoreOf(clock, date) : -8) + (isLabelled ? 2 : 0) + (date.isInTrip ? 3 : 0),
      };
    });
  const main = best(options, ({ score }) => score);
  if (!main) return [];
  const chosen = options
    .filter(
      (each) =>
        each === main ||
        (each.isTimed &&
          main.isTimed &&
          each.clock !== main.clock &&
          each.date.date !== main.date.date &&
          each.score > main.score - 1.5),
    )
    .filter((each, index, all) => all.findIndex(({ date }) => date.date === each.date.date) === index)
    .slice(0, MOST_OCCASIONS);

  const blockStart = (date: DatedSpan | undefined, earlier: DatedSpan | undefined) => {
    if (!date || !earlier) return date ? 0 : Infinity;
    const first = sheet.lines.findIndex(({ block }) => block === sheet.lines[date.line]?.block);
    return first > earlier.line ? first : Math.max(earlier.line + 1, date.line - 1);
  };
  return chosen.map(({ date, clock: found }, index) => {
    const clock =
      found ??
      clocks.find((each) =>
        own.some(
          (same) => same.date === date.date && same.line === each.line && sheet.distance(each, same) < 0.1,
        ),
      );
    const lastDay = lastDays.find(
      (each) => chosen.length === 1 && own[own.indexOf(each) - 1]?.date === date.date,
    );
    const endDate = lastDay?.date ?? date.date;
    const until =
      clock &&
      clocks.find(
        (each) =>
          isBefore(clock, each) &&
          (each.clock > clock.clock || endDate > date.date) &&
          ((sheet.isRange(clock, each) && !starts.includes(each)) ||
            (isClosing(each) && each.line - clock.line < 6)),
      );
    const rival =
      clock &&
      starts.find(
        (each) =>
          each.clock !== clock.clock &&
          !chosen.some((other) => other.clock === each) &&
          (scoreOf(each, date) > scoreOf(clock, date) - 1 ||
            (!until && each.clock > clock.clock && each.line - clock.line < 6 && !clockRole(each))),
      );
    const other = own.find(
      (each) =>
        each.date !== endDate &&
        (each.isInTrip || !date.isInTrip) &&
        !chosen.some((one) => one.date.date === each.date),
    );
    const reasons: [string, string | false | undefined][] = [
      [
        "The date",
        date.doubt ??
          (isAside(date) ? "It may be the day of ordering, or a deadline." : undefined) ??
          (other && `The file also mentions ${other.date}.`),
      ],
      [
        "The time",
        rival
          ? `The file also mentions ${rival.clock}.`
          : !found && clocks.length > 0 && "The file does not say clearly when it starts.",
      ],
      [
        "The tickets",
        chosen.length > 1 && "The file seems to hold several, so check each one's name and time.",
      ],
    ];
    const doubts = reasons.flatMap(([about, reason]): ReservationDoubt[] =>
      reason ? [{ about, reason }] : [],
    );
    return {
      start: { date: date.date, clock: clock?.clock, offset: clock?.offset },
      end:
        until || endDate > date.date
          ? { date: endDate, clock: until?.clock, offset: until?.offset }
          : undefined,
      minutes: chosen.length === 1 ? minutesIn(sheet) : undefined,
      firmness: (clock ? 2.5 : 1.5) - (other || lastDay ? 1 : 0),
      section:
        chosen.length === 1
          ? WHOLE
          : {
              first: blockStart(date, chosen[index - 1]?.date),
              last: blockStart(chosen[index + 1]?.date, date) - 1,
            },
      spans: [date],
      doubts,
    };
  });
}
