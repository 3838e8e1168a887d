import { meaningOf } from "../grammar/meaning";
import type { Reading, NamedSpot } from "../reading";
import { type Intent, INTENTS_OF, type Role, sortOf } from "./labels";
import { countsThings, offersAnother, PLAIN_CUE_ODDS, plainRoleOf } from "./plain-cues";
import type { Cast } from "./role-features";
import { BELIEF, type Sentence } from "./sentence";

/** What each thing that the classifier cannot see multiplies a role's odds by. */
const ODDS = {
  /** Being an aside, against 1 for a role that a supposed intent backs. */
  aside: 0.1,
  /** A role that the trip all but rules out. */
  unfit: 0.05,
  /** People seldom turn down a sight that is not in their plan. */
  unplannedSkip: 0.5,
  /** A second day to set out on, or to come back on. */
  repeatedEnd: 0.1,
  /** A day to come back on, for a trip that has no day to set out. */
  loneReturn: 0.15,
  /** A whole trip that is no longer than one of its stops. */
  shortWhole: 0.02,
  /** A sentence that surely asks for something, and has no span to say what. */
  unmetIntent: 0.1,
};
/** A question about a day, or a wish for one, needs no other role. */
const MET_BY_A_DAY = /^(light_day|free_day|dates)$/;
const YEAR = /^20[0-3][1-9]$/;
const SERVED = new Set(Object.values(INTENTS_OF).flat());

/** Only a stop can be dropped, and only a new place can be added. */
const UNFIT = {
  stop: /^(add|outing|via|home|from)$/,
  origin: /^(add|outing|to|stop|more|less)$/,
  new: /^(drop|stop|more|less)$/,
};

function rolesUnfitFor(reading: Reading, { token, index }: NamedSpot): RegExp | undefined {
  if (countsThings(reading, index)) return /^(?!aside)/;
  if (YEAR.test(token.symbol)) return /^(budget|raise|lower)$/;
  const time = meaningOf(token, "clock");
  // No day starts in the evening, and none ends at breakfast.
  if (time?.exact && time.minutes >= 17 * 60) return /^start$/;
  if (time?.exact && time.minutes >= 5 * 60 && time.minutes < 11 * 60) return /^end$/;
  return token.standing && UNFIT[token.standing];
}

const remarkOf = (sentence: Sentence) => sentence.belief("none") * (1 - sentence.belief("plan"));

/** The classifier has learnt how far to trust a sentence's intents. One that is supposed is not in doubt. */
function backingOf(sentence: Sentence, role: Role): number {
  const intents = INTENTS_OF[role];
  return intents ? (0.02 + sentence.backs(intents)) ** 2 : ODDS.aside;
}

/** The odds of one span's roles, by what its sentence is doing, by the rules' reading, and by the trip. */
export function oddsAlone(reading: Reading, spot: NamedSpot, sentence: Sentence, isSupposed: boolean) {
  const plain = plainRoleOf(reading, spot.index);
  // "A friend from Leeds" has the words of an origin. In a remark, they count for little.
  const plainOdds = plain === "aside" ? PLAIN_CUE_ODDS : PLAIN_CUE_ODDS ** (1 - remarkOf(sentence));
  const unfit = rolesUnfitFor(reading, spot);
  const isUnplanned = !!reading.trip && !meaningOf(spot.token, "sight")?.item;
  return (role: Role) =>
    (isSupposed ? backingOf(sentence, role) : 1) *
    (role === plain ? plainOdds : 1) *
    (unfit?.test(role) ? ODDS.unfit : 1) *
    (role === "skip" && isUnplanned ? ODDS.unplannedSkip : 1);
}

const lastDatedSentence = ({ tokens }: Reading) =>
  tokens.findLast((token) => sortOf(token) === "day")?.sentence;

function leavesNoRoom(casts: Cast[]): boolean {
  const wholes = casts.flatMap(({ role, token }) => (role === "length" && meaningOf(token, "length")) || []);
  return wholes.some((whole) =>
    casts.some(({ role, token }) => {
      const { unit = whole.unit, count = Number(token.symbol) } = meaningOf(token, "length") ?? {};
      return role === "nights" && unit === whole.unit && count >= whole.count;
    }),
  );
}

/** The odds of a sentence's roles, taken together and with those of the sentences before it. */
export function oddsTogether(reading: Reading, sentence: Sentence, own: Cast[], earlier: Cast[]): number {
  const days = [...earlier, ...own].filter(({ token }) => sortOf(token) === "day");
  const count = (end: Role) =>
    days.filter(({ role, token }) => role === end && token.symbol === "<date>").length;
  const isListed = offersAnother(reading);
  const repeats = isListed ? 0 : Math.max(0, count("go") - 1) + Math.max(0, count("back") - 1);
  const { departDate, window } = reading.before;
  const isLoneReturn =
    !(departDate ?? window) &&
    sentence === reading.derived(lastDatedSentence) &&
    count("back") > 0 &&
    days.every(({ role }) => /^(back|aside|on)$/.test(role));
  const isMet = (intent: Intent) =>
    [...earlier, ...own].some(
      ({ role }) => INTENTS_OF[role]?.includes(intent) || (role === "on" && MET_BY_A_DAY.test(intent)),
    );
  const unmet = sentence.intents.filter(
    (intent) =>
      !!reading.trip && SERVED.has(intent) && sentence.belief(intent) >= BELIEF.sure && !isMet(intent),
  );
  return unmet.reduce(
    (odds, intent) => odds * (1 - sentence.belief(intent) * (1 - ODDS.unmetIntent)),
    ODDS.repeatedEnd ** repeats *
      (isLoneReturn ? ODDS.loneReturn : 1) *
      (leavesNoRoom(own) ? ODDS.shortWhole : 1),
  );
}
