import { addDays } from "@/lib/trip/time";
import { addMonths, partsOf } from "../calendar";
import type { Meaning, MeaningOf } from "../grammar/meaning";
import { rule } from "../grammar/rule";

function length(count: number, unit: string): Meaning | false {
  if (!(count < 10_000)) return false;
  if (unit === "fortnight") return { kind: "length", count: count * 2, unit: "week" };
  const known = (["day", "night", "week", "month"] as const).find((name) =>
    name.startsWith(unit.replace(/s$/, "")),
  );
  return known ? { kind: "length", count, unit: known } : false;
}

export function daysIn({ count, unit }: MeaningOf<"length">): number {
  return Math.round(count * { day: 1, night: 1, week: 7, month: 30, weekend: 1 }[unit]);
}

/** Five days hold four nights, but a week away is seven. */
export function nightsIn(meaning: MeaningOf<"length">): number {
  return Math.max(0, daysIn(meaning) - (meaning.unit === "day" ? 1 : 0));
}

const UNIT = "unit:(day|days|night|nights|week|weeks|month|months|fortnight)";

export const lengthRules = [
  rule(
    "# (days|day|d) (and|,|/)? n:# (nights|night|n)|m:# (nights|night|n) (and|,|/)? # (days|day|d)",
    (match) => length(match.number("n") ?? match.number("m") ?? 0, "night"),
  ),
  rule("(a|one) week and a half", () => length(10, "night")),
  rule(`n:# (-|to|or) # ${UNIT}`, (match, reading) => {
    reading.assume(`I took “${match.text()}” as ${match.number("n")} ${match.words("unit")}.`);
    return length(match.number("n") ?? 0, match.words("unit"));
  }),
  rule(
    `not-after((swap|switch|flip) (the|those|these)) n:# half:(and a half)? (full|whole)? -? ${UNIT} long?`,
    (match) => length((match.number("n") ?? 0) + (match.has("half") ? 0.5 : 0), match.words("unit")),
  ),
  rule("n:# unit:(d|n)", (match) => length(match.number("n") ?? 0, match.words("unit"))),
  rule(`a? vague:(couple|few) of? ${UNIT}`, (match, reading) => {
    const count = match.words("vague") === "few" ? 3 : 2;
    reading.assume(`I took “${match.text()}” as ${count}.`);
    return length(count, match.words("unit"));
  }),
  rule("a? day trip|(for|just) the day|same day return|(back|return*) on? the? same day", () =>
    length(1, "day"),
  ),
  rule(
    "(a|an) (full|whole)? unit:(day|night|week|month|fortnight) not-before(flight|train|out|off|free|life|market|tour|bus) long?",
    (match) => length(1, match.words("unit")),
  ),
  rule("fortnight|weeklong|week long|for the week|^ week before(in)", (match) =>
    length(match.words() === "fortnight" ? 2 : 1, "week"),
  ),
  rule("overnight before(in|stay|trip)|for the night", () => length(1, "night")),
  rule("(a|the)? long:long? weekend", (match) => ({
    kind: "length",
    count: match.has("long") ? 3 : 2,
    unit: "weekend",
  })),
  rule(
    "in (about|around)? <length> not-before(<period>) (time|from now|from <date>)?|<length> from (now|<date>)",
    (match, reading) => {
      const span = match.one("length");
      const [from] = match.all("date");
      // "Three cities in ten days" is a length, and so is "ten days from 3 May".
      const counted =
        /^(now|time|today|tomorrow)$/i.test(match.text().split(/\W/).at(-1) ?? "") ||
        /^(leave|leaving|departing|depart|go|going|fly|flying|starting|out|off)$/.test(
          reading.symbolAt(match.span[0] - 1),
        );
      if (!counted || (from && (span.unit !== "week" || reading.symbolAt(match.span[0] - 1) === "for")))
        return false;
      const start = (from && reading.dateOf(from.day)) ?? reading.today;
      return {
        kind: "date",
        day: partsOf(
          span.unit === "month"
            ? addMonths(start, Math.min(Math.round(span.count), 120))
            : addDays(start, Math.min(daysIn(span), 3650)),
        ),
      };
    },
  ),
];
