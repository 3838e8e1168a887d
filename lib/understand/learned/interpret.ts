import { mapInSteps, type Steps } from "@/lib/steps";
import { placeKey } from "@/lib/trip/basics/geo";
import type { Brief } from "@/lib/trip/brief";
import { meaningOf, type Token } from "../grammar/meaning";
import type { Reading } from "../reading";
import { sentencesOf } from "./clauses";
import { intentsIn } from "./intents";
import type { Intent } from "./labels";
import type { Cast } from "./role-features";
import { type Casting, castingsOf, castRoles } from "./roles";
import { weighTogether } from "./whole-message";
import { Sentence } from "./sentence";

const CASTS_REMEMBERED = 20;

function standingOf(token: Token, { origin, stops }: Brief): Token["standing"] {
  const places = meaningOf(token, "place")?.candidates.map(({ place }) => placeKey(place));
  if (!places) return undefined;
  if (stops.some(({ place }) => places.includes(placeKey(place)))) return "stop";
  return origin && places.includes(placeKey(origin)) ? "origin" : "new";
}

/** Gives each sentence its intents, and each span its role. `supposed` is an intent to read the message as having. */
export function* interpret(reading: Reading, supposed?: Intent): Steps<void> {
  if (reading.trip) for (const token of reading.tokens) token.standing ??= standingOf(token, reading.before);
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
  const all: Casting[][] = [];
  for (const [at, part] of parts.entries()) {
    yield;
    const { sentence } = part;
    // "You've convinced me about Delphi. As a day trip only."
    sentence.leansOn = [parts[at - 1], parts[at + 1]].flatMap((other) =>
      other && !other.tokens.some(({ meaning }) => meaning && meaning.kind !== "used") ? other.sentence : [],
    );
    const castings = castingsOf(reading, part, earlier, !!supposed);
    if (castings[0]?.casts.length) all.push(castings);
    earlier = [...earlier, ...(castings[0]?.casts ?? [])].slice(-CASTS_REMEMBERED);
  }
  for (const castings of reading.trip ? all : weighTogether(reading, all)) castRoles(castings);
}
