import { meaningOf, type Token } from "../grammar/meaning";
import { type Intent, type Role, ROLES, type Sort, sortOf } from "../learned/labels";
import { BELIEF } from "../learned/sentence";
import type { Reading, Spot } from "../reading";
import { isNegated } from "../words/negation";

/** What a first message is expected to hold, and how likely an aside must be to have that role before it is given it. */
const EXPECTED: {
  role: Role;
  rivals: readonly Role[];
  least: number;
  fits: (token: Token, before: string) => boolean;
}[] = [
  { role: "go", rivals: ROLES.day, least: 0.04, fits: (token) => sortOf(token) === "day" },
  {
    role: "budget",
    rivals: ROLES.sum,
    least: 0.1,
    fits: (token) => sortOf(token) === "sum" || Number(token.symbol) >= 300,
  },
  {
    role: "with",
    rivals: ROLES.people,
    least: 0.02,
    fits: (token, before) =>
      (/^(adults|everyone)$/.test(meaningOf(token, "people")?.are ?? "") && !token.words?.includes("us")) ||
      (before === "for" && /^\d\d?$/.test(token.symbol)),
  },
  {
    role: "with",
    rivals: ROLES.people,
    least: 0.12,
    fits: (token) => meaningOf(token, "people")?.are === "companions",
  },
];

const LEAST_FOR_A_SIGHT = 0.2;

const NEEDED: { intent: Intent; role: Role; rivals: readonly Role[]; sorts: Sort[] }[] = [
  { intent: "party", role: "with", rivals: ROLES.people, sorts: ["people"] },
  { intent: "budget", role: "budget", rivals: ROLES.sum, sorts: ["sum", "number"] },
  { intent: "day_trip", role: "outing", rivals: ["outing", "add", "see"], sorts: ["place"] },
];

/** A sentence that is surely about the party, the budget or a day trip, and has one count, sum or place, means that one. */
function fillForIntents(reading: Reading): void {
  for (const { intent, role, rivals, sorts } of NEEDED) {
    const fits = ({ token }: Spot) =>
      sorts.some((sort) => sort === sortOf(token)) &&
      (token.sentence?.belief(intent) ?? 0) >= BELIEF.sure &&
      (intent !== "party" || /^(\d|no$)/.test(token.words?.[0] ?? "")) &&
      !token.words?.includes("us");
    const [only, other] = reading.having("aside").filter(fits);
    if (only && !other && reading.having(...rivals).length === 0)
      Object.assign(only.token, { role, isDoubtful: only.token.sentence?.mayMean("none") });
  }
}

/** An aside never outranks a request, but before there is a trip it may fill a gap. A reply is about what was asked. */
export function fillGaps(reading: Reading): void {
  if (reading.trip) return fillForIntents(reading);
  // To name a sight is to want it.
  for (const { token } of reading.having("aside"))
    if (token.symbol === "<sight>" && (token.roles?.get("see") ?? 0) > LEAST_FOR_A_SIGHT) token.role = "see";
  const awaitsDate = (reading.wasAsked("dates") || reading.wasAsked("return")) && reading.asks.length === 0;
  for (const { role, rivals, least, fits } of EXPECTED) {
    const shareOf = ({ token }: Spot) => token.roles?.get(role) ?? 0;
    const asides = reading
      .having("aside")
      .filter(({ token, index }) => fits(token, reading.symbolAt(index - 1)) && !isNegated(reading, index));
    const [likeliest] = asides.sort((a, b) => shareOf(b) - shareOf(a));
    if (!likeliest || reading.having(...rivals).length > 0) continue;
    if (shareOf(likeliest) >= least || (role === "go" && awaitsDate)) likeliest.token.role = role;
  }
}
