import { readCalendar } from "./calendar/read-calendar";
import type { UnpackAllowance } from "./containers/archive";
import { decodeText } from "./containers/decode";
import { textOfHtml } from "./containers/html-text";
import { isEmail, messagesIn } from "./containers/mailbox";
import { giveWay } from "./give-way";
import { readPage } from "./markup/read-page";
import { headerOfPlaces, readGeoJson, readMapFile, readPlacesTable } from "./places/read-places";
import { checkCount, type ImportContext, type Found, isEmpty, together, UnreadableFile } from "./reservation";
import { flightsInCode } from "./wallet/boarding-code";
import type { Letter } from "./words/letter";
import { readWords } from "./words/read-words";

/** One upload on its way through its containers. `shown` gathers the words that it shows, for a model to read. */
export type Walk = {
  context: ImportContext;
  allowance: UnpackAllowance & { parts: number; pdfs: number };
  depth: number;
  shown: string[];
  sent?: string;
};

/** Each forwarded message is parsed again, so these keep the work in step with the file's size. */
const DEEPEST = 4;
const MOST_ATTACHMENTS = 50;
export const ALLOWANCE = { bytes: 8e6, parts: 200, pdfs: 8 };

export const NO_BOOKING = "No booking was found in its words.";
export const A_PICTURE = "It is a picture, and the built-in reader reads only text.";
const PICTURES = {
  png: /^\x89PNG/,
  jpeg: /^\xFF\xD8\xFF/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  heic: /^.{4}ftyp(?:hei|mif|avif)/s,
};

export const pictureTypeOf = (bytes: Buffer) =>
  Object.entries(PICTURES).find(([, signature]) => signature.test(bytes.toString("latin1", 0, 16)))?.[0];

async function readText(letter: Letter, walk: Walk): Promise<Found> {
  await giveWay();
  const sent = letter.sent ?? walk.sent;
  walk.shown.push([letter.subject, sent && `Sent: ${sent}`, letter.text].filter(Boolean).join("\n"));
  const { reservations, unread, callsOff } = await readWords({ ...letter, sent }, walk.context);
  if (reservations.length > 0) return { reservations, unread, callsOff };
  const doubts = [{ about: "The departure", reason: "A boarding code gives the day, and no time." }];
  const coded = flightsInCode(letter.text, sent ?? walk.context.today).map((flight) => ({
    ...flight,
    doubts,
  }));
  return { reservations: coded, unread, callsOff };
}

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

/** Reads each part, and names those that cannot be read. A ticket's file is often named after its passenger. */
async function readEach(
  parts: { name: string; bytes: Buffer }[],
  noun: string,
  walk: Walk,
): Promise<Found[]> {
  const all: Found[] = [];
  for (const [index, { name, bytes }] of parts.entries()) {
    try {
      all.push(await readPart(bytes, { ...walk, depth: walk.depth + 1 }));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const extension = /\.\w{1,8}$/.exec(name)?.[0];
      all.push({
        reservations: [],
        unread: [
          { what: `${noun} ${index + 1}${extension ? ` (${extension})` : ""}`, reason: error.message },
        ],
      });
    }
    checkCount(together(all).reservations.length);
  }
  return all;
}

/** A covering note or a page of terms has dates too, and yields to a part that is plainly a booking. */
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
  const { emailParts } = await import("./containers/email-parts");
  const { attachments, ...email } = await emailParts(bytes);
  const walk = { ...outer, sent: email.sent ?? outer.sent };
  const parts = attachments
    .filter(({ mimeType }) => !/^image\/|signature$/.test(mimeType))
    .map(({ filename, content }) => ({
      name: filename ?? "",
      bytes: Buffer.from(content as ArrayBuffer),
    }));
  const pasted = email.text.search(/^BEGIN:VCALENDAR/m);
  if (pasted >= 0) parts.push({ name: "", bytes: Buffer.from(email.text.slice(pasted)) });
  if (parts.length > MOST_ATTACHMENTS)
    throw new UnreadableFile(`The email has more than ${MOST_ATTACHMENTS} attachments.`);
  const own = [
    await readPage(email.html),
    await readBody({ ...email, text: pasted < 0 ? email.text : email.text.slice(0, pasted) }, walk),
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

async function readPdf(bytes: Buffer, walk: Walk): Promise<Found> {
  if (--walk.allowance.pdfs < 0)
    throw new UnreadableFile(`At most ${ALLOWANCE.pdfs} PDFs are read at a time.`);
  const { MOST_PAGES, textOfPdf } = await import("./containers/pdf");
  const { text, isCutShort } = await textOfPdf(bytes);
  const found = await readText({ text }, walk);
  if (isCutShort)
    found.unread.push({ what: "The end of the PDF", reason: `Only its first ${MOST_PAGES} pages are read.` });
  return found;
}

async function readArchive(bytes: Buffer, walk: Walk): Promise<Found> {
  const [{ unpack }, { openPass }, { readPass, textOfPass }] = await Promise.all([
    import("./containers/archive"),
    import("./wallet/pass"),
    import("./wallet/read-pass"),
  ]);
  const entries = await unpack(bytes, walk.allowance);
  if (entries.some(({ name }) => name === "[Content_Types].xml"))
    throw new UnreadableFile("It is an Office document. Paste its text, or save it as a PDF.");
  const pass = await openPass(entries);
  if (!pass) return together(await readEach(entries, "File", walk));
  walk.shown.push(textOfPass(pass));
  return readPass(pass, walk.context);
}

/** By its content: phones and mail programs rename files freely. */
export async function readPart(bytes: Buffer, walk: Walk): Promise<Found> {
  await giveWay();
  if (walk.depth > DEEPEST)
    throw new UnreadableFile("It was forwarded too many times, or packed too deeply. Use the original.");
  if (--walk.allowance.parts < 0)
    throw new UnreadableFile(`At most ${ALLOWANCE.parts} files are read at a time.`);
  if (bytes.length === 0) throw new UnreadableFile("The file is empty.");
  const start = bytes.toString("latin1", 0, 8192);
  if (pictureTypeOf(bytes)) throw new UnreadableFile(A_PICTURE);
  if (/^\W{0,16}%PDF-/.test(start)) return readPdf(bytes, walk);
  if (start.startsWith("PK\x03\x04")) return readArchive(bytes, walk);
  if (start.startsWith("\xD0\xCF\x11\xE0"))
    throw new UnreadableFile(
      "It is in Outlook's own format (.msg). Paste its text, or download it as .eml from Outlook on the web.",
    );
  // These two are decoded part by part, or after their lines are unfolded.
  if (/^(?:\xEF\xBB\xBF)?\s*BEGIN:VCALENDAR/i.test(start)) return readCalendar(bytes, walk.context);
  if (isEmail(start)) return readMailbox(bytes, walk);

  const text = await decodeText(bytes);
  const head = text.slice(0, 8192).trimStart();
  if (/[^\P{Cc}\s]/u.test(head.slice(0, 64)) || head.includes("\0"))
    throw new UnreadableFile(
      "It is not an email, a PDF, a wallet pass, a calendar, a list of places or text.",
    );
  if (start.includes("\0")) return readPart(Buffer.from(text), walk);
  if (/^<[^]*?<?(?:\w+:)?(?:kml|gpx)[\s>]/i.test(head.slice(0, 600)) && !/<html/i.test(head))
    return readMapFile(text);
  if (/^\{[^]*"FeatureCollection"/.test(head)) return readGeoJson(text);
  if (/^<[!?a-z]/i.test(head) && /<(?:html|body|div|table|script|p|br)\b/i.test(head))
    return together([await readPage(text), await readText(await textOfHtml(text), walk)]);
  const header = headerOfPlaces(text.slice(0, 8192));
  return header ? readPlacesTable(text, header) : readText({ text }, walk);
}
