import { once } from "@/lib/trip/basics/once";
import type { Cell, DocumentLine, TextSpan } from "./lines";
import { phraseFinder, plainOf, wordsIn } from "./phrases";
import { FILLERS, LABELS, type LabelRole } from "./vocabulary/labels";

/**
 * A label `heads` its cell where nothing else stands before the colon or the value, and is `alone` where the cell
 * holds no value either. `valueFrom` is where its value would begin.
 */
export type Label = TextSpan & { role: LabelRole; heads: boolean; alone: boolean; valueFrom: number };

const findPhrases = once(() => phraseFinder(LABELS));
const fillers = once(() => new Set(wordsIn(plainOf(FILLERS))));

export const isFiller = (word: string) => fillers().has(word);

/** A generic label is dropped beside a specific one, so "Departure date" counts only as a departure. */
const GENERIC: LabelRole[] = ["starts", "name", "service", "fare"];
const SPECIFIC: LabelRole[] = [
  "departs",
  "arrives",
  "checkIn",
  "checkOut",
  "pickUp",
  "dropOff",
  "ends",
  "aside",
  "address",
  "phone",
];
const JOINED = /^[ /'-]*(?:(?:of|de|di|d|da|del|and|&|y|e|et|und)[ '])?$/;
/** "Two days before arrival" gives no time of arrival. */
const RELATIVE =
  /\b(?:before|prior to|after|ahead of|upon|vor|nach|avant|apres|antes del?|prima dell?|voor)(?: (?:your|the|scheduled|der|dem|ihrer|le|la|l|votre|su|tu))*[ ']$/;
/** Marks advice, such as "Arrive at the station by 06:46", whose time is not the arrival. */
const ADVISES = /^ (?:at (?:the )?\w+(?: \w+)? )?(?:by|before|no later|at least|\d+ min)\b/;
const DOES_CLOSE =
  /^ (?:opens|closes|closed|closing|deadline|ends|desks?|counters?|offnet|schliesst|schliest|cierra|chiude|sluit)\b/;

function labelsInCell({ plain }: DocumentLine, cell: Cell): Label[] {
  const text = plain.slice(cell.from, cell.to);
  const phrases = findPhrases()(text);
  // German timetables put "ab" and "an" before each time.
  for (const { 1: word = "", index } of text.matchAll(/\b(an|ab)(?= \d\d?[:.]\d\d|$)/g)) {
    const others = phrases.filter(({ from }) => from !== index);
    const isOwn = !others.some(({ from, meaning }) => from < index && SPECIFIC.includes(meaning));
    const own = {
      meaning: word === "ab" ? "departs" : "arrives",
      from: index,
      to: index + 2,
      words: word,
    } as const;
    if (isOwn) phrases.splice(0, Infinity, ...[...others, own].sort((a, b) => a.from - b.from));
  }
  const isBare = (from: number, to: number) => {
    const rest = phrases.reduce(
      (left, each) => left.slice(0, each.from) + " ".repeat(each.to - each.from) + left.slice(each.to),
      text,
    );
    return wordsIn(rest.slice(from, to)).every(isFiller);
  };
  if (phrases.length === 0) return [];
  const dash = text.search(/(?<= )[-–] /);
  const isDashed = dash > 0 && dash < 25 && phrases[0]?.meaning === "name" && isBare(0, dash);
  const colon = isDashed ? dash : text.search(/:(?!\d\d)|(?<!\d):/);
  const alone = text.length < 60 && isBare(0, text.length) && (colon < 0 || colon >= text.length - 1);
  const headEnd = alone
    ? text.length
    : colon > 0 && colon < 45 && text.slice(0, colon).split(" ").length <= 5
      ? colon
      : 0;

  return phrases.flatMap(({ meaning, from, to }, index) => {
    if (RELATIVE.test(text.slice(Math.max(0, from - 30), from))) return [];
    const yields = [phrases[index - 1], phrases[index + 1]].some(
      (other) =>
        other &&
        SPECIFIC.includes(other.meaning) &&
        JOINED.test(text.slice(Math.min(other.to, to), Math.max(other.from, from))),
    );
    if (yields && GENERIC.includes(meaning)) return [];
    const rest = text.slice(to, to + 40);
    if ((meaning === "pickUp" || meaning === "checkIn") && /^ (?:number|code|ref|no\b)/.test(rest)) return [];
    // In "You are booked on flight EI564", "booked on" does not label the date of booking.
    if (
      /^booked (?:on|at)$/.test(text.slice(from, to)) &&
      /\b(?:are|re|is|have|been) $/.test(text.slice(0, from))
    )
      return [];
    const heads = to <= headEnd;
    return {
      line: cell.line,
      from: cell.from + from,
      to: cell.from + to,
      role: DOES_CLOSE.test(rest) || (meaning === "arrives" && ADVISES.test(rest)) ? "aside" : meaning,
      heads,
      alone,
      valueFrom: cell.from + (heads ? Math.min(headEnd + 1, text.length) : to),
    };
  });
}

export const labelsIn = (line: DocumentLine): Label[] =>
  line.cells.flatMap((cell) => labelsInCell(line, cell));
