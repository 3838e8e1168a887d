import path from "node:path";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { UnreadableFile } from "../reservation";

/** Some words of a page, and where they stand, in points from its top left. */
type Piece = { text: string; x: number; y: number; width: number; height: number };
type Answer = { pages: Piece[][]; count: number } | { fault: string };

export const MOST_PAGES = 12;
const MOST_PIECES = 3000;
const MOST_SECONDS = 15;
/** A small PDF can unpack to gigabytes, which no limit on a worker's heap would count. */
const MOST_BYTES_UNPACKED = 300e6;
const MOST_WAITING = 20;
const POINTS_PER_COLUMN = 3.5;

const oneAtATime = pLimit(1);

async function piecesOf(bytes: Buffer): Promise<Answer> {
  const worker = new Worker(
    path.join(/* turbopackIgnore: true */ process.cwd(), "lib/formats/import/containers/pdf-worker.js"),
    {
      workerData: { bytes: new Uint8Array(bytes), mostPages: MOST_PAGES, mostPieces: MOST_PIECES },
      resourceLimits: { maxOldGenerationSizeMb: 200 },
      execArgv: [],
    },
  );
  const [began, memory] = [performance.now(), process.memoryUsage.rss()];
  const tooMuch = new UnreadableFile(
    "The PDF takes too long to read. Print only the page with the booking, or paste its text.",
  );
  let watch: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Answer>((resolve, reject) => {
      worker.once("message", resolve);
      worker.once("error", (error: NodeJS.ErrnoException) =>
        reject(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? tooMuch : error),
      );
      watch = setInterval(() => {
        const isLate = performance.now() - began > MOST_SECONDS * 1000;
        if (isLate || process.memoryUsage.rss() - memory > MOST_BYTES_UNPACKED) reject(tooMuch);
      }, 50);
    });
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}

/** A page's pieces as lines, with spaces that keep its columns in line. */
function laidOut(pieces: Piece[]): string {
  const rows: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row?.[0] && piece.y - row[0].y < 0.45 * Math.max(piece.height, row[0].height)) row.push(piece);
    else rows.push([piece]);
  }
  const left = Math.min(...pieces.map(({ x }) => x));
  const lines = rows.map((row, index) => {
    let [line, end] = ["", -Infinity];
    for (const { text, x, width, height } of row.toSorted((a, b) => a.x - b.x)) {
      const column = Math.min(400, Math.round((x - left) / POINTS_PER_COLUMN));
      if (x - end > 0.9 * height) line = line.padEnd(Math.max(column, (line && line.length + 2) || 0));
      else if (x - end > 0.12 * height) line += " ";
      [line, end] = [line + text, x + width];
    }
    const [first, above] = [row[0], rows[index - 1]?.[0]];
    return first && above && first.y - above.y > 2.3 * Math.max(first.height, above.height)
      ? `\n${line}`
      : line;
  });
  return lines.join("\n");
}

export async function textOfPdf(bytes: Buffer): Promise<{ text: string; isCutShort: boolean }> {
  if (oneAtATime.pendingCount >= MOST_WAITING)
    throw new UnreadableFile("Many PDFs are being read just now. Try again in a minute.");
  const answer = await oneAtATime(piecesOf, bytes);
  if ("fault" in answer)
    throw new UnreadableFile(
      answer.fault === "PasswordException"
        ? "The PDF has a password. Open it, and paste its text."
        : "The PDF is damaged. Download it again.",
    );
  const text = answer.pages.map(laidOut).join("\n\n");
  if (!text.trim()) throw new UnreadableFile("The PDF is a picture, with no text in it.");
  return { text, isCutShort: answer.count > MOST_PAGES };
}
