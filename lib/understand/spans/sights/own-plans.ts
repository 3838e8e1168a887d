import { findByName } from "@/lib/trip/basics/names";
import { localDate } from "@/lib/trip/basics/time";
import { capitalise } from "@/lib/trip/wording/words";
import { dateIn } from "../../changes/days/trip-days";
import type { Match } from "../../grammar/match";
import type { Meaning } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { cue, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isCalendarWord } from "../../words/calendar-words";
import { isFiller } from "../../words/filler";
import { isOrdinaryWord } from "../../words/ordinary-words";
import { activityNameRules } from "./activity-names";
import { wordsUpTo } from "./described-sights";
import { namesAnInterest, outingsOf } from "./guide-sights";

const ENDS_A_TITLE =
  /^(on|at|to|for|and|in|from|please|too|as|with|while|when|if|but|then|instead|also|somewhere|sometime)$/;
const WANTS = anyOf(
  "add|not-after(total|people|guys|us|#|,) include|book|must (see|do|visit)",
  "(want|like|love|have|need|got) to (see|visit)|(dont|cant) miss",
  "(squeeze|fit) in|make time for|(want|like|love) (<used>|<length>) at",
);
const ARTICLE = "(a|an|the|some)";

const NO_PLAN =
  /\b(day|trip|excursion|outing|visit|night|hotel|room|flight|adult|person|kid|friend|couple|stop|break|rest|nap|budget)s?$/;
/** Wildlife and natural events have no fixed place, so they are not treated as sights to locate. */
const WILDLIFE =
  /^(\S+ ){0,2}(migration|river crossings?|big (five|5|cats)|wildlife|(wildebeest|elephant|lion|leopard|cheetah|rhino|giraffe|gorilla|orangutan|tiger|bear|whale|dolphin|turtle|puffin|penguin|koala|kangaroo|sloth)s)$/i;
const SPECTACLE =
  /^(\S+ )?(northern lights|aurora|midnight sun|eclipse|blossoms?|foliage|autumn (colou?rs|leaves)|wildflowers|milky way)$/i;
const isDated = cue("(on|to|for)? <date>");

/** "Add a cooking class": something that the guide does not know. A plural ("add museums") is an interest. */
function ownPlan(match: Match, reading: Reading): Meaning | false {
  const words = wordsUpTo(match, (symbol) => ENDS_A_TITLE.test(symbol));
  const name = reading.textOf(words);
  if (!isDated(reading, match.span[1])) {
    if (WILDLIFE.test(name)) return { kind: "interest", interests: ["animals"] };
    if (SPECTACLE.test(name)) return false;
  }
  const isOneThing =
    /\p{Lu}/u.test(name) ||
    (!!reading.trip && isDated(reading, match.span[1]) && !namesAnInterest(words)) ||
    (match.has("article") && !/[^s]s$/.test(name) && (!!reading.trip || match.words("article") === "the"));
  if (
    !isOneThing ||
    NO_PLAN.test(words.map(({ symbol }) => symbol).join(" ")) ||
    words.every(({ symbol }) => isFiller(symbol))
  )
    return false;
  const item = findByName(name, outingsOf(reading), ({ title }) => [title]);
  return { kind: "sight", name: item?.title ?? capitalise(name), item };
}

/** "Dinner at Le Train Bleu". It goes before the places and the ways of travelling, which its name may hold. */
const restaurantRule = rule(
  "(breakfast|brunch|lunch|dinner|drinks|table) (reservation|booked|booking)? at name:(_{1,5})",
  (match) => {
    const words = wordsUpTo(match, (symbol) => ENDS_A_TITLE.test(symbol) || isCalendarWord(symbol));
    const isNamed =
      words.some(({ text }) => /^\p{Lu}/u.test(text)) || words.some(({ symbol }) => !isOrdinaryWord(symbol));
    return (
      isNamed &&
      !/^(the (hotel|airport)|an? )/.test(match.words("name")) && {
        kind: "sight",
        name: capitalise(match.text().replace(/ (reservation|booked|booking)/i, "")),
        meal: true,
        isOwn: true,
      }
    );
  },
);

/** "A pasta class", "dinner with friends on Tuesday". These go before the places and interests, which their names may hold. */
export const activityRules = [
  restaurantRule,
  rule(
    "(meet* up? with? who:((my|our|some|a)? _) for meal:(breakfast|brunch|lunch|dinner|drinks|coffee|tea)|meal:(breakfast|brunch|lunch|dinner|drinks|coffee|tea) with who:((my|our|some|a|the)? _)) before(on? <date>|at (#|<clock>))",
    (match, reading) =>
      !!reading.trip && {
        kind: "sight",
        name: `${capitalise(match.words("meal"))} with ${match.text("who")}`,
        meal: true,
        isOwn: true,
      },
  ),
  ...activityNameRules,
];

/** Items that are known by their day, and plans of the traveller's own. */
export const ownPlanRules = [
  rule("the end:(1th|last) (thing|stop|sight|activity|visit|1) (on|of) <date>", (match, reading) => {
    const date = dateIn(match, reading);
    const item = outingsOf(reading)
      .filter(({ start }) => localDate(start) === date)
      .at(match.words("end") === "last" ? -1 : 0);
    return !!item && { kind: "sight", name: item.title, item };
  }),
  rule(`after(${WANTS}) article:${ARTICLE}? not-before(${ARTICLE}|more|my|our) name:(_{1,6})`, ownPlan),
];
