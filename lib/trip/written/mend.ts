import { checkDays } from "../checks/check";
import { isOfAFullDay, LONGEST_DAY_MINUTES } from "../checks/pace";
import type { Checked } from "../checks/ways-out";
import { closureOn } from "../facts/opening";
import { isOuting, minutesOf, travelOf } from "../items";
import { localDate, localMinutes } from "../basics/time";
import type { Item, Problem, Trip } from "../trip";
import { isFlightOut } from "./bags";
import { type TrialChange, changesToTry } from "./changes-to-try";
import { editWritten } from "./edit-written";
import { isUntimed } from "./lay-out";
import { hasLunchTime } from "./lunch-time";
import { neighboursParted } from "./neighbours";

/** A change that has been tried. `gain` is how much less is wrong after it. */
export type Mend = TrialChange & { gain: number; cost: number };

const EASY_SHARE = 0.65;
/** The cost of each side effect of a change, on the same scale as the change's `size`. */
const COST = {
  newProblem: 20,
  scraped: 6,
  noLunch: 5,
  hourOfTravel: 2,
  hourCut: 1,
  crowding: 0.5,
  oddHour: 10,
  beforeAFlight: 4,
  partedNeighbours: 0.7,
};
/** Each hour that a day holds beyond these weighs more than the last, so what is moved goes to the emptiest day. */
const EASY_HOURS = 5;
const DAYTIME_ENDS = 18 * 60;
const VISITS_START = { from: 7.5 * 60, until: 20.5 * 60 };

/** Crowding above `inFullUpTo` counts only by `shareBeyond`, since a full day is better than a dropped sight. */
const CROWDING = { inFullUpTo: 6, shareBeyond: 0.15 };

/** Never capped, so the less full of two days wins. A move that mends an overfull day gets no discount. */
function costOfCrowding(crowding: number, { code }: Problem): number {
  const cost = crowding * COST.crowding;
  const beyond = code === "problem.too-full" ? 0 : Math.max(0, cost - CROWDING.inFullUpTo);
  return cost - beyond * (1 - CROWDING.shareBeyond);
}

export const keyOf = ({ code, itemId, params }: Problem) =>
  `${code} ${isOfAFullDay({ code }) ? String(params?.date) : itemId}`;

/** Whether a problem is the same as before. A rushed visit that has become shorter still counts as worse. */
const isNoWorse = (now: Problem, was: Problem) =>
  keyOf(now) === keyOf(was) &&
  (now.code !== "problem.rushed" || Number(now.params?.minutes) >= Number(was.params?.minutes));

function weightOf({ code, params }: Problem): number {
  if (code === "problem.too-full") return 3 + (Number(params?.needed) - LONGEST_DAY_MINUTES) / 60;
  if (code === "problem.too-full-to-eat") return 0.5;
  return /closed|far/.test(code ?? "") ? 4 : 1;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const cutFrom = (items: Item[]) =>
  sum(items.map((item) => Math.max(0, (item.written?.usual ?? 0) - minutesOf(item))));

function crowdingOf(items: Item[], date: string): number {
  // A sight that is closed on this date is not counted, since it will be moved to another day.
  const day = items.filter(({ start, opening }) => localDate(start) === date && !closureOn(opening, date));
  // A flight home takes the rest of its day.
  const flight = day.find(isFlightOut);
  const lost = flight
    ? Math.max(0, DAYTIME_ENDS - localMinutes(flight.start)) + (flight.written?.lead ?? 0)
    : 0;
  const minutes = sum(day.map(minutesOf)) + travelOf(day) + cutFrom(day) + lost;
  return Math.max(0, minutes / 60 - EASY_HOURS) ** 2;
}

/** Visits that only fit at dawn or late at night, which nobody asked for. */
const atOddHours = (items: Item[]) =>
  items.filter(
    (item) =>
      item.kind === "visit" &&
      isUntimed(item) &&
      !item.suits &&
      !item.early &&
      (localMinutes(item.start) < VISITS_START.from || localMinutes(item.start) > VISITS_START.until),
  ).length;

/** The hours before a flight are the worst for anything more. */
function visitsBeforeAFlight(items: Item[]): number {
  const dates = new Set(items.filter(isFlightOut).map(({ start }) => localDate(start)));
  return items.filter(({ kind, start }) => kind === "visit" && dates.has(localDate(start))).length;
}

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
  const caused = after.filter((each) => !before.some((other) => isNoWorse(each, other)));
  if (caused.some(({ code }) => code === "problem.past-leaving" || code === "problem.far-on-flight-day"))
    return undefined;
  if (change.way === "day" && caused.some(({ code }) => code === "problem.closed")) return undefined;
  // Counted by date, so that a full day is not swapped onto one of arriving or leaving.
  const crowding =
    change.way === "day" || change.way === "days"
      ? sum([...dates].map((date) => Math.max(0, crowdingOf(edited, date) - crowdingOf(items, date))))
      : 0;
  const travel = change.way === "drop" ? 0 : Math.max(0, travelOf(edited) - travelOf(items));
  return {
    ...change,
    gain,
    cost:
      change.size +
      sum(caused.map(({ code }) => (code === "problem.too-full-to-eat" ? COST.noLunch : COST.newProblem))) +
      costOfCrowding(crowding, problem) +
      Math.max(0, daysWithoutLunch(edited, dates) - daysWithoutLunch(items, dates)) * COST.noLunch +
      Math.max(0, atOddHours(edited) - atOddHours(items)) * COST.oddHour +
      neighboursParted(items, edited) * COST.partedNeighbours +
      Math.max(0, visitsBeforeAFlight(edited) - visitsBeforeAFlight(items)) * COST.beforeAFlight +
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

export const isOfAnOuting = ({ items }: Trip, { itemId, rule, code }: Problem) =>
  // A lopsided day is found by comparing days, and the checker gives its remedy.
  code !== "problem.lopsided" &&
  /^(overlap|travel|closed|limits|pace)$/.test(rule ?? "") &&
  items.some((item) => item.id === itemId && isOuting(item));
