import { lineOf } from "../grammar/line";
import type { Token } from "../grammar/meaning";
import type { Reading } from "../reading";
import { sentencesOf } from "./clauses";
import { intentsIn } from "./intents";
import { type Intent, INTENTS_OF, type Role, sortOf } from "./labels";
import { isPutAsAQuestion, isPutAsARemark, plainRoleOf } from "./plain-cues";
import type { Cast } from "./role-features";
import { castRoles } from "./roles";
import { BELIEF, Sentence } from "./sentence";

/** These change nothing that the traveller stated of the trip, and so are done even where they come in a remark. */
const WITHIN_A_DAY = /^(see|skip|move|keep|on|light|free)$/;
/** Below this share, a role is in doubt. */
const SURE_ROLE = 0.55;
/** Below this share, it takes a sure intent to back it. */
const FAIR_ROLE = 0.72;
/** From this share on, it needs no intent to back it. */
const CERTAIN_ROLE = 0.92;
const CASTS_REMEMBERED = 20;

/** The share of a span's role, with those of the roles that would come to the same in this trip. */
function shareOf({ before }: Reading, { role, roles }: Token): number {
  const alike: Role[][] =
    before.stops.length > 1
      ? []
      : [
          ["length", "nights"],
          ["go", "arrive"],
          ...(before.stops[0] ? [] : [["to", "stop", "add", "exit"] as Role[]]),
        ];
  const same = alike.find((group) => group.some((each) => each === role)) ?? [role ?? "aside"];
  return same.reduce((sum, each) => sum + (roles?.get(each) ?? 0), 0);
}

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
  if (role === plainRoleOf(reading, index)) return false;
  const share = shareOf(reading, token);
  const intents = reading.trip && INTENTS_OF[role];
  const backing = intents ? sentence.backs(intents) : undefined;
  const isUnbacked = (backing ?? 1) < (share < FAIR_ROLE ? BELIEF.sure : BELIEF.possible);
  const needsMore = sortOf(token) === "number" && (backing ?? 0) < CERTAIN_ROLE;
  return share < (needsMore ? FAIR_ROLE : SURE_ROLE) || (isUnbacked && share < CERTAIN_ROLE);
}

/** Gives each sentence its intents, and each span its role. `supposed` is an intent to read the message as having. */
export function interpret(reading: Reading, supposed?: Intent): void {
  let end = 0;
  const parts = sentencesOf(reading.tokens).map((tokens) => {
    const start = (end += tokens.length) - tokens.length;
    const beliefs = supposed ? new Map([[supposed, 1]]) : intentsIn(reading, tokens, start);
    const sentence = new Sentence(beliefs, tokens.length === reading.tokens.length);
    for (const token of tokens) token.sentence = sentence;
    reading.sentences.push(sentence);
    return { tokens, start, sentence };
  });
  let earlier: Cast[] = [];
  for (const [at, part] of parts.entries()) {
    const { tokens, start, sentence } = part;
    // "You've convinced me about Delphi. As a day trip only."
    sentence.leansOn = [parts[at - 1], parts[at + 1]].flatMap((other) =>
      other && !other.tokens.some(({ meaning }) => meaning && meaning.kind !== "used") ? other.sentence : [],
    );
    earlier = [...earlier, ...castRoles(reading, part, earlier, !!supposed)].slice(-CASTS_REMEMBERED);
    const isUnsure = mayNotBeARequest(reading, tokens, start, sentence);
    for (const [index, token] of tokens.entries())
      if (token.role)
        token.isDoubtful =
          isInDoubt(reading, token, start + index, sentence) || (isUnsure && !WITHIN_A_DAY.test(token.role));
  }
}
