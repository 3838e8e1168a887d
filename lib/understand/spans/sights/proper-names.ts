import { villageAt } from "@/lib/atlas/find-places";
import type { PlaceMatch } from "@/lib/atlas/gazetteer";
import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { findByName } from "@/lib/trip/basics/names";
import type { Span } from "../../grammar/match";
import { type Meaning, meaningOf, type Token } from "../../grammar/meaning";
import { type Claim, cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isCalendarWord } from "../../words/calendar-words";
import { isFiller } from "../../words/filler";
import { wordList } from "../../words/word-list";
import { areasCalled, placesCalled, PROMINENCE, prominenceOf } from "../places/look-up";
import { isCapitalised } from "../places/surroundings";
import { outingsOf } from "./guide-sights";

const QUOTED = /["“„«]([^"“”«»\n]{2,120})["”“»]|(?<=^|[\s(])['‘](\p{Lu}[^\n]{1,120}?)['’](?=$|[\s.,;:!?)])/gu;
/** A name in capitals that ends in one of these is a sight's. */
const KINDS = new Set(
  wordList(`museum gallery park garden gardens temple shrine mosque cathedral church basilica abbey monastery palace castle fort
  tower bridge square market street road avenue zoo aquarium gate wall memorial monument stadium theatre theater hall house
  restaurant cafe bay lake hill mountain beach falls center centre pagoda quarter village building library pier`),
);

/** What follows one of these is its name, even where a town is called so too: "Café Central". */
const OPENS_A_NAME =
  /^(cafe|caffe|restaurant|ristorante|trattoria|osteria|pizzeria|brasserie|bistro|taverna|bar|museo|musee|museu|levada)$/;

const PARTICLE = /^(de|del|della|di|du|da|dos|la|las|los|van|von)$/;

/** Many a hotel is called a palace. */
const namesAHotel = cue("hotel|after(stay* at the?|hotel)");

function sightCalled(reading: Reading, name: string): Meaning {
  const item = findByName(name, outingsOf(reading), ({ title }) => [title]);
  return { kind: "sight", name: item?.title ?? name, item };
}

const isWellKnown = (name: string) => prominenceOf(name) >= PROMINENCE.known || areasCalled(name).length > 0;

/** A name in quotation marks is taken whole, so that “Sanya Bay” is no trip to Sanya. */
export function readQuotedNames(reading: Reading): void {
  const claims: Claim[] = [];
  for (const { 0: quoted, 1: double, 2: single, index } of [...reading.text.matchAll(QUOTED)].slice(0, 100)) {
    const name = (double ?? single ?? "").trim().replace(/[.,]$/, "");
    const isWithin = ({ start, end }: Token) => start > index && end <= index + 1 + name.length;
    const span: Span = [reading.tokens.findIndex(isWithin), reading.tokens.findLastIndex(isWithin) + 1];
    const isName =
      /^\p{Lu}/u.test(name) && !/ (to|from) |\d-\d/.test(name) && quoted.length < reading.text.trim().length;
    if (span[0] >= 0 && isName && !isWellKnown(name))
      claims.push({ span, meaning: sightCalled(reading, name) });
  }
  reading.claim(claims);
}

/** "Xining Botanical Garden": a sight that the guide lacks, known by its capitals and its kind. */
export function readProperNames(reading: Reading): void {
  const { tokens } = reading;
  const isProper = (at: number) =>
    !tokens[at]?.meaning &&
    /^\p{Lu}\p{Ll}/u.test(tokens[at]?.text ?? "") &&
    !isCalendarWord(reading.symbolAt(at));
  const claims: Claim[] = [];
  for (let start = 0; reading.capitalsMatter && start < tokens.length; start++) {
    if (!isProper(start) || (isFiller(reading.symbolAt(start)) && reading.symbolAt(start - 1) === "."))
      continue;
    let end = start + 1;
    while (end < start + 7 && (isProper(end) || (PARTICLE.test(reading.symbolAt(end)) && isProper(end + 1))))
      end++;
    const name = reading.textOf(tokens.slice(start, end));
    if (
      end - start > 1 &&
      (KINDS.has(reading.symbolAt(end - 1)) || OPENS_A_NAME.test(reading.symbolAt(start))) &&
      prominenceOf(name) === 0 &&
      !namesAHotel(reading, start)
    )
      claims.push({ span: [start, end], meaning: sightCalled(reading, name) });
    start = end - 1;
  }
  reading.claim(claims);
}

const leadsToASight = cue(
  "after((add|including|see|visit*|do|at|go to?|try|fit in|put in|squeeze in|trip to|<sight> and) the?|(add|put in) the? <sight> , the?)",
);

/** Once there is a trip, a name that nothing knows may be a sight's: "darshan at Pashupatinath". */
export function readUnknownNames(reading: Reading): void {
  const isProper = (at: number) =>
    isCapitalised(reading, at) &&
    !reading.tokens[at]?.meaning &&
    !isFiller(reading.symbolAt(at)) &&
    !isCalendarWord(reading.symbolAt(at));
  const claims: Claim[] = [];
  for (let start = 0; reading.trip && start < reading.tokens.length; start++) {
    if (!isProper(start) || !leadsToASight(reading, start)) continue;
    let end = start + 1;
    while (end < start + 5 && isProper(end)) end++;
    claims.push({
      span: [start, end],
      meaning: sightCalled(reading, reading.textOf(reading.tokens.slice(start, end))),
    });
    start = end;
  }
  reading.claim(claims);
}

const LINK = "(,|and|then|-|to|, and|, then|and then)";
const isListedWithPlaces = cue(
  `after(<place> ${LINK}) <sight> (${LINK} <place>|$|<range>|<date>|<length>|for|from|in <period>)|<sight> ${LINK} <place>`,
);
const isListedWithSights = cue(`after(<sight> ${LINK} the?)|<sight> ${LINK} the? <sight>`);

const hasNights = cue(
  `after(<place> ${LINK} <length> (in|at)?) <sight>|after(<length> (in|at)?) <sight> ${LINK} <length> (in|at)? <place>`,
);

/** In a list of nights, a day trip's name is where to sleep: "1 night Egilsstadir, 2 nights Myvatn". */
function placeToSleep(token: Token | undefined): PlaceMatch[] {
  const [trip] = sightsCalled(meaningOf(token, "sight")?.name ?? "").filter(({ sight, destination }) =>
    destination.dayTrips.some((own) => own === sight),
  );
  if (!token || !trip) return [];
  const towns = placesCalled(token.text);
  return towns.length > 0 ? towns : villageAt(trip.sight);
}

/** Hakone is a day trip of Tokyo's, but in "Tokyo, Hakone and Kyoto" it is one of the stops. */
export function readListedTowns(reading: Reading): void {
  const claims = reading.tokens.flatMap(({ symbol, text }, index): Claim[] => {
    if (symbol !== "<sight>") return [];
    const lodging = hasNights(reading, index) ? placeToSleep(reading.tokens[index]) : [];
    if (lodging.length > 0)
      return [{ span: [index, index + 1], meaning: { kind: "place", candidates: lodging } }];
    if (!isListedWithPlaces(reading, index) || isListedWithSights(reading, index)) return [];
    const candidates = placesCalled(text);
    return prominenceOf(text) >= PROMINENCE.village
      ? [{ span: [index, index + 1], meaning: { kind: "place", candidates } }]
      : [];
  });
  reading.claim(claims);
}
