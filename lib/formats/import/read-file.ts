import type { ImportReading } from "@/lib/trip/facts/import-reading";
import { oneLine } from "../one-line";
import { readPart } from "./read-parts";
import { contextOf, type ImportContext, isEmpty, UnreadableFile } from "./reservation";
import { settle } from "./resolve/settle";
import { ALLOWANCE, NO_BOOKING, type Walk } from "./walk";

const walkOf = (context: ImportContext): Walk => ({
  context,
  allowance: { ...ALLOWANCE },
  depth: 0,
  shown: [],
  readPart,
});

/** The bookings in a confirmation, or the places in a list. Throws `UnreadableFile` where there is nothing to report. */
export async function readBookings(bytes: Buffer, context = contextOf()): Promise<ImportReading> {
  const found = await readPart(bytes, walkOf(context));
  if (!isEmpty(found)) return settle(found, context);
  const reason = bytes.subarray(0, 200).includes("BEGIN:VCALENDAR")
    ? "The calendar holds no events."
    : NO_BOOKING;
  const details = found.unread.slice(0, 5).map(({ what, reason: why }) => `${what}: ${why}`);
  throw new UnreadableFile(
    oneLine([...details, details.length > 0 ? "No booking was found in the rest." : reason].join(" ")),
  );
}

/** The words that a file shows, without its markup, headers and pictures. */
export async function wordsOf(bytes: Buffer, context: ImportContext): Promise<string> {
  const walk = walkOf(context);
  await readPart(bytes, walk);
  return walk.shown.join("\n\n");
}
