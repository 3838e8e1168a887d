import { passportCountry } from "@/lib/atlas/country-guide/passports";
import { capitalise } from "@/lib/trip/wording/words";
import type { Token } from "../grammar/meaning";
import type { Reading } from "../reading";
import { isNegated } from "../words/negation";

const DOCUMENT = /\b(passports?|citizens?|citizenship|nationals|nationality)$/i;

/** The issuer's name in the one or two tokens before `end`. */
function issuerBefore(reading: Reading, end: number): Token[] | undefined {
  return [2, 1]
    .map((length) => reading.tokens.slice(Math.max(0, end - length), end))
    .find((run) => {
      const name = reading.textOf(run);
      // "Get us passports" names no country.
      return (
        /^\p{L}/u.test(name) &&
        passportCountry(name) &&
        (name !== "us" || /^(a|have|on|with)$/.test(reading.symbolAt(end - 2)))
      );
    });
}

/** The tokens that name the issuers: "Indian passports", "UK and Irish citizens", "a passport from Brazil". */
function issuersAround(reading: Reading, index: number): Token[][] {
  const last = issuerBefore(reading, index);
  if (last) {
    const joint = index - last.length - 1;
    const first = reading.symbolAt(joint) === "and" && issuerBefore(reading, joint);
    // In "to Japan and Indian passports", Japan is where they go.
    return first && first.every(({ role }) => role !== "to" && role !== "from") ? [first, last] : [last];
  }
  const from = [1, 2].find((step) => reading.symbolAt(index + step) === "from");
  const named = from ? reading.tokens[index + from + 1] : undefined;
  return named?.symbol === "<area>" && passportCountry(named.text) ? [[named]] : [];
}

/** The passports that the party holds. An issuer is neither a destination nor an origin. */
export function readPassports(reading: Reading): void {
  const names = reading.tokens.flatMap((token, index) => {
    if (!DOCUMENT.test(token.text)) return [];
    // A capitalised "Indian Passport" has been taken for one name.
    const within = token.text.replace(DOCUMENT, "").trim();
    const issuers = passportCountry(within) ? [[token]] : issuersAround(reading, index);
    if (issuers.length === 0) return [];
    for (const used of [token, ...issuers.flat()]) {
      reading.spent.add(used);
      used.role = undefined;
    }
    return isNegated(reading, index - 1) ? [] : issuers.map((run) => within || reading.textOf(run));
  });
  const passports = [
    ...new Set(names.map((name) => (name.length <= 3 ? name.toUpperCase() : capitalise(name)))),
  ];
  if (passports.length > 0) reading.set({ passports });
}
