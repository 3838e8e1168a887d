import { plainOf, wordsIn } from "./phrases";
import { monthsByName } from "./vocabulary/calendar-names";

/** A stretch of one line. */
export type TextSpan = { line: number; from: number; to: number };

/** `column` counts tabs. Where a table is set out with spaces, `from` and `to` place the cell instead. */
export type Cell = TextSpan & { column: number };

export type DocumentLine = {
  text: string;
  plain: string;
  cells: Cell[];
  /** Rises at each blank line or rule. */
  block: number;
  isProse: boolean;
};

/** Only the start of a text is read: the booking is at the top of a confirmation, and terms fill the rest. */
export const MOST = { characters: 40_000, lines: 1000, inALine: 600 };

const RULE = /^[^\p{L}\d→>✈]*$/u;
const SENTENCE_END =
  /(?<=(?:\p{Ll}{4}|\d{4}|:\d\d|\)|\d[ap]m| [AP]M|Uhr|\dh\d\d|[A-Z\d]{5})[.!?]) (?=[\p{Lu}¡¿])/u;
const CELL = /[^\t ](?:[^\t ]| (?=[^\t ]))*/g;

function isProse(text: string): boolean {
  const words = text.trim().split(" ");
  const small = words.filter((word) => /^\p{Ll}/u.test(word)).length;
  return words.length >= 7 && small >= words.length * 0.35 && !/\t| {3}/.test(text.trim());
}

function tidied(line: string): string {
  return line
    .slice(0, 10 * MOST.inALine)
    .replace(/^(?: ?>)+ ?/, "")
    .replace(/<?(?:https?:\/\/|mailto:|www\.)[^\s>]*>?|\[(?:image|cid):[^\]]{0,200}\]/gi, "")
    .replace(/<?(?<![\w.+-])[\w.+-]{1,64}@[\w.-]{1,100}>?/g, "@")
    .replace(/\*+|(?<=\S) ?\.{4,} ?|_{3,}|={3,}/g, (mark) => (mark.startsWith("*") ? "" : "  "))
    .replace(/^\s*(?:(?:#+|-) |[•▪◦●■◆] ?)/, "")
    .replace(/^ *[|│]| ?[|│] ?/g, (bar, at) => (at === 0 ? "" : "\t"))
    .replace(/[^\P{Extended_Pictographic}✈➡▶↔©]|[\p{Cf}\uFE0F]|[^\P{Cc}\t]/gu, "")
    .trimEnd();
}

/** Joins a month and a day on separate lines, as on tickets that draw the date like a calendar page. */
const withLeavesJoined = (rows: string[]) =>
  rows
    .join("\n")
    .replace(/^(\p{L}{3,4})\n\n?(\d\d?)$|^(\d\d?)\n\n?(\p{L}{3,4})$/gmu, (leaf) =>
      wordsIn(plainOf(leaf)).some((word) => monthsByName().has(word)) ? leaf.replace(/\n+/, " ") : leaf,
    )
    .split("\n");

/** Mail programs break a paragraph at about 72 characters, wherever that falls. */
function unwrapped(lines: string[]): string[] {
  const joined: string[] = [];
  let runsOn = false;
  for (const line of lines) {
    const isField = /^[^:]{1,30}:(?!\d)|\t| {3}/.test(line.trim()) && !/^\s*\p{Ll}/u.test(line);
    const goesOn: boolean = runsOn && line.trim() !== "" && !isField;
    const whole: string = goesOn ? `${joined.pop()} ${line.trim()}` : line;
    joined.push(whole);
    runsOn =
      line.length >= 58 &&
      line.length <= 110 &&
      whole.length < 2000 &&
      isProse(whole) &&
      !/[.:!?]$/.test(line);
  }
  return joined;
}

export function cellsOf(text: string, line: number): Cell[] {
  return [...text.matchAll(CELL)].map(({ 0: cell, index }) => ({
    line,
    from: index,
    to: index + cell.length,
    column: text.slice(0, index).split("\t").length - 1,
  }));
}

/** A text's lines, without quotation marks, links and ornaments. */
export const tidyLines = (text: string): string[] =>
  text
    .slice(0, 4 * MOST.characters)
    .toWellFormed()
    .normalize("NFKC")
    .split(/\r\n?|[\n\f\u2028]/, 4 * MOST.lines)
    // A page that was flattened into one line keeps only gaps between its parts.
    .flatMap((line) => (line.length > 300 && !line.includes("\t") ? line.split(/ {3,}/, 300) : line))
    .slice(0, 4 * MOST.lines)
    .map(tidied);

/** Each row of a table is a line, and so is each sentence of a paragraph. */
export function linesOf(tidy: string[]): DocumentLine[] {
  const lines: DocumentLine[] = [];
  let [block, size, isBroken] = [0, 0, false];
  for (const row of unwrapped(withLeavesJoined(tidy))) {
    if (RULE.test(row)) {
      isBroken = true;
      continue;
    }
    if (isBroken) block++;
    isBroken = false;
    for (const sentence of isProse(row) ? row.split(SENTENCE_END) : [row]) {
      const text = sentence.slice(0, MOST.inALine);
      size += text.length;
      if (size > MOST.characters || lines.length >= MOST.lines) return lines;
      lines.push({
        text,
        plain: plainOf(text),
        cells: cellsOf(text, lines.length),
        block,
        isProse: isProse(text),
      });
    }
  }
  return lines;
}

export const isBefore = (one: TextSpan, other: TextSpan) =>
  one.line < other.line || (one.line === other.line && one.from < other.from);

export const inOrder = (one: TextSpan, other: TextSpan) => one.line - other.line || one.from - other.from;

export const overlaps = (one: TextSpan, other: TextSpan) =>
  one.line === other.line && one.from < other.to && other.from < one.to;

/** The first of those with the highest score. */
export function best<Each>(all: Each[], score: (each: Each) => number): Each | undefined {
  let [chosen, highest]: [Each | undefined, number] = [undefined, -Infinity];
  for (const each of all) {
    const own = score(each);
    if (own > highest) [chosen, highest] = [each, own];
  }
  return chosen;
}
