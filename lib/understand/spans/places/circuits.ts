import { type Claim, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { areasCalled, PROMINENCE, prominenceOf } from "./look-up";
import { isCapitalised } from "./surroundings";

const LONGEST_NAME = 4;

/** A round of the traveller's own making. "The Loop" is a part of Chicago. */
export const saysLoop = phrase("not-after(the) (loop|circuit) (of|around|round|through|from)");

/** A circuit's name goes before all else, which would take "NC500" for a flight and "Ring Road" for a sight. */
export function readCircuits(reading: Reading): void {
  const { tokens } = reading;
  const claims: Claim[] = [];
  for (let start = 0; start < tokens.length; start++) {
    if (!/^\p{L}/u.test(tokens[start]?.text ?? "") || reading.symbolAt(start) === "the") continue;
    for (let end = Math.min(tokens.length, start + LONGEST_NAME); end > start + 1; end--) {
      const run = tokens.slice(start, end);
      if (run.some(({ symbol, meaning }) => meaning ?? /^[.,]$/.test(symbol))) continue;
      const name = reading.textOf(run);
      const areas = areasCalled(name).filter(({ kind }) => kind === "circuit");
      if (areas.length === 0 || prominenceOf(name) >= PROMINENCE.famous) continue;
      const isInLongerName = /^(museum|cafe|diner|hotel|motel|inn)$/.test(reading.symbolAt(end));
      // A circuit's name needs a capital or a digit, since "ring road" in lower case may be any city's.
      const isPlainWords = !/\d/.test(name) && !isCapitalised(reading, start);
      if (isInLongerName || isPlainWords) continue;
      claims.push({ span: [start, end], meaning: { kind: "area", areas } });
      start = end - 1;
      break;
    }
  }
  reading.claim(claims);
}
