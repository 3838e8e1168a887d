import { archive } from "./by-format/archive";
import { calendar } from "./by-format/calendar";
import { email } from "./by-format/email";
import { pdf } from "./by-format/pdf";
import { geoJson, kmlOrGpx, placesTable } from "./by-format/places";
import { outlookMessage, picture } from "./by-format/refused";
import { readText } from "./by-format/text";
import { webPage } from "./by-format/web-page";
import { decodeText } from "./containers/decode";
import { giveWay } from "./give-way";
import { type Found, UnreadableFile } from "./reservation";
import { ALLOWANCE, DEEPEST, type Walk } from "./walk";

/** The first that matches reads the file. */
const BYTE_FORMATS = [picture, pdf, archive, outlookMessage, calendar, email];
const TEXT_FORMATS = [kmlOrGpx, geoJson, webPage, placesTable];

const START = 8192;

/** Reads one file in its format, or else as the words of a confirmation. */
export async function readPart(bytes: Buffer, walk: Walk): Promise<Found> {
  await giveWay();
  if (walk.depth > DEEPEST)
    throw new UnreadableFile("It was forwarded too many times, or packed too deeply. Use the original.");
  if (--walk.allowance.parts < 0)
    throw new UnreadableFile(`At most ${ALLOWANCE.parts} files are read at a time.`);
  if (bytes.length === 0) throw new UnreadableFile("The file is empty.");
  const start = bytes.toString("latin1", 0, START);
  const ofBytes = BYTE_FORMATS.find(({ matches }) => matches(start));
  if (ofBytes) return ofBytes.read(bytes, walk);

  const text = await decodeText(bytes);
  const head = text.slice(0, START).trimStart();
  if (/[^\P{Cc}\s]/u.test(head.slice(0, 64)) || head.includes("\0"))
    throw new UnreadableFile(
      "It is not an email, a PDF, a wallet pass, a calendar, a list of places or text.",
    );
  if (start.includes("\0")) return readPart(Buffer.from(text), walk);
  const ofText = TEXT_FORMATS.find(({ matches }) => matches(text.slice(0, START)));
  return ofText ? ofText.read(text, walk) : readText({ text }, walk);
}
