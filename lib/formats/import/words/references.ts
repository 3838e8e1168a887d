import type { ReservationDoubt } from "../reservation";
import { WHOLE, within } from "./details";
import { isFiller, type Label } from "./find-labels";
import { best, overlaps, type TextSpan } from "./lines";
import { plainOf, wordsIn } from "./phrases";
import type { Sheet } from "./sheet";

export type Reference = TextSpan & { code: string; certainty: number };

/** The least certainty of a code that words introduce as the reference. Below it, a code only looks like one. */
export const LABELLED = 1;
const MOST_LINES = 120;
/** Languages build their words for a booking from a few stems, in more compounds than a list could hold. */
export const BOOKING_STEM =
  /\b(?:book|boek|bokn|buchung|re[sz]erv|rezerw|prenot|varau|foglal|order|ordre|ordin[ei]|bestel|bestil|auftrag|comman?d|pedido|zamow|objedn|siparis|tilaus|conf[ie]rm|bestatig|bevestig|bekr[ae]ft|voucher|itinera|locali[sz]|dossier|contra[ct]|pratica|folio|res\b|referen|ref\b|quot(?:e|ing)\b|κρατησ|брон|заказ)|bestatigung|bekraftelse/;
const TICKET_STEM =
  /\b(?:e?ticket|bil+[ej]t|bigliet|bilhet|pass\b|pasaje|bolet|jizdenk|lippu|cod\b|code|abhol|codi|kod|trip\b|pick ?up|collection|transaction)/;
const NUMBER_WORD = /(?:#|(?:\b(?:no|nr|n|num|id|c)|numbers?|nummer|numero?|n°)[ .:]*) ?$/;
const OTHER_NUMBER =
  /\b(?:customer|client|member|loyalty|frequent|vat|tax|promo|discount|door|access|zip|post|kunden|authori|approval|company|invoice|tel|phone|call|fax|iban|card|visa|ending|box|pin|wifi|abn|plate|vehicle|passport|flight|train|licen[cs]e)/;
/** A flight, a train or an aircraft. */
const SERVICE = /^(?:[A-Z\d]{2}|[A-Z]{3})\d{1,4}$|^[AB]\d{3}-\d+$/;
const POSTCODE = /^(?:[A-Z]{1,2}\d[A-Z\d]?|\d{4}[A-Z]{2}|\d{4,5}-\d{3,4})$/;
const CODE =
  /(?<![\p{L}\d])(?:\d{3,4}(?: \d{3,4}){1,3}(?![\d:.,])|[A-Za-z\d]+(?:[-./_][A-Za-z\d]+){0,5})(?![\p{L}\d])/gu;
const NOT_OURS =
  /\b(?:customer|client|member|loyalty|frequent|payment|transaction|invoice|vat|tax|promo|discount|door|access|dress|post|zip|cancellation|kunden|agency|supporter|authori[sz]ation|approval|auth|wifi|gate|security|pin)\W*$/;
const AIRLINE_PREFIX = /^[A-Z\d]{2}\/(?=\w{6}$)/;
const CERTAINTY = { reference: 3, order: 2, ticket: 1 };

/** The code after a label, past such words as "number is". */
function codeAfter(sheet: Sheet, label: Label): (TextSpan & { code: string }) | undefined {
  const cell = sheet.cellOf(label);
  const stretches = [cell && { ...cell, from: label.to }, sheet.valueOf(label)];
  // Also tries the cell below, which `valueOf` skips if a code of letters happens to spell a label.
  if (label.alone || /(?: is|:)$/.test(sheet.lines[label.line]?.plain ?? ""))
    stretches.push(sheet.inColumn(label, label.line + 1));
  for (const stretch of stretches.filter((each) => !!each)) {
    for (const { 0: code, index } of sheet.textOf(stretch).matchAll(CODE)) {
      const span = { line: stretch.line, from: stretch.from + index, to: stretch.from + index + code.length };
      const isValue = [...sheet.dates, ...sheet.clocks].some((other) => overlaps(other, span));
      const isWord = sheet.labels[span.line]?.some((other) => other.from <= span.from && other.to >= span.to);
      const isIntroduced =
        label.role === "reference" ||
        label.heads ||
        /[:#°º]|\bn[or]\b/.test(sheet.between(label, span) ?? "");
      const isShouted = !/\p{Ll}/u.test(sheet.lines[span.line]?.text ?? "");
      const isCode = /\d/.test(code)
        ? code.length >= 4
        : /^[A-Z]{5,10}$/.test(code) && (isIntroduced || (code.length === 6 && !isShouted));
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

function labelledIn(sheet: Sheet): Reference[] {
  return sheet.labelsWith("reference", "order", "ticket").flatMap((label) => {
    const before = sheet.lines[label.line]?.plain.slice(0, label.from) ?? "";
    const after = sheet.lines[label.line]?.plain.slice(label.to) ?? "";
    const found =
      (label.role === "ticket" &&
        (sheet.clutter.has(label.line) || (/^ticket$/i.test(sheet.textOf(label)) && label.alone))) ||
      NOT_OURS.test(before) ||
      /^ (?:client|total|fee)/.test(after)
        ? undefined
        : codeAfter(sheet, label);
    const certainty = CERTAINTY[label.role as keyof typeof CERTAINTY] + (label.heads ? 0.5 : 0);
    return found ? [{ ...found, certainty }] : [];
  });
}

/** The few words that lead up to a code: in its cell, or else beside it or above it. */
function leadOf(sheet: Sheet, span: TextSpan): string {
  const before = sheet.lines[span.line]?.plain.slice(Math.max(0, span.from - 60), span.from) ?? "";
  const above = before.trim() ? undefined : sheet.inColumn(span, span.line - 1);
  const lead = above && above.to - above.from < 30 ? plainOf(sheet.textOf(above)) : before;
  return (
    lead
      .trimEnd()
      .split(/\t| {2}|\d|[,;!·]/)
      .at(-1) ?? ""
  )
    .split(" ")
    .slice(-4)
    .join(" ");
}

/** The codes that have no known label, judged by the words before them and by their shape. */
function unlabelledIn(sheet: Sheet): Reference[] {
  const values = [...sheet.dates, ...sheet.clocks];
  const codes = sheet.lines.slice(0, MOST_LINES).flatMap(({ text }, line) =>
    [...text.matchAll(CODE)]
      .filter(
        ([code]) =>
          code.length >= 4 &&
          code.length <= 30 &&
          /\d|^[A-Z]{6}$/.test(code) &&
          !/[a-z]{3}|^\d+\.\d+$|^20\d\d$/.test(code),
      )
      .slice(0, 4)
      .map(({ 0: code, index }) => ({ code, line, from: index, to: index + code.length })),
  );
  return codes.flatMap((found) => {
    const { code, line } = found;
    const lead = leadOf(sheet, found);
    if (sheet.clutter.has(line) || OTHER_NUMBER.test(lead) || values.some((value) => overlaps(value, found)))
      return [];
    const after = sheet.lines[line]?.plain.slice(found.to, found.to + 45) ?? "";
    const isNamedAfter = /^ (?:is|ist|est|es|e) /.test(after) && BOOKING_STEM.test(after);
    const isNumbered = NUMBER_WORD.test(lead);
    const isIntroduced = isNumbered || lead.endsWith(":");
    const isMixed =
      code.length >= 5 &&
      /[A-Z]/.test(code) &&
      /\d/.test(code) &&
      !POSTCODE.test(code) &&
      !SERVICE.test(code);
    const isCode =
      isMixed ||
      (/\d/.test(code) && (isNumbered || (code.length >= 6 && isIntroduced))) ||
      (isIntroduced && code.length === 6);
    const isRepeated = codes.some((other) => other.code === code && other.line !== line);
    const signs: [boolean, number][] = [
      [isNamedAfter, 1.4],
      [/^\d{5}/.test(code) && BOOKING_STEM.test(lead.split(" ").at(-1) ?? ""), 1.4],
      [isCode && BOOKING_STEM.test(lead), 1.4],
      [isCode && TICKET_STEM.test(lead), LABELLED],
      [isMixed && code.length >= 6, isRepeated || isNumbered ? 0.8 : 0.4],
      [isNumbered && /\d{4}/.test(code), 0.5],
      [isIntroduced && /^\d{7,}$/.test(code), 0.4],
      [/^[A-Z]{6}$/.test(code) && !/[AEIOUY].*[AEIOUY]/.test(code), 0.3],
    ];
    const certainty = signs.find(([holds]) => holds)?.[1];
    return certainty ? [{ ...found, certainty }] : [];
  });
}

/** Every code that may be a text's reference, with how sure that is. */
export const referencesIn = (sheet: Sheet): Reference[] => [...labelledIn(sheet), ...unlabelledIn(sheet)];

export function likeliest(all: Reference[], section = WHOLE): Reference | undefined {
  const isOwn = within(section);
  return best(all, (each) => each.certainty + (isOwn(each) && each.certainty >= LABELLED ? 1.6 : 0));
}

/** The reference that words introduce as one. */
export const labelledReference = (all: Reference[]) =>
  likeliest(all.filter(({ certainty }) => certainty >= LABELLED))?.code;

/** Whether a text has a label for its reference, or a long code that nothing accounts for. */
const hintsAtOne = (sheet: Sheet) =>
  sheet.labelsWith("reference").length > 0 ||
  sheet.lines.some(
    ({ text, plain }) =>
      BOOKING_STEM.test(plain) &&
      /(?<![\d.,:/-])(?!20\d\d\b)\d{4,}(?![.,:]\d)|\p{Ll}\W{1,3}[A-Z]{6,}\W?$/u.test(text),
  );

export function doubtsOfReference(
  sheet: Sheet,
  chosen: Reference | undefined,
  all: Reference[],
): ReservationDoubt[] {
  if (!chosen)
    return hintsAtOne(sheet)
      ? [{ about: "The reference", reason: "The file seems to give one, which was not read." }]
      : [];
  const rival = all.find(({ code, certainty }) => code !== chosen.code && certainty >= chosen.certainty);
  const reason =
    chosen.certainty < 0.8 ? "The file does not label it." : rival && "The file gives more than one.";
  return reason ? [{ about: "The reference", reason }] : [];
}
