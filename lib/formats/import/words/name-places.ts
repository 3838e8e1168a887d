import { type Address, streetIn } from "./addresses";
import { type Section, within } from "./details";
import { type Cell, overlaps, type TextSpan } from "./lines";
import type { Page } from "./page";
import { plainOf } from "./phrases";
import type { Sheet } from "./sheet";
import { sortsIn } from "./signs";
import { INTRODUCED, OWN_WORDS } from "./vocabulary/names";
import type { BookingSort } from "./vocabulary/signs";

/** A candidate for a venue's name. `votes` is the score that it earns from its position in the text. */
export type Proposal = TextSpan & { votes: number; isLabelled?: boolean };

const CAPITALISED = String.raw`(?:[\p{Lu}\d][\p{L}\p{M}\d'’&+!.-]*|\p{Ll}{1,3}['’&]\p{L}+|\p{Ll}+\p{Lu}\p{L}*|ibis)`;
const SMALL = String.raw`(?:de|del|della|dei|des|di|do|dos|da|das|degli|delle|du|la|le|les|el|al|am|an der|zum|zur|im|van|the|of|by|and|und|et|e|y|on the|in the|&|\+)`;
const PROPER = String.raw`${CAPITALISED}(?:(?: ${SMALL}){0,2} ${CAPITALISED}){0,8}`;
const AT_START = new RegExp(`^(?:["“«][^"”»]{3,80}["”»]|${PROPER})`, "u");
const ANYWHERE = new RegExp(String.raw`(?<![\p{L}\d])(?=\p{Lu})${PROPER}`, "gu");
const ARTICLE = /^(?:(?:the|das|den|die|le|la|el|il|o|het) |l['’])/;
const PIECES = /: | [-–—|·•] |[!,] |!$/;
const MOST_LINES = 150;
/** A name stands within this many lines above its date. */
const REACH = 9;

function upTo<Each extends TextSpan>(sheet: Sheet, span: Each, end: RegExp): Each {
  const at = sheet.textOf(span).search(end);
  return at > 0 ? { ...span, to: span.from + at } : span;
}

function piecesOf(sheet: Sheet, span: TextSpan): TextSpan[] {
  const text = sheet.textOf(span);
  let from = 0;
  return text.split(PIECES, 5).flatMap((piece) => {
    from = text.indexOf(piece, from);
    // Skips the traveller's name in a greeting, as in "Ciara, you have tickets" and "All set, Ciara!".
    const isAddressed = !piece.includes(" ") && (text[from + piece.length] === "," || text[from - 2] === ",");
    return isAddressed
      ? []
      : { line: span.line, from: span.from + from, to: span.from + from + piece.length };
  });
}

/** Names that follow a label, as in "Hotel: Gaivota". */
export function labelledNames({ sheet }: Page, sort: BookingSort, section: Section): Proposal[] {
  return sheet
    .labelsWith("name", "venue", "service", "ticket")
    .filter(within(section))
    .filter(
      (label) =>
        label.role === "name" ||
        label.role === "venue" ||
        (sort === "visit" && /^(?:service|trip|ticket)$/i.test(sheet.textOf(label))),
    )
    .flatMap((label) => {
      const cell = sheet.cellOf(label);
      const value = label.heads && label.from - (cell?.from ?? 0) < 12 ? sheet.valueOf(label) : undefined;
      const [said] = sortsIn(sheet.textOf(label));
      const isOfField = sheet.labels[label.line]?.some(
        (other) =>
          other.heads &&
          ["note", "phone", "reference", "order", "address", "pickUp", "starts", "fare"].includes(
            other.role,
          ) &&
          sheet.cellOf(other) === cell,
      );
      // In "Harbour Tour: Sunset Edition", the label is a word of the name.
      const isPartOfName =
        !label.alone &&
        /\p{Lu}\p{Ll}+ $/u.test(sheet.lines[label.line]?.text.slice(cell?.from, label.from) ?? "");
      if (!value || isOfField || isPartOfName || (label.role === "name" && said && said !== sort)) return [];
      const isMeeting = /meet|treff|encuentro/i.test(sheet.textOf(label));
      const votes =
        label.role === "name" ? 6 : isMeeting ? 0 : label.role !== "venue" || sort !== "visit" ? 4 : 2.5;
      return {
        ...upTo(sheet, value, sort === "visit" && label.role === "name" ? / \(/ : /, | \(/),
        votes,
        isLabelled: label.role === "name",
      };
    });
}

/** Names within sentences, as in "Your table at Gaivota", and the sender's name that opens a text message. */
export function namesInSentences({ sheet, subject }: Page, sort: BookingSort, section: Section): Proposal[] {
  const values = [...sheet.dates, ...sheet.clocks];
  return sheet.lines.slice(0, MOST_LINES).flatMap(({ plain, text, isProse }, line) => {
    const isSubject = line === 0 && !!subject;
    if (!isSubject && !within(section)({ line, from: 0, to: 0 })) return [];
    const startingAt = (from: number, votes: number): Proposal[] => {
      const stop = values.find((value) => value.line === line && value.from >= from)?.from;
      const [name] = AT_START.exec(text.slice(from, stop)) ?? [];
      return name && !/\p{L}/u.test(text[from - 1] ?? "")
        ? [upTo(sheet, { line, from, to: from + name.length, votes }, / (?:Is|Has|IS) |(?<=\p{L}{3})\. /u)]
        : [];
    };
    const after = (leads: RegExp, votes: number) =>
      [...plain.matchAll(leads)].slice(0, 4).flatMap(({ 0: lead, index }) => {
        const end = index + lead.length;
        return startingAt(end + (ARTICLE.exec(text.slice(end))?.[0].length ?? 0), votes);
      });
    // A field whose label is in a language that the vocabulary lacks.
    const field = /^\p{L}{4,20}: /u.exec(text)?.[0].length;
    const isUnknownField = field && line > 0 && !sheet.labels[line]?.some(({ heads }) => heads);
    const introduced = [...after(INTRODUCED, 4), ...(isUnknownField ? startingAt(field, 1) : [])];
    if (!isProse && !isSubject && !/\p{Ll}[.!]$/u.test(text)) return introduced;
    const sounding = [...text.matchAll(ANYWHERE)]
      .filter(([name]) => name.includes(" ") && OWN_WORDS[sort]?.test(plainOf(name)))
      .slice(0, 2)
      .flatMap(({ index }) => startingAt(index, sort === "visit" ? 1.5 : 3));
    // A name after "your" in the subject, as in "Your Harbour Lights tickets".
    const owned = isSubject ? after(/\b(?:your|ihre?|votre|vos|tus?|je|uw) (?=\S+ \S)/g, 2) : [];
    const speaker = line === 0 && !isSubject && /^[^:]{3,40}: /.test(text) ? startingAt(0, 4) : [];
    return [
      ...introduced,
      ...sounding,
      ...speaker,
      ...owned,
      ...after(/\b(?:at|chez|bei|presso|bij|hos) /g, sort === "visit" ? 1 : 2.5),
    ];
  });
}

type Around<Name> = { date?: TextSpan; address?: Address; nameOf: (proposal: Proposal) => Name | undefined };

/** Whether a cell gives something else: a field, a seat or a sentence. */
function isOtherwiseUsed(sheet: Sheet, cell: Cell): boolean {
  const text = sheet.textOf(cell);
  const labels = sheet.labels[cell.line] ?? [];
  const isField = labels.some(
    ({ heads, from, role, alone }) =>
      heads && from < cell.to && (alone || (role !== "name" && role !== "from")),
  );
  const isSeat = labels.some(
    (label) =>
      ["seat", "section"].includes(label.role) &&
      overlaps(label, cell) &&
      /^ (?:\d|[A-Z]\b)/.test(sheet.lines[cell.line]?.text.slice(label.to) ?? ""),
  );
  const isDateLabel =
    labels.some(({ role, from }) => role === "starts" && from === cell.from) && !/ \p{Lu}/u.test(text);
  const isGreeting = labels.some(({ role, from }) => role === "person" && from === cell.from);
  return (
    isField ||
    isSeat ||
    isDateLabel ||
    isGreeting ||
    /^\S+:|[:,!]$|\p{Ll}\.$/u.test(text) ||
    /^[^:]{1,20}: \P{Lu}/u.test(text)
  );
}

/**
 * Names that stand alone, in the subject or on a line. Of consecutive such lines the first is likeliest to be the name,
 * and the group just above the booking's date scores highest.
 */
export function headingsIn<Name extends Proposal>(
  { sheet, subject }: Page,
  sort: BookingSort,
  section: Section,
  { date, address, nameOf }: Around<Name>,
): Name[] {
  // Pasted text often opens with its subject.
  const opening = subject ?? /^[^:]{5,40}: [^:]{3,60}$/.exec(sheet.lines[0]?.text ?? "")?.[0];
  const inSubject = opening ? piecesOf(sheet, { line: 0, from: 0, to: opening.length }) : [];
  const standing = sheet.lines.slice(0, MOST_LINES).flatMap(({ cells, isProse, text }, line) => {
    const isSentence = isProse && (/[.!?]$/.test(text) || text.length > 80);
    if ((line === 0 && subject) || isSentence || !within(section)({ line, from: 0, to: 0 })) return [];
    return cells.flatMap((cell) => {
      if (isOtherwiseUsed(sheet, cell)) return [];
      const street = address && overlaps(address, cell) ? address.from - cell.from : streetIn(sheet, cell);
      const head =
        street === undefined
          ? upTo(sheet, cell, sort === "visit" ? /\0/ : / [-–—·•] |, /)
          : { ...cell, to: cell.from + street };
      const whole = nameOf({ ...head, votes: 0 });
      return (
        whole ??
        piecesOf(sheet, cell)
          .filter(() => street === undefined)
          .flatMap((piece) => nameOf({ ...piece, votes: -0.5 }) ?? [])
          .slice(0, 1)
      );
    });
  });

  const dateLine =
    sheet.dates.find(
      (each) =>
        each.line > 0 && each.date === sheet.dates.find((own) => own === date)?.date && within(section)(each),
    )?.line ??
    date?.line ??
    0;
  const lines = new Set(standing.map(({ line }) => line));
  let top = standing.findLast(({ line }) => line <= dateLine && line >= dateLine - REACH)?.line ?? -1;
  const last = top;
  while (lines.has(top - 1) && last - top < 2) top--;
  const placeVotes = ({ line, to }: Name) => {
    const isByAddress =
      address && (address.line === line + 1 || (address.line === line && to <= address.from));
    const byDate = line === top ? 3.5 : line > top && line <= last ? 2.5 : line === dateLine + 1 ? 1.5 : 0;
    const byAddress = isByAddress ? (sort === "visit" ? 1 : 3.5) : 0;
    const votes = Math.max(byDate, byAddress, line - section.first < 6 ? 1.5 : 0);
    return votes + (byDate > 2 && byAddress > 2 ? 1 : 0);
  };
  return [
    ...inSubject.flatMap((piece) => nameOf({ ...piece, votes: 2 }) ?? []),
    ...standing.map((name) => ({ ...name, votes: name.votes + placeVotes(name) })),
  ];
}
