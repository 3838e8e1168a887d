import type { Token } from "../../grammar/meaning";
import type { Reading } from "../../reading";
import { isFiller } from "../../words/filler";

const LONGEST_NAME = 6;
const JOINS_A_NAME = /^(de|del|della|des|di|du|da|do|la|le|el|of|am|an|der|st|saint)$/;
const IS_NAMED = /^<(place|sight|hotel|name|interest)>$/;

/** The tokens of the name that begins at an index: those with capitals, or where nothing has any, up to the next plain word. */
export function nameFrom(reading: Reading, index: number): Token[] {
  const run = reading.tokens.slice(index, index + LONGEST_NAME);
  const isCapital = (token?: Token) => /^\p{Lu}/u.test(token?.text ?? "");
  const byCapitals =
    reading.capitalsMatter &&
    run
      .slice(0, 2)
      .some((token, at) => isCapital(token) && (at === 0 || JOINS_A_NAME.test(run[0]?.symbol ?? "")));
  const end = run.findIndex((token, at) => {
    if (
      token.meaning
        ? !IS_NAMED.test(token.symbol)
        : !/^\p{L}/u.test(token.symbol) || /^(i|im|we|were)$/.test(token.symbol)
    )
      return true;
    if (JOINS_A_NAME.test(token.symbol)) return byCapitals ? !isCapital(run[at + 1]) : at > 0;
    if (/^(station|center|centre|square|district|quarter)$/.test(token.symbol)) return false;
    return byCapitals ? !isCapital(token) : !token.meaning && isFiller(token.symbol);
  });
  return end < 0 ? run : run.slice(0, end);
}

/** The indexes at which a cue fits. */
export const indexesWhere = (reading: Reading, fits: (reading: Reading, index: number) => boolean) =>
  reading.tokens.flatMap((_, index) => (fits(reading, index) ? index : [])).slice(0, 20);
