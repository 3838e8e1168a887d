import type { Token } from "./meaning";

/** Tokens as the text that patterns run over: their symbols, with a space on either side of each. */
export type Line = {
  text: string;
  /** Where each token starts, and lastly where the line ends. */
  offsets: number[];
  /** The token that starts at an offset. */
  indexAt: Uint32Array;
  /** Its symbols, and `#` where any begins with a digit. */
  symbols: Set<string>;
  /** What has been worked out about the whole line, so that asking again at every token costs nothing. */
  known: Map<unknown, boolean>;
};

export function lineOf(tokens: Token[]): Line {
  const words = tokens.map(({ symbol }) => symbol);
  const text = ["", ...words, ""].join(" ");
  const offsets = [1];
  const indexAt = new Uint32Array(text.length + 1);
  let offset = 1;
  for (const word of words) {
    offset += word.length + 1;
    indexAt[offset] = offsets.push(offset) - 1;
  }
  const symbols = new Set(words);
  if (/ \d/.test(text)) symbols.add("#");
  return { text, offsets, indexAt, symbols, known: new Map() };
}

export function holds(line: Line, test: (line: Line) => boolean): boolean {
  const result = line.known.get(test) ?? test(line);
  line.known.set(test, result);
  return result;
}
