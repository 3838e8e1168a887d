import { UnreadableFile } from "../reservation";

const MOST_MESSAGES = 50;

/** Past a byte order mark, blank lines, and the length that Apple Mail puts first. */
const PREAMBLE = /^(?:\xEF\xBB\xBF)?\s*(?:\d+ *\r?\n)?/;
/** The line that starts each message of a mailbox, as Apple Mail and Google Takeout export one. */
const MAILBOX_MARK = /^From \S+ +\w{3} \w{3} [^\n]{10,40}\n/m;

export function messagesIn(bytes: Buffer): Buffer[] {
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

const MIME_HEADER = /^(?:received|mime-version|content-type|delivered-to|return-path|message-id):/im;
const PLAIN_HEADERS = /^(?:(?:from|to|cc|date|subject|reply-to):.*(?:\n|$))+$/i;

/** Pasted text may begin with "From:" too, but not with a whole block of headers that holds an address. */
export function isEmail(head: string): boolean {
  const [headers = ""] = head.replace(/\r\n?/g, "\n").replace(PREAMBLE, "").split("\n\n", 1);
  if (/^From \S+ /.test(headers) || (/^[\w-]+:/.test(headers) && MIME_HEADER.test(headers))) return true;
  return /^from:.*@/im.test(headers) && PLAIN_HEADERS.test(headers.replace(/\n[ \t]/g, " "));
}
