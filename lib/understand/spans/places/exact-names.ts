import { findSimilarPlaces } from "@/lib/atlas/find-places";
import type { PlaceMatch } from "@/lib/atlas/gazetteer";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Token } from "../../grammar/meaning";
import { isInVocabulary } from "../../grammar/pattern";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isFiller } from "../../words/filler";
import { isEverydayWord } from "../../words/ordinary-words";
import { wordList } from "../../words/word-list";
import { areasCalled, placesCalled, PROMINENCE, prominenceOf } from "./look-up";
import { qualify } from "./qualifier";
import {
  canOnlyBeAPerson,
  isCapitalised,
  isCommon,
  isIntroduced,
  isPerson,
  type NameInLine,
  runsFrom,
  standsAsPlace,
  takesAnObject,
} from "./surroundings";

const LONGEST_NAME = 5;
/** The well-known places that people are called after, or that are called after people. */
const GIVEN_NAMES = new Set(
  wordList(`paris florence sofia sydney victoria austin charlotte adelaide orlando milan dallas phoenix savannah santiago
  geneva rio siena salvador alexandria georgia india virginia carolina dakota jordan chad kenya israel brooklyn madison regina
  devon kent chelsea jackson lincoln eugene david george aurora mia nancy helena augusta hamilton preston bradford kingston
  cody tyler troy logan irving laval lorraine valentina cali lyon darwin nelson anna maria gary warren allen paterson
  alice elizabeth mary jose juan fernando leon toni vera asia montana sakura aba dali ali sana salem medina nadi tim kim`),
);
const isLedToPlainly = cue(
  "after((go*|fly*|flight*|travel*|trip|head*|<place>) (to|through)|from|out of|depart*|between)",
);
const wantsArea = cue("after((city|cities|towns) (in|within|across|around|of) the?|state of)");
const followsArea = cue("after(<area> (,|, and|and|or|then|, then))");
const leadsToArea = cue("(,|, and|and|or|then|, then) <area>");

const followsPlace = cue("after(<place> (,|, and|and|then|, then)) _ ($|and|then)");
const leadsToPlace = cue("(,|, and|and|then|, then) <place>");

const hasNights = cue("after(<length> (in|at)?)|_{1,3} (for|,|-)? <length>");
/** A day's drive or so. */
const ON_THE_ROUTE_KM = 800;

/** However small and plainly named, a town near the trip that is given nights is a place: "1 night port fairy". */
const isSleptIn = (reading: Reading, index: number, matches: PlaceMatch[]) =>
  hasNights(reading, index) &&
  matches.some(
    ({ place, via }) =>
      via === "name" && reading.before.stops.some((stop) => isWithinKm(stop.place, place, ON_THE_ROUTE_KM)),
  );

const isSecondCompanion = cue("after(with (_ ,){0,3} _ (and|,))");

/** In "with Cody and Charlotte", the first name shows what the second is. */
function followsAFriend(reading: Reading, index: number): boolean {
  const { text = "" } = reading.tokens[index - 2] ?? {};
  return (
    isSecondCompanion(reading, index) &&
    isCapitalised(reading, index - 2) &&
    (isPerson(reading, index - 2) || followsAFriend(reading, index - 2)) &&
    (GIVEN_NAMES.has(text.toLowerCase()) || (prominenceOf(text) < PROMINENCE.town && !areasCalled(text)[0]))
  );
}

type Evidence = ReturnType<typeof evidenceFor>;

/** "sea-lax", where each word by itself is plain English. */
function opensPairOfCodes({ tokens }: Reading, index: number): boolean {
  const pair = tokens.slice(index, index + 2);
  return (
    !!pair[1]?.hyphenated &&
    pair.every(({ text }) => text.length === 3 && prominenceOf(text) >= PROMINENCE.known)
  );
}

const capitalisesPlaces = ({ tokens }: Reading) =>
  tokens
    .slice(1, 200)
    .filter(({ text }) => /^\p{Lu}\p{Ll}{3}/u.test(text) && prominenceOf(text) >= PROMINENCE.famous).length >
  0;

function evidenceFor(reading: Reading, index: number, run: Token[], text: string) {
  const prominence = prominenceOf(text);
  // "Bologna" and "phoenix" are in the dictionary, but a traveller means the city.
  const rare =
    text.length > 5 && run.length === 1 && prominence >= (isEverydayWord(text.toLowerCase()) ? 8 : 6);
  // There is a village called Tapas.
  const isTerm =
    prominence < PROMINENCE.town &&
    areasCalled(text).length === 0 &&
    run.every(({ symbol }) => isInVocabulary(symbol));
  return {
    prominence,
    single: run.length === 1,
    common: (run.every(isCommon) || isTerm) && !rare && !opensPairOfCodes(reading, index),
    capital: isCapitalised(reading, index),
    opensSentence: reading.capitalsMatter && /^\p{Lu}.{4}/u.test(text) && reading.symbolAt(index - 1) === ".",
    ledTo: isLedToPlainly(reading, index) && !takesAnObject(reading, index + run.length),
    introduced: isIntroduced(reading, index),
    inPosition: standsAsPlace(reading, index, run.length),
    amongPlaces: followsPlace(reading, index) || leadsToPlace(reading, index + run.length),
    amongAreas: followsArea(reading, index) || leadsToArea(reading, index + run.length),
    alone: reading.tokens.slice(0, 9).filter(({ symbol }) => symbol !== ".").length === run.length,
  };
}

/** The less a name stands out by itself, the more its surroundings must show that it is one. */
function isPlace(
  reading: Reading,
  {
    prominence,
    single,
    common,
    capital,
    opensSentence,
    ledTo,
    introduced,
    inPosition,
    amongPlaces,
    alone,
  }: Evidence,
): boolean {
  const [isTown, isKnown] = [prominence >= PROMINENCE.town, prominence >= PROMINENCE.known];
  if (!common)
    return (
      isKnown ||
      introduced ||
      alone ||
      (inPosition && capital) ||
      (isTown && inPosition) ||
      (prominence >= PROMINENCE.village && (capital || opensSentence))
    );
  if (!single) return isKnown || (capital && (introduced || inPosition));
  // Once there is a trip, "nice" on its own is praise.
  const answers = alone && !reading.trip;
  return (
    (isKnown && (inPosition || answers || (capital && (introduced || prominence >= PROMINENCE.famous)))) ||
    (prominence >= PROMINENCE.famous && ledTo) ||
    (isTown && capital && inPosition) ||
    (prominence >= PROMINENCE.village && capital && amongPlaces)
  );
}

function isArea(
  text: string,
  { single, common, capital, introduced, inPosition, amongAreas, alone }: Evidence,
): boolean {
  // "Island" is Iceland's own name in the atlas, but in a message it is the English word.
  if (/^island$/i.test(text)) return false;
  if (text.length > 3 || /^(uk|usa|uae|nz)$/i.test(text))
    return !(single && common) || introduced || alone || capital || inPosition || amongAreas;
  return (introduced || alone) && text === text.toUpperCase() && (!common || text === "US");
}

/** The longest name of a place or an area that starts at this token. */
export function exactNameAt(
  reading: Reading,
  index: number,
  ordinaryWordsToo: boolean,
): NameInLine | undefined {
  for (const run of runsFrom(reading, index, LONGEST_NAME)) {
    if (run.every(({ symbol }) => isFiller(symbol) && symbol !== "nice" && symbol !== "us")) continue;
    const typed = run[1] ? reading.textOf(run) : (run[0]?.text ?? "");
    const text = prominenceOf(typed) > 0 ? typed : typed.replace(/['’]s$/, "");
    const [matches, areas] = [placesCalled(text), areasCalled(text)];
    if (matches.length + areas.length === 0) continue;
    // "The Maldives" is as much one place as "Maldives".
    if (
      run[0]?.symbol === "the" &&
      prominenceOf(reading.textOf(run.slice(1))) >= PROMINENCE.famous &&
      !matches[0]
    )
      continue;
    const evidence = evidenceFor(reading, index, run, text);
    const { prominence, single, common, capital, introduced } = evidence;
    if (single && common && !ordinaryWordsToo) continue;

    const qualified = qualify(reading, index + run.length, matches);
    if (qualified && (!common || capital || introduced || prominence >= PROMINENCE.known)) {
      return { length: qualified.end - index, meaning: { kind: "place", candidates: qualified.candidates } };
    }
    const isObscure = prominence < PROMINENCE.known && areas.length === 0;
    const mayBeAName = isObscure || GIVEN_NAMES.has(text.toLowerCase());
    if (single && mayBeAName && (isPerson(reading, index) || followsAFriend(reading, index))) continue;
    if (single && areas.length === 0 && canOnlyBeAPerson(reading, index)) continue;
    // Whoever writes "Tokyo for sakura" would have given a town its capital too.
    if (
      single &&
      prominence < PROMINENCE.famous &&
      areas.length === 0 &&
      /^\p{Ll}/u.test(text) &&
      !evidence.ledTo &&
      reading.derived(capitalisesPlaces)
    )
      continue;
    // "Tom" is nobody's way to write the code of Timbuktu's airport.
    const isOnlyACode = matches.every(({ via }) => via === "code") && /^\p{Lu}\p{Ll}/u.test(text);
    if (isObscure && isOnlyACode && reading.capitalsMatter && !evidence.ledTo) continue;
    const outranked =
      prominence >= (text.length === 2 ? PROMINENCE.known : PROMINENCE.famous) &&
      !(wantsArea(reading, index) && areas[0]?.kind === "state");
    if (areas.length > 0 && !outranked && isArea(text, evidence))
      return { length: run.length, meaning: { kind: "area", areas } };
    if (
      matches.length > 0 &&
      run[0]?.symbol !== "us" &&
      (isPlace(reading, evidence) || (!(single && common) && isSleptIn(reading, index, matches)))
    ) {
      return {
        length: run.length,
        meaning: { kind: "place", candidates: withLikelySlips(reading, text, matches) },
      };
    }
  }
  return undefined;
}

/** "Londo" is a village, but more often a typo. Both places are ranked alike, so that the traveller is asked. */
function withLikelySlips(reading: Reading, text: string, matches: PlaceMatch[]): PlaceMatch[] {
  const prominence = prominenceOf(text);
  if (prominence >= PROMINENCE.village || reading.spellingSearchesLeft-- <= 0) return matches;
  const slips = findSimilarPlaces(text).filter((slip) => slip.prominence >= PROMINENCE.famous);
  return [...slips.map((slip) => ({ ...slip, prominence })), ...matches];
}
