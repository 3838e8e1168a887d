import { z } from "zod";
import { findArea } from "@/lib/atlas/areas";
import { finish } from "@/lib/steps";
import { briefSchema } from "@/lib/trip/brief";
import type { Question } from "@/lib/trip/dialogue/question";
import { type Answer, pickInFirstClause, picksAll } from "./choices";
import { applyRules } from "./grammar/rule";
import { tokenise } from "./grammar/tokens";
import { type Context, Reading } from "./reading";
import { moneyRules } from "./spans/money";
import { readPlaces } from "./spans/places/read-places";
import { dateRules } from "./spans/when/dates";
import { feastRules } from "./spans/when/feasts";

/** The message that raised a question, which is read again with the answer in place of its doubtful words. */
export const pendingSchema = z.object({
  text: z.string(),
  start: z.int(),
  end: z.int(),
  before: briefSchema,
  /** The question has been put a second time. */
  isRepeated: z.boolean().optional(),
});
export type Pending = z.infer<typeof pendingSchema>;

const FILLS = new Map(
  Object.entries({ place: /<(place|area)>/, date: /<(date|range|period)>/, currency: /<money>/ }),
);

const REFUSES_ALL = /^\W*(no\W+)?(none|neither)( of (those|these|them|the above))?\s*([,.!]|$)/i;

/** "Vienna or Budapest" may become two stops, but a trip has only one place to leave from. */
function bothPlaces(reply: string, doubted: string, { text, start }: Pending): Answer | undefined {
  const words = doubted.replace(/,? (or|vs\.?|versus|maybe|(but )?I want) /i, " and ");
  const rest = /\bboth(?: of them| cities| places)?(?: please)?\s*([,.!?].*)?$/is.exec(reply);
  const isOrigin = /\b(from|out of|leaving|departing)( either)?\W*$/i.test(text.slice(0, start));
  return picksAll(reply) && rest && words !== doubted && !isOrigin
    ? { words, rest: rest[1] ?? "" }
    : undefined;
}

export function readAnswer(
  reply: string,
  question: Question,
  pending: Pending,
  context: Context,
): Answer | undefined {
  const picked = pickInFirstClause(reply, question.choices ?? []);
  if (picked) return picked;
  const doubted = pending.text.slice(pending.start, pending.end);
  const both = question.about === "place" && bothPlaces(reply, doubted, pending);
  if (both) return both;
  const text =
    question.about === "currency" && !/\d/.test(reply) ? `${doubted} ${reply.replace(/^in /i, "")}` : reply;
  const reading = new Reading(text, tokenise(text), pending.before, context);
  applyRules(reading, [...feastRules, ...moneyRules, ...dateRules]);
  finish(readPlaces(reading));

  const { tokens } = reading;
  const fits = (at: number) => FILLS.get(question.about)?.test(reading.symbolAt(at)) ?? false;
  const first = tokens.findIndex((_, at) => fits(at));
  const refusal = question.about === "place" && first < 0 && REFUSES_ALL.exec(reply);
  if (refusal) return { words: "", rest: reply.slice(refusal[0].length) };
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
