import { lineOf } from "../grammar/line";
import type { Token } from "../grammar/meaning";
import type { Reading } from "../reading";
import { sentencesOf } from "./clauses";
import { INTENTS_OF } from "./labels";
import { isPutAsAQuestion, isPutAsARemark, plainRoleOf } from "./plain-cues";
import { BELIEF, type Sentence } from "./sentence";

/** These change nothing that the traveller stated of the trip, and so are done even where they come in a remark. */
const WITHIN_A_DAY = /^(see|skip|move|keep|on|light|free)$/;
/** Below this share, a role is in doubt. */
const SURE_ROLE = 0.48;
/** Below this share, it takes a sure intent to back it. */
const FAIR_ROLE = 0.72;
/** From this share on, it needs no intent to back it. */
const CERTAIN_ROLE = 0.92;
/** A month or a season that is backed less than this is likely part of something else: "the summer cottage". */
const NO_BACKING = 0.05;

function mayNotBeARequest(reading: Reading, tokens: Token[], start: number, sentence: Sentence): boolean {
  if (sentence.means("what_if")) return false;
  const [first = "none"] = sentence.ranked;
  const isPlainly = !/^(none|ask_)/.test(first) && sentence.belief(first) >= CERTAIN_ROLE;
  return (
    isPutAsAQuestion(reading, start) ||
    (!isPlainly && isPutAsARemark({ tokens, line: lineOf(tokens) })) ||
    sentence.belief("what_if") >= BELIEF.likely
  );
}

/** Whether the two classifiers and the rules fall short of agreeing on a span's role. */
function isInDoubt(reading: Reading, token: Token, index: number, sentence: Sentence): boolean {
  const { role = "aside" } = token;
  // "Friends urge us to add Tokyo" has the plain words of a request, and is none.
  const isOverruled =
    !!reading.trip &&
    sentence.ranked[0] === "none" &&
    sentence.backs(INTENTS_OF[role] ?? ["none"]) < BELIEF.likely;
  if (role === plainRoleOf(reading, index)) return isOverruled && role !== "aside";
  const share = token.share ?? 1;
  const intents = reading.trip && INTENTS_OF[role];
  const backing = intents ? sentence.backs(intents) : undefined;
  const isUnbacked = (backing ?? 1) < (share < FAIR_ROLE ? BELIEF.sure : BELIEF.possible);
  if ((backing ?? 1) < NO_BACKING && !WITHIN_A_DAY.test(role) && token.symbol === "<period>") return true;
  return share < SURE_ROLE || (isUnbacked && share < CERTAIN_ROLE);
}

/** Marks the spans whose roles are not to be acted on without asking. */
export function markDoubts(reading: Reading): void {
  let end = 0;
  for (const tokens of sentencesOf(reading.tokens)) {
    const start = (end += tokens.length) - tokens.length;
    const sentence = tokens[0]?.sentence;
    if (!sentence) continue;
    const isUnsure = mayNotBeARequest(reading, tokens, start, sentence);
    for (const [index, token] of tokens.entries())
      if (token.role)
        token.isDoubtful =
          isInDoubt(reading, token, start + index, sentence) || (isUnsure && !WITHIN_A_DAY.test(token.role));
  }
}
