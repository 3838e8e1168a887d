import type { UnpackAllowance } from "./containers/archive";
import { checkCount, type Found, type ImportContext, together, UnreadableFile } from "./reservation";

/** The state of reading one upload and the files nested in it. `shown` gathers their text, for a model to read. */
export type Walk = {
  context: ImportContext;
  allowance: UnpackAllowance & { parts: number; pdfs: number };
  depth: number;
  shown: string[];
  sent?: string;
  /** Reads a file that another holds. */
  readPart: (bytes: Buffer, walk: Walk) => Promise<Found>;
};

/**
 * A kind of file, known by its content: phones and mail programs rename files freely. `matches` is given the first
 * 8,192 bytes as Latin-1 where `read` takes bytes, and as many characters where it takes text.
 */
export type Format<Content extends Buffer | string> = {
  matches: (start: string) => boolean;
  read: (content: Content, walk: Walk) => Found | Promise<Found>;
};

/** Limits on nesting and unpacking, since each nested file is parsed again and a small upload could hold many. */
export const DEEPEST = 4;
export const ALLOWANCE = { bytes: 8e6, parts: 200, pdfs: 8 };

export const NO_BOOKING = "No booking was found in its words.";

/** Reads each part. An unreadable one is reported by number, since its file name may be a passenger's. */
export async function readEach(
  parts: { name: string; bytes: Buffer }[],
  noun: string,
  walk: Walk,
): Promise<Found[]> {
  const all: Found[] = [];
  for (const [index, { name, bytes }] of parts.entries()) {
    try {
      all.push(await walk.readPart(bytes, { ...walk, depth: walk.depth + 1 }));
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
