import { mapInSteps, type Steps } from "@/lib/steps";
import type { Reading } from "../reading";
import { sentencesOf } from "./clauses";
import { intentsIn } from "./intents";
import type { Intent } from "./labels";
import type { Cast } from "./role-features";
import { castRoles } from "./roles";
import { Sentence } from "./sentence";

const CASTS_REMEMBERED = 20;

/** Gives each sentence its intents, and each span its role. `supposed` is an intent to read the message as having. */
export function* interpret(reading: Reading, supposed?: Intent): Steps<void> {
  let end = 0;
  const parts = yield* mapInSteps(sentencesOf(reading.tokens), (tokens) => {
    const start = (end += tokens.length) - tokens.length;
    const beliefs = supposed ? new Map([[supposed, 1]]) : intentsIn(reading, tokens, start);
    const sentence = new Sentence(beliefs, tokens.length === reading.tokens.length);
    for (const token of tokens) token.sentence = sentence;
    reading.sentences.push(sentence);
    return { tokens, start, sentence };
  });
  let earlier: Cast[] = [];
  for (const [at, part] of parts.entries()) {
    yield;
    const { sentence } = part;
    // "You've convinced me about Delphi. As a day trip only."
    sentence.leansOn = [parts[at - 1], parts[at + 1]].flatMap((other) =>
      other && !other.tokens.some(({ meaning }) => meaning && meaning.kind !== "used") ? other.sentence : [],
    );
    earlier = [...earlier, ...castRoles(reading, part, earlier, !!supposed)].slice(-CASTS_REMEMBERED);
  }
}
