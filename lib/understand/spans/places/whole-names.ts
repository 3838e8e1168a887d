/** A name of several words is one thing, and never the towns that its words are by themselves. */
import { villageAt } from "@/lib/atlas/find-places";
import { once } from "@/lib/trip/basics/once";
import { roadsideSights } from "@/lib/atlas/roads/roadside";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { slugOf } from "@/lib/trip/basics/names";
import { meaningOf, type Token } from "../../grammar/meaning";
import { isInVocabulary } from "../../grammar/pattern";
import { type Claim, cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isCalendarWord } from "../../words/calendar-words";
import { isFiller } from "../../words/filler";
import { outingNamed } from "../sights/guide-sights";
import { areasCalled, PROMINENCE, prominenceOf } from "./look-up";
import { isCapitalised, isCommon, isPerson, runsFrom } from "./surroundings";

const LONGEST_NAME = 4;
/** Towns further apart than this are not neighbours in a list that lacks its commas. */
const NEIGHBOURS_KM = 800;

const roadsideNames = once(() => new Map(roadsideSights().map((sight) => [slugOf(sight.name), sight])));
const isSleptIn = cue("after(<length> (in|at|near)?|(stay*|sleep*) (in|at)|from)");
// Lengths are not read yet.
const hasNights = cue("after(night* (in|at|near))");
const isDone = cue("after((do|doing|see|ski*|hike*|walk*|ride|cycle*) the)");
const parkWords = cue("(national|state) park");

/** "Mesa Verde" is the guide's cliff dwellings, though a hamlet has that name and a city half of it. */
export function readRoadsideSights(reading: Reading): void {
  const claims: Claim[] = [];
  for (let start = 0; start < reading.tokens.length; start++) {
    if (!/^\p{Lu}/u.test(reading.tokens[start]?.text ?? "")) continue;
    for (const run of runsFrom(reading, start, LONGEST_NAME).filter(({ length }) => length > 1)) {
      const text = reading.textOf(run);
      const sight = roadsideNames().get(slugOf(text));
      if (!sight || prominenceOf(text) >= PROMINENCE.village || areasCalled(text).length > 0) continue;
      if (isFiller(run.at(-1)?.symbol ?? "")) continue;
      const end = start + run.length + (parkWords(reading, start + run.length) ? 2 : 0);
      claims.push({
        span: [start, end],
        meaning: hasNights(reading, start)
          ? { kind: "place", candidates: villageAt(sight) }
          : { kind: "sight", name: sight.name, item: outingNamed(reading, sight.name) },
      });
      start = end - 1;
      break;
    }
  }
  reading.claim(claims);
}

const candidatesOf = (token: Token) => meaningOf(token, "place")?.candidates ?? [];
const fameOf = (token: Token) => candidatesOf(token)[0]?.prominence ?? 0;
const isLesserTown = (token: Token) =>
  fameOf(token) > 0 && fameOf(token) < PROMINENCE.famous && candidatesOf(token)[0]?.kind === "city";
const isStrangeWord = (token: Token) =>
  !token.meaning &&
  token.text.length > 3 &&
  !isCommon(token) &&
  ![isFiller, isCalendarWord, isInVocabulary].some((isKnown) => isKnown(token.symbol));

function areOneName(reading: Reading, index: number): boolean {
  const pair = reading.tokens.slice(index, index + 2);
  const [first, second] = pair;
  if (!first || !second || reading.text.slice(first.end, second.start) !== " ") return false;
  if (!isCapitalised(reading, index) || !pair.every(({ text }) => /^\p{Lu}\p{Ll}/u.test(text))) return false;
  if (isPerson(reading, index)) return false;
  // Where the trip has a destination without it, even a famous town after "the" may be part of a name.
  const isSpare = reading.before.stops.length > 0 || reading.tokens.filter(fameOf).length > 2;
  if (isStrangeWord(first) && fameOf(second) > 0 && isSpare && isDone(reading, index)) return true;
  // "Ryanair Stansted" and "Faro Hertz" have a town in them, but not after "the".
  if (pair.some(isStrangeWord))
    return (
      pair.some(isLesserTown) &&
      (reading.symbolAt(index - 1) === "the" || Math.max(...pair.map(fameOf)) < PROMINENCE.village)
    );
  return (
    pair.every(isLesserTown) &&
    Math.min(...pair.map(fameOf)) < PROMINENCE.town &&
    !candidatesOf(first).some((one) =>
      candidatesOf(second).some((other) => isWithinKm(one.place, other.place, NEIGHBOURS_KM)),
    )
  );
}

/** Two capitalised words, of which a town is only a part, are a name that the atlas lacks: "the Sella Ronda". */
export function joinSplitNames(reading: Reading): void {
  const claims: Claim[] = [];
  for (let index = 0; index < reading.tokens.length; index++) {
    if (!areOneName(reading, index)) continue;
    const name = reading.textOf(reading.tokens.slice(index, index + 2));
    claims.push({
      span: [index, index + 2],
      meaning: isSleptIn(reading, index)
        ? { kind: "place", candidates: [] }
        : { kind: "sight", name, item: outingNamed(reading, name) },
    });
    index++;
  }
  reading.claim(claims);
}
