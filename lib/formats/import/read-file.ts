import type { TripSojourn } from "@/lib/trip/trip";
import { oneLine } from "../one-line";
import { emailParts } from "./containers/email-parts";
import { giveWay } from "./give-way";
import { readCalendar } from "./calendar/read-calendar";
import { readPage } from "./markup/read-page";
import { checkCount, type Found, UnreadableFile } from "./reservation";
import { type Reading, settle } from "./resolve/settle";

/** Each forwarded message is parsed again, so these keep the work in step with the file's size. */
const MOST_FORWARDS = 4;
const MOST_ATTACHMENTS = 50;
const MOST_MESSAGES = 50;

const WANTED = "Use a calendar file (.ics) or a saved email (.eml).";
const NO_MARKUP =
  "holds no booking markup (schema.org) and no calendar event, and its prose is not read. Forwarding often strips the markup, so try the original, or enter the booking by hand.";
const OTHER_FORMATS: [signature: string, reason: string][] = [
  ["%PDF", "It is a PDF, which is not read."],
  [
    "\xD0\xCF\x11\xE0",
    "It is in Outlook's own format (.msg). Outlook on the web downloads a message as .eml.",
  ],
  ["PK\x03\x04", "It is a zip archive or a wallet pass. Unpack an archive first."],
  ["\xFF\xFE", "It is saved as UTF-16. Save it again as UTF-8."],
];

/** By its content: phones and mail programs rename files freely. */
function formatOf(bytes: Buffer): "calendar" | "email" | "page" | undefined {
  const head = new TextDecoder().decode(bytes.subarray(0, 4096)).trimStart();
  if (/^BEGIN:VCALENDAR/i.test(head)) return "calendar";
  if (head.startsWith("<")) return "page";
  return /^(from|received|mime-version|content-type|subject|delivered-to|return-path):/im.test(head)
    ? "email"
    : undefined;
}

/** Past a byte order mark, blank lines, and the length that Apple Mail puts first. */
const PREAMBLE = /^(?:\xEF\xBB\xBF)?\s*(?:\d+ *\r?\n)?/;
/** The line that starts each message of a mailbox, as Apple Mail and Google Takeout export one. */
const MAILBOX_MARK = /^From \S+ +\w{3} \w{3} [^\n]{10,40}\n/m;

function messagesIn(bytes: Buffer): Buffer[] {
  // Old Macs end lines with a carriage return alone.
  const [CR, LF] = [13, 10];
  const withLineFeeds = bytes.includes(LF)
    ? bytes
    : Buffer.from(bytes.map((byte) => (byte === CR ? LF : byte)));
  const lines = withLineFeeds.toString("latin1").replace(PREAMBLE, "");
  const messages =
    lines.search(MAILBOX_MARK) === 0 ? lines.split(MAILBOX_MARK, MOST_MESSAGES + 2).slice(1) : [lines];
  if (messages.length > MOST_MESSAGES)
    throw new UnreadableFile(
      `The mailbox has more than ${MOST_MESSAGES} messages. Save only those of this trip.`,
    );
  return messages.map((message) => Buffer.from(message, "latin1"));
}

async function readEmails(bytes: Buffer, forwards: number): Promise<Found> {
  const all: Found[] = [];
  for (const message of messagesIn(bytes)) all.push(await readEmail(message, forwards));
  const barren = all.flatMap(({ reservations }, index) =>
    all.length > 1 && reservations.length === 0
      ? [{ what: `Message ${index + 1}`, reason: `It ${NO_MARKUP}` }]
      : [],
  );
  return {
    reservations: all.flatMap(({ reservations }) => reservations),
    unread: [...barren, ...all.flatMap(({ unread }) => unread)],
  };
}

async function readEmail(bytes: Buffer, forwards: number): Promise<Found> {
  if (forwards > MOST_FORWARDS)
    throw new UnreadableFile("It was forwarded too many times. Use the original.");
  const email = await emailParts(bytes);
  const found = await readPage(email.html);
  const pasted = email.text.search(/^BEGIN:VCALENDAR/m);
  const parts = email.attachments
    .filter(({ mimeType }) => !/^image\/|signature$/.test(mimeType))
    .map(({ filename, content }) => ({
      name: filename ?? "An attachment",
      content: Buffer.from(content as ArrayBuffer),
    }));
  if (pasted >= 0)
    parts.push({ name: "The calendar in the email", content: Buffer.from(email.text.slice(pasted)) });
  if (parts.length > MOST_ATTACHMENTS)
    throw new UnreadableFile(`The email has more than ${MOST_ATTACHMENTS} attachments.`);

  for (const [index, { name, content }] of parts.entries()) {
    try {
      const inner = await readPart(content, forwards + 1);
      found.reservations.push(...inner.reservations);
      found.unread.push(...inner.unread);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      // A ticket's file is often named after its passenger.
      const extension = /\.\w{1,8}$/.exec(name)?.[0];
      found.unread.push({
        what: `Attachment ${index + 1}${extension ? ` (${extension})` : ""}`,
        reason: error.message,
      });
    }
    checkCount(found.reservations.length);
  }
  return found;
}

async function readPart(bytes: Buffer, forwards: number): Promise<Found> {
  await giveWay();
  const head = bytes.toString("latin1", 0, 8);
  const other = OTHER_FORMATS.find(([signature]) => head.startsWith(signature))?.[1];
  const format = other ? undefined : formatOf(bytes);
  if (format === "calendar") return readCalendar(bytes);
  if (format === "page") return readPage(new TextDecoder().decode(bytes));
  if (format === "email") return readEmails(bytes, forwards);
  throw new UnreadableFile(
    other ?? (bytes.length === 0 ? "The file is empty." : `It is not a calendar or an email. ${WANTED}`),
  );
}

/**
 * The bookings in a confirmation. The trip's sojourns lend their zones to those that name no known place.
 * Throws `UnreadableFile` where there is nothing to report.
 */
export async function readBookings(bytes: Buffer, sojourns: TripSojourn[] = []): Promise<Reading> {
  const { reservations, unread } = await readPart(bytes, 0);
  if (reservations.length === 0) {
    const reason = formatOf(bytes) === "calendar" ? "The calendar holds no events." : `The file ${NO_MARKUP}`;
    const details = unread.slice(0, 5).map(({ what, reason: why }) => `${what}: ${why}`);
    throw new UnreadableFile(
      oneLine([...details, details.length > 0 ? "No booking was found in the rest." : reason].join(" ")),
    );
  }
  // Markup says more than a calendar's prose, so it goes first and wins where both hold a booking.
  const ordered = reservations.toSorted(
    (a, b) => Number(a.fromCalendar ?? false) - Number(b.fromCalendar ?? false),
  );
  return settle({ reservations: ordered, unread }, sojourns);
}
