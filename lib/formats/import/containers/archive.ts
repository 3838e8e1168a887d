import { Unzip, UnzipInflate } from "fflate";
import { giveWay } from "../give-way";
import { UnreadableFile } from "../reservation";

export type ArchiveEntry = { name: string; bytes: Buffer };

/** What is left to unpack of one upload, however its archives are nested. */
export type UnpackAllowance = { bytes: number };

const MOST_ENTRIES = 300;
/** Deflate expands data at most a thousandfold, so a chunk this small unpacks quickly. */
const CHUNK = 2048;
const UNWANTED =
  /\/$|(?:^|\/)(?:__MACOSX\/|\.)|\.(?:png|jpe?g|gif|webp|heic|svg)$|(?:^|\/)(?:signature|manifest\.json)$/i;
const DAMAGED = "The archive is damaged or has a password. Unpack it, and choose the files.";

/** The files of a zip archive, without its pictures. The sizes that it states are not trusted. */
export async function unpack(bytes: Buffer, allowance: UnpackAllowance): Promise<ArchiveEntry[]> {
  const files: { name: string; chunks: Uint8Array[] }[] = [];
  let count = 0;
  const unzip = new Unzip((file) => {
    if (++count > MOST_ENTRIES)
      throw new UnreadableFile(`The archive holds more than ${MOST_ENTRIES} files.`);
    if (UNWANTED.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    files.push({ name: file.name, chunks });
    file.ondata = (error, chunk) => {
      if (error) throw error;
      allowance.bytes -= chunk.length;
      if (allowance.bytes < 0) throw new UnreadableFile("The archive unpacks to more than 8 MB.");
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += CHUNK) {
      unzip.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
      await giveWay();
    }
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile(DAMAGED);
  }
  return files.map(({ name, chunks }) => ({ name, bytes: Buffer.concat(chunks) }));
}
