import type { Place } from "@/lib/trip/values";
import type { Token } from "../grammar/meaning";
import { cue, phrase } from "../grammar/rule";
import { isUnread } from "../ignored-words";
import type { Reading } from "../reading";
import { NAME, type Role, roleOf } from "./place-cues";
import { isSamePlace, settlePlace } from "./settle-place";

export type Mention = { index: number; token: Token; role: Role; place?: Place };

/** Several times the most stops that a trip may have. Roles are settled pairwise. */
const MOST_MENTIONS = 100;

const continuesList = cue(`after(${NAME} (and|or|nor|,|, and))`);
const leavesFromThere = phrase("from (there|here)");
const isResidence = cue("after((live|living|based|located) (in|near|at))");
const staysHere = phrase("not-after(from|of|leave*) here|locally|at home");
const drives = phrase("<mode>");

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
    if (role === "aside" || (role === "bare" && hasDestination(reading) && isInPassing(reading, index))) {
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
  return settleRoles(reading, mentions);
}

/** Cues are local. Here the whole message, and the trip so far, have their say. */
function settleRoles(reading: Reading, mentions: Mention[]): Mention[] {
  const { before } = reading;
  const having = (...wanted: Role[]) => mentions.filter(({ role }) => wanted.includes(role));
  const isStop = ({ place }: Mention) => before.stops.some((stop) => isSamePlace(stop.place, place));
  const explicit = ({ index }: Mention) =>
    /^(from|of|in|leaving|departing)$/.test(reading.symbolAt(index - 1));

  if (before.stops.length === 0) for (const mention of having("anchor")) mention.role = "bare";

  // Of several origins, one that says so outright wins, and the rest are legs between stops.
  if (having("origin").some(({ place }) => place))
    for (const mention of having("origin")) if (mention.token.symbol === "<area>") mention.role = "home";
  const origins = having("origin");
  const departures = origins.filter(({ index }) => !isResidence(reading, index));
  // In "Madrid to Rome, and from Rome…", the second is a leg.
  const [first] = departures;
  const isVisited = (mention: Mention) =>
    mention !== first &&
    having("stop").some(({ place, index }) => index < mention.index && isSamePlace(place, mention.place));
  const origin =
    departures.find((mention) => explicit(mention) && !isVisited(mention)) ?? departures[0] ?? origins[0];
  for (const other of origins) {
    if (other === origin) continue;
    other.role = isSamePlace(other.place, origin?.place)
      ? "home"
      : departures.includes(other)
        ? "bare"
        : "aside";
  }
  const leg =
    origin &&
    before.origin &&
    isStop(origin) &&
    having("stop", "bare").length > 0 &&
    having("stop", "bare").every(isStop);
  if (origin && leg) origin.role = "bare";

  for (const mention of having("here", "start", "home")) {
    if (mention.role === "home" && mention.token.symbol === "<area>") continue;
    const goesOn =
      having("stop", "bare", "add").some(({ place }) => !isSamePlace(place, mention.place)) ||
      reading.open ||
      leavesFromThere(reading);
    const hasOrigin = having("origin").length > 0;
    const needsOrigin = before.stops.length > 0 && !before.origin && !isStop(mention) && !before.alreadyThere;
    if (mention.role === "home") {
      const first = mentions[0];
      if (
        !hasOrigin &&
        first &&
        first !== mention &&
        isSamePlace(first.place, mention.place) &&
        !before.origin
      )
        first.role = "origin";
      else if (!hasOrigin && !before.origin) mention.role = "origin";
      else if (!isSamePlace(mention.place, having("origin")[0]?.place ?? before.origin))
        mention.role =
          mentions.some((other) => other !== mention && isSamePlace(other.place, mention.place)) ||
          before.stops.length === 0
            ? "exit"
            : "add";
    } else if (!hasOrigin && (needsOrigin || (goesOn && !isStop(mention)))) mention.role = "origin";
    else {
      if (mention.role === "here" && !hasOrigin && !isStop(mention) && before.origin) mention.role = "origin";
      else if (
        mention.role === "here" &&
        !hasOrigin &&
        (!isStop(mention) || !before.origin || /already|currently|now/i.test(reading.text))
      )
        reading.set({ alreadyThere: true });
      if (mention.role === "here") mention.role = "stop";
    }
  }
  for (const mention of having("via")) {
    if (drives(reading)) mention.role = "through";
    if (!drives(reading)) reading.add("otherWishes", `via ${mention.token.text}`);
  }

  const [home] = having("origin");
  if (home && mentions.length === 1 && before.stops.length === 0 && staysHere(reading) && !reading.open) {
    home.role = "stop";
    reading.set({ alreadyThere: true });
  }
  if (reading.open && mentions.length === 1 && mentions[0]?.role === "bare" && !before.somewhere)
    mentions[0].role = "origin";

  // A bare name answers "where from?", and so does the first of two when both ends were asked for.
  const [bare] = having("bare");
  const wantsOrigin =
    !before.origin &&
    !before.alreadyThere &&
    (before.stops.length > 0 || !!before.somewhere) &&
    (reading.wasAsked("origin") || (!reading.trip && !reading.context.state.suggestions?.length));
  if (
    bare &&
    wantsOrigin &&
    having("origin").length === 0 &&
    mentions.length === 1 &&
    (!isStop(bare) || (before.stops.length > 1 && reading.tokens.length <= 2)) &&
    !/instead|actually|make it/i.test(reading.text)
  )
    bare.role = "origin";
  return mentions;
}
