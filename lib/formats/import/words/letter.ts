import { cellsOf, type DocumentLine, linesOf, tidyLines } from "./lines";
import { labelsIn } from "./find-labels";
import { plainOf } from "./phrases";
import { datesIn } from "./written-dates";

/** A confirmation's words, with what its envelope says. `sent` is a date, and `headings` are the words that a page sets large or bold. */
export type Letter = { text: string; subject?: string; sender?: string; sent?: string; headings?: string[] };

const HEADERS = {
  sender: /^(?:from|von|de|da|van|från|fra) ?:\s*(.*)/i,
  subject: /^(?:subject|betreff|objet|asunto|oggetto|assunto|onderwerp|ämne|emne) ?:\s*(.*)/i,
  sent: /^(?:date|sent|datum|gesendet|envoyé|fecha|enviado(?: el)?|enviada(?: em)?|data|inviato|verzonden|skickat|sendt) ?:\s*(.*)/i,
  other: /^(?:to|cc|reply-to|an|à|a|para|pour|aan|till?) ?:\s*(.*)/i,
};
const MOST_NOTE_LINES = 5;
const WROTE =
  /^(?:on|am|le|el|il|em|op) .*\d.*(?:wrote|schrieb.*|a écrit|escribió|ha scritto|escreveu|schreef.*) ?:$/i;
/** A messenger puts the time of writing before a copied message. */
const CHAT_STAMP = /^\[(?=[^\]]{0,30}\d:\d\d)[\d/.,: apmAPM-]{10,30}\] /;
const FORWARDED = /^(?:(?:fwd?|re|wg|aw|tr|rv|enc|i|vs) ?: ?)+/i;

const lineOf = (text: string): DocumentLine => ({
  text,
  plain: plainOf(text),
  cells: cellsOf(text, 0),
  block: 0,
  isProse: false,
});

function dateIn(text: string): string | undefined {
  const { day, month = 0, year, mayBeSwapped } = datesIn(lineOf(text), 0)[0] ?? {};
  const date = year && !mayBeSwapped ? new Date(Date.UTC(year, month - 1, day)) : undefined;
  return date?.toISOString().slice(0, 10);
}

/**
 * Moves forwarded mail's headers into `envelope`, so "From", "To" and "Date" are not read as a journey's. The innermost
 * headers win.
 */
function withoutHeaders(rows: string[], envelope: Omit<Letter, "text">): string[] {
  const isHeader = (row = "") => Object.values(HEADERS).some((header) => header.test(row.trim()));
  const kept = [...rows];
  for (let first = 0; first < rows.length; first++) {
    const row = rows[first]?.trim() ?? "";
    const stamp = CHAT_STAMP.exec(row)?.[0];
    if (stamp) kept[first] = row.slice(stamp.length);
    if (WROTE.test(row)) [envelope.sent, kept[first]] = [dateIn(row) ?? envelope.sent, ""];
    let last = first;
    while (isHeader(rows[last])) last++;
    const run = rows.slice(first, last).map((each) => each.trim());
    if (run.some((each) => each.includes("@") || HEADERS.subject.test(each))) {
      const valueOf = (header: RegExp) => run.map((each) => header.exec(each)?.[1]).find(Boolean);
      envelope.subject = valueOf(HEADERS.subject) ?? envelope.subject;
      envelope.sender =
        valueOf(HEADERS.sender)
          ?.replace(/["@<>[\]]/g, "")
          .trim() ?? envelope.sender;
      envelope.sent = dateIn(valueOf(HEADERS.sent) ?? "") ?? envelope.sent;
      // A short note above a forwarded mail is the traveller's, and no part of the confirmation.
      const isNote =
        kept.slice(0, first).filter((each) => each.trim()).length <= MOST_NOTE_LINES &&
        rows.length - last > first;
      kept.fill("", isNote ? 0 : first, last);
    }
    first = Math.max(first, last - 1);
  }
  return kept;
}

/** Drops the question quoted under a reply, since its dates and times may be ones that the reply turned down. */
function withoutQuestion(rows: string[]): string[] {
  const at = rows.findIndex((row) => WROTE.test(row.trim()));
  const [answer, quoted] = [rows.slice(0, at), rows.slice(at + 1).join("\n")];
  const isQuestion =
    /\b(?:I|we|ich|wir|je|nous)\b|\?/i.test(quoted) && quoted.length < 1.5 * answer.join().length;
  return at > 0 && isQuestion && answer.some((row) => datesIn(lineOf(row), 0).length > 0) ? answer : rows;
}

/** Where the way out and the way back stand side by side, puts one under the other. */
function unstacked(rows: string[]): string[] {
  for (const [first, row] of rows.entries()) {
    if (row.length > 200 || !/\S(?:\t| {2})/.test(row)) continue;
    const line = lineOf(row);
    const opening = labelsIn(line).filter(({ from }) => line.cells.some((cell) => cell.from === from));
    const back = line.cells.find(({ from }) =>
      opening.some((label) => label.from === from && label.role === "inbound"),
    );
    const out = line.cells.find(({ from }) =>
      opening.some((label) => label.from === from && label.role === "outbound"),
    );
    if (!out || !back || back.from < out.from) continue;
    const length = rows.slice(first + 1).findIndex((each) => each !== "" && !/\t| {2}/.test(each));
    const last = length < 0 ? rows.length : first + 1 + length;
    const side = (isBack: boolean) =>
      rows.slice(first, last).map((each) => {
        const placeOf = (cell: typeof out) =>
          row.includes("\t") ? cell.column : cell.from + (cell === out || cell === back ? 0 : 3);
        const isOwn = (cell: typeof out) =>
          placeOf(cell) < placeOf(out) || placeOf(cell) >= placeOf(back) === isBack;
        return cellsOf(each, 0)
          .filter(isOwn)
          .map(({ from, to }) => each.slice(from, to))
          .join("\t");
      });
    return [...rows.slice(0, first), ...side(false), "", ...side(true), "", ...rows.slice(last)];
  }
  return rows;
}

/** A letter's lines, of which the first is its subject if it has one. */
export function openLetter({ text, ...given }: Letter): Omit<Letter, "text"> & { lines: DocumentLine[] } {
  const envelope = { ...given };
  const body = unstacked(withoutHeaders(withoutQuestion(tidyLines(text)), envelope));
  const [subject] = tidyLines(envelope.subject?.replace(FORWARDED, "") ?? "");
  return { ...envelope, subject: subject || undefined, lines: linesOf([subject ?? "", "", ...body]) };
}
