import { isOuting } from "@/lib/trip/items";
import { findByName, slugOf } from "@/lib/trip/names";
import { formatDate, localDate } from "@/lib/trip/time";
import { capitalise } from "@/lib/trip/words";
import type { Match } from "../grammar/match";
import { type Meaning, meaningOf, type Token } from "../grammar/meaning";
import { anyOf } from "../grammar/pattern";
import { phrase, rule } from "../grammar/rule";
import type { Reading } from "../reading";
import { isCalendarWord } from "../words/calendar-words";
import { isFiller } from "../words/filler";
import { isOrdinaryWord } from "../words/ordinary-words";
import { remembering } from "../words/remembering";
import { dateIn, DROP, MOVE } from "./edits";

const ENDS_A_TITLE = /^(on|at|to|for|and|in|from|please|too|as|with|while|when|if|but|then|instead|also)$/;
const WANTS = anyOf(
  "add|include|must (see|do|visit)",
  "(want|like|love|have|need|got) to (see|visit)|(dont|cant) miss",
  "(squeeze|fit) in|make time for",
);
/** How many tokens away a date may be and still be about the item. */
const NEARBY = 20;
const ARTICLE = "(a|an|the|some)";

const wordsOf = remembering((title) => slugOf(title).split("-"));
const outingsOf = ({ trip }: Reading) =>
  trip?.items.filter((item) => isOuting(item) && item.kind !== "meal") ?? [];

/** The named words up to the first that ends a name. The match is cut short there, too. */
function wordsUpTo(match: Match, ends: (symbol: string) => boolean): Token[] {
  const words = match.tokens("name");
  const length = words.findIndex(({ symbol }) => ends(symbol));
  if (length < 0) return words;
  match.span[1] -= words.length - length;
  return words.slice(0, length);
}

/** "Drop the castle": the trip's item that these words pick out. */
function describedItem(match: Match, reading: Reading): Meaning | false | void {
  const words = wordsUpTo(match, isFiller);
  if (words.length === 0 || !reading.trip) return false;
  const typed = slugOf(reading.textOf(words)).split("-");
  const named = outingsOf(reading).filter(({ title }) =>
    typed.every((word) => wordsOf(title).includes(word)),
  );
  const dates = reading.tokens
    .slice(Math.max(0, match.span[0] - NEARBY), match.span[1] + NEARBY)
    .flatMap((token) => meaningOf(token, "date") ?? [])
    .map(({ day }) => reading.dateOf(day));
  const onThatDay = named.filter(({ start }) => dates.includes(localDate(start)));
  // Only a date tells repeats apart. Otherwise it is as likely to be where the item should go.
  const repeats = new Set(named.map(({ title }) => title)).size < named.length;
  const items = repeats && onThatDay.length > 0 ? onThatDay : named;
  const titles = [...new Set(items.map(({ title }) => title))];
  const [item] = items;
  if (!item) return false;
  if (titles.length === 1) return { kind: "sight", name: item.title, item };
  const gap = { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 };
  reading.doubt({
    about: "sight",
    text: "Which one do you mean?",
    choices: titles.slice(0, 6),
    gap,
  });
}

/** "Add a cooking class": something that the guide does not know. A plural ("add museums") is an interest. */
function ownPlan(match: Match, reading: Reading): Meaning | false {
  const words = wordsUpTo(match, (symbol) => ENDS_A_TITLE.test(symbol));
  const name = reading.textOf(words);
  const isOneThing =
    /\p{Lu}/u.test(name) ||
    (match.has("article") && !/[^s]s$/.test(name) && (!!reading.trip || match.words("article") === "the"));
  if (!isOneThing || words.every(({ symbol }) => isFiller(symbol))) return false;
  const item = findByName(name, outingsOf(reading), ({ title }) => [title]);
  return { kind: "sight", name: item?.title ?? capitalise(name), item };
}

/** "Dinner at Le Train Bleu". It goes before the places and the ways of travelling, which its name may hold. */
export const restaurantRule = rule(
  "(breakfast|brunch|lunch|dinner|drinks) (reservation|booked|booking)? at name:(_{1,5})",
  (match, reading) => {
    const words = wordsUpTo(match, (symbol) => ENDS_A_TITLE.test(symbol) || isCalendarWord(symbol));
    const isNamed =
      words.some(({ text }) => /^\p{Lu}/u.test(text)) || words.some(({ symbol }) => !isOrdinaryWord(symbol));
    return !!reading.trip && isNamed && { kind: "sight", name: capitalise(match.text()), meal: true };
  },
);

const leavesFrom = phrase("from <place>");
const hasOtherStop = phrase("not-after(<length>) (to|in) <place>");

export const itemNameRules = [
  rule("<length> to town:<place>", (match, reading) => {
    const isExcursion =
      /day.trip/i.test(match.text()) &&
      (hasOtherStop(reading) || (reading.before.stops.length > 0 && !leavesFrom(reading)));
    return (
      isExcursion && {
        kind: "sight",
        name: match.one("place").candidates[0]?.place.name ?? match.text("town"),
      }
    );
  }),
  rule(
    `after((${DROP}|${MOVE}|pin|unpin|lock|keep|replace|swap) the?) not-before(the) name:(_{1,4})`,
    describedItem,
  ),
  rule("<date>? the? meal:(lunch|dinner) ((on|for|of)? <date>)?", (match, reading) => {
    const date = dateIn(match, reading);
    const item = reading.trip?.items.find(
      ({ meal, start }) => meal === match.words("meal") && localDate(start) === date,
    );
    return !!item && { kind: "sight", name: item.title, item };
  }),
  rule(`(drop|remove|skip|cancel|delete) the? meal:(lunch|dinner) $`, (match, reading) => {
    const meals = reading.trip?.items.filter(({ meal }) => meal === match.words("meal")) ?? [];
    if (meals.length === 0) return false;
    reading.doubt({
      about: "route",
      text: `On which day shall I drop ${match.words("meal")}?`,
      choices: meals
        .slice(0, 7)
        .map(({ start }) => `Drop ${match.words("meal")} on ${formatDate(localDate(start))}`),
    });
  }),
  rule(`after(${WANTS}) article:${ARTICLE}? not-before(${ARTICLE}|more|my|our) name:(_{1,6})`, ownPlan),
];
