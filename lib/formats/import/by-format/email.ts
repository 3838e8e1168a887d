import { textOfHtml } from "../containers/html-text";
import { isEmail, messagesIn } from "../containers/mailbox";
import { readPage } from "../markup/read-page";
import { type Found, isEmpty, together, UnreadableFile } from "../reservation";
import { type Format, NO_BOOKING, readEach, type Walk } from "../walk";
import type { Letter } from "../words/letter";
import { readText } from "./text";

const MOST_ATTACHMENTS = 50;

const doubtsIn = ({ reservations }: Found) => reservations.flatMap(({ doubts = [] }) => doubts).length;

/** An email says the same in HTML and in plain text, and either may be the clearer. */
async function readBody({ html, ...letter }: Letter & { html: string }, walk: Walk): Promise<Found> {
  const shown = html && (await readText({ ...letter, ...(await textOfHtml(html)) }, walk));
  if (shown && !isEmpty(shown) && doubtsIn(shown) === 0) return shown;
  const plain = await readText(letter, walk);
  const isClearer =
    !shown ||
    isEmpty(shown) ||
    (plain.reservations.length >= shown.reservations.length && doubtsIn(plain) < doubtsIn(shown));
  return isClearer ? plain : shown;
}

/** Drops doubtful bookings read from words if there is a clear one, since a cover note or terms have dates too. */
function withoutGuesses(found: Found): Found {
  const plain = found.reservations.filter(
    ({ doubts = [] }) => !doubts.some(({ about }) => about === "The kind" || about === "The confirmation"),
  );
  return plain.length > 0
    ? {
        ...found,
        reservations: found.reservations.filter((each) => each.source !== "words" || plain.includes(each)),
      }
    : found;
}

async function readEmail(bytes: Buffer, outer: Walk): Promise<Found> {
  const { emailParts } = await import("../containers/email-parts");
  const { attachments, ...message } = await emailParts(bytes);
  const walk = { ...outer, sent: message.sent ?? outer.sent };
  const parts = attachments
    .filter(({ mimeType }) => !/^image\/|signature$/.test(mimeType))
    .map(({ filename, content }) => ({
      name: filename ?? "",
      bytes: Buffer.from(content as ArrayBuffer),
    }));
  const pasted = message.text.search(/^BEGIN:VCALENDAR/m);
  if (pasted >= 0) parts.push({ name: "", bytes: Buffer.from(message.text.slice(pasted)) });
  if (parts.length > MOST_ATTACHMENTS)
    throw new UnreadableFile(`The email has more than ${MOST_ATTACHMENTS} attachments.`);
  const own = [
    await readPage(message.html),
    await readBody({ ...message, text: pasted < 0 ? message.text : message.text.slice(0, pasted) }, walk),
  ];
  const found = together([...own, ...(await readEach(parts, "Attachment", walk))]);
  return parts.length > 0 ? withoutGuesses(found) : found;
}

async function readMailbox(bytes: Buffer, walk: Walk): Promise<Found> {
  const all: Found[] = [];
  for (const message of messagesIn(bytes)) all.push(await readEmail(message, walk));
  const barren = all.flatMap((found, index) =>
    all.length > 1 && isEmpty(found) ? [{ what: `Message ${index + 1}`, reason: NO_BOOKING }] : [],
  );
  return together([{ reservations: [], unread: barren }, ...all]);
}

/** Read as bytes, because each part of an email has its own encoding. */
export const email: Format<Buffer> = { matches: isEmail, read: readMailbox };
