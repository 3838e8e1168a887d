import type { Problem } from "../trip";

const SOFT = new Set([
  "problem.doubles-back",
  "problem.dark",
  "problem.rushed",
  "problem.rushed-day-trip",
  "problem.meal-far",
  "problem.too-full-to-eat",
]);

/** A matter of judgement, on which a day's writer may know better. It is shown, and keeps nothing out of the trip. */
export const isSoft = ({ code = "" }: Problem) => SOFT.has(code);
