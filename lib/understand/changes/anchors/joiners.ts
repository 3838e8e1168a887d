import type { Brief } from "@/lib/trip/brief";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { LIMITS } from "@/lib/trip/limits";
import { joiningAdults } from "@/lib/trip/wishes/party";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";

import type { Reading } from "../../reading";
import { isEverydayWord } from "../../words/ordinary-words";
import { ADULTS_UNKNOWN } from "../party/unstated";
import { settlePlace } from "../where/settle-place";
import { isMeant, likeliestPlace, namedPlaces, setAside, spansOf } from "./tokens";

type Joiner = NonNullable<Brief["joiners"]>[number];
/** Those who set out from one place: its name, and the words about them that lead up to it. */
type Group = { home: Token; words: Token[]; adults?: number; isWriters: boolean; isOthers: boolean };

/** `areCounted` where the joiners are among a total that was given, or that the trip already had. */
export type Joining = { joiners: Joiner[]; gone: Joiner[]; own?: number; areCounted: boolean };

const SAME_PLACE_KM = 30;
const isAHome = cue(
  "after(from|out of|(live*|living|based|is|are|am|im|shes|hes|theyre|were|#|<people>|me) in) <place>|after(from <place> (, <place>){0,4} ,? (and|,)) <place> not-before(<range>|<length>|(and (_|<place>|<people>))? (is|are|will|both)? (coming|comes|fly*|joining|travel*)? from <place>)",
);
const comesFromElsewhere = phrase(
  "(<people>|#|others|rest) (of (the|them) (<people>|_)?)? (is|are|will|be|also|now){0,2} (fly*|coming|comes|joining|joins|travel*|meeting) (in|over|us|me|there|out){0,2} from <place>",
);
/** "My parents from Boston, and my sister from Denver": the verb is said once, or not at all. */
const followsPeople = cue(
  "after((<people>|#|i|we|im|were|me) (am|is|are|will|be|both){0,2} (fly*|come*|travel*|drive*)? (in|over)? from) <place>",
);
const isEveryonesHome = cue(
  "after((both|all|everyone|everybody|<people> ,? together) (of us)? (is|are|will|be){0,2} (fly*|come*|travel*|leave*|start*|go*)? (out|together)? from) <place>",
);
const startsARoute = cue("not-after((fly*|flight*) from?) <place> (to|-) <place>");
const isCutDown = phrase("(just|only) be? (us|the|us the)? <people>");
const correctsTheCount = phrase(
  "in total|in all|altogether|all told|including|counting|<people> total|<people> ,? not (#|<people>)|(there are|theres|we are|were) still? (just|only) <people> not-before(now|left|going)",
);
const isLivedIn = cue(
  "after((<people>|<name>|i|we|im|were|shes|hes|theyre) (am|is|are|both|all){0,2} (live*|living|based)? in) <place>",
);
const saysTheyMeet = phrase("meet*|reunion|reunite*|together|converge*|gather*|all");
const addsPeople = phrase("join*|too|also|as well|along|add|plus|extra|another|meet*");
const goesAlone = ({ tokens }: Reading) =>
  tokens.some((token) => token.role === "with" && token.words?.includes("alone")) &&
  !tokens.some((token) => token.sentence?.means("joiners"));
const isWhereTheyMeet = cue("after(in) <place> ,? (from|for|on|in)? (<range>|<date>|<period>|<length>)");
const isGivenUp = cue(
  "after((nobody|no 1|noone|none of us) _{0,3} from|not from?|(instead of|rather than) from?|(remove|drop|delete|cancel) the? ((traveller*|person|people|friend*|<people>) from)?) <place>|<place> (traveller*|person|people|friend*|<people>)? (has|have|is|are)? (dropped|pulled|cancelled|cant|cannot|isnt|arent|not|no longer) not-before((_|<place>){0,4} (until|before))",
);
const IS_WRITER = /^(i|im|me|myself|we|were|my)$/;
const IS_OTHER = /^(he|she|they|hes|shes|theyre|others)$/;
export const isAName = (text: string) => /^\p{Lu}\p{Ll}/u.test(text) && !isEverydayWord(text.toLowerCase());

/** "Nobody is coming from Oslo", "from Munich, not Berlin": the joiners whose homes are taken back. */
function readJoinersGone(reading: Reading): Joiner[] {
  const isHomeOf = (token: Token, { from }: Joiner) =>
    meaningOf(token, "place")?.candidates.some(({ place }) => isWithinKm(place, from, SAME_PLACE_KM));
  const { joiners = [] } = reading.before;
  const homes = namedPlaces(reading).filter(
    (token) =>
      !token.sentence?.isQuestion &&
      joiners.some((joiner) => isHomeOf(token, joiner)) &&
      isGivenUp(reading, reading.tokens.indexOf(token)),
  );
  for (const token of reading.tokens)
    if (!token.meaning && homes.some(({ sentence }) => sentence === token.sentence)) reading.spent.add(token);
  setAside(reading, homes);
  return joiners.filter((joiner) => homes.some((token) => isHomeOf(token, joiner)));
}

function groupOf(reading: Reading, home: Token, since: number): Group {
  const lead = reading.tokens.filter(
    ({ start, sentence }) => start > since && start < home.start && sentence === home.sentence,
  );
  const words = lead
    .slice(lead.slice(0, -2).findLastIndex(({ symbol }) => /^(,|but|while|-|\()$/.test(symbol)) + 1)
    .slice(-12);
  const people = words
    .flatMap((token) => meaningOf(token, "people") ?? [])
    .filter(({ are }) => are !== "children");
  const names = words.filter(
    ({ text, symbol, meaning }, at) =>
      /^\p{Lu}\p{Ll}/u.test(text) &&
      !IS_WRITER.test(symbol) &&
      (meaning
        ? /^(name|place)$/.test(meaning.kind) &&
          !/^<(range|length|period)>$/.test(words[at + 1]?.symbol ?? "") &&
          !/^(to|in)$/.test(words[at - 1]?.symbol ?? "")
        : at > 0 || words[1]?.symbol === "and" || (words[1]?.symbol === "from" && isAName(text))),
  );
  const isWriters =
    words.some(({ symbol }) => IS_WRITER.test(symbol) && symbol !== "my") &&
    !words.some(({ symbol }) => /^(join|meet)/.test(symbol) && people.length > 0);
  // Of "Tom and Dan", one may have been read as a person and the other as a town.
  const besides = names.filter(
    (name) =>
      words[words.indexOf(name) + 1]?.symbol === "and" &&
      words[words.indexOf(name) + 2]?.symbol === "<people>" &&
      words[words.indexOf(name) - 1]?.symbol !== "<people>",
  );
  const counted =
    people.reduce((sum, { count = 1 }) => sum + count, besides.length) ||
    Number(words.findLast(({ symbol }) => /^\d\d?$/.test(symbol))?.symbol) ||
    names.length;
  const alsoWriter =
    isWriters && people.every(({ are }) => are === "companions") && (people.length > 0 || names.length > 0)
      ? 1
      : 0;
  const isPlural = words.some(({ symbol }) => /^(we|were|they|theyre)$/.test(symbol));
  return {
    home,
    words: words.filter((token) => names.includes(token) || /^(<people>|\d+)$/.test(token.symbol)),
    adults: counted + alsoWriter || (isPlural ? 2 : undefined),
    isWriters,
    isOthers:
      counted > 0 ||
      words.some(({ symbol, text }, at) => IS_OTHER.test(symbol) || (at === 0 && isAName(text))),
  };
}

/** "Tom and Jo are both coming from Leeds" says nothing of the rest. */
const isOfOthers = (reading: Reading, { home, isWriters }: Group) =>
  !isWriters &&
  !reading
    .wordsOf(home.sentence)
    .tokens.some(({ symbol, words = [symbol] }) =>
      words.some((word) => /^(us|everyone|everybody)$/.test(word)),
    );

function dayOfJoining(reading: Reading, { home }: Group): Token | undefined {
  const own = spansOf(reading, "<date>").filter(({ sentence }) => sentence === home.sentence);
  const next = reading.tokens.slice(reading.tokens.indexOf(home) + 1).slice(0, 3);
  const isDated = !!reading.trip || spansOf(reading, "<range>").length > 0;
  return isDated
    ? reading.trip && own.length === 1
      ? own[0]
      : own.find((token) => next.includes(token))
    : undefined;
}

/** "She lives in Oslo and I am in Leeds. We want to meet in Rome": several homes, and none is where they go. */
function meetAwayFromHomes(reading: Reading): boolean {
  const homes = namedPlaces(reading).filter((token) => isLivedIn(reading, reading.tokens.indexOf(token)));
  return (
    new Set(homes.map(({ text }) => text)).size > 1 &&
    saysTheyMeet(reading) &&
    reading.having("to").some(({ token }) => !homes.some(({ text }) => text === token.text))
  );
}

/** Who comes from where, before a second origin can be asked about and its people counted twice. */
export function readJoiners(reading: Reading): (Joining & { days: (Token | undefined)[] }) | undefined {
  const gone = readJoinersGone(reading);
  const none = gone.length > 0 ? { joiners: [], days: [], gone, areCounted: false } : undefined;
  // Where some come from elsewhere already, any home but the writer's own is theirs.
  const isCorrection =
    !!reading.trip && !!reading.before.joiners?.length && !reading.means("new_trip", "what_if");
  if (goesAlone(reading)) return none;
  const sources = namedPlaces(reading).filter((token) => {
    const index = reading.tokens.indexOf(token);
    const who = reading.symbolAt(index - 1) === "from" ? reading.tokens[index - 2] : undefined;
    return (
      followsPeople(reading, index) ||
      (!!who && (who.symbol === "<name>" || (!who.meaning && isAName(who.text))))
    );
  });
  const isListed = sources.some(
    (token, at) => token.sentence === sources[at - 1]?.sentence && token.text !== sources[at - 1]?.text,
  );
  const isPlain = isListed || comesFromElsewhere(reading) || meetAwayFromHomes(reading);
  if (!isCorrection && !isMeant(reading, "joiners", isPlain)) return none;
  const { origin, stops } = reading.before;
  const destinations = reading.having("to").map(({ token }) => token);
  // "Four of us in Lisbon 3-6 June" is where they meet, and no home.
  const meeting = namedPlaces(reading).find(
    (token) =>
      stops.length === 0 &&
      (destinations.length === 0 || destinations.includes(token)) &&
      isWhereTheyMeet(reading, reading.tokens.indexOf(token)),
  );
  if (meeting) Object.assign(meeting, { role: "to", isDoubtful: false });
  const homes = namedPlaces(reading).filter(
    (token) =>
      token !== meeting &&
      isAHome(reading, reading.tokens.indexOf(token)) &&
      !(isCorrection && token.sentence?.isQuestion) &&
      !stops.some(({ place }) => isWithinKm(place, likeliestPlace(token) ?? place, SAME_PLACE_KM)),
  );
  const groups = homes.map((home, at) => groupOf(reading, home, homes[at - 1]?.start ?? -1));
  const isOrigin = ({ home }: Group) =>
    !!origin && isWithinKm(origin, likeliestPlace(home) ?? origin, SAME_PLACE_KM);
  const starts = reading.having("from").filter(({ token }) => !homes.includes(token));
  const isOfUs = (token: Token) =>
    !!token.words?.includes("us") || reading.symbolAt(reading.tokens.indexOf(token) + 2) === "us";
  const [only] = groups.length === 1 ? groups : [];
  if (
    only &&
    isCorrection &&
    !isOfOthers(reading, only) &&
    isEveryonesHome(reading, reading.tokens.indexOf(only.home))
  ) {
    Object.assign(only.home, { role: "from", isDoubtful: false });
    return { joiners: [], days: [], gone: reading.before.joiners ?? [], areCounted: true };
  }
  // In "Cape Town to Durban, two of us coming from London" nobody else is spoken of, so the route starts at a stop.
  if (
    !origin &&
    only?.words.some(isOfUs) &&
    spansOf(reading, "<people>").every((token) => only.words.includes(token)) &&
    starts.every(({ index }) => startsARoute(reading, index))
  ) {
    for (const { token } of starts) token.role = "to";
    for (const token of only.words) Object.assign(token, { role: "with", isDoubtful: false });
    Object.assign(only.home, { role: "from", isDoubtful: false });
    return none;
  }
  const hasOtherOrigin = !!origin || starts.length > 0;
  const own =
    groups.find(isOrigin) ??
    groups.find(({ isWriters, isOthers }) => isCorrection && (isWriters || !isOthers)) ??
    (hasOtherOrigin
      ? undefined
      : (groups.find(({ isWriters }) => isWriters) ??
        (groups.length > 1 || !reading.means("joiners") ? groups[0] : undefined)));
  const others = groups.filter((group) => group !== own && !isOrigin(group)).slice(0, LIMITS.joiners);
  if (others.length === 0) return none;
  const found = others.flatMap((group) => {
    group.home.role = "from";
    const from = settlePlace(reading, group.home);
    return from
      ? { joiner: withoutBlanks({ from, adults: group.adults }), day: dayOfJoining(reading, group) }
      : [];
  });
  if (own) Object.assign(own.home, { role: "from", isDoubtful: false });
  const taken = [
    ...others.flatMap(({ home, words }) => [home, ...words]),
    ...found.flatMap(({ day }) => day ?? []),
  ];
  const total = spansOf(reading, "<people>").find(
    (token) =>
      !taken.includes(token) &&
      !own?.words.includes(token) &&
      /^(everyone|adults)$/.test(meaningOf(token, "people")?.are ?? ""),
  );
  // Groups that add up to the total are the whole party, whoever was in it before.
  const homesOnce = groups.filter(
    ({ home }, at) => !groups.slice(at + 1).some((later) => later.home.text === home.text),
  );
  const whole =
    meaningOf(total, "people")?.count ?? (addsPeople(reading) ? undefined : reading.before.adults);
  const isEveryone = !!own && whole === homesOnce.reduce((sum, { adults = 1 }) => sum + adults, 0);
  if (total && isEveryone) Object.assign(total, { role: "with", isDoubtful: false });
  const areCounted =
    !!total ||
    isEveryone ||
    gone.length > 0 ||
    (!!reading.trip &&
      (others.some(({ words }) => words.some(isOfUs)) ||
        /\b(instead|actually|separately)\b/.test(reading.line.text)));
  setAside(reading, [...taken, ...(own && (!reading.trip || isEveryone) ? own.words : [])]);
  return {
    joiners: found.map(({ joiner }) => joiner),
    days: found.map(({ day }) => day),
    gone: isEveryone ? (reading.before.joiners ?? []) : gone,
    own: reading.trip ? undefined : own?.adults,
    areCounted,
  };
}

/** A party that is cut down to "just the two of us", or to fewer than come from elsewhere, travels together. */
function dropJoinersLeftOut(reading: Reading): void {
  const { before, brief } = reading;
  const isRecounted = reading.operations.some((each) => each.op === "change_party" && each.how === "set");
  const { adults = 1, joiners } = brief;
  if (!joiners?.length || !isRecounted || adults >= (before.adults ?? 1)) return;
  if (adults > joiningAdults(brief) && (!isCutDown(reading) || correctsTheCount(reading))) return;
  reading.set({ joiners: undefined });
  reading.assume("I took it that you all set out together, and nobody joins from elsewhere.");
}

/** Adds the joiners to the party, once that and the dates have been read. */
export function changeJoiners(reading: Reading, joining: ReturnType<typeof readJoiners>): void {
  if (!joining || joining.joiners.length + joining.gone.length === 0) return dropJoinersLeftOut(reading);
  const said = joining.joiners.map((joiner, at) => {
    const day = meaningOf(joining.days[at], "date")?.day;
    return withoutBlanks({
      ...joiner,
      adults: joiner.adults ?? joining.gone[at]?.adults,
      arrives: day && reading.dateOf(day),
    });
  });
  const earlier = reading.brief.joiners ?? [];
  const kept = earlier.filter(
    ({ from }) => ![...said, ...joining.gone].some((joiner) => joiner.from.name === from.name),
  );
  const joiners = [...kept, ...said].slice(0, LIMITS.joiners);
  const [was, now] = [joiningAdults({ joiners: earlier }), joiningAdults({ joiners })];
  const { adults = 1 } = reading.brief;
  if (joining.own ?? said.every(({ adults }) => adults)) reading.assumed.delete(ADULTS_UNKNOWN);
  // Where a party of several has room for them, and nobody is said to be added, only their homes are news.
  const fitIn =
    !!reading.trip && !joining.areCounted && was === 0 && adults > Math.max(2, now) && !addsPeople(reading);
  if (fitIn)
    reading.assume(`I counted them among the ${adults} adults. If they come on top, tell me the total.`);
  const total = joining.areCounted || fitIn ? adults : (joining.own ?? adults - was) + now;
  reading.set({ joiners: joiners.length > 0 ? joiners : undefined, adults: Math.max(total, now + 1) });
}
