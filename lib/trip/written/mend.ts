import { checkDays } from "../checks/check";
import { LONGEST_DAY_MINUTES } from "../checks/pace";
import type { Checked } from "../checks/ways-out";
import { isOuting, minutesOf } from "../items";
import { localDate } from "../basics/time";
import type { Item, Problem, Trip } from "../trip";
import { type TrialChange, changesToTry } from "./changes-to-try";
import { editWritten } from "./edit-written";
import { hasLunchTime } from "./lunch-time";

/** A change that has been tried. `gain` is how much less is wrong after it. */
export type Mend = TrialChange & { gain: number; cost: number };

const EASY_SHARE = 0.65;
/** What a new problem, a brisk visit, a lost lunch, an hour more of travel and an hour cut from the visits count for beside a change's size. */
const COST = { newProblem: 20, scraped: 6, noLunch: 5, hourOfTravel: 2, hourCut: 1 };

export const keyOf = ({ code, itemId, params }: Problem) =>
  `${code} ${code === "problem.too-full" ? String(params?.date) : itemId}`;

/** A visit that is rushed already can still be robbed of more. */
const isNoWorse = (now: Problem, was: Problem) =>
  keyOf(now) === keyOf(was) &&
  (now.code !== "problem.rushed" || Number(now.params?.minutes) >= Number(was.params?.minutes));

function weightOf({ code, params }: Problem): number {
  if (code === "problem.too-full") return 3 + (Number(params?.needed) - LONGEST_DAY_MINUTES) / 60;
  return /closed|far/.test(code ?? "") ? 4 : 1;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const travelOf = (items: Item[]) => sum(items.map(({ approach }) => approach?.minutes ?? 0));

const cutFrom = (items: Item[]) =>
  sum(items.map((item) => Math.max(0, (item.written?.usual ?? 0) - minutesOf(item))));

const daysWithoutLunch = (items: Item[], dates: Set<string>) =>
  [...dates].filter(
    (date) => !hasLunchTime(items.filter((item) => isOuting(item) && localDate(item.start) === date)),
  ).length;

/** Tries a change on just the days that it touches. Undefined where it leaves the problem, or makes things no better. */
function tried(
  subject: Checked,
  problem: Problem,
  change: TrialChange,
  known: Map<string, Problem[]>,
): Mend | undefined {
  const dates = new Set(
    change.edits.flatMap((edit) =>
      edit.op === "swap_days"
        ? [edit.first, edit.second]
        : [
            localDate(subject.trip.items.find(({ id }) => id === edit.itemId)?.start ?? ""),
            ...(edit.op === "move" ? [edit.date] : []),
          ],
    ),
  );
  const frames = subject.frames.filter(({ date }) => dates.has(date));
  const of = (items: Item[]): Checked => ({ ...subject, frames, trip: { ...subject.trip, items } });
  const items = subject.trip.items.filter(
    ({ start, kind }) => kind !== "stay" && dates.has(localDate(start)),
  );
  const edited = change.edits.reduce((each, edit) => editWritten(of(each), edit), items);
  const key = [...dates].sort().join();
  const before = known.get(key) ?? checkDays(of(items));
  known.set(key, before);
  const after = checkDays(of(edited));

  const left = after.find((each) => keyOf(each) === keyOf(problem));
  const gain = sum(before.map(weightOf)) - sum(after.map(weightOf));
  const isEased = left ? problem.code === "problem.too-full" && weightOf(left) < weightOf(problem) : true;
  const own = edited.find(({ id }) => id === problem.itemId);
  // A visit that only just escapes the warning would still feel rushed, though that beats leaving it out.
  const isScraped =
    problem.code === "problem.rushed" && own && minutesOf(own) < (own.written?.usual ?? 0) * EASY_SHARE;
  if (!isEased || gain <= 0) return undefined;
  const caused = after.filter((each) => !before.some((other) => isNoWorse(each, other))).length;
  const travel = change.way === "drop" ? 0 : Math.max(0, travelOf(edited) - travelOf(items));
  return {
    ...change,
    gain,
    cost:
      change.size +
      caused * COST.newProblem +
      Math.max(0, daysWithoutLunch(edited, dates) - daysWithoutLunch(items, dates)) * COST.noLunch +
      (isScraped ? COST.scraped : 0) +
      (left ? weightOf(left) : 0) +
      (travel * COST.hourOfTravel + Math.max(0, cutFrom(edited) - cutFrom(items)) * COST.hourCut) / 60,
  };
}

/** The least costly change of each sort that mends a problem, best first. It yields between tries. */
export function* mendsFor(subject: Checked, problem: Problem): Generator<void, Mend[]> {
  const best = new Map<TrialChange["way"], Mend>();
  const known = new Map<string, Problem[]>();
  for (const change of changesToTry(subject, problem)) {
    yield;
    const rival = best.get(change.way)?.cost ?? Infinity;
    const mend = change.size < rival ? tried(subject, problem, change, known) : undefined;
    if (mend && mend.cost < rival) best.set(change.way, mend);
  }
  return [...best.values()].sort((a, b) => a.cost - b.cost);
}

export const isOfAnOuting = ({ items }: Trip, { itemId, rule }: Problem) =>
  /^(overlap|travel|closed|limits|pace)$/.test(rule ?? "") &&
  items.some((item) => item.id === itemId && isOuting(item));
