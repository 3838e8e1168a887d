import { lineOf } from "./grammar/line";
import { meaningOf, type Token } from "./grammar/meaning";
import { anyOf } from "./grammar/pattern";
import { phrase } from "./grammar/rule";
import { sentencesOf } from "./learned/clauses";
import type { Gap } from "./reading";
import { isFiller } from "./words/filler";

/** Some words of a first message that name a day within the trip. */
export type DayWish = Gap & {
  /** Their sentence speaks of work. */
  isAtWork: boolean;
  /** They say what comes next, so a town in them is the next stop. */
  isOnward: boolean;
};

const JOINT = /^(,|and|but|so|plus|then|\.)$/;

const shapesTheTrip = phrase(
  anyOf(
    "fly*|flies|flight*|plane|land*|arrive*|arrival|depart*|departure|return*|train|eurostar|ferry|drive* (up|down|over|back|home|from)",
    "(leave|leaving) not-before(<date> _? (free|clear|open|empty))|check* (in|out)|stay* (on|until|in)|sleep* (in|at) _|join*|dock*|get* (in|there)",
    "(home|back|not-after(<length>|eat*|go*|sold) out) not-before((at|in|to|the|our|my|hotel|room|apartment|base|again|on|<date>){0,6} (by|before|for|from|until) (<clock>|#)|at the hotel|of|on the)",
    "airport (by|before) (<clock>|#)|until <date>|<period>|<age>|<flight>|<hotel>",
  ),
);
const speaksOfWork = phrase(
  "conference|congress|summit|expo|fair|trade show|training|meetings|office|sessions|work* not-before(call|dinner|drinks)",
);

const goesOnward = phrase("then|on to|move* on|onward*");
const givesHours = phrase("(#|<clock>) (-|to|until) (#|<clock>)");
const limitsADay = phrase("(by|before|after|at) (#|<clock>)|late|early|start*|free");
const carriesOn = phrase("(out again|after that|^ (it|that) (starts|is)) _{0,3} (#|<clock>)");

const wordsOf = (tokens: Token[]) => ({ line: lineOf(tokens) });
const isDay = ({ symbol }: Token) => /^<(date|range)>$/.test(symbol);
const isOnlyWhen = (part: Token[]) =>
  part.every(({ symbol }) => isFiller(symbol) || /^(<(date|range|clock)>|\d+|\W)$/.test(symbol));

/** A weekday or "the last night" needs a trip to stand for a date. So does a full date, once the trip has its own. */
function isWithin(token: Token, all: Token[]): boolean {
  const range = meaningOf(token, "range");
  const days = range ? [range.first, range.last] : [meaningOf(token, "date")?.day ?? {}];
  const isRanged = all.some((other) => meaningOf(other, "range")?.last.month && other.start < token.start);
  return days.every(({ month, counted }) => !counted && (!month || (isRanged && !range)));
}

/** A sentence's parts, each with the word that joins it on. Lists of days or hours, and brackets, stay whole. */
function partsOf(sentence: Token[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const [at, token] of sentence.entries()) {
    const [left = "", right = ""] = [sentence[at - 1]?.symbol, sentence[at + 1]?.symbol];
    const isList =
      /^(<date>|<clock>|\d+)$/.test(left) && left.replace(/\d+/, "") === right.replace(/\d+/, "");
    const isBare =
      right === "<date>" && /^(,|and|\.|only|at|from|<clock>|\d+|)$/.test(sentence[at + 2]?.symbol ?? "");
    const goesOn = token.symbol === "." || /^[():]$/.test(token.text) || JOINT.test(left);
    if (JOINT.test(token.symbol) && !goesOn && !(isList && (isBare || right !== "<date>"))) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts.filter(({ length }) => length > 0);
}

/** Each part that names a day, with the parts around it that have none of their own and lean on it. */
function runsOf(parts: Token[][]): Token[][] {
  const runs: Token[][] = [];
  for (const part of parts) {
    const last = runs.at(-1) ?? [];
    const dayAt = last.findIndex(isDay);
    const isLedByDay = dayAt >= 0 && isOnlyWhen(last.slice(0, dayAt)) && dayAt < 4;
    const leansBack = part.some(isDay)
      ? dayAt < 0 &&
        (isOnlyWhen(part) || (part[0]?.symbol === "and" && last.length < 3 && !shapesTheTrip(wordsOf(last))))
      : dayAt >= 0 &&
        (isOnlyWhen(last) ||
          (!shapesTheTrip(wordsOf(part)) &&
            (isLedByDay || part.some(({ symbol }) => /^(so|but|<clock>|that|followed)$/.test(symbol)))));
    if (leansBack && last.length > 0) last.push(...part);
    else runs.push(part);
  }
  return runs;
}

function isDayWish(run: Token[], all: Token[], isForWork: boolean): boolean {
  const [days, words] = [run.filter(isDay), wordsOf(run)];
  return (
    days.length > 0 &&
    days.every((day) => isWithin(day, all)) &&
    !run.some(
      (token, at) =>
        /night|week/.test(meaningOf(token, "length")?.unit ?? "") && run[at + 1]?.symbol !== "out",
    ) &&
    (!isOnlyWhen(run) || limitsADay(words)) &&
    ![shapesTheTrip, speaksOfWork].some((says) => says(words)) &&
    !(isForWork && givesHours(words))
  );
}

/** The stretches of a first message that may be wishes for one of its days, and say nothing of its journeys or length. */
export function dayWishesIn(tokens: Token[]): DayWish[] {
  const sentences = sentencesOf(tokens);
  const isForWork = speaksOfWork(wordsOf(tokens));
  return sentences.flatMap((sentence, at) =>
    runsOf(partsOf(sentence))
      .filter((run) => isDayWish(run, tokens, isForWork))
      .map((run) => {
        const next = run.at(-1) === sentence.at(-1) ? (sentences[at + 1] ?? []) : [];
        const whole = !next.some(isDay) && carriesOn(wordsOf(next)) ? [...run, ...next] : run;
        // "For her graduation, which is on Friday".
        const subject = run[1]?.symbol === "which" ? sentence[sentence.indexOf(run[1]) - 2] : undefined;
        return {
          start: (subject ?? run[0])?.start ?? 0,
          end: whole.findLast(({ symbol }) => symbol !== ".")?.end ?? 0,
          isAtWork: speaksOfWork(wordsOf(sentence)),
          isOnward: goesOnward(wordsOf(run)),
        };
      }),
  );
}
