import { standardWord } from "../words/spelling";

const PIECES = /(?:not-)?(?:after|before)\(|[a-z]+:|\{\d,\d+\}|[()|?]|[^\s()|?{]+/g;

const SYNTAX = new Map([
  ["(", "(?:"],
  ["after(", "(?<= (?:"],
  ["not-after(", "(?<! (?:"],
  ["before(", "(?=(?:"],
  ["not-before(", "(?!(?:"],
]);

const CLASSES = new Map([
  ["#", String.raw`\d+(?:\.\d+)? `],
  ["#th", String.raw`\d+th `],
  ["#year", String.raw`(?:19|20)\d\d `],
  ["#digits", String.raw`\d[\d:./-]* `],
  ["_", String.raw`\p{L}+ `],
  ["^", "(?<=^ |[.,] )"],
  ["$", "(?=[.,] |$)"],
]);

/**
 * Compiles a pattern over tokens to a regular expression over their symbols, each followed by a space.
 *
 * | written | matches |
 * |---|---|
 * | `night`, `night*` | the word; the word with any regular ending |
 * | `#`, `#th`, `#year`, `#digits`, `_` | a number; an ordinal; a year; digits with marks in them; any word |
 * | `<date>` | a span that an earlier rule read as that kind |
 * | `(a \| b)`, `a?`, `a{0,3}` | either; optional; repeated. Repeats are bounded, so reading takes linear time |
 * | `name:a` | `a`, under a name |
 * | `^`, `$` | the start and the end of a clause |
 * | `after(a)`, `before(a)`, `not-after(a)`, `not-before(a)` | neighbours, which are left unclaimed |
 */
export function compilePattern(pattern: string): RegExp {
  const closers: string[] = [];
  let name: string | undefined;
  let source = "";
  for (const [piece] of pattern.matchAll(PIECES)) {
    if (/^[a-z]+:$/.test(piece)) {
      name = piece.slice(0, -1);
      continue;
    }
    // Node 20 refuses one name for two groups, even in different alternatives.
    const group = name ? `(?<${name}_${source.length}>` : "(?:";
    const opener = SYNTAX.get(piece);
    name = undefined;
    if (opener) {
      source += piece === "(" ? group : opener;
      closers.push(piece === "(" ? ")" : "))");
    } else if (piece === ")") source += closers.pop();
    else if (/^[|?{]/.test(piece)) source += piece;
    else source += `${group}${CLASSES.get(piece) ?? wordSource(piece)})`;
  }
  return new RegExp(`(?<= )(?:${source})`, "dgu");
}

const vocabulary = new Set<string>();

/** Whether any rule knows this word, so that "vegan" is never taken for a slip for "Vegas". */
export const isInVocabulary = (word: string) => vocabulary.has(word);

function wordSource(piece: string): string {
  vocabulary.add(piece.replace("*", ""));
  if (!piece.endsWith("*")) return `${standardWord(piece).replace(/[.+$]/g, "\\$&")} `;
  const word = piece.slice(0, -1);
  return `(?:${word}(?:e?s|e?d|${word.at(-1)}?(?:ing|ed))?|${word.replace(/e$/, "")}ing) `;
}
