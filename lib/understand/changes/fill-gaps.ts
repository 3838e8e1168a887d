import { meaningOf, type Token } from "../grammar/meaning";
import { type Role, ROLES, sortOf } from "../learned/labels";
import type { Reading, NamedSpot } from "../reading";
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
    least: 0.04,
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

/** An aside never outranks a request, but before there is a trip it may fill a gap. A reply is about what was asked. */
export function fillGaps(reading: Reading): void {
  if (reading.trip) return;
  // To name a sight is to want it.
  for (const { token } of reading.having("aside"))
    if (token.symbol === "<sight>" && (token.roles?.get("see") ?? 0) > LEAST_FOR_A_SIGHT) token.role = "see";
  const awaitsDate = (reading.wasAsked("dates") || reading.wasAsked("return")) && reading.asks.length === 0;
  for (const { role, rivals, least, fits } of EXPECTED) {
    const shareOf = ({ token }: NamedSpot) => token.roles?.get(role) ?? 0;
    const asides = reading
      .having("aside")
      .filter(({ token, index }) => fits(token, reading.symbolAt(index - 1)) && !isNegated(reading, index));
    const [likeliest] = asides.sort((a, b) => shareOf(b) - shareOf(a));
    if (!likeliest || reading.having(...rivals).length > 0) continue;
    if (shareOf(likeliest) >= least || (role === "go" && awaitsDate)) likeliest.token.role = role;
  }
}
