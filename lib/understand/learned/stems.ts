import { remembered } from "@/lib/trip/basics/remembered";
import type { Token } from "../grammar/meaning";
import { isCalendarWord, weekdayNumber } from "../words/calendar-words";
import { CHILD, CHILDREN, COMPANION, COMPANIONS } from "../words/party-words";
import { WORD_GROUPS } from "./word-groups";

const KIN = new RegExp(`^(${COMPANION}|${COMPANIONS}|parents)$`);
const YOUNG = new RegExp(`^(${CHILD}|${CHILDREN})$`);

/** Forms of one word, and words that are alike to a planner, share their evidence. */
const stemOf = remembered((word) => {
  if (/^\d/.test(word))
    return word.endsWith("th") ? "#th" : word === "1" ? "1" : Number(word) < 50 ? "#" : "###";
  if (isCalendarWord(word)) return weekdayNumber(word) ? "weekday" : "month";
  if (word === "<area>") return "<place>";
  return word.startsWith("<") || word.length < 4
    ? word
    : word.replace(/(?<=...)(ing|ed|es|s|e)$/, "").replace(/(?<=..(.))\1$/, "");
});

const GROUPS = new Map([...WORD_GROUPS].map(([word, group]) => [stemOf(word), group]));
export const groupOf = (word: string) => GROUPS.get(word) ?? word;

/** A group of words, or a kind of value. */
export const isGroup = (word: string) => /^[A-Z<]/.test(word);

export const wordOf = ({ symbol, text }: Token) => (text === "?" ? "?" : stemOf(symbol));

/** The words within a span. Those of a name say nothing of its role, but its standing in the trip does. */
export function wordsWithin(token: Token): string[] {
  if (token.standing) return [token.standing];
  if (/^<(place|area|sight|hotel|name|flight)>$/.test(token.symbol)) return [];
  return (token.words ?? [])
    .slice(0, 8)
    .map((word) => (KIN.test(word) ? "kin" : YOUNG.test(word) ? "young" : stemOf(word)));
}

const IRREGULAR_PAST =
  /^(was|went|been|did|saw|seen|ago|grew|born|spent|had|flew|came|took|got|thought|said|told|gave|made|met|ran|broke|fell)$/;
/** Stems lose the tense, which tells a memory from a wish. */
export const isPast = ({ symbol }: Token) => IRREGULAR_PAST.test(symbol) || /..[^e]ed$/.test(symbol);
