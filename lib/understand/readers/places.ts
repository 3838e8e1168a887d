import { fold } from "@/lib/atlas/fold";
import { findArea, findPlaces, findSimilarPlaces, isWithin, type PlaceMatch } from "@/lib/atlas/places";
import { distanceKm } from "@/lib/trip/geo";
import { type Meaning, meaningOf, type Token } from "../grammar/meaning";
import { cue, rule, type Claim } from "../grammar/rule";
import type { Reading } from "../reading";
import { isFiller } from "../words/filler";
import { isEverydayWord, isOrdinaryWord } from "../words/ordinary-words";

const LONGEST_NAME = 5;
/** The atlas's prominence from which a name needs no "to" or "from" to be read as a place. */
const KNOWN = 5.2;
const OUTRANKS_AREA = 6.5;
/** Searching for near spellings is the one slow step. */
const MOST_SPELLING_SEARCHES = 12;

const INFINITIVE =
  "(want*|like|love|need*|have|has|had|able|plan*|hope*|try*|how|wish|prefer|not|happy|keen|is|time)";
const INTRODUCED = `after(not-after(${INFINITIVE}) to|from|not-after(interested|keen|live) in|live in|into|visit*|via|then|leav*|leave*|depart*|out of|add|drop|skip|explore*|instead of|about|make it|<length> (at|on)?)`;
const ENDS_A_NAME =
  "($|from|to|on|in|for|and|or|then|with|by|at|next|this|please|instead|too|via|leaving|departing|returning|back|first|-|/|<date>|<range>|<period>|<length>|<place>|<area>|<used>|<money>|#)";
const LISTED = "after(<place> (,|and|-|/|, and|with|for|or)?)";

const isIntroduced = cue(`${INTRODUCED.replace(/\)$/, "")}|(to|from|in|visit*) the)`);
const opensName = cue(`${INTRODUCED}|${LISTED}`);
const endsName = cue(ENDS_A_NAME);
const leadsOn = cue("(to|-|and|,|then)? <place>");
const startsClause = cue("^");
const isDated = cue(",? (<date>|<range>|<length>|from|(in|for) (<period>|<length>))");

/** Whether these words stand where a place would: "to split in May", but not "to split the cost". */
function standsAsPlace(reading: Reading, index: number, length: number): boolean {
  const end = index + length;
  const starts = startsClause(reading, index);
  return (
    (opensName(reading, index) && endsName(reading, end)) ||
    (leadsOn(reading, end) && (starts || reading.symbolAt(index - 1).startsWith("<"))) ||
    (starts && isDated(reading, end))
  );
}

const isPerson = cue(
  `after(friend|friends|wife|husband|partner|girlfriend|boyfriend|sister|brother|son|daughter|cousin|aunt|uncle|colleague|mum|dad|niece|nephew|name is|named|called|im|i am|this is|mr|mrs|dr|meet*|thanks|regards ,?|me and|not-after((replace|swap|switch|combine) _{1,3}|start*|end*|begin*|finish*|<place>|<place> instead|go|it) with) _|_ and (i|me) not-before(want|need|will|would|have|am|like|love|prefer|dont|can|wanna|plan|was|think|hope|also|intend|should|wish)|^ _ and (i|me)`,
);
const wantsArea = cue("after((city|cities|towns) (in|within|across|around|of) the?|state of)");

const isWord = (token: Token | undefined): token is Token =>
  !!token && !token.meaning && /^\p{L}/u.test(token.text);
const isCommon = (token: Token) => isOrdinaryWord(token.symbol) || !/^\p{L}/u.test(token.symbol);

/** "Bologna" and "phoenix" are in the dictionary, but a traveller means the city. */
function isBetterKnownAsPlace(word: string): boolean {
  return (
    word.length > 5 && !isEverydayWord(word.toLowerCase()) && (findPlaces(word)[0]?.prominence ?? 0) >= 6
  );
}

/** A capital says something only where the writer does not put one on everything. */
function isCapitalised(reading: Reading, index: number): boolean {
  return (
    reading.capitalsMatter &&
    /^\p{Lu}/u.test(reading.tokens[index]?.text ?? "") &&
    reading.symbolAt(index - 1) !== "."
  );
}

/** The runs of words from a token on, longest first. */
function runsFrom({ tokens }: Reading, index: number, longest: number): Token[][] {
  const runs: Token[][] = [];
  for (let end = index + 1; end <= index + longest && isWord(tokens[end - 1]); end++)
    runs.unshift(tokens.slice(index, end));
  return runs;
}

type Name = { length: number; meaning: Meaning };

/** "Portland, OR", "Paris in Texas": a state or country that one of the candidates lies in. */
function qualified(
  reading: Reading,
  end: number,
  candidates: PlaceMatch[],
): { end: number; candidates: PlaceMatch[] } | undefined {
  const joint = reading.symbolAt(end);
  const start = end + (joint === "," || joint === "in" ? 1 : 0);
  for (const run of runsFrom(reading, start + (reading.symbolAt(start) === "the" ? 1 : 0), 3)) {
    const text = reading.textOf(run);
    const after = reading.tokens.indexOf(run.at(-1) ?? (reading.tokens[0] as Token), start) + 1;
    const plainWord =
      text.length <= 3 && run.every(isCommon) && !(reading.capitalsMatter && text === text.toUpperCase());
    if (
      plainWord &&
      !(
        joint === "," &&
        /^(\.|,|to|from|on|for|<.*)$/.test(reading.symbolAt(after)) &&
        run[0]?.symbol !== "me"
      )
    )
      continue;
    const areas = findArea(text);
    const inside = candidates.filter(
      ({ place }) =>
        areas.some((area) => isWithin(place, area)) ||
        (text.length > 3 && fold(place.region ?? "") === fold(text)),
    );
    // In "Rome, New York and Tokyo", Rome is not the one in New York State.
    const listed =
      (findPlaces(text)[0]?.prominence ?? 0) >= 7 &&
      inside[0] !== candidates[0] &&
      (candidates[0]?.prominence ?? 0) >= 7;
    const itself =
      areas.length === 0 &&
      findPlaces(text)[0]?.kind === "city" &&
      fold(text) !== fold(candidates[0]?.place.name ?? "");
    if (inside.length > 0 && !listed && !itself)
      return qualified(reading, after, inside) ?? { end: after, candidates: inside };
  }
  return undefined;
}

function nameAt(reading: Reading, index: number, ordinaryToo: boolean): Name | undefined {
  for (const run of runsFrom(reading, index, LONGEST_NAME)) {
    const text = reading
      .textOf(run)
      .replace(/['’]s$/, (possessive) => (findPlaces(reading.textOf(run)).length > 0 ? possessive : ""));
    const single = run.length === 1;
    const common = run.every(isCommon) && !(single && isBetterKnownAsPlace(text));
    const [first] = run;
    if (!first || (run.every(({ symbol }) => isFiller(symbol)) && !/^(nice|us)$/.test(first.symbol)))
      continue;
    if (single && common && !ordinaryToo) continue;

    const capital = isCapitalised(reading, index);
    const matches = findPlaces(text);
    const areas = findArea(text);
    const introduced = isIntroduced(reading, index);
    const prominence = matches[0]?.prominence ?? 0;
    const qualifier = matches.length > 0 ? qualified(reading, index + run.length, matches) : undefined;
    const stands = introduced || reading.tokens.length === run.length;

    if (
      areas.length > 0 &&
      !qualifier &&
      (prominence < (text.length === 2 ? KNOWN : OUTRANKS_AREA) ||
        (wantsArea(reading, index) && areas[0]?.kind === "state"))
    ) {
      const isCode = text.length <= 3 && !/^(uk|usa|uae|nz)$/i.test(text);
      if (
        isCode
          ? stands && text === text.toUpperCase() && (!common || first.symbol === "us")
          : !(single && common) || stands || capital || standsAsPlace(reading, index, run.length)
      ) {
        return { length: run.length, meaning: { kind: "area", areas } };
      }
    }
    if (matches.length === 0 || first.symbol === "us") continue;
    if (qualifier && (!common || capital || introduced || prominence >= KNOWN)) {
      return { length: qualifier.end - index, meaning: { kind: "place", candidates: qualifier.candidates } };
    }
    if (single && isPerson(reading, index)) continue;
    const inPosition = standsAsPlace(reading, index, run.length);
    const answers = reading.tokens.length === run.length && !!reading.context.state.question;
    const accepted = !common
      ? prominence >= KNOWN ||
        stands ||
        (inPosition && (capital || prominence >= 4.3)) ||
        (capital && prominence >= 4.5)
      : single
        ? (prominence >= KNOWN &&
            (inPosition || answers || (stands && reading.before.stops.length === 0 && !introduced))) ||
          (capital && (inPosition ? prominence >= 4.3 : introduced && prominence >= KNOWN))
        : prominence >= KNOWN || (capital && (introduced || inPosition));
    if (accepted)
      return { length: run.length, meaning: { kind: "place", candidates: withLikelySlips(text, matches) } };
  }
  return undefined;
}

/** "Londo" is a village, and far more often a slip. Put level, the two make a question. */
function withLikelySlips(text: string, matches: PlaceMatch[]): PlaceMatch[] {
  const prominence = matches[0]?.prominence ?? 0;
  const slips = prominence < 4 ? findSimilarPlaces(text).filter((slip) => slip.prominence >= 6.5) : [];
  return [...slips.map((slip) => ({ ...slip, prominence })), ...matches];
}

function misspeltAt(reading: Reading, index: number, budget: { searches: number }): Name | undefined {
  const runs = runsFrom(reading, index, 3).filter(
    (run) =>
      !isFiller(run.at(-1)?.symbol ?? "") &&
      !run.every(isCommon) &&
      (!isFiller(run[0]?.symbol ?? "") || run[0]?.symbol === "new"),
  );
  if (runs.length === 0 || isPerson(reading, index)) return undefined;
  const introduced = isIntroduced(reading, index) || reading.tokens.length === runs[0]?.length;
  for (const run of runs) {
    if (budget.searches-- <= 0) break;
    const candidates = findSimilarPlaces(reading.textOf(run));
    const least = introduced ? 4 : standsAsPlace(reading, index, run.length) ? 5.5 : 6.4;
    if ((candidates[0]?.prominence ?? 0) >= least)
      return { length: run.length, meaning: { kind: "place", candidates } };
  }
  const unknown = runs.find((run) =>
    run.every((token, at) => !isCommon(token) || isCapitalised(reading, index + at)),
  );
  return unknown && needsAPlace(reading, index)
    ? { length: unknown.length, meaning: { kind: "place", candidates: [] } }
    : undefined;
}

const leadsToPlace = cue(
  `after(((^|<place>|<date>|<range>|<length>|<period>|<used>|go*|trip|fly*|flight*|travel*|head*|ticket*|holiday|vacation|me|us|get) to|from|<length> in|<place> ,? then) the?)|^ _{1,3} to <place>`,
);
const visits = cue("after((visit*|explore*|in) the?)");

function needsAPlace(reading: Reading, index: number): boolean {
  const hasStop = reading.before.stops.length > 0 || reading.symbols.line.includes("<place>");
  const answers =
    index === 0 &&
    reading.tokens.length <= 3 &&
    ["origin", "destination", "place"].some((about) => reading.wasAsked(about));
  return leadsToPlace(reading, index) || answers || (!hasStop && visits(reading, index));
}

function claimAll(reading: Reading, nameAt: (index: number) => Name | undefined): void {
  const claims: Claim[] = [];
  for (let index = 0; index < reading.tokens.length; index++) {
    const name = nameAt(index);
    if (!name) continue;
    claims.push({ span: [index, index + name.length], meaning: name.meaning });
    index += name.length - 1;
  }
  reading.claim(claims);
}

/** Plain names first: they are what shows that "nice" or "split" beside them is a place too. */
export function readPlaces(reading: Reading): void {
  const budget = { searches: MOST_SPELLING_SEARCHES };
  claimAll(reading, (index) => nameAt(reading, index, false));
  claimAll(reading, (index) => nameAt(reading, index, true));
  claimAll(reading, (index) => misspeltAt(reading, index, budget));
  claimAll(reading, (index) => nameAt(reading, index, true));
  const best = reading.tokens.flatMap((token) => meaningOf(token, "place")?.candidates[0] ?? []);
  reading.named = {
    places: best
      .filter(({ prominence }) => prominence >= KNOWN)
      .slice(0, 30)
      .map(({ place }) => place),
    areas: reading.tokens.flatMap((token) => meaningOf(token, "area")?.areas ?? []).slice(0, 30),
  };
}

/** The well-known places that a message may be about, whose sights are worth looking for. */
export function glanceAtPlaces(reading: Reading): PlaceMatch[] {
  const names = new Set(
    reading.tokens.flatMap((_, index) =>
      runsFrom(reading, index, 3)
        .filter((run) => !isFiller(run.at(-1)?.symbol ?? ""))
        .map((run) => reading.textOf(run)),
    ),
  );
  return [...names]
    .flatMap((name) => findPlaces(name)[0] ?? [])
    .filter(({ prominence }) => prominence >= KNOWN);
}

export const placeRules = [
  // "New York (JFK)" and "Ubud, Bali" are one place each.
  rule("first:<place> (,|in|on)? last:<place>", (match) => {
    const [first, last] = [match.one("place", "first").candidates, match.one("place", "last").candidates];
    const [outer] = last;
    if (!outer || first[0]?.kind === "region") return false;
    const near = first.filter(
      ({ place }) => distanceKm(place, outer.place) < (outer.kind === "region" ? 120 : 60),
    );
    const airports = [near[0]?.kind, outer.kind].filter((kind) => kind === "airport").length;
    if (near.length === 0 || (outer.kind !== "region" && airports !== 1)) return false;
    return { kind: "place", candidates: outer.kind === "airport" ? [outer] : near };
  }),
];
