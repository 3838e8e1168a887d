import { findArea } from "@/lib/atlas/areas";
import { fold } from "@/lib/trip/basics/fold";
import { tokenise } from "./grammar/tokens";
import { isFiller } from "./words/filler";

/** The words to put in the gap, and what else the reply says. */
export type Answer = { words: string; rest: string };

/** The last choice of a question that offers one change. */
export const KEEP = "No, leave it";

const POSITION =
  /^(?:(?:lets|go|with|take|do|ill|i|like|pick|choose|the|number|option|ok|yes) )*(?:(\d)(?:th)?|(last|latter)|(former))(?: (?:1|option|choice|please|sounds|looks|good|great|thanks))*$/;

const ALL = /^\W*(?:(?:actually|ok|oh|well|hmm|let['’]?s|can we|why not|do|maybe)\W+){0,3}(?:both|all)\b/i;
export const picksAll = (reply: string) => ALL.test(reply);

/** The choice that a reply picks: by its position, in full, or by words that only it has. */
export function pick(reply: string, choices: string[]): string | undefined {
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
  if (
    choices.filter((choice) => choice !== KEEP).length === 1 &&
    /^(yes|ok|sure|correct|right)( please)?$/.test(said.join(" "))
  )
    return choices[0];
  if (picksAll(reply)) return choices.find((choice) => /^(Both|All)/.test(choice));
  const exact = choices.find((choice) => fold(choice) === fold(reply));
  if (exact) return exact;
  if (said.some((word) => /^(not|except|neither)$/.test(word))) return undefined;
  const telling = said.filter(
    (word) => (!isFiller(word) && word !== "1") || /^(may|new|add|stop|instead)$/.test(word),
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

export function pickInFirstClause(reply: string, choices: string[]): Answer | undefined {
  const whole = reply.length <= 300 ? pick(reply, choices) : undefined;
  if (whole) return { words: whole, rest: "" };
  const [clause = ""] = reply.slice(0, 100).split(/[,.;]| and | but /);
  const words = pick(clause, choices);
  const rest = reply.slice(clause.length);
  // "Springfield, Oregon" is not the listed Springfield with something after it.
  return words && findArea(rest).length === 0 && !/^\W*and\b/.test(rest) ? { words, rest } : undefined;
}
