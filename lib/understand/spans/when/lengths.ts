import type { MeaningOf } from "../../grammar/meaning";
import { cue, rule } from "../../grammar/rule";

function length(count: number, unit: string): MeaningOf<"length"> | false {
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

const followsTravel = cue(
  "after((leave|go|fly|head|set|come|get|arrive|travel|return|depart|start) (out|off|in|there|back|home)? on?) not-before(the _ _ (the|my|our|<date>))",
);

const UNIT = "unit:(day|days|night|nights|week|weeks|month|months|fortnight)";

/** In "a relaxed week" there is a length, and in "a flight that week" none. */
const NOT_A_QUALITY =
  "(different|later|earlier|other|per|each|every|that|the|this|next|last|same|of|in|for|fashion|holy|golden)";

export const lengthRules = [
  rule("# (days|nights|weeks|times) off? (a|per|each|every) (week|month|year)"),
  // A rate is no length of stay.
  rule(
    "after(<money> (pp|each|max|per person)?|thing*|sight*|activity|activities|stop*|attraction*|spot*|than 1) (a|per|each|/) (day|night)",
  ),
  rule(
    `((n:#|an|a|a couple:couple of?) (more|extra|additional|further|spare|less:(less|fewer))|another n:#?|extra) (${UNIT} not-before(trip|out)|not-after(another|extra) before(in))`,
    (match) => {
      const span = length(match.number("n") ?? (match.has("couple") ? 2 : 1), match.words("unit") || "night");
      return span && { ...span, sign: match.has("less") ? -1 : 1 };
    },
  ),
  rule(
    "the ((week|weekend) (after|before) that?|(following|previous) (week|weekend)) not-before(the|<date>|<period>|we|i|my|our)",
    (_, { before }) => !!(before.departDate ?? before.window) && length(1, "week"),
  ),
  rule(
    "after((back|return*|home) on?) the? (next day|following day|day after)",
    (_, { before }) => !before.returnDate && length(1, "night"),
  ),
  // With dates already, "head out the day before" and "come home the next day" move them.
  rule(
    "the (day|night) (before|after)|the (next|following|previous) day",
    (match, reading) =>
      !!reading.before.departDate && followsTravel(reading, match.span[0]) && length(1, "day"),
  ),
  rule(
    "(give or take|plus or minus|and /? -) (a|#|a few|a couple of?) (day|days)|not-after(add*|extend*|by|on|trim|cut) (a|#) (day|days) either (side|way)",
  ),
  rule(
    "# (days|day|d) (and|,|/)? n:# (nights|night|n)|m:# (nights|night|n) (and|,|/)? # (days|day|d)",
    (match) => length(match.number("n") ?? match.number("m") ?? 0, "night"),
  ),
  rule("after(got|have|take*) a week before(off)", () => length(1, "week")),
  rule("half a month", () => length(15, "night")),
  rule("(a|one) week and a half", () => length(10, "night")),
  rule(`(n:# (-|to|or) #|not-before(1/2) n:#/#) ${UNIT}`, (match) =>
    length(match.number("n") ?? 0, match.words("unit")),
  ),
  rule(
    `not-after((swap|switch|flip) (the|those|these)) n:# half:(and a half)? (full|whole)? -? ${UNIT} not-before(trips) long?`,
    (match) => length((match.number("n") ?? 0) + (match.has("half") ? 0.5 : 0), match.words("unit")),
  ),
  rule("n:# unit:(d|n)", (match) => length(match.number("n") ?? 0, match.words("unit"))),
  rule(`a? vague:(couple|few) of? ${UNIT}`, (match) =>
    length(match.words("vague") === "few" ? 3 : 2, match.words("unit")),
  ),
  rule("same day return|(back|return*) on? the? same day", () => length(1, "day")),
  rule(
    "not-after(# not-before(people|adult*|for|of us) _ before(a day)) not-before(a day (at|on|by|of) (the|a)) (a|an) (full|whole)? unit:(day|night|week|month|fortnight) not-before(trip|flight|train|not-after((knock|shave|chop) a _) off not-before(_)|off (on|for|in|work)|free|life|market|tour|bus) long?",
    (match) => length(1, match.words("unit")),
  ),
  rule(`after((a|an|one) not-before(${NOT_A_QUALITY}) _ (,|and)? not-before(${NOT_A_QUALITY}) _?) week`, () =>
    length(1, "week"),
  ),
  rule("fortnight|weeklong|week long|for the week|^ week before(in)", (match) =>
    length(match.words() === "fortnight" ? 2 : 1, "week"),
  ),
  rule(
    "overnight before(in|stay|trip)|(for|stay*) the night not-before(of|before|after)|after(stay*) overnight",
    () => length(1, "night"),
  ),
  rule(
    "not-after(within|under|than|next) n:(24|36|48|72) (hours|hour|h) not-before(flight*|away|layover|from|of|before)",
    (match) => length(Math.ceil((match.number("n") ?? 0) / 24), "night"),
  ),
  rule("weeks:<length> (and|plus) days:<length> not-before(in|at|on|<place>)", (match) => {
    const [weeks, days] = [match.one("length", "weeks"), match.one("length", "days")];
    return weeks.unit === "week" && days.unit !== "week" && length(daysIn(weeks) + daysIn(days), "night");
  }),
  rule("after(<length>) (instead of|rather than|not) # $"),
  rule("(a|the)? long:long? weekend", (match) => ({
    kind: "length",
    count: match.has("long") ? 3 : 2,
    unit: "weekend",
  })),
];
