import { type Draft, isHeld } from "../items";
import type { Frame } from "./frame";
import { atAnyHour, takesInDinner, takesInLunch } from "./meal-near";
import type { Slot } from "./timetable";

/** What a day gives up for something that was asked for, the least first. Planning and edits both go down this list. */
export const CONCESSIONS = [
  "nothing",
  "usual hours",
  "lesser sights",
  "headline sights",
  "pace",
  "a meal",
] as const;
export type Concession = (typeof CONCESSIONS)[number];

/** `asked`: the traveller wants it by name, so it never makes way. */
export function standingOf(draft: Draft): "asked" | "headline" | "lesser" {
  if (draft.kind !== "visit" || isHeld(draft) || draft.wish) return "asked";
  return draft.headline ? "headline" : "lesser";
}

type MealSlot = Slot & { meal: "lunch" | "dinner" };

/** A day's outings. `meals` are the ones that we pencilled in, which may shift. */
export type Outings<Visit, Meal> = { frame: Frame; visits: Visit[]; meals: Meal[] };

const NOON = 12 * 60;

/** Without those that are eaten during a long visit. One that is over by noon, or begins at dusk, leaves lunch alone. */
export function mealsBeside<Meal extends MealSlot>(meals: readonly Meal[], visits: readonly Slot[]): Meal[] {
  const takesIn = {
    lunch: (visit: Slot) =>
      takesInLunch(visit.minutes, visit.at?.journey) && visit.until > NOON + 30 && !takesInDinner(visit),
    dinner: takesInDinner,
  };
  return meals.filter(({ meal }) => !visits.some(takesIn[meal]));
}

/** The visits less each one of the spare ones, then less two, three and so on of them. The least known go first. */
function thinned<Visit extends Slot>(
  visits: Visit[],
  draftOf: (visit: Visit) => Draft,
  standing: "headline" | "lesser",
): Visit[][] {
  const spare = visits
    .filter((visit) => standingOf(draftOf(visit)) === standing)
    .toReversed()
    .sort((a, b) => (draftOf(b).rank ?? 0) - (draftOf(a).rank ?? 0) || a.minutes - b.minutes);
  const given = [
    ...spare.map((visit) => [visit]),
    ...spare.slice(1).map((_, index) => spare.slice(0, index + 2)),
  ];
  return given.map((some) => visits.filter((visit) => !some.includes(visit)));
}

/** The visits that a day may keep under a concession, the most first. A day trip that was asked for keeps no spare ones. */
export function visitsKept<Visit extends Slot>(
  visits: Visit[],
  concession: Concession,
  draftOf: (visit: Visit) => Draft,
): Visit[][] {
  const isSpare = (visit: Visit) => standingOf(draftOf(visit)) !== "asked";
  const choices = {
    nothing: () => [visits],
    "usual hours": () => [visits],
    "lesser sights": () => thinned(visits, draftOf, "lesser"),
    "headline sights": () =>
      thinned(
        visits.filter((visit) => standingOf(draftOf(visit)) !== "lesser"),
        draftOf,
        "headline",
      ),
    pace: () => [visits.filter((visit) => !isSpare(visit))],
    "a meal": () => [visits.filter((visit) => !isSpare(visit))],
  }[concession]();
  const isDayTrip = visits.some((visit) => visit.at?.journey && !isSpare(visit));
  return isDayTrip ? choices.filter((kept) => !kept.some(isSpare)) : choices;
}

/** The versions of a day that a concession allows, the best first. The caller takes the first that fits. */
export function waysToMakeRoom<Visit extends Slot, Meal extends MealSlot>(
  { frame, visits, meals }: Outings<Visit, Meal>,
  concession: Concession,
  draftOf: (visit: Visit) => Draft,
): Outings<Visit, Meal>[] {
  const earlier = { ...frame, from: Math.min(frame.from, frame.earliest) };
  const usual = [{ frame, meals }];
  const bent = [
    { frame: earlier, meals },
    { frame: earlier, meals: meals.map(atAnyHour) },
  ];
  const fewerMeals = [...meals.map((meal) => [meal]), []].map((kept) => ({ frame, meals: kept }));
  const hours = { nothing: usual, "usual hours": bent, "a meal": fewerMeals } as Partial<
    Record<Concession, typeof usual>
  >;
  return visitsKept(visits, concession, draftOf).flatMap((kept) =>
    (hours[concession] ?? [...usual, ...bent]).map((each) => ({ ...each, visits: kept })),
  );
}
