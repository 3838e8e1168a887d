import type { Brief } from "@/lib/trip/brief";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { LIMITS } from "@/lib/trip/limits";
import { joiningAdults } from "@/lib/trip/wishes/party";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";

import type { Reading } from "../../reading";
import { settlePlace } from "../where/settle-place";
import { isMeant, likeliestPlace, namedPlaces, setAside, spansOf } from "./tokens";

type Joiner = NonNullable<Brief["joiners"]>[number];
/** Those who set out from one place: its name, and the words about them that lead up to it. */
type Group = { home: Token; words: Token[]; adults?: number; isWriters: boolean };

/** `areCounted` where the joiners are among a total that was given, or that the trip already had. */
export type Joining = { joiners: Joiner[]; own?: number; areCounted: boolean };

const SAME_PLACE_KM = 30;
const isAHome = cue(
  "after(from|out of|(live*|living|based|is|are|am|im|shes|hes|theyre|were|#|<people>|me) in|from <place> (, <place>){0,4} ,? (and|,)) <place>",
);
const comesFromElsewhere = phrase(
  "(<people>|#|others|rest) (is|are|will|be|also){0,2} (fly*|coming|comes|joining|joins|travel*|meeting) (in|over|us|me|there|out){0,2} from <place>",
);
const IS_WRITER = /^(i|im|me|myself|we|were|my)$/;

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
        ? /^(name|place)$/.test(meaning.kind) && !/^(to|in)$/.test(words[at - 1]?.symbol ?? "")
        : at > 0 || words[1]?.symbol === "and"),
  );
  const isWriters =
    words.some(({ symbol }) => IS_WRITER.test(symbol) && symbol !== "my") &&
    !words.some(({ symbol }) => /^(join|meet)/.test(symbol) && people.length > 0);
  const counted =
    people.reduce((sum, { count = 1 }) => sum + count, 0) ||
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
  };
}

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

/** Who comes from where, before a second origin can be asked about and its people counted twice. */
export function readJoiners(reading: Reading): (Joining & { days: (Token | undefined)[] }) | undefined {
  if (!isMeant(reading, "joiners", comesFromElsewhere(reading))) return undefined;
  const { origin, stops } = reading.before;
  const homes = namedPlaces(reading).filter(
    (token) =>
      isAHome(reading, reading.tokens.indexOf(token)) &&
      !stops.some(({ place }) => isWithinKm(place, likeliestPlace(token) ?? place, SAME_PLACE_KM)),
  );
  const groups = homes.map((home, at) => groupOf(reading, home, homes[at - 1]?.start ?? -1));
  const isOrigin = ({ home }: Group) =>
    !!origin && isWithinKm(origin, likeliestPlace(home) ?? origin, SAME_PLACE_KM);
  const hasOtherOrigin = !!origin || reading.having("from").some(({ token }) => !homes.includes(token));
  const own =
    groups.find(isOrigin) ??
    (hasOtherOrigin
      ? undefined
      : (groups.find(({ isWriters }) => isWriters) ??
        (groups.length > 1 || !reading.means("joiners") ? groups[0] : undefined)));
  const others = groups.filter((group) => group !== own).slice(0, LIMITS.joiners);
  if (others.length === 0) return undefined;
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
  const isOfUs = (token: Token) =>
    !!token.words?.includes("us") || reading.symbolAt(reading.tokens.indexOf(token) + 2) === "us";
  const hasTotal = spansOf(reading, "<people>").some(
    (token) =>
      !taken.includes(token) &&
      !own?.words.includes(token) &&
      /^(everyone|adults)$/.test(meaningOf(token, "people")?.are ?? ""),
  );
  const areCounted =
    hasTotal ||
    (!!reading.trip &&
      (others.some(({ words }) => words.some(isOfUs)) ||
        /\b(instead|actually|separately)\b/.test(reading.line.text)));
  setAside(reading, [...taken, ...(own && !reading.trip ? own.words : [])]);
  return {
    joiners: found.map(({ joiner }) => joiner),
    days: found.map(({ day }) => day),
    own: reading.trip ? undefined : own?.adults,
    areCounted,
  };
}

/** Adds the joiners to the party, once that and the dates have been read. */
export function changeJoiners(reading: Reading, joining: ReturnType<typeof readJoiners>): void {
  if (!joining?.joiners.length) return;
  const said = joining.joiners.map((joiner, at) => {
    const day = meaningOf(joining.days[at], "date")?.day;
    return withoutBlanks({ ...joiner, arrives: day && reading.dateOf(day) });
  });
  const earlier = reading.brief.joiners ?? [];
  const kept = earlier.filter(({ from }) => !said.some((joiner) => joiner.from.name === from.name));
  const joiners = [...kept, ...said].slice(0, LIMITS.joiners);
  const [was, now] = [joiningAdults({ joiners: earlier }), joiningAdults({ joiners })];
  const { adults = 1 } = reading.brief;
  const total = joining.areCounted ? adults : (joining.own ?? adults - was) + now;
  reading.set({ joiners, adults: Math.max(total, now + 1) });
}
