import { remembered } from "@/lib/trip/basics/remembered";
import { isWithin } from "@/lib/atlas/areas";
import { destinationFor, destinations } from "@/lib/atlas/guide/guide";
import { fold } from "@/lib/trip/basics/fold";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { isOuting } from "@/lib/trip/items";
import { findByName, slugOf } from "@/lib/trip/basics/names";
import { capitalise } from "@/lib/trip/wording/words";
import { isInVocabulary } from "../../grammar/pattern";
import type { MeaningOf } from "../../grammar/meaning";
import { type Claim, cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isCalendarWord } from "../../words/calendar-words";
import { isFiller } from "../../words/filler";
import { isOrdinaryWord } from "../../words/ordinary-words";
import { saysLoop } from "../places/circuits";
import { areasCalled, placesCalled, PROMINENCE, prominenceOf } from "../places/look-up";
import { glanceAtPlaces } from "../places/read-places";

const LONGEST_NAME = 7;
const KIND = /^(museum|cathedral|temple|market|tower|palace|park|gallery)$/;
/** The word list lacks these, or has them only with accents. */
const EATERY = /^(caff?e|bistro|brasserie|trattoria|taverna)$/;

/** One of these opens a name, and is never a name by itself. */
export const ARTICLE = /^(el|la|le|les|los|las|il|al)$/i;

const slugOfWord = remembered(slugOf);

/** People shorten a name to its telling words: "Eiffel", "Sagrada Familia". */
const formsOf = remembered((name) => {
  const slug = slugOf(name);
  const words = slug.split("-");
  const parts = words
    .flatMap((_, at) => [1, 2].map((count) => words.slice(at, at + count)))
    .filter((part) => part.some((word) => word.length > 3 && !isOrdinaryWord(word) && !EATERY.test(word)));
  return { slug, parts: parts.map((part) => part.join("-")) };
});

type Sight = MeaningOf<"sight"> & { isPartOfName?: boolean };

/** The trip's own sights, and the guide's for every place in play, under each name that they go by. */
function sightsByName(reading: Reading): Map<string, Sight> {
  const places = [...reading.before.stops, ...glanceAtPlaces(reading)].map(({ place }) => place);
  // "Peru, must see Machu Picchu" names no stop yet, and the sight must not become the only one.
  const hasMustSee = reading.tokens.some((_, index) => isMustSee(reading, index));
  const areas = hasMustSee
    ? reading.tokens.flatMap(({ text }) => (text.length > 3 ? areasCalled(text) : []))
    : [];
  const countries = [...new Set(areas)].filter(({ kind }) => kind === "country");
  const within = destinations.filter((place) => countries.some((area) => isWithin(place, area)));
  const inPlay = [...new Set([...places.flatMap((place) => destinationFor(place) ?? []), ...within])];
  const guided = inPlay.flatMap(({ sights, dayTrips }) => [...sights, ...dayTrips]);
  const items = reading.trip?.items.filter((item) => isOuting(item) && item.kind !== "meal") ?? [];
  // Where items share a name the first wins, and a match by title beats one by place.
  const backwards = items.toReversed();
  const itemsByName = new Map([
    ...backwards.map((item) => [item.place?.name, item] as const),
    ...backwards.map((item) => [item.title, item] as const),
  ]);
  const known = new Set(guided.flatMap(({ name }) => [name, itemsByName.get(name)?.title]));
  const all = [
    ...guided.map(({ name, aliases = [] }) => ({ name, aliases })),
    ...[...items.map(({ title }) => title), ...(reading.before.mustSee ?? []).map(({ name }) => name)]
      .filter((name) => !known.has(name))
      .map((name) => ({ name, aliases: [] })),
  ];

  const whole = new Map<string, Sight>();
  const partial = new Map<string, Sight | undefined>();
  for (const { name, aliases } of all) {
    const sight: Sight = { kind: "sight", name, item: itemsByName.get(name) };
    for (const { slug, parts } of [name, ...aliases].map(formsOf)) {
      if (!whole.has(slug)) whole.set(slug, sight);
      for (const part of parts) {
        partial.set(part, partial.has(part) && partial.get(part)?.name !== name ? undefined : sight);
      }
    }
  }
  // "Zion" is the park, and is not short for its museum.
  for (const name of inPlay.flatMap(({ name, aliases }) => [name, ...aliases])) partial.delete(slugOf(name));
  for (const [part, sight] of partial)
    if (sight && !whole.has(part)) whole.set(part, { ...sight, isPartOfName: true });
  return whole;
}

const fameOf = (text: string) => (areasCalled(text).length > 0 ? Infinity : prominenceOf(text));

const isDayTrip = cue("after(day trip to|excursion to) not-before(_{1,3} from)");
const isMustSee = cue("after(must (see*|visit))");
const isOnRoute = cue("after(from|to|in|then|via|for)|_{1,3} (from|to) not-before(#|#th|#digits)");
const isSleptIn = cue("after(from|fly* (to|into)|(stay*|sleep*|based|hotel) (also|too)? in|via)");
const countsNights = phrase("night*|then");

const followsNights = cue("after((#|couple of?|few) night* (in|at)?)");
const isCalledAStop = cue("as (a|an|another|our|the) _? (stop|base)");
const ON_THE_ROUTE_KM = 300;

/** The guide's day trip is a town to sleep in for whoever gives it nights, calls it a stop, or lists it for a loop. */
function isTownToStayIn(reading: Reading, [index, end]: Claim["span"], text: string): boolean {
  const isOnALoop = !reading.trip && saysLoop(reading) && !isDayTrip(reading, index);
  if (!isOnALoop && !followsNights(reading, index) && !isCalledAStop(reading, end)) return false;
  const inPlay = [...reading.before.stops, ...reading.derived(glanceAtPlaces)];
  return placesCalled(text).some(
    (town) =>
      town.via !== "code" && inPlay.some(({ place }) => isWithinKm(place, town.place, ON_THE_ROUTE_KM)),
  );
}

/** Whether these words are meant as the sight that they match, and not as an ordinary word or a town. */
function meansSight(reading: Reading, [index, end]: Claim["span"], sight: Sight): boolean {
  const { tokens } = reading;
  const run = tokens.slice(index, end);
  const text = reading.textOf(run);
  const word = fold(text);
  if (run.some(({ symbol, meaning }) => meaning || symbol === "." || symbol === ",")) return false;
  // "Thai food" is not short for the Thai Hua Museum.
  if (
    sight.isPartOfName &&
    /^(food|cuisine|cooking|massages?)$/.test(reading.symbolAt(end)) &&
    !/^\p{Lu}/u.test(tokens[end]?.text ?? "") &&
    reading.symbolAt(index - 1) !== "the"
  )
    return false;
  // Nor is a flamenco show the Flamenco Dance Museum.
  if (reading.symbolAt(end) === "class" || (reading.symbolAt(end) === "show" && !/show/i.test(sight.name)))
    return false;
  // In a Spanish date, "de mayo" is not short for the Plaza de Mayo.
  if (
    run.some(({ symbol }) => isCalendarWord(symbol)) &&
    /^\d/.test(
      reading.symbolAt(index - 1) === "of" ? reading.symbolAt(index - 2) : reading.symbolAt(index - 1),
    )
  )
    return false;
  if (
    isFiller(word) ||
    (isOrdinaryWord(word) && !/^\p{Lu}/u.test(text) && reading.symbolAt(index - 1) !== "the")
  )
    return false;
  if (reading.before.stops.some(({ place }) => fold(place.name) === word)) return false;
  if (isTownToStayIn(reading, [index, end], text)) return false;
  const wider = [0, 1, 2]
    .flatMap((left) => [0, 1, 2].map((right) => tokens.slice(Math.max(0, index - left), end + right)))
    .filter((words) => words.length > run.length && words.every(({ text }) => /^\p{L}/u.test(text)));
  // With the Palau de la Música in the plan, "the Palau" is no country.
  const isShortForItem = !!sight.item && reading.symbolAt(index - 1) === "the";
  const longer = wider.filter(
    (words) => !(isShortForItem && words.length === run.length + 1 && words[1] === run[0]),
  );
  if (longer.some((words) => fameOf(reading.textOf(words)) >= PROMINENCE.town)) return false;

  const prominence = fameOf(text);
  if (prominence < PROMINENCE.town)
    return reading.symbolAt(index - 1) !== "for" || slugOf(sight.name) === slugOf(text) || !!reading.trip;
  // No town is "the David".
  const hasArticle =
    reading.symbolAt(index - 1) === "the" || /\p{Lu}.*['’]s$/u.test(tokens[index - 1]?.text ?? "");
  if (
    hasArticle &&
    !sight.isPartOfName &&
    prominence < PROMINENCE.famous &&
    !slugOf(sight.name).includes(slugOf(text))
  )
    return true;
  const namesIt = slugOf(sight.name)
    .split("-")
    .includes(slugOf(text).split("-")[0] ?? "");
  if (!namesIt) return false;
  if (isDayTrip(reading, index) || isMustSee(reading, index)) return true;
  const isSmall = prominence < PROMINENCE.famous && !countsNights(reading);
  // Once there is a trip to Paris, "is there time for Versailles?" is about a day of it.
  if (reading.trip && !isSleptIn(reading, index) && (isSmall || (sight.item && !countsNights(reading))))
    return true;
  return !isOnRoute(reading, index) && (!!sight.item || isSmall);
}

const PARTICLE = /^(de|del|della|di|du|do|da|dos|das|la|of)$/;

/** The whole of a name that shares only a word with a known sight: "Pico Ruivo" is not Pico do Arieiro. */
function otherName(
  reading: Reading,
  [start, end]: Claim["span"],
  sights: Map<string, Sight>,
): Claim | undefined {
  const { tokens, capitalsMatter } = reading;
  const isOfAName = (at: number) => {
    const { text = "", symbol = ".", meaning } = tokens[at] ?? {};
    if (meaning || !/^\p{L}{3,}$/u.test(text) || isFiller(symbol) || isCalendarWord(symbol)) return false;
    if (
      at > end &&
      reading.symbolAt(at - 1) !== "of" &&
      PARTICLE.test(reading.symbolAt(at - 1)) &&
      !isOrdinaryWord(symbol)
    )
      return true;
    if (sights.has(slugOf(text)) || KIND.test(symbol) || fameOf(text) >= PROMINENCE.known) return false;
    if (reading.before.stops.some(({ place }) => fold(place.name) === fold(text))) return false;
    const isCapital =
      capitalsMatter && /^\p{Lu}\p{Ll}/u.test(text) && !/^[.,]$/.test(reading.symbolAt(at - 1));
    return isCapital || (text.length > 4 && !isOrdinaryWord(symbol) && !isInVocabulary(symbol));
  };
  let [from, to] = [start, end];
  while (start - from < 3 && isOfAName(from - 1)) from--;
  while (to - end < 4 && (isOfAName(to) || (PARTICLE.test(reading.symbolAt(to)) && isOfAName(to + 1)))) to++;
  if (to - from === end - start) return undefined;
  const name = reading.textOf(tokens.slice(from, to));
  // A slip in a known name is still that name.
  if (findByName(name, [...sights.keys()], (slug) => [slug])) return undefined;
  return { span: [from, to], meaning: { kind: "sight", name: capitalise(name) } };
}

/** "Michelangelo's David" is one sight, where "Florence's Duomo" names a stop too. */
function namesItsMaker({ tokens }: Reading, index: number): boolean {
  const maker = /^(\p{Lu}\p{L}{4,})['’]s$/u.exec(tokens[index]?.text ?? "")?.[1];
  const word = fold(maker ?? "");
  return (
    !!maker &&
    !tokens[index]?.meaning &&
    !isOrdinaryWord(word) &&
    !isCalendarWord(word) &&
    fameOf(maker) === 0
  );
}

export function readSights(reading: Reading): void {
  const sights = sightsByName(reading);
  if (sights.size === 0) return;
  const slugs = reading.tokens.map(({ text }) => slugOfWord(text));
  const firstWords = new Set([...sights.keys()].map((slug) => slug.split("-")[0]));
  const claims: Claim[] = [];
  for (let index = 0; index < slugs.length; index++) {
    // "Sella Ronda" is the Sellaronda.
    const joined = slugs[index] && slugs[index + 1] && sights.get(slugs.slice(index, index + 2).join(""));
    if (
      joined &&
      /^\p{Lu}/u.test(reading.tokens[index + 1]?.text ?? "") &&
      meansSight(reading, [index, index + 2], joined)
    ) {
      claims.push({ span: [index, index + 2], meaning: joined });
      index++;
      continue;
    }
    if (!firstWords.has(slugs[index]?.split("-")[0])) continue;
    for (let end = Math.min(slugs.length, index + LONGEST_NAME); end > index; end--) {
      const sight = slugs[end - 1] && sights.get(slugs.slice(index, end).filter(Boolean).join("-"));
      if (!sight || !meansSight(reading, [index, end], sight)) continue;
      const other = sight.isPartOfName && otherName(reading, [index, end], sights);
      const claim: Claim =
        other && other.span[0] >= (claims.at(-1)?.span[1] ?? 0)
          ? other
          : { span: [index, end + Number(KIND.test(reading.symbolAt(end)))], meaning: sight };
      const lead = claim.span[0] - 1;
      if (
        (ARTICLE.test(reading.symbolAt(lead)) || namesItsMaker(reading, lead)) &&
        lead >= (claims.at(-1)?.span[1] ?? 0)
      )
        claim.span = [lead, claim.span[1]];
      claims.push(claim);
      index = claim.span[1] - 1;
      break;
    }
  }
  reading.claim(claims);
}
