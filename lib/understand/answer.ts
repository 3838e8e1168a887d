import { z } from "zod";
import { fold } from "@/lib/trip/fold";
import { describePlace, findArea } from "@/lib/atlas/places";
import { briefSchema } from "@/lib/trip/brief";
import type { Question } from "@/lib/trip/question";
import type { State } from "@/lib/trip/state";
import { applyRules } from "./grammar/rule";
import { tokenise } from "./grammar/tokens";
import { readPlaces } from "./places/read-places";
import { dateRules, rangeRules } from "./readers/dates";
import { moneyRules } from "./readers/money";
import { namedDayRules, periodRules } from "./readers/periods";
import { type Context, Reading } from "./reading";
import { isFiller } from "./words/filler";

/** The message that raised a question, which is read again with the answer in place of its doubtful words. */
export const pendingSchema = z.object({
  text: z.string(),
  start: z.int(),
  end: z.int(),
  before: briefSchema,
});
export type Pending = z.infer<typeof pendingSchema>;

/** The words to put in the gap, and what else the reply says. */
type Answer = { words: string; rest: string };

const POSITION =
  /^(?:(?:lets|go|with|take|do|ill|i|like|pick|choose|the|number|option|ok|yes) )*(?:(\d)(?:th)?|(last|latter)|(former))(?: (?:1|option|choice|please|sounds|looks|good|great|thanks))*$/;

/** The choice that a reply picks: by its position, in full, or by words that only it has. */
function pick(reply: string, choices: string[]): string | undefined {
  const symbols = (text: string) =>
    tokenise(text)
      .map(({ symbol }) => symbol)
      .filter((symbol) => !/^[.,]$/.test(symbol));
  const said = symbols(reply);
  const [, position, last, former] = POSITION.exec(said.join(" ")) ?? [];
  // Among dates, "the 2nd" is a day before it is a position.
  const day = /\b(\d)(?:st|nd|rd|th)\b/i.exec(reply)?.[1];
  const dated = position ? choices.find((choice) => choice.includes(`day ${day} `)) : undefined;
  if (dated) return dated;
  if (position || last || former) return last ? choices.at(-1) : choices[former ? 0 : Number(position) - 1];
  const exact = choices.find((choice) => fold(choice) === fold(reply));
  if (exact) return exact;
  if (said.some((word) => /^(not|except|neither)$/.test(word))) return undefined;
  const telling = said.filter(
    (word) => (!isFiller(word) && word !== "1") || word === "may" || word === "new",
  );
  const areas = findArea(telling.join(" ") || reply).map(({ name }) => fold(name));
  const fitting = choices.filter(
    (choice) =>
      areas.some((area) => fold(choice).endsWith(area)) ||
      (telling.length > 0 &&
        telling.every((word) => symbols(choice).includes(word.replace(/(?<=\d)th$/, "")))),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

function pickInFirstClause(reply: string, choices: string[]): Answer | undefined {
  const whole = reply.length <= 300 ? pick(reply, choices) : undefined;
  if (whole) return { words: whole, rest: "" };
  const [clause = ""] = reply.slice(0, 100).split(/[,.;]| and | but /);
  const words = pick(clause, choices);
  const rest = reply.slice(clause.length);
  // "Springfield, Oregon" is not the listed Springfield with something after it.
  return words && findArea(rest).length === 0 && !/^\W*and\b/.test(rest) ? { words, rest } : undefined;
}

const FILLS = new Map(
  Object.entries({ place: /<(place|area)>/, date: /<(date|range|period)>/, currency: /<money>/ }),
);

export function readAnswer(
  reply: string,
  question: Question,
  pending: Pending,
  context: Context,
): Answer | undefined {
  const picked = pickInFirstClause(reply, question.choices ?? []);
  if (picked) return picked;
  const doubted = pending.text.slice(pending.start, pending.end);
  const text =
    question.about === "currency" && !/\d/.test(reply) ? `${doubted} ${reply.replace(/^in /i, "")}` : reply;
  const reading = new Reading(text, tokenise(text), pending.before, context);
  applyRules(reading, [...moneyRules, ...namedDayRules, ...dateRules, ...rangeRules, ...periodRules]);
  readPlaces(reading);

  const { tokens } = reading;
  const fits = (at: number) => FILLS.get(question.about)?.test(reading.symbolAt(at)) ?? false;
  const first = tokens.findIndex((_, at) => fits(at));
  const lead = tokens.slice(0, Math.max(0, first)).map(({ symbol }) => symbol);
  // "From Boston" answers another question, unless it was the origin that was in doubt.
  const otherRole = lead.some(
    (word) =>
      /^(from|back|returning|add|drop|not|except)$/.test(word) &&
      !new RegExp(`${word}\\W*(the )?$`, "i").test(pending.text.slice(0, pending.start)),
  );
  if (
    first < 0 ||
    otherRole ||
    lead.some((word) => word.startsWith("<")) ||
    (question.about === "place" && reading.symbolAt(first + 1) === "to" && fits(first + 2))
  )
    return undefined;
  let last = first;
  while (fits(last + 1) || (/^(,|and|then)$/.test(reading.symbolAt(last + 1)) && fits(last + 2)))
    last += fits(last + 1) ? 1 : 2;
  const words = text.slice(tokens[first]?.start, tokens[last]?.end);
  // An unlisted state or country narrows the name that was asked about.
  const narrows =
    first === last &&
    reading.symbolAt(first) === "<area>" &&
    findArea(doubted).length === 0 &&
    !!question.choices;
  return { words: narrows ? `${doubted}, ${words}` : words, rest: text.slice(tokens[last]?.end) };
}

/** A short reply in full: "the second one" as the place that it picks, "4" as "4 nights". */
export function expandReply(reply: string, { question, suggestions, brief }: State): string {
  if (suggestions?.length && !brief?.stops.length) {
    const picked = pickInFirstClause(
      reply,
      suggestions.map(({ place }) => describePlace(place)),
    );
    if (picked && findArea(reply).length === 0) return `to ${picked.words}${picked.rest}`;
  }
  const about = question?.about.split(" ") ?? [];
  if (/^\s*\w+\W*$/.test(reply) && /^\d+$/.test(tokenise(reply)[0]?.symbol ?? "")) {
    if (about.includes("return")) return `${tokenise(reply)[0]?.symbol} nights`;
    if (about.includes("party")) return `${tokenise(reply)[0]?.symbol} adults`;
    if (about.includes("budget")) return `budget ${reply}`;
  }
  const [count, ...ages] =
    reply.length < 60 ? tokenise(reply).filter(({ symbol }) => !/^([,.]|and|aged|ages)$/.test(symbol)) : [];
  if (about.includes("children") && ages.length > 1 && count?.symbol === `${ages.length}`)
    return `${ages.length} kids aged ${ages.map(({ symbol }) => symbol).join(", ")}`;
  if (
    (about.includes("children") || brief?.childrenOfUnknownAge) &&
    /^(and|[\d\s,&.])+$/.test(reply.slice(0, 60)) &&
    /\d/.test(reply)
  )
    return `aged ${reply}`;
  if (about.includes("day") && question?.choices && reply.length < 30 && !/^make/i.test(reply))
    return `Make ${reply} ${question.choices[0]?.split(" ").at(-1)}`;
  return (about.includes("route") && question?.choices && pick(reply, question.choices)) || reply;
}
