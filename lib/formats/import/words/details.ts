import { LIMITS } from "@/lib/trip/limits";
import type { Money } from "@/lib/trip/basics/values";
import { oneLine } from "../../one-line";
import { best, type TextSpan } from "./lines";
import { moneyIn } from "./money";
import type { Sheet } from "./sheet";

/** The lines that are about one booking, from `first` up to `last`. */
export type Section = { first: number; last: number };

export const WHOLE: Section = { first: 0, last: Infinity };
export const within =
  ({ first, last }: Section) =>
  (span: TextSpan) =>
    span.line >= first && span.line <= last;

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

/** The seats and where they are, such as "55, Coach 4". */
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
export function peopleIn(sheet: Sheet): (TextSpan & { name: string })[] {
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
