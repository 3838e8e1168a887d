import { remembered } from "@/lib/trip/basics/remembered";
import { fold } from "@/lib/trip/basics/fold";
import { isCalendarWord } from "../words/calendar-words";
import { CHILD, COMPANION } from "../words/party-words";
import { standardWord } from "../words/spelling";
import type { Token } from "./meaning";

const AMOUNT = [
  String.raw`\d{1,3}(?:,\d\d){0,3}(?:,\d{3}){1,4}(?:\.\d\d?)?`,
  String.raw`\d{1,3}(?:[.'’\u00a0\u202f]\d{3}){1,4}(?:,\d\d?)?`,
  String.raw`\d{3,9},\d\d`,
  String.raw`\d,\d(?=k)`,
].join("|");

const TOKEN = new RegExp(
  [
    String.raw`(?<link>https?://\S+|[\w.]{1,64}@[\w.]+)`,
    String.raw`(?<height>\d['’]\d\d?(?!\d))`,
    String.raw`(?<bullet>(?<=^|\n)\d\d?[.)] (?=\p{L}{3}))(?!jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)`,
    String.raw`(?<date>\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-\d{4})(?!\d)`,
    String.raw`(?<amount>${AMOUNT})(?!\d)`,
    String.raw`(?<=\p{L}\.? ?)['’‘](?<year>[2-3]\d)(?![\d'’])`,
    String.raw`(?<ordinal>\d\d?)(?:st|nd|rd|th|er|º|°)(?!\p{L})`,
    String.raw`(?<digits>\d+(?:[.:/]\d+){0,2})`,
    String.raw`(?<word>(?:[a-z]\.){2,4}|w/o?(?!\p{L})|\p{L}[\p{L}\p{M}]*(?:['’\x60´][\p{L}\p{M}]+){0,2})`,
    String.raw`(?<mark><?[-=]{1,2}>|<-{1,2}|[\p{Sc}💵💶💷💴←↔⇄→⇒⟶➔➜➡✈>.!?;\n,:()&+/@<~–—−-])`,
  ].join("|"),
  "giu",
);

const MARKS = new Map(
  Object.entries({
    "<dollar>": "$💵",
    "€": "💶",
    "£": "💷",
    "¥": "💴",
    ".": "!?;\n",
    ",": "():",
    and: "&+",
    "-": "–—−",
    from: "←",
    to: "↔⇄→⇒⟶➔➜➡✈>",
    at: "@",
    under: "<",
    about: "~",
  }).flatMap(([symbol, marks]) => Array.from(marks, (mark) => [mark, symbol] as const)),
);

/** A full stop after one of these does not end the sentence. */
const ABBREVIATION =
  /^(st|ste|mt|ft|dr|mr|mrs|approx|incl|dep|arr|ret|rs|[a-z]{3,4}(?<=jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|wed|thur?|fri))$/i;

const HESITATION = /^(u+h+|u+m+|uhm|erm|hm+)$/i;

export function tokenise(text: string): Token[] {
  // Full-width digits and letters, one for one, so that offsets still point into the text.
  const plain = text.replace(/[！-～]/g, (character) => character.normalize("NFKC"));
  const tokens = [...plain.matchAll(TOKEN)].map(({ 0: typed, index, groups = {} }) => ({
    symbol: symbolOf(typed, groups),
    text: typed,
    start: index,
    end: index + typed.length,
  }));
  const spoken = dropInnerMarks(tokens).filter(({ text }) => !HESITATION.test(text));
  return joinNumberWords(joinLetters(spoken)).flatMap(splitAtLabels).flatMap(splitPossessive);
}

const symbolOfWord = remembered((word) =>
  standardWord(fold(word.replace(/['’`´.]/g, "").replace(/^w\/(o?)$/i, "w$1")).replaceAll(" ", "")),
);

function symbolOf(
  typed: string,
  { link, height, bullet, year, amount, ordinal, word, mark }: Record<string, string | undefined>,
): string {
  if (link ?? height) return "link";
  if (bullet) return ",";
  if (year) return `20${year}`;
  if (amount)
    return amount
      .replace(/[.,](?=\d\d?$)/, "d")
      .replace(/[^\dd]/g, "")
      .replace("d", ".");
  if (ordinal) return `${Number(ordinal)}th`;
  // Without its apostrophe it would be a Wednesday.
  if (word && /^we['’`´]d$/i.test(word)) return "we";
  if (word) return symbolOfWord(word) || "link";
  if (mark) return MARKS.get(mark.replace(/^<?[-=]+>/, ">").replace(/^<-+/, "←")) ?? mark;
  return typed;
}

/** Drops the marks that only glue words together: "one-way", "3-day", "St. Louis". */
function dropInnerMarks(tokens: Token[]): Token[] {
  return tokens.filter((token, index) => {
    const [left, right] = [tokens[index - 1], tokens[index + 1]];
    // An arrow or an aeroplane that opens a line is a bullet.
    if (token.symbol === "to" && !/^to$/i.test(token.text) && (!left || left.symbol === ".")) return false;
    if (!left || !right || left.end !== token.start) return true;
    const glued = token.end === right.start && /^\p{L}/u.test(right.text);
    if (token.text === ".") return !ABBREVIATION.test(left.text) && !(glued && right.symbol === "way");
    if (token.symbol !== "-" || !glued) return true;
    if (isCalendarWord(right.symbol) && !/^(mid|early|late|end)$/.test(left.symbol)) return true;
    right.hyphenated = true;
    return false;
  });
}

/** A code that was spelt out: "j f k". */
function joinLetters(tokens: Token[]): Token[] {
  const isLetter = (at: number) => /^[a-z]$/i.test(tokens[at]?.text ?? "");
  const opensCode = (at: number) => !isLetter(at - 1) && isLetter(at) && isLetter(at + 1) && isLetter(at + 2);
  return tokens.flatMap((token, at) => {
    if (opensCode(at - 1) || opensCode(at - 2)) return [];
    const code = opensCode(at) ? tokens.slice(at, at + 3) : [];
    const text = code.map((letter) => letter.text).join("");
    return text ? { ...token, symbol: text.toLowerCase(), text, end: code[2]?.end ?? token.end } : token;
  });
}

const PERSON = new RegExp(`^(${COMPANION}|${CHILD}|kids)$`);

/** "My wife's staying home" and "my wife's birthday" both name her. */
function splitPossessive(token: Token): Token[] {
  const text = token.text.slice(0, -2);
  const symbol = /['’]s$/i.test(token.text) ? symbolOfWord(text) : "";
  if (!PERSON.test(symbol)) return [token];
  const end = token.end - 2;
  return [
    { ...token, symbol, text, end },
    { symbol: "s", text: token.text.slice(-2), start: end, end: token.end },
  ];
}

const LABEL =
  /^(travellers?|people|adults?|kids|passengers?|guests?|budget|dates?|nights|days|cabin|class|origin|destination)$/;

/** In "May 10 Travellers: 2", as a pasted form reads, the label starts a new clause. */
function splitAtLabels(token: Token, index: number, tokens: Token[]): Token[] {
  const isLabel =
    LABEL.test(token.symbol) &&
    tokens[index + 1]?.text === ":" &&
    /^\p{Lu}/u.test(token.text) &&
    /^\d/.test(tokens[index + 2]?.symbol ?? "");
  return isLabel ? [{ symbol: ",", text: "", start: token.start, end: token.start }, token] : [token];
}

/** "Twenty first", "two thousand five hundred". */
function joinNumberWords(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    const symbol = last && /^\p{L}/u.test(token.text) ? combine(last, token.symbol) : undefined;
    if (last && symbol) Object.assign(last, { symbol, text: `${last.text} ${token.text}`, end: token.end });
    else joined.push(token);
  }
  return joined;
}

function combine(last: Token, next: string): string | undefined {
  const left = last.symbol === "a" ? 1 : Number(last.symbol);
  if (!(left > 0 && left < 1e6)) return undefined;
  if (next === "dozen") return String(left * 12);
  if (next === "hundred") return String(left - (left % 100) + (left % 100) * 100);
  if (next === "thousand") return String(left * 1000);
  const spelt = /^\p{L}/u.test(last.text);
  const fits = left % 100 === 0 ? /^\d\d?$/ : left >= 20 && left % 10 === 0 ? /^[1-9](th)?$/ : undefined;
  return spelt && fits?.test(next) ? next.replace(/\d+/, (right) => String(left + Number(right))) : undefined;
}
