import { LIMITS } from "@/lib/trip/limits";
import type { Money } from "@/lib/trip/values";
import { oneLine } from "../../one-line";
import { isFiller, type Label } from "./find-labels";
import { best, overlaps, type Span } from "./lines";
import { moneyIn } from "./money";
import { plainOf, wordsIn } from "./phrases";
import type { Sheet } from "./sheet";

/** The lines that are about one booking, from `first` up to `last`. */
export type Section = { first: number; last: number };

export const WHOLE: Section = { first: 0, last: Infinity };
export const within =
  ({ first, last }: Section) =>
  (span: Span) =>
    span.line >= first && span.line <= last;

const CODE =
  /(?<![\p{L}\d])(?:\d{3,4}(?: \d{3,4}){1,3}(?![\d:.,])|[A-Za-z\d]+(?:[-./_][A-Za-z\d]+){0,5})(?![\p{L}\d])/gu;
const NOT_OURS =
  /\b(?:customer|client|member|loyalty|frequent|payment|transaction|invoice|vat|tax|promo|discount|door|access|dress|post|zip|cancellation|kunden|agency)\W*$/;
const AIRLINE_PREFIX = /^[A-Z\d]{2}\/(?=\w{6}$)/;
const CERTAINTY = { reference: 3, order: 2, ticket: 1 };

/** The code after a label, past such words as "number is". */
function codeAfter(sheet: Sheet, label: Label): (Span & { code: string }) | undefined {
  const cell = sheet.cellOf(label);
  const stretches = [cell && { ...cell, from: label.to }, sheet.valueOf(label)];
  // A code of capitals may be a label's word too, and then it was passed over.
  if (label.alone || /(?: is|:)$/.test(sheet.lines[label.line]?.plain ?? ""))
    stretches.push(sheet.inColumn(label, label.line + 1));
  for (const stretch of stretches.filter((each) => !!each)) {
    for (const { 0: code, index } of sheet.textOf(stretch).matchAll(CODE)) {
      const span = { line: stretch.line, from: stretch.from + index, to: stretch.from + index + code.length };
      const isValue = [...sheet.dates, ...sheet.clocks].some((other) => overlaps(other, span));
      const isWord = sheet.labels[span.line]?.some((other) => other.from <= span.from && other.to >= span.to);
      const isIntroduced =
        label.role === "reference" || label.heads || /[:#]/.test(sheet.between(label, span) ?? "");
      const isCode = /\d/.test(code)
        ? code.length >= 4
        : /^[A-Z]{5,8}$/.test(code) && (isIntroduced || code.length === 6);
      if (
        isCode &&
        !isValue &&
        !isWord &&
        code.length <= 30 &&
        (label.role === "reference" || !/^20\d\d$|^\d+\.\d\d$|^\d+-\p{Ll}+$/u.test(code))
      ) {
        if (!wordsIn(plainOf(code)).every(isFiller))
          return { ...span, code: code.replace(AIRLINE_PREFIX, "") };
      }
      if (
        !isWord &&
        !wordsIn(plainOf(code)).every(isFiller) &&
        !(label.heads && span.to <= label.valueFrom && span.line === label.line)
      ) {
        if (stretch === stretches[0] && !label.alone) return undefined;
        break;
      }
    }
  }
  return undefined;
}

/** Every code that a text gives as a reference, with how sure its label is. */
export function referencesIn(sheet: Sheet) {
  return sheet.labelsWith("reference", "order", "ticket").flatMap((label) => {
    const before = sheet.lines[label.line]?.plain.slice(0, label.from) ?? "";
    const after = sheet.lines[label.line]?.plain.slice(label.to) ?? "";
    const found =
      NOT_OURS.test(before) || /^ (?:client|total|fee)/.test(after) ? undefined : codeAfter(sheet, label);
    const certainty = CERTAINTY[label.role as keyof typeof CERTAINTY] + (label.heads ? 0.5 : 0);
    return found ? [{ ...found, certainty }] : [];
  });
}

export function referenceIn(sheet: Sheet, section = WHOLE): string | undefined {
  const all = referencesIn(sheet);
  const isOwn = within(section);
  return best(all, (each) => each.certainty + (isOwn(each) ? 1.6 : 0))?.code;
}

export function priceIn(sheet: Sheet, section = WHOLE): Money | undefined {
  const whole = sheet.lines.map(({ text }) => text).join("\n");
  const sums = sheet
    .labelsWith("price", "fare")
    .filter(within(section))
    .flatMap((label) => {
      const { text = "", plain = "", isProse } = sheet.lines[label.line] ?? {};
      if (
        /\b(?:tax(?:es)?|fees?|deposit|saved?|refund|per night|per person|cancel\w*|excess)\b/.test(
          plain.replace(/\(.*|\binc.*/, ""),
        )
      )
        return [];
      const value = sheet.valueOf(label);
      const money =
        moneyIn(text.slice(label.to, isProse ? label.to + 40 : undefined), whole) ??
        (value && moneyIn(sheet.textOf(value), whole));
      return money && (label.role === "price" || !isProse)
        ? [{ money, isTotal: label.role === "price" }]
        : [];
    });
  const totals = sums.filter(({ isTotal }) => isTotal);
  if (totals.length === 0)
    return new Set(sums.map(({ money }) => money.amount)).size === 1 ? sums[0]?.money : undefined;
  const currency = totals[0]?.money.currency;
  return best(totals, ({ money }) => (money.currency === currency ? money.amount : 0))?.money;
}

const SEATS =
  /^[\s:#.]*(?:(?:no|nr|n°|numbers?|\(s\))[ .:]*)?((?:[A-Z]{1,2}-?)?\d{1,3}[ -]?[A-L]?(?:(?: ?[,&/+–-] ?| (?:and|und|et|y|e|en) | )[A-Z]?\d{1,3}[A-L]?(?![:.]\d| \p{L}{3})){0,8})(?![\p{L}\d:]|[.,]\d\d)/u;
const PART = /^[\s:#.]*([A-Z]{1,2}\d{0,4}|\d{1,5}[A-Z]?)(?![\p{L}\d:]|[.,]\d\d)/u;

/** "55, Coach 4". In a table, `rows` are the lines to look in under a heading. */
export function seatIn(sheet: Sheet, section = WHOLE): string | undefined {
  const valuesOf = (role: "seat" | "section" | "platform", pattern: RegExp) =>
    sheet.labelsWith(role).flatMap((label) => {
      const below =
        label.alone && label.line < section.first ? sheet.inColumn(label, section.first) : undefined;
      const isTable = below && (sheet.lines[label.line]?.cells.length ?? 0) > 2;
      const value = isTable ? below : within(section)(label) ? sheet.valueOf(label) : undefined;
      const found = value && pattern.exec(sheet.textOf(value))?.[1]?.trim();
      return found ? [{ label: sheet.textOf(label), found }] : [];
    });
  const seats = [...new Set(valuesOf("seat", SEATS).map(({ found }) => found))].slice(0, 9);
  const parts = valuesOf("section", PART).map(({ label, found }) => `${label} ${found}`);
  if (seats.length === 0 && !parts.some((part) => /^(?:[ck]ab|camar)/i.test(part))) return undefined;
  return [...seats, ...new Set(parts)].slice(0, 12).join(", ");
}

/** The fields that are worth having on the day, in the file's own words. */
export function notesIn(sheet: Sheet, section = WHOLE): string | undefined {
  const notes = sheet
    .labelsWith("note", "platform")
    .filter(within(section))
    .flatMap((label) => {
      const isCode = label.role === "note" && /code|box|safe|pin/i.test(sheet.textOf(label));
      if (isCode && !label.heads && /\d{3}/.test(sheet.lines[label.line]?.text ?? ""))
        return sheet.lines[label.line]?.text ?? [];
      const value = (label.heads || label.role === "platform") && sheet.valueOf(label);
      const text = value ? sheet.textOf(value).trim() : "";
      if (label.role === "note") return text.length > 1 ? `${sheet.textOf(label)}: ${text}` : [];
      const part = PART.exec(text)?.[1];
      return part ? `${sheet.textOf(label)} ${part}` : [];
    })
    .map((note) => oneLine(note).slice(0, 240));
  return [...new Set(notes)].slice(0, 6).join("\n").slice(0, LIMITS.noteCharacters) || undefined;
}

/** Who travels, so that their names can be kept out of titles and are not taken for towns. */
export function peopleIn(sheet: Sheet): (Span & { name: string })[] {
  return sheet
    .labelsWith("person")
    .slice(0, 40)
    .flatMap((label) => {
      const opens = label.from === sheet.cellOf(label)?.from || /^m(?:r|rs|s)$/i.test(sheet.textOf(label));
      const isOfThing = sheet.labels[label.line]?.some(
        (other) => other.role === "name" && other.heads && sheet.cellOf(other) === sheet.cellOf(label),
      );
      const value = (label.heads || opens) && !isOfThing ? sheet.valueOf(label) : undefined;
      const name =
        value && /^[ .]*(\p{Lu}[\p{L}'’-]+(?:(?:,? |\/)\p{Lu}[\p{L}'’-]+){0,3})/u.exec(sheet.textOf(value));
      if (!value || !name?.[1] || /^(?:House|Inn|Hotel|Details|Information|Service)/i.test(name[1]))
        return [];
      return { ...value, to: value.from + name[0].length, name: name[1] };
    });
}
