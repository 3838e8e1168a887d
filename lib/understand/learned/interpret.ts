import { readFileSync } from "node:fs";
import path from "node:path";
import { deserialize } from "node:v8";
import { once } from "@/lib/atlas/once";
import { placeKey } from "@/lib/trip/geo";
import { lineOf } from "../grammar/line";
import { meaningOf, type Token } from "../grammar/meaning";
import type { Reading } from "../reading";
import { scoresOf, sigmoid, softmax, type Weights } from "./classifier";
import { clausesOf, type Earlier, intentFeatures, roleFeatures, sentencesOf } from "./features";
import { type Intent, type Role, type Sort, sortOf } from "./labels";
import {
  countsThings,
  isPutAsAQuestion,
  isPutAsARemark,
  isPutAsASupposition,
  plainRoleOf,
} from "./plain-cues";
import { BELIEF, Sentence } from "./sentence";

/** Trained at set-up, by scripts/train-reader.ts. Next copies the file into a deployment because it can read this path. */
const models = once(
  () =>
    deserialize(readFileSync(path.join(process.cwd(), "generated/reader.bin"))) as Record<
      Sort | "intent",
      Weights
    >,
);

/** The intents that a sentence has where one of its spans plays this role. Other roles serve too many to tell. */
const INTENTS_OF: Partial<Record<Role, Intent[]>> = {
  from: ["origin", "new_trip", "booked", "somewhere"],
  to: ["destination", "reorder", "new_trip", "somewhere", "drop_stop", "booked"],
  add: ["add_stop", "destination"],
  drop: ["drop_stop", "destination", "origin", "somewhere"],
  outing: ["day_trip", "add_sight"],
  here: ["already_there"],
  more: ["nights", "longer"],
  less: ["nights", "shorter"],
  see: ["add_sight", "swap_sight", "day_trip", "meals", "keep_sight"],
  skip: ["drop_sight", "swap_sight"],
  move: ["move_sight", "visit_length", "swap_sight"],
  keep: ["keep_sight"],
  go: ["dates", "shift", "new_trip", "longer", "shorter", "booked"],
  back: ["dates", "longer", "shorter", "length", "round_trip", "new_trip", "booked"],
  arrive: ["dates", "nights", "add_stop"],
  be: ["dates"],
  light: ["light_day"],
  free: ["free_day"],
  length: ["length", "dates", "longer", "shorter", "new_trip"],
  nights: ["nights", "add_stop", "destination"],
  longer: ["longer", "nights", "add_stop"],
  shorter: ["shorter", "nights", "drop_stop"],
  later: ["shift"],
  earlier: ["shift"],
  leave_later: ["shift", "shorter", "dates"],
  leave_earlier: ["shift", "longer", "dates"],
  hence: ["dates"],
  budget: ["budget", "new_trip"],
  raise: ["budget"],
  lower: ["budget"],
  with: ["party", "new_trip"],
  join: ["party"],
  out: ["party"],
};

/** How much the rules' agreement multiplies a role's odds. */
const PLAIN_CUE_ODDS = 6;
/** What being an aside weighs, against 1 for a role that the sentence's intent backs in full. */
const ASIDE_BACKING = 0.55;
/** What is left of the odds of a role that the trip all but rules out. */
const UNFIT_ODDS = 0.05;
/** People seldom turn down a sight that is not in their plan. */
const UNPLANNED_SKIP_ODDS = 0.4;
/** A clause by itself may have lost the words that negate it, so it counts for less. */
const CLAUSE_WEIGHT = 0.75;
/** A fragment such as "no" or "sorry" is easily taken for one of these. */
const NEEDS_WHOLE_SENTENCE = /^(none|yes|no|undo|redo|new_trip|unhappy|fix|approval|somewhere|one_way)$/;
/** In a first message, how much likelier an aside is in a sentence that is surely a remark. */
const REMARK_ODDS = 6;
/** These change nothing that the traveller stated of the trip, and so are done even where they come in a remark. */
const WITHIN_A_DAY = /^(see|skip|move|keep|on|light|free)$/;
/** The words around a day say little of whether it is to be light or free. */
const TOLD_BY_INTENT = /^(light|free)$/;
/** Below this share, a role is in doubt. */
const SURE_ROLE = 0.55;
/** Below this share, it takes a sure intent to back it. */
const FAIR_ROLE = 0.72;
/** From this share on, it needs no intent to back it. */
const CERTAIN_ROLE = 0.92;

function beliefsIn(tokens: Token[], hasTrip: boolean, isAsked: boolean): Map<Intent, number> {
  const model = models().intent;
  const isUnlikely = (at: number) => isAsked && hasTrip && !/^(ask_|what_if)/.test(model.labels[at] ?? "");
  const beliefs = scoresOf(model, intentFeatures(tokens, hasTrip)).map((score, at) =>
    sigmoid(score - (isUnlikely(at) ? Math.log(PLAIN_CUE_ODDS) : 0)),
  );
  // A sentence means something, so where nothing stands out, the likeliest meanings gain.
  const total =
    Math.min(
      1,
      beliefs.reduce((sum, belief) => sum + belief),
    ) ** 0.5;
  return new Map(model.labels.map((label, at) => [label as Intent, (beliefs[at] ?? 0) / total]));
}

/** A wish may be lost among the other words of a long sentence, so each clause is heard by itself too. */
function intentsIn(tokens: Token[], hasTrip: boolean, isAsked: boolean): Map<Intent, number> {
  const whole = beliefsIn(tokens, hasTrip, isAsked);
  const clauses = clausesOf(tokens);
  const weight = CLAUSE_WEIGHT * (1 - (whole.get("none") ?? 0)) * (1 - (whole.get("what_if") ?? 0));
  for (const clause of clauses.length > 1 ? clauses : []) {
    for (const [intent, belief] of beliefsIn(clause, hasTrip, isAsked && clause === clauses[0]))
      if (!NEEDS_WHOLE_SENTENCE.test(intent))
        whole.set(intent, Math.max(whole.get(intent) ?? 0, belief * weight));
  }
  return whole;
}

/** The examples show no trip, and so cannot teach that only a stop can be dropped, or that only a new place can be added. */
function rolesUnfitFor(reading: Reading, index: number): RegExp | undefined {
  const {
    before: { origin, stops },
    trip,
    tokens,
  } = reading;
  const token = tokens[index];
  if (countsThings(reading, index)) return /^(?!aside)/;
  const places = meaningOf(token, "place")?.candidates.map(({ place }) => placeKey(place));
  if (!trip || !places) return undefined;
  if (stops.some(({ place }) => places.includes(placeKey(place)))) return /^(add|outing|via|home|from)$/;
  return origin && places.includes(placeKey(origin))
    ? /^(add|outing|to|stop|more|less)$/
    : /^(drop|stop|more|less)$/;
}

/** The role's own odds, weighed by what the sentence is doing and by the rules' reading. */
function weighRoles(model: Weights, features: string[], backing: (role: Role) => number): Map<Role, number> {
  const shares = scoresOf(model, features).map(
    (score, at) => score + Math.log(backing(model.labels[at] as Role)),
  );
  softmax(shares);
  return new Map(
    model.labels.map((label, at) => [label as Role, shares[at] ?? 0] as const).sort((a, b) => b[1] - a[1]),
  );
}

/** Gives each sentence its intents, and each span its role. `supposed` is an intent to read the message as having. */
export function interpret(reading: Reading, supposed?: Intent): void {
  const hasTrip = !!reading.trip;
  const earlier: Earlier = [];
  let offset = 0;
  for (const tokens of sentencesOf(reading.tokens)) {
    const beliefs = supposed
      ? new Map([[supposed, 1]])
      : intentsIn(tokens, hasTrip, isPutAsAQuestion(reading, offset));
    if (!supposed && hasTrip && isPutAsASupposition(reading, offset))
      beliefs.set("what_if", Math.min(1, (beliefs.get("what_if") ?? 0) * PLAIN_CUE_ODDS));
    const sentence = new Sentence(beliefs, tokens.length === reading.tokens.length);
    reading.sentences.push(sentence);
    const mayNotBeARequest =
      !sentence.means("what_if") &&
      (isPutAsAQuestion(reading, offset) ||
        isPutAsARemark({ tokens, line: lineOf(tokens) }) ||
        sentence.belief("what_if") >= BELIEF.likely);
    for (const [index, token] of tokens.entries()) {
      token.sentence = sentence;
      const sort = sortOf(token);
      const model = sort && models()[sort];
      if (!model) continue;
      const plain = plainRoleOf(reading, offset + index);
      const isUnplanned = hasTrip && !meaningOf(token, "sight")?.item;
      const unfit = rolesUnfitFor(reading, offset + index);
      const intentsOf = (role: Role) => (hasTrip ? INTENTS_OF[role] : undefined);
      const backing = (role: Role) => {
        const intents = intentsOf(role);
        const ofIntent = intents
          ? (0.02 + sentence.belief(...intents)) ** (TOLD_BY_INTENT.test(role) ? 1 : 0.5)
          : hasTrip
            ? ASIDE_BACKING
            : role === "aside"
              ? 1 + REMARK_ODDS * (sentence.belief("none") * (1 - sentence.belief("plan"))) ** 2
              : 1;
        return (
          (supposed ? ofIntent ** 4 : ofIntent) *
          (role === plain ? PLAIN_CUE_ODDS : 1) *
          (unfit?.test(role) ? UNFIT_ODDS : 1) *
          (role === "skip" && isUnplanned ? UNPLANNED_SKIP_ODDS : 1)
        );
      };
      token.roles = weighRoles(model, roleFeatures(tokens, index, earlier.slice(-20), hasTrip), backing);
      const [[role, share] = ["aside" as const, 1]] = token.roles;
      const intents = intentsOf(role);
      const isUnbacked =
        !!intents && sentence.belief(...intents) < (share < FAIR_ROLE ? BELIEF.sure : BELIEF.possible);
      const needsMore = sort === "number" && (!intents || sentence.belief(...intents) < CERTAIN_ROLE);
      token.role = role;
      token.isDoubtful =
        (role !== plain &&
          (share < (needsMore ? FAIR_ROLE : SURE_ROLE) || (isUnbacked && share < CERTAIN_ROLE))) ||
        (mayNotBeARequest && !WITHIN_A_DAY.test(role));
      earlier.push({ token, role });
    }
    offset += tokens.length;
  }
}
