import type { Place } from "@/lib/trip/values";
import type { Token } from "../grammar/meaning";
import { cue, phrase, roles } from "../grammar/rule";
import type { Reading } from "../reading";
import { isSamePlace, settlePlace } from "./settle-place";

type Role =
  | "origin"
  | "start"
  | "here"
  | "home"
  | "exit"
  | "aside"
  | "via"
  | "through"
  | "drop"
  | "add"
  | "stop"
  | "anchor"
  | "bare";
export type Mention = { index: number; token: Token; role: Role; place?: Place };

const NAME = "(<place>|<area>)";
const SKIP =
  "(the|beautiful|lovely|sunny|downtown|central|city of|town of|island of|airport (in|at|of)?|my home (in|town of)?|,){0,2}";
const I_AM = "(im|i am|were|we are|ill be|i will be|well be|we will be)";
const GAP = "(airport|<used>|<date>|on <date>|and (go*|head*|fly*|travel*))?";

const roleOf = roles<Role>([
  [
    "aside",
    `after((been to|visited|went to|loved|liked|enjoyed|did|not-after(rather) than|similar to|unlike|originally from|was in|lives in) ${SKIP} (${NAME} (and|or))?)`,
  ],
  [
    "drop",
    `after((drop*|skip*|remove|cut|delete|cancel|ditch|scrap|lose|forget about?|without|no|not|except|avoid*|instead of|rather than|take out|leave out|get rid of|(dont|do not|no longer) (want|need) to (go to|visit|see)|not (to|from|going to)) ${SKIP})|after(replace|swap out?|switch|change|trade) ${NAME} (with|for|to|by) ${NAME}|after(take) ${NAME} (out|off)`,
  ],
  [
    "exit",
    `after((home|back|return*) (<date>|on <date>)? (from|out of|via) ${SKIP})|after(into ${NAME} _{0,3} ,? _{0,2} (out of|out from|from))`,
  ],
  ["home", `after((back|home|return*) (home)? (to|in) ${SKIP})`],
  [
    "origin",
    `after((from|ex|out of|flight* out|leave*|depart*|originating (in|at)|(live|based|located|living) (in|near|at)|home (is|airport is|airport)|(origin|departure|starting) (city|airport|point)? (is|to|,|will be|should be)|origin|(hours|hour|h|<used>) of) ${SKIP}) not-after((leave*|depart*) ,)|${NAME} based`,
  ],
  ["start", `after((start*|begin*|commence*|initiate*|set* (off|out)) (off|out)? (in|at) ${SKIP})`],
  ["here", `after((${I_AM} (already|currently|now|staying)?|already|currently) (in|at) ${SKIP})`],
  ["via", `after((via|through|connect* (in|at|through)|layover in|change* (planes)? (in|at)) ${SKIP})`],
  ["anchor", `after((after|before|between) ${SKIP})`],
  [
    "add",
    `after((add*|include|including|also|plus|throw in|squeeze in|fit in|tack on|stop* (over|off)? (in|at|by)|stopover in) (go to|visit|see|do|on|in|a stop in|<length> (in|at)|<used> (and|,))? ${SKIP}|<shift> (in|at))|${NAME} (too|as well|after|before|afterwards|at the end|on the way)`,
  ],
  [
    "stop",
    `after((to|in|into|at|visit*|see*|explore*|tour*|for|then|towards|around|destination (is|,)?) ${SKIP}) not-after(^ <length> in before(${NAME} to ${NAME}))`,
  ],
  ["origin", `not-after(${NAME} (,|and|-)?) ${NAME} ${GAP} (to|-|/) ${SKIP} ${NAME}`],
]);

const continuesList = cue(`after(${NAME} (and|or|nor|,|, and))`);
const leavesFromThere = phrase("from (there|here)");
const drives = phrase("<mode>");

/** Every place and area in the message, with the part that it plays. */
export function readMentions(reading: Reading): Mention[] {
  const mentions: Mention[] = [];
  for (const [index, token] of reading.tokens.entries()) {
    if (token.symbol !== "<place>" && token.symbol !== "<area>") continue;
    const last = mentions.at(-1);
    const hyphenated =
      reading.tokens[index + 1]?.hyphenated && reading.symbolAt(index + 1) === "<place>" && !token.hyphenated;
    const inherited =
      last &&
      ["drop", "add", "via"].includes(last.role) &&
      continuesList(reading, index) &&
      (last.role !== "drop" || reading.symbolAt(index - 1) !== ",")
        ? last.role
        : undefined;
    const role = roleOf(reading, index) ?? inherited ?? (hyphenated ? "origin" : "bare");
    if (role === "aside") {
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

  // Of several origins, one that says so outright wins, and the rest are legs between stops.
  const origins = having("origin");
  const origin = origins.find(explicit) ?? origins[0];
  for (const other of origins)
    if (other !== origin) other.role = isSamePlace(other.place, origin?.place) ? "home" : "bare";
  const leg =
    origin &&
    before.origin &&
    isStop(origin) &&
    having("stop", "bare").length > 0 &&
    having("stop", "bare").every(isStop);
  if (origin && leg) origin.role = "bare";

  for (const mention of having("here", "start", "home")) {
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

  // A bare name answers "where from?", and so does the first of two when both ends were asked for.
  const [bare] = having("bare");
  const wantsOrigin =
    !before.origin &&
    !before.alreadyThere &&
    (before.stops.length > 0 || !!before.somewhere) &&
    (reading.wasAsked("origin") ||
      (!reading.context.state.trip && !reading.context.state.suggestions?.length));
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
