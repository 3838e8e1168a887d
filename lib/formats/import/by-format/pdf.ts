import { type Found, UnreadableFile } from "../reservation";
import { ALLOWANCE, type Format, type Walk } from "../walk";
import { readText } from "./text";

async function readPdf(bytes: Buffer, walk: Walk): Promise<Found> {
  if (--walk.allowance.pdfs < 0)
    throw new UnreadableFile(`At most ${ALLOWANCE.pdfs} PDFs are read at a time.`);
  const { MOST_PAGES, textOfPdf } = await import("../containers/pdf");
  const { text, isCutShort } = await textOfPdf(bytes);
  const found = await readText({ text }, walk);
  if (isCutShort)
    found.unread.push({ what: "The end of the PDF", reason: `Only its first ${MOST_PAGES} pages are read.` });
  return found;
}

export const pdf: Format<Buffer> = { matches: (start) => /^\W{0,16}%PDF-/.test(start), read: readPdf };
