import type { Day, Item, Problem, Trip } from "../trip";
import { isKnown, withRemedies, word, wordAmong } from "./notice";
import type { Notice } from "./schema";

const linesOf = (notices: Notice[] | undefined, locale?: string, days?: Day[]) =>
  notices?.every(isKnown) ? notices.map((each) => wordAmong(days, each, locale)) : undefined;

export function wordedProblem(problem: Problem, locale?: string, days?: Day[]): Problem {
  const told = { ...problem, message: wordAmong(days, problem, locale) };
  const choices = problem.choices?.map((each) => ({
    ...each,
    label: wordAmong(days, each, locale) || each.label,
  }));
  return choices ? withRemedies(told, choices) : told;
}

export function wordedDay<Each extends Pick<Day, "notes" | "notices">>(day: Each, locale?: string): Each {
  const notes = linesOf(day.notices, locale);
  return notes ? { ...day, notes } : day;
}

function wordedItem(item: Item, locale?: string): Item {
  const lines = linesOf(item.notices, locale);
  return lines ? { ...item, note: lines.join(" ") } : item;
}

/**
 * The trip with all of its text written afresh from its notices, in a reader's units and formats; without a locale,
 * as it is stored. Text that has no notice behind it stays as it is.
 */
export function worded(trip: Trip, locale?: string): Trip {
  const { items, problems, days, assumptions, notices } = trip;
  const lists = (["unmet", "reasons", "changes", "events"] as const).flatMap((list) => {
    const lines = linesOf(notices?.[list], locale, list === "changes" ? days : undefined);
    return lines ? [[list, lines]] : [];
  });
  return {
    ...trip,
    items: items.map((item) => wordedItem(item, locale)),
    problems: problems.map((problem) => wordedProblem(problem, locale, days)),
    ...(days && { days: days.map((day) => wordedDay(day, locale)) }),
    ...(assumptions && {
      assumptions: assumptions.map((each) => ({ ...each, message: word(each, locale) })),
    }),
    ...Object.fromEntries(lists),
  };
}
