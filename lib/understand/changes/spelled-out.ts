import type { Token } from "../grammar/meaning";
import { lineOf } from "../grammar/line";

/** Tokens as patterns take them, with tastes and activities spelt out again: "skiing" says more than `<interest>` does. */
export const spelledOut = (tokens: Token[], spans = /^<(interest|people|sight|length)>$/) => ({
  line: lineOf(
    tokens.flatMap((token) =>
      spans.test(token.symbol) ? (token.words ?? []).map((symbol) => ({ ...token, symbol })) : token,
    ),
  ),
});
