/** The people that a message names, as numbers of adults and children. */
import { LIMITS } from "@/lib/trip/limits";
import type { OperationOf } from "@/lib/trip/operations";
import { meaningOf, type MeaningOf } from "../../grammar/meaning";
import type { Role } from "../../learned/labels";
import type { Reading, NamedSpot } from "../../reading";

export type People = MeaningOf<"people">;
export type Named = NamedSpot & People;
export type Counts = Omit<OperationOf<"change_party">, "op" | "how">;

const ADULT_AGE = 18;
/** Words that all but give an age, and would be badly served by the age that is assumed of any other child. */
const AGES_BY_WORD = [
  { word: /baby|babies|infant|newborn/i, years: 0, inWords: "the baby to be under one year old" },
  { word: /toddler/i, years: 2, inWords: "the toddler to be two years old" },
];

export const sum = (all: People[]) => all.reduce((total, { count = 1 }) => total + count, 0);

/** A bare number counts everyone, or as many as join or leave. */
export function namedAs(reading: Reading, role: Role): Named[] {
  // A bare number that is in doubt, or too large, is more likely something else.
  const spots = reading
    .having(role)
    .filter(({ token }) => token.meaning ?? (!token.isDoubtful && Number(token.symbol) <= LIMITS.travellers));
  const all = spots.map((spot): Named => ({
    ...spot,
    ...(meaningOf(spot.token, "people") ?? {
      kind: "people",
      are: "everyone",
      count: Math.ceil(Number(spot.token.symbol)),
    }),
  }));
  // "With my husband. My husband is vegetarian" is one person.
  const who = ({ token }: Named) => token.words?.filter((word) => !/^(my|our|the)$/.test(word)).join();
  // "Dana's in, so one more" is one person too.
  const named = all.filter(({ token }) => token.meaning);
  const isRecount = (each: Named) => role !== "with" && !each.token.meaning && each.count === sum(named);
  return all
    .filter((each) => !isRecount(each))
    .filter((each, at) =>
      each.isPronoun
        ? at === 0 && role !== "with" && all.every(({ isPronoun }) => isPronoun)
        : /^an? /i.test(each.token.text) || !all.slice(0, at).some((other) => who(other) === who(each)),
    );
}

function childrenAmong(reading: Reading, named: Named[]): { count?: number; ages: number[] } {
  const groups = named.filter(({ are }) => are === "children");
  const [plain, loose] = [
    groups.filter(({ isImplied }) => !isImplied),
    groups.filter(({ isImplied }) => isImplied),
  ];
  // "Three kids: two boys and a girl" counts them twice.
  const [first, ...rest] = plain.filter(({ count }) => count !== undefined);
  const counted =
    first &&
    rest.length > 0 &&
    first.isCounted &&
    sum(rest) === first.count &&
    /kids/.test(first.token.words?.join() ?? "")
      ? [first]
      : first
        ? [first, ...rest]
        : [];
  const ages = [...plain, ...loose].flatMap((group) => group.ages ?? []);
  for (const { token, count = 1, ages: own } of counted) {
    const kind =
      ages.length < sum(counted) && !own?.length && AGES_BY_WORD.find(({ word }) => word.test(token.text));
    if (!kind) continue;
    ages.push(...Array<number>(Math.min(count, LIMITS.travellers)).fill(kind.years));
    reading.assume(`I took ${kind.inWords}.`);
  }
  return { count: counted.length + ages.length > 0 ? Math.max(sum(counted), ages.length) : undefined, ages };
}

/** The people of one role as counts. A child of 19 is an adult. */
export function countsOf(reading: Reading, named: Named[]): Counts & { grownUp: number } {
  const { count, ages } = childrenAmong(reading, named);
  const childAges = ages.filter((years) => years < ADULT_AGE);
  const grownUp = named.some(({ are, isImplied }) => are === "children" && !isImplied)
    ? ages.length - childAges.length
    : 0;
  const children =
    count === undefined || (count === ages.length - childAges.length - grownUp && count > 0)
      ? undefined
      : count - (ages.length - childAges.length);
  return { children, childAges: childAges.length > 0 ? childAges : undefined, grownUp };
}
