import { remembered } from "@/lib/trip/basics/remembered";
import { slugOf } from "@/lib/trip/basics/names";
import { localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { Match } from "../../grammar/match";
import { type Meaning, meaningOf, type Token } from "../../grammar/meaning";
import { cue, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isFiller } from "../../words/filler";
import { variantTable } from "../../words/word-list";
import { namesAnInterest, outingsOf, unplannedSights } from "./guide-sights";

/** How many tokens away a date may be and still be about the item. */
const NEARBY = 20;

const KINDS = variantTable({
  aquarium: "oceanarium oceanografic acquario",
  castle: "castel castelo castell castello chateau",
  cathedral: "duomo catedral",
  church: "basilica chapel",
  garden: "gardens jardim jardin giardino",
  market: "mercado mercat mercato marche bazaar",
  museum: "museums museo museu musee",
  palace: "palais palazzo palacio",
  park: "parc parque",
  boat: "cruise",
});
/** These are of the trip as a whole, even where a sight has one in its name. */
const GENERAL =
  /^(weather|food|morning|afternoon|evening|night|kids|budget|train|station|city|town|old|main|hotel|\d+th)$/;

const wordsOf = remembered((title) =>
  slugOf(title)
    .split("-")
    .map((word) => KINDS.get(word) ?? word),
);

/** The named words up to the first that ends a name. The match is cut short there, too. */
export function wordsUpTo(match: Match, ends: (symbol: string) => boolean): Token[] {
  const words = match.tokens("name");
  const length = words.findIndex(({ symbol }) => ends(symbol));
  if (length < 0) return words;
  match.span[1] -= words.length - length;
  return words.slice(0, length);
}

/** Only a date tells repeats apart. Otherwise it is as likely to be where the item should go. */
function onTheDayNamed(items: Item[], match: Match, reading: Reading): Item[] {
  const [first, end] = match.span;
  const datesIn = (tokens: Token[]) =>
    tokens.flatMap((token) => meaningOf(token, "date") ?? []).map(({ day }) => reading.dateOf(day));
  const repeats = new Set(items.map(({ title }) => title)).size < items.length;
  const dates = repeats
    ? datesIn(reading.tokens.slice(Math.max(0, first - NEARBY), end + NEARBY))
    : datesIn(/^(on|from)$/.test(reading.symbolAt(end)) ? reading.tokens.slice(end, end + 2) : []);
  const found = items.filter(({ start }) => dates.includes(localDate(start)));
  return found.length > 0 ? found : items;
}

/** "The castle": the sight that these words pick out, among the trip's if any fits. */
function describedSight(match: Match, reading: Reading): Meaning | false {
  if (!reading.trip) return false;
  const words = wordsUpTo(match, (symbol) => isFiller(symbol) || GENERAL.test(symbol));
  // "The castle open" is the castle.
  for (; words.length > 0; words.pop(), match.span[1]--) {
    const typed = wordsOf(reading.textOf(words));
    const fits = (name: string) => typed.every((word) => wordsOf(name).includes(word));
    const items = onTheDayNamed(
      outingsOf(reading).filter(({ title }) => fits(title)),
      match,
      reading,
    );
    const spare =
      match.has("the") && items.length === 0 ? unplannedSights(reading).filter(({ name }) => fits(name)) : [];
    const names = [...new Set([...items.map(({ title }) => title), ...spare.map(({ name }) => name)])];
    if (!names[0]) continue;
    if (names.length === 1) return { kind: "sight", name: names[0], item: items[0] };
    // "When are we at the beach?" is about every beach.
    if (namesAnInterest(words) && !isEdited(reading, match.span[0])) return false;
    return { kind: "sight", name: names[0], rivals: names.slice(0, 6) };
  }
  return false;
}

const EDITS =
  "(drop|skip|remove|cut|cancel|ditch|scrap|lose|move|put|pin|unpin|lock|keep|replace|swap|shorten|extend)";
const isEdited = cue(`after((${EDITS}|instead of|(longer|time) (at|in)) the?)`);

export const describedSightRules = [
  rule("the:(the|that) not-before(museums) name:(_{1,4})", describedSight),
  rule(`after(${EDITS}) not-before(the|museums) name:(_{1,4})`, describedSight),
];
