import type { Brief } from "../brief";
import { formatDay, formatTime } from "../wording/format";
import type { Trip } from "../trip";

// A pattern is a phrase with its values taken out: "Book by {date1}." One translation then serves every date.

/** `before` is what parts it from the phrase before. */
export type Piece = { before: string; pattern: string; values: Map<string, string> };

export const HOLE = /\{(?:name|date|time|n)\d+\}/g;

const CURRENCY = String.raw`(?:[A-Z]{0,3}\p{Sc}[A-Z]{0,2}|\b[A-Z]{3}\b)`;
const DIGITS = String.raw`\p{Nd}+(?:[.,:'’\u00a0\u202f]\p{Nd}+)*`;
const AMOUNT = String.raw`(?:${CURRENCY}\u00a0?)?${DIGITS}(?:\u00a0${CURRENCY}|%| ?°[CF])?`;
const NUMBER = `${AMOUNT}(?:–${AMOUNT})?`;
const BETWEEN_PHRASES = /((?<=[.!?])\s+|(?<=[。！？])| · | → |: )/;
/** Stands in for a value while a text is cut up, so that "St. Peter's" is no end of a sentence. */
const MARK = "\uE000";

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Longest first, and never within a word of an alphabet that parts its words. */
function anyOf(texts: (string | undefined)[]): string {
  const all = [...new Set(texts)].filter((text): text is string => !!text?.trim());
  const choices = all.sort((a, b) => b.length - a.length).map(escaped);
  return `(?<![A-Za-z0-9])(?:${choices.join("|") || "(?!)"})(?![A-Za-z0-9])`;
}

function namesIn({ items, sojourns = [], countries = [], toBook = [] }: Trip, brief: Brief) {
  return [
    brief.origin?.name,
    ...[...sojourns.flatMap(({ place, base }) => [place, base]), ...countries].map(({ name }) => name),
    ...items.flatMap(({ kind, basis, title, writtenFor, place, from, to }) => [
      ...[place, from, to].flatMap((point) => [point?.name, point?.iata]),
      kind === "visit" || basis === "booked" || writtenFor ? title : undefined,
    ]),
    ...(brief.advice?.legs ?? []).map(({ title }) => title),
    ...toBook.map(({ itemId, title }) => (itemId ? undefined : title.replace(/[.。]$/, ""))),
  ];
}

/** Cuts a trip's texts into patterns. Dates and times are found as this locale writes them, so the patterns are the same in all. */
export function cutterFor(trip: Trip, brief: Brief, locale: string): (text: string) => Piece[] {
  const stored = JSON.stringify([trip, brief.advice?.tips]);
  const all = (shape: RegExp) => [...new Set(stored.match(shape))];
  const dates = all(/\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])/g).map((date) => formatDay(date, locale));
  const times = all(/(?<=["T])([01]\d|2[0-3]):[0-5]\d/g).map((clock) => formatTime(clock, locale));
  const kinds = { name: anyOf(namesIn(trip, brief)), date: anyOf(dates), time: anyOf(times), n: NUMBER };
  const groups = Object.entries(kinds).map(([kind, shape]) => `(?<${kind}>${shape})`);
  const value = new RegExp(groups.join("|"), "gu");

  return (given) => {
    const text = given.replaceAll(MARK, "");
    const found = [...text.matchAll(value)];
    const parts = ["", ...text.replace(value, MARK).split(BETWEEN_PHRASES)];
    return Array.from({ length: parts.length / 2 }, (_, at) => {
      const values = new Map<string, string>();
      const pattern = (parts[2 * at + 1] ?? "").replaceAll(MARK, () => {
        const match = found.shift();
        const kind = Object.keys(kinds).find((each) => match?.groups?.[each] !== undefined);
        const hole = `{${kind}${values.size + 1}}`;
        values.set(hole, match?.[0] ?? "");
        return hole;
      });
      return { before: parts[2 * at] ?? "", pattern, values };
    });
  };
}
