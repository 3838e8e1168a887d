/** What a follow-up says outright of a place outranks the role that the learned reader guessed for it. */
import { destinationFor } from "@/lib/atlas/guide/guide";
import { meaningOf, type Token } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { cue } from "../../grammar/rule";
import { isPutAsAQuestion, isPutAsARemark } from "../../learned/plain-cues";
import type { Reading } from "../../reading";
import { isNegated } from "../../words/negation";
import { isSamePlace } from "./settle-place";

/** The stop that a name is of: in the trip as it was, or in another brief. */
export const stopNamedBy = ({ before }: Reading, token: Token, { stops } = before) =>
  stops.find((stop) =>
    meaningOf(token, "place")?.candidates.some(({ place }) => isSamePlace(place, stop.place)),
  );

/** "Can we fly into Bergamo?" asks for it, and neither "is there a flight to it?" nor "we did last year" does. */
export function isAskedFor(reading: Reading, index: number): boolean {
  const { sentence } = reading.tokens[index] ?? {};
  const start = reading.tokens.findIndex((token) => token.sentence === sentence);
  return (
    !sentence?.isQuestion &&
    !isNegated(reading, index) &&
    !isPutAsAQuestion(reading, start) &&
    !isPutAsARemark(reading.wordsOf(sentence))
  );
}

const STAY = "((stay*|sleep*|remain*|be based) (in|at)|keep*)";
const isKept = cue(
  `after(not-after((of|than|skip|cancel|drop|the|our|my|remove) (the|our|my)?) ${STAY} the?) <place> not-before(out|off|for (next|another))`,
);
const SPARED = "after((dont|not|never) (want to)? (drop|remove|skip|cut|lose) the?)";
const PUT_RIGHT = `after(^ no ,? (we|were|i|im)? (are|am|want to)? ${STAY} the?)`;
const isSpared = cue(SPARED);
/** The negative in these refuses a change, and not the place. */
const isDefended = cue(anyOf(SPARED, PUT_RIGHT));
const isInsistedOn = cue(
  anyOf(SPARED, `after(still (want*|like|need*|going|plan*)? to? (${STAY}|go to|visit)? the?)`, PUT_RIGHT),
);
export const isMissed = cue(
  "after((you|youve|you have) (missed|forgot*|left out|dropped|skipped|removed) out? the?)|after(cant go to) <place> and (skip|miss|not)",
);

const isVisited = cue(
  "after((add|see|visit*|including|do|skip|drop|miss) the?) <place> not-before(for? <length>)",
);
const isSkipped = cue("after(skip|drop|miss)");

/**
 * The atlas locates a park at the town where its visitors sleep, but adding or skipping Arches must not change the stay
 * in Moab.
 */
function readParksAtStops(reading: Reading): void {
  for (const [index, token] of reading.tokens.entries()) {
    const stop = stopNamedBy(reading, token);
    const park = meaningOf(token, "place")?.candidates[0]?.place;
    if (!stop || !park?.name.endsWith(" Park") || stop.place.name === park.name || !isVisited(reading, index))
      continue;
    const guide = destinationFor(park);
    const name = (guide?.name === park.name && guide.sights[0]?.name) || park.name;
    const isRefused = isSkipped(reading, index);
    const role = !isRefused
      ? "see"
      : token.role === "drop" && !reading.line.symbols.has("cant")
        ? "skip"
        : "aside";
    const item = reading.trip?.items.find(({ title }) => title === name);
    Object.assign(token, {
      symbol: "<sight>",
      meaning: { kind: "sight", name, item },
      role,
      isDoubtful: false,
    });
    if (role === "see" && name !== park.name) reading.assume(`For ${park.name}, I took ${name}.`);
    reading.rewrite(reading.tokens);
  }
}

export function heedPlainWords(reading: Reading): void {
  if (!reading.trip) return;
  readParksAtStops(reading);
  const hasOne = reading.before.stops.length === 1;
  for (const [index, token] of reading.tokens.entries()) {
    if (token.symbol !== "<place>" || !token.role) continue;
    const isStop = !!stopNamedBy(reading, token);
    const settle = (role: Token["role"]) => Object.assign(token, { role, isDoubtful: false });
    if (isMissed(reading, index)) {
      if (isStop) settle("stop");
      else if (token.role === "drop" && meaningOf(token, "place")) settle("add");
    } else if (!isDefended(reading, index) && !isAskedFor(reading, index)) continue;
    else if (isStop && (isKept(reading, index) || isInsistedOn(reading, index))) {
      const isAllItSays = reading
        .having("nights", "length", "longer", "shorter", "drop", "to", "add")
        .every((spot) => spot.token === token || spot.token.sentence !== token.sentence);
      if (token.role !== "drop" && (!isAllItSays || !isInsistedOn(reading, index))) continue;
      settle("stop");
      if (!isAllItSays) continue;
      settle("aside");
      for (const word of reading.tokens)
        if (!word.meaning && word.sentence === token.sentence) reading.spent.add(word);
      reading.spent.add(token);
      reading.assume(`${stopNamedBy(reading, token)?.place.name} stays in the trip.`);
    } else if (
      !isStop &&
      isInsistedOn(reading, index) &&
      !isSpared(reading, index) &&
      token.role !== "outing"
    )
      settle(hasOne && isKept(reading, index) ? "to" : "add");
  }
}

export const insistsOn = (reading: Reading, index: number) =>
  isInsistedOn(reading, index) && isKept(reading, index);
