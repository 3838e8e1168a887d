import { meaningOf, type Token } from "../grammar/meaning";
import { type Role, ROLES, sortOf } from "../learned/labels";
import type { Reading } from "../reading";
import { isNegated } from "../words/negation";

/** What a first message is expected to hold, and how likely an aside must be to have that role before it is given it. */
const EXPECTED: { role: Role; rivals: readonly Role[]; least: number; fits: (token: Token) => boolean }[] = [
  { role: "go", rivals: ROLES.day, least: 0.1, fits: (token) => sortOf(token) === "day" },
  { role: "budget", rivals: ROLES.sum, least: 0.1, fits: (token) => sortOf(token) === "sum" },
  {
    role: "with",
    rivals: ROLES.people,
    least: 0.02,
    fits: (token) => /^(adults|everyone)$/.test(meaningOf(token, "people")?.are ?? "") && !token.words?.includes("us"),
  },
];

/** An aside never outranks a request, but before there is a trip it may fill a gap. A reply is about what was asked. */
export function fillGaps(reading: Reading): void {
  if (reading.trip) return;
  const awaitsDate = (reading.wasAsked("dates") || reading.wasAsked("return")) && reading.asks.length === 0;
  for (const { role, rivals, least, fits } of EXPECTED) {
    const [only, other] = reading.having("aside").filter(({ token, index }) => fits(token) && !isNegated(reading, index));
    if (!only || other || reading.having(...rivals).length > 0) continue;
    if ((only.token.roles?.get(role) ?? 0) >= least || (role === "go" && awaitsDate)) only.token.role = role;
  }
}
