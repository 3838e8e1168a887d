import iconv from "iconv-lite";
import PostalMime, { type Attachment } from "postal-mime";
import { dateSchema } from "@/lib/trip/basics/values";
import { giveWay } from "../give-way";
import { UnreadableFile } from "../reservation";
import type { Letter } from "../words/letter";

/** Each is several times what a real email of 4 MB has. */
const MOST_LINES = 200_000;
const LIMITS = { maxHeadersSize: 128 * 1024, maxPartCount: 500 };
/** The base64 decoder starts afresh at each "=", and cannot pause inside a line. */
const MOST_EQUALS_IN_A_LINE = 50_000;
const EQUALS = "=".charCodeAt(0);

type LineReader = { processLine(line: Uint8Array, ...rest: unknown[]): Promise<void> };

/**
 * Overrides two internal steps of postal-mime, whose version is pinned. Left alone, it reads a whole email without a
 * pause, and converts each part between text and HTML, which we do not need.
 */
class PausingParser extends PostalMime {
  readonly texts = { html: [] as string[], plain: [] as string[] };
  #lines = 0;

  async processLine(line: Uint8Array, ...rest: unknown[]): Promise<void> {
    if (++this.#lines > MOST_LINES) throw new UnreadableFile("The email has more than 200,000 lines.");
    const isLong = line.length > MOST_EQUALS_IN_A_LINE;
    if (isLong && line.reduce((count, byte) => count + Number(byte === EQUALS), 0) > MOST_EQUALS_IN_A_LINE)
      throw new UnreadableFile("One of the email's lines is too long.");
    await giveWay();
    await (PostalMime.prototype as unknown as LineReader).processLine.call(this, line, ...rest);
  }

  addTextEntry(_part: unknown, type: "html" | "plain", { value }: { value: string }): void {
    this.texts[type].push(value);
  }
}

/** Node 20 decodes Windows-1252 as Latin-1, which leaves control characters for the euro sign and dashes. */
const mended = (text: string) =>
  text.replace(/[\x80-\x9f]{1,100}/g, (controls) =>
    iconv.decode(Buffer.from(controls, "latin1"), "windows-1252"),
  );

export async function emailParts(
  bytes: Buffer,
): Promise<Letter & { html: string; attachments: Attachment[] }> {
  const parser = new PausingParser({ ...LIMITS, forceRfc822Attachments: true });
  const { attachments, subject, from, date } = await parser.parse(bytes).catch((error: unknown) => {
    throw error instanceof UnreadableFile
      ? error
      : new UnreadableFile("The email is damaged, or has too many headers or parts.");
  });
  return {
    html: mended(parser.texts.html.join("\n")),
    text: mended(parser.texts.plain.join("\n")),
    subject: subject && mended(subject),
    sender: from?.name.slice(0, 100) || undefined,
    sent: dateSchema.safeParse(date?.slice(0, 10)).data,
    attachments,
  };
}
