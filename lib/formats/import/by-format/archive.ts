import { type Found, together, UnreadableFile } from "../reservation";
import { type Format, readEach, type Walk } from "../walk";

async function readArchive(bytes: Buffer, walk: Walk): Promise<Found> {
  const [{ unpack }, { openPass }, { readPass, textOfPass }] = await Promise.all([
    import("../containers/archive"),
    import("../wallet/pass"),
    import("../wallet/read-pass"),
  ]);
  const entries = await unpack(bytes, walk.allowance);
  if (entries.some(({ name }) => name === "[Content_Types].xml"))
    throw new UnreadableFile("It is an Office document. Paste its text, or save it as a PDF.");
  const pass = await openPass(entries);
  if (!pass) return together(await readEach(entries, "File", walk));
  walk.shown.push(textOfPass(pass));
  return readPass(pass, walk.context);
}

/** A wallet pass is a zip archive too. */
export const archive: Format<Buffer> = {
  matches: (start) => start.startsWith("PK\x03\x04"),
  read: readArchive,
};
