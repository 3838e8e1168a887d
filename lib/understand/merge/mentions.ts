import type { Place } from "@/lib/trip/values";
import type { Token } from "../grammar/meaning";
import { cue, phrase } from "../grammar/rule";
import { hasUnreadWords, isUnread } from "../ignored-words";
import type { Reading } from "../reading";
import { NAME, type Role, roleOf } from "./place-cues";
import { settlePlace } from "./settle-place";

export type Mention = { index: number; token: Token; role: Role; place?: Place };

/** Several times the most stops that a trip may have. Roles are settled pairwise. */
const MOST_MENTIONS = 100;

const continuesList = cue(`after(${NAME} (and|or|nor|,|, and))`);
const hasDestination = phrase(`after(to|in|visit*) ${NAME}`);
const isAName = cue(
  "after((^ (thanks|thank you|best)|regards|sincerely|best wishes) (,|.|-){0,3}|with _ and) <place> not-before(from|for|to|too|instead|first|please)",
);
const isSubject = cue("<place> (wants|needs|likes|loves|has|says|said|thinks|and i|is (my|our|a friend))");
const isListed = cue(
  `after(${NAME} (,|and|then|/|-|or){0,2}|<length>)|${NAME} (too|instead|first|last|then|for? <length>)`,
);

/** A name with no part in the route: "to watch Barcelona play", or a signature. */
function isInPassing(reading: Reading, index: number): boolean {
  const besideUnread = [index - 1, index + 1].some(
    (at) => reading.tokens[at] && isUnread(reading.tokens[at]),
  );
  return (
    isAName(reading, index) || ((besideUnread || isSubject(reading, index)) && !isListed(reading, index))
  );
}

const hasRoute = phrase("<place> to <place>");

/** "A surprise for Chelsea", where the route is given elsewhere. */
const isForSomeone = (reading: Reading, index: number) =>
  reading.symbolAt(index - 1) === "for" &&
  reading.symbolAt(index + 1) !== "to" &&
  hasRoute(reading) &&
  hasUnreadWords(reading, index);

/** Every place and area in the message, with the part that it plays. */
export function readMentions(reading: Reading): Mention[] {
  const mentions: Mention[] = [];
  for (const [index, token] of reading.tokens.entries()) {
    if (token.symbol !== "<place>" && token.symbol !== "<area>") continue;
    if (mentions.length === MOST_MENTIONS) break;
    const last = mentions.at(-1);
    const hyphenated =
      reading.tokens[index + 1]?.hyphenated && reading.symbolAt(index + 1) === "<place>" && !token.hyphenated;
    const inherited =
      last &&
      ["drop", "add", "via", "anchor"].includes(last.role) &&
      continuesList(reading, index) &&
      (last.role === "add" || last.role === "via" || reading.symbolAt(index - 1) !== ",")
        ? last.role
        : undefined;
    const role = roleOf(reading, index) ?? inherited ?? (hyphenated ? "origin" : "bare");
    if (
      role === "aside" ||
      (role === "bare" && hasDestination(reading) && isInPassing(reading, index)) ||
      isForSomeone(reading, index)
    ) {
      reading.unused.push(token.text);
      continue;
    }
    mentions.push({
      index,
      token,
      role,
      place: token.symbol === "<place>" ? settlePlace(reading, token) : undefined,
    });
  }
  return mentions;
}
