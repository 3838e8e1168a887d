import type { ImportReading } from "@/lib/trip/facts/import-reading";
import type { ImportContext } from "./reservation";
import { pageOf } from "./words/page";
import { labelledReference } from "./words/references";

const FIRST_PERSON = /\b(?:I|I'm|I've|[Mm]y|[Mm]e)\b/g;

/**
 * What a message holds, if it is a pasted confirmation and not the traveller's own words: it speaks as a sender
 * does, or is set out in lines with a reference. The reading may be empty.
 */
export async function readPasted(text: string, context: ImportContext): Promise<ImportReading | undefined> {
  if (text.length < 60 || !/\d/.test(text)) return undefined;
  const { sheet, references, statuses, subject, sender } = pageOf({ text }, context);
  const [lines, hasReference] = [sheet.lines.length, !!labelledReference(references)];
  const isSenders = statuses.has("confirmed") || !!(subject && sender);
  const isPersonal = (text.match(FIRST_PERSON)?.length ?? 0) > lines / 4;
  const isSetOut = text.trim().split("\n").length >= 3;
  const isSure = hasReference && (isSenders || (isSetOut && !isPersonal));
  if (!isSure && (isPersonal || !isSenders)) return undefined;

  // Every message comes this way, and few get this far.
  const [{ readWords }, { settle }] = await Promise.all([
    import("./words/read-words"),
    import("./resolve/settle"),
  ]);
  const found = await readWords({ text }, context);
  // With no reference, only what reads as a booking of a clear kind, with a name or a route, is taken for one.
  const isPlain = found.reservations.some(
    ({ title, from, doubts = [] }) =>
      (title ?? from) &&
      doubts.every(({ about }) => !["The kind", "The route", "The flight number"].includes(about)),
  );
  return isSure || isPlain ? settle(found, context) : undefined;
}
