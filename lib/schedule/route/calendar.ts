import { WEIGHTS } from "@/lib/trip/day/weights";

const WEIGHT = WEIGHTS.dates;

/** A wish that a number, of a day or of nights, lies between two bounds. */
export type Pull = { min?: number; max?: number; weight: number };

export const exactly = (value: number, weight: number): Pull => ({ min: value, max: value, weight });

export type Calendar = {
  /** For each journey: the wishes on its day of leaving, and how many of the nights until the next are not spent at its stop. */
  journeys: { pulls: Pull[]; shift: number }[];
  /** For each stop, which lies between two journeys: the wishes on its nights. */
  stops: { pulls: Pull[]; ideal: number }[];
  firstDay: number;
  lastDay: number;
};

const strain = (pulls: Pull[], value: number) =>
  pulls.reduce(
    (sum, { min = value, max = value, weight }) => sum + weight * Math.max(0, min - value, value - max),
    0,
  );

/** The day of leaving of each journey that strains the wishes least, by dynamic programming over days. */
export function solveCalendar({ journeys, stops, firstDay, lastDay }: Calendar): number[] {
  const span = lastDay - firstDay + 1;
  const choices: number[][] = [];
  let costs = Array.from({ length: span }, (_, day) => strain(journeys[0]?.pulls ?? [], firstDay + day));
  for (const [index, { pulls, ideal }] of stops.entries()) {
    const shift = journeys[index]?.shift ?? 0;
    // Crossing the date line eastward, the next journey can leave on an earlier date.
    const slack = Math.max(0, -shift);
    const gapCosts = Array.from({ length: span + slack }, (_, gap) => {
      const nights = gap - slack - shift;
      const disproportion = (WEIGHT.proportion * (nights - ideal) ** 2) / Math.max(1, ideal);
      return strain(pulls, nights) + disproportion + WEIGHT.possible * Math.max(0, -nights);
    });
    const cameFrom: number[] = [];
    const before = costs;
    costs = before.map((_, day) => {
      let best = Infinity;
      for (let earlier = Math.min(span - 1, day + slack); earlier >= 0; earlier--) {
        const cost = (before[earlier] ?? Infinity) + (gapCosts[day - earlier + slack] ?? Infinity);
        if (cost < best) {
          best = cost;
          cameFrom[day] = earlier;
        }
      }
      return best + strain(journeys[index + 1]?.pulls ?? [], firstDay + day);
    });
    choices.push(cameFrom);
  }
  const days = [costs.indexOf(Math.min(...costs))];
  for (const cameFrom of choices.toReversed()) days.unshift(cameFrom[days[0] ?? 0] ?? 0);
  return days.map((day) => firstDay + day);
}
