import { remembered } from "@/lib/trip/basics/remembered";
import { standardWord } from "../words/spelling";
import type { Line } from "./line";

type Pattern = {
  source: string;
  /** A line must have a word from each of these lists to match. */
  needs: string[][];
};

const PIECES = /(?:not-)?(?:after|before)\(|[a-z]+:|\{\d,\d+\}|[()|?]|[^\s()|?{]+/g;

const NEIGHBOURS = new Map([
  ["after(", "(?<= "],
  ["not-after(", "(?<! "],
  ["before(", "(?="],
  ["not-before(", "(?!"],
]);

const CLASSES = new Map([
  ["#", String.raw`\d+(?:\.\d+)? `],
  ["#/#", String.raw`\d\d?/\d\d? `],
  ["#th", String.raw`\d+th `],
  ["#year", String.raw`(?:19|20)\d\d `],
  ["#digits", String.raw`\d[\d:./-]* `],
  // Close enough to \p{L}, which takes far longer to compile.
  ["_", String.raw`[a-z\u00c0-\u1fff\u2c00-\uffff]+ `],
  ["^", "(?<=^ |[.,] )"],
  ["$", "(?=[.,] |$)"],
]);

const vocabulary = new Set<string>();

/** Whether any rule knows this word, so that "vegan" is never taken for a slip for "Vegas". */
export const isInVocabulary = (word: string) => vocabulary.has(word);

/**
 * Compiles a pattern over tokens to a regular expression over their line.
 *
 * | written | matches |
 * |---|---|
 * | `night`, `night*` | the word; the word with any regular ending |
 * | `#`, `#/#`, `#th`, `#year`, `#digits`, `_` | a number; two, as in 3/4; an ordinal; a year; digits with marks in them; any word |
 * | `<date>` | a span that an earlier rule read as that kind |
 * | `(a \| b)`, `a?`, `a{0,3}` | either; optional; repeated. Repeats are bounded, so reading takes linear time |
 * | `name:a` | `a`, under a name |
 * | `^`, `$` | the start and the end of a clause |
 * | `after(a)`, `before(a)`, `not-after(a)`, `not-before(a)` | neighbours, which are left unclaimed |
 *
 * `mayMatch` is false where the line lacks a word that the pattern needs, which spares compiling and running most of them.
 */
export function compilePattern(pattern: string): { source: string; mayMatch: (line: Line) => boolean } {
  const { source, needs } = alternatives(pattern.match(PIECES)?.reverse() ?? []);
  const sets = needs.map((words) => new Set(words)).sort((a, b) => a.size - b.size);
  return {
    source: `(?<= )(?:${source})`,
    mayMatch: ({ symbols }) => sets.every((words) => overlap(words, symbols)),
  };
}

function overlap(a: Set<string>, b: Set<string>): boolean {
  if (a.size > b.size) return overlap(b, a);
  for (const word of a) if (b.has(word)) return true;
  return false;
}

/** Each of these takes its pieces off the end of the list. */
function alternatives(pieces: string[]): Pattern {
  const options = [sequence(pieces)];
  while (pieces.pop() === "|") options.push(sequence(pieces));
  const counts = options.map(({ needs }) => needs.length);
  return {
    source: options.map(({ source }) => source).join("|"),
    // Whichever option matches, one need of each option, taken together, is met.
    needs: Array.from({ length: counts.includes(0) ? 0 : Math.max(...counts) }, (_, at) =>
      options.flatMap(({ needs }) => needs[at % needs.length] ?? []),
    ),
  };
}

function sequence(pieces: string[]): Pattern {
  const parts: Pattern[] = [];
  for (let next = pieces.at(-1); next && next !== "|" && next !== ")"; next = pieces.at(-1)) {
    const part = single(pieces);
    const repeat = pieces.at(-1);
    if (repeat === "?" || repeat?.startsWith("{")) {
      const isOptional = repeat === "?" || repeat.startsWith("{0");
      parts.push({
        source: `(?:${part.source})${pieces.pop()}`,
        needs: isOptional ? [] : part.needs,
      });
    } else parts.push(part);
  }
  return {
    source: parts.map(({ source }) => source).join(""),
    needs: parts.flatMap(({ needs }) => needs),
  };
}

function single(pieces: string[]): Pattern {
  const piece = pieces.pop() ?? "";
  if (piece.endsWith(":")) {
    // Node 20 refuses one name for two groups, even in different alternatives.
    const name = `${piece.slice(0, -1)}_${pieces.length}`;
    const { source, needs } = single(pieces);
    return { source: `(?<${name}>${source})`, needs };
  }
  if (piece.endsWith("(")) {
    const { source, needs } = alternatives(pieces);
    return {
      source: `${NEIGHBOURS.get(piece) ?? "(?:"}(?:${source}))`,
      needs: piece.startsWith("not-") ? [] : needs,
    };
  }
  const source = CLASSES.get(piece);
  if (!source) return knownWord(piece);
  return { source, needs: piece.startsWith("#") ? [["#"]] : [] };
}

const knownWord = remembered(word);

function word(piece: string): Pattern {
  const stem = piece.replace("*", "");
  vocabulary.add(stem);
  if (stem === piece) {
    const symbol = standardWord(piece);
    return { source: `${symbol.replace(/[.+$]/g, "\\$&")} `, needs: [[symbol]] };
  }
  const last = stem.at(-1);
  const endings = ["", "s", "es", "d", "ed", "ing", `${last}ed`, `${last}ing`];
  const irregular = last === "e" ? [`${stem.slice(0, -1)}ing`] : [];
  const forms = [...endings.map((ending) => stem + ending), ...irregular];
  return {
    source: `(?:${[`${stem}(?:${endings.join("|")})`, ...irregular].join("|")}) `,
    needs: [forms],
  };
}

/** Alternatives as one pattern, so that a long one can be set out a line to each. */
export function anyOf(...patterns: string[]): string {
  return `(${patterns.join("|")})`;
}
