import { LIMITS } from "@/lib/trip/limits";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { describeDate } from "../calendar";
import { countIn, type Match } from "../grammar/match";
import type { SaidDay } from "../grammar/meaning";
import { rule } from "../grammar/rule";
import type { Reading } from "../reading";
import { resolveDay } from "../spans/when/resolve-day";

/** The days of each alternative, with the month that only one of them names: "the 3rd or 4th of May". */
function daysOf(match: Match): SaidDay[][] {
  const said = match.tokens().flatMap(({ symbol, meaning }): SaidDay[][] => {
    if (meaning?.kind === "range") return [[meaning.first, meaning.last]];
    if (meaning?.kind === "date") return [[meaning.day]];
    return /^\d/.test(symbol) ? [[{ day: Number.parseInt(symbol) }]] : [];
  });
  const monthOf = (days: SaidDay[]) => days.find(({ month }) => month)?.month;
  return said.map((days) =>
    days.map((day) =>
      day.day ? { ...day, month: day.month ?? monthOf(days) ?? monthOf(said.flat()) } : day,
    ),
  );
}

function askWhichDate(match: Match, reading: Reading): false | void {
  const [first, last] = [match.tokens()[0], match.tokens().at(-1)];
  const isOfTheTrip = match.tokens().some(({ role }) => role === "go" || role === "back");
  if (!first || !last || !isOfTheTrip || reading.doubts.length > 0) return false;
  const earlier = reading.tokens
    .slice(0, match.span[0])
    .findLast(({ symbol }) => symbol === "<date>")?.meaning;
  const from = earlier?.kind === "date" ? reading.dateOf(earlier.day) : undefined;
  const choices = daysOf(match).map((days) => {
    const dates: string[] = [];
    for (const day of days) {
      const after = dates[0] ?? from;
      const date = after
        ? resolveDay(day, { today: reading.today, from: after })
        : resolveDay(day, { today: reading.today, near: reading.before.departDate });
      if (date) dates.push(date);
    }
    return dates.map(describeDate).join(" to ");
  });
  reading.doubt({
    about: "date",
    text: `You wrote “${match.text()}”. Which shall I plan for?`,
    choices: choices.filter(Boolean),
    gap: { start: first.start, end: last.end },
  });
}

/** "Sorry, I meant four" does not say four of what. */
const bareCountRule = rule(
  "^ (sorry ,?)? (make (it|that)|(i|we) meant) n:# before($|please|instead)",
  (match, reading) => {
    const count = countIn(match);
    if (!reading.trip || count > LIMITS.travellers || count < 1 || !Number.isInteger(count)) return false;
    const options: Choice[] = [
      { label: `${count} travellers`, operations: [{ op: "change_party", how: "set", people: count }] },
      { label: `${count} nights`, operations: [{ op: "set_length", nights: count }] },
    ];
    reading.doubt(ask("which", `${count} travellers, or ${count} nights?`, options));
  },
);

/** "Friday or Saturday" leaves a choice open, and the traveller should be the one to make it. */
export const alternativeRules = [
  bareCountRule,
  rule(
    "not-after(not|no|except) (<range>|<date>|the? (#th|#)) or (on|else|maybe)? (<range>|<date>)|<date> or the? (#th|# $)",
    askWhichDate,
  ),
  rule("not-after(<people>) least:# (or|-) <people>", (match, reading) => {
    const counts = [match.number("least"), match.one("people").count];
    if (match.tokens().at(-1)?.role !== "with" || match.one("people").are === "children") return false;
    const options = counts.map((people): Choice => ({
      label: `${people} people`,
      operations: [{ op: "change_party", how: "set", people }],
    }));
    reading.doubt(ask("party", `You wrote “${match.text()}”. How many shall I plan for?`, options));
  }),
];
