import { findSimilarPlaces } from "@/lib/atlas/find-places";
import { anyOf, isInVocabulary } from "../../grammar/pattern";
import { cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isFiller } from "../../words/filler";
import { isSlipOf } from "../../words/typos";
import { placesCalled, PROMINENCE, prominenceOf } from "./look-up";
import {
  isCapitalised,
  isCommon,
  isIntroduced,
  isPerson,
  type NameInLine,
  runsFrom,
  standsAsPlace,
} from "./surroundings";

const TRAVELS = anyOf(
  "^|<place>|<date>|<range>|<length>|<period>|<used>|<cabin>|go*|trip|fly*|flight*|travel*|head*",
  "ticket*|holiday|vacation|me|us|get",
);
const leadsToPlace = cue(`after((${TRAVELS} to|from|<length> in|<place> ,? then) the?)|^ _{1,3} to <place>`);
const visits = cue("after((visit*|explore*|in) the?)");
/** "To Nandos in Leeds": whatever it is, the place is known. */
const isInAPlace = cue("after(to|visit*) _{1,2} in <place> not-before(to <place>)");
const namesPlace = phrase("<place>|<area>");

const FIRST_WORDS = ["new", "san", "los", "las", "rio", "sao", "abu", "tel", "hong", "cape"];

/** "Nwe York" is not York, though its second word is a place by itself. */
export function slipInFirstWordAt(reading: Reading, index: number): NameInLine | undefined {
  const [first, second] = [reading.tokens[index], reading.tokens[index + 1]];
  if (!first || !second || first.symbol.length > 4 || isCommon(first)) return undefined;
  const meant = FIRST_WORDS.find((word) => word !== first.symbol && isSlipOf(first.symbol, word));
  const candidates = meant
    ? placesCalled(`${meant} ${second.text}`).filter(({ prominence }) => prominence >= PROMINENCE.famous)
    : [];
  if (candidates.length === 0 || prominenceOf(reading.textOf([first, second])) > 0) return undefined;
  return {
    length: 2,
    meaning: { kind: "place", candidates: candidates.map((match) => ({ ...match, via: "typo" })) },
  };
}

/** A near spelling of a known place, or an unknown name where only a place will do. */
export function misspeltNameAt(reading: Reading, index: number): NameInLine | undefined {
  const first = reading.symbolAt(index);
  if (reading.spellingSearchesLeft <= 0 || ((isFiller(first) || isInVocabulary(first)) && first !== "new"))
    return undefined;
  const runs = runsFrom(reading, index, 3).filter(
    (run) => !isFiller(run.at(-1)?.symbol ?? "") && !run.every(isCommon),
  );
  if (runs.length === 0 || isPerson(reading, index) || isInAPlace(reading, index)) return undefined;
  const introduced = isIntroduced(reading, index) || reading.tokens.length === runs[0]?.length;
  for (const run of runs) {
    reading.spellingSearchesLeft--;
    const candidates = findSimilarPlaces(reading.textOf(run));
    const least = introduced
      ? PROMINENCE.village
      : standsAsPlace(reading, index, run.length)
        ? PROMINENCE.known
        : PROMINENCE.famous;
    // With nothing to introduce it, a short word is one slip away from too many places.
    if (
      (candidates[0]?.prominence ?? 0) >= least &&
      (least < PROMINENCE.famous || reading.textOf(run).length > 5)
    )
      return { length: run.length, meaning: { kind: "place", candidates } };
  }
  const unknown = runs.find((run) =>
    run.every((token, at) => !isCommon(token) || isCapitalised(reading, index + at)),
  );
  return unknown && needsAPlace(reading, index)
    ? { length: unknown.length, meaning: { kind: "place", candidates: [] } }
    : undefined;
}

function needsAPlace(reading: Reading, index: number): boolean {
  const answers =
    index === 0 &&
    reading.tokens.length <= 3 &&
    ["origin", "destination", "place"].some((about) => reading.wasAsked(about));
  return (
    leadsToPlace(reading, index) ||
    answers ||
    (visits(reading, index) && reading.before.stops.length === 0 && !namesPlace(reading))
  );
}
