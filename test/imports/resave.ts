// Imitations of what Outlook, Google and Apple do to a file when they save it again. None of those programs is run.
import { findWindows } from "windows-iana";
import { epochMs, zonedTime } from "@/lib/trip/basics/time";

const ZONED = /^(DTSTART|DTEND);TZID=([^:]+):(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)00/gm;
const ZONES = /BEGIN:VTIMEZONE[^]*?END:VTIMEZONE\r?\n/g;

const unfold = (calendar: string) => calendar.replace(/\r?\n[ \t]/g, "").replace(/\r?\n/g, "\r\n");

/** Folds by bytes, even inside a character. */
const refold = (calendar: string, indent: string) =>
  Buffer.from(
    Buffer.from(calendar)
      .toString("latin1")
      .replace(/[^\r\n]{73}(?=[^\r\n])/g, `$&\r\n${indent}`),
    "latin1",
  );

const alarm = (calendar: string) =>
  calendar.replaceAll(
    "END:VEVENT",
    "BEGIN:VALARM\r\nTRIGGER:-PT15M\r\nDESCRIPTION:Reminder\r\nEND:VALARM\r\nEND:VEVENT",
  );

function inUtc(_: string, ...[name, zone = "", year, month, day, hour, minute]: string[]): string {
  const ms = epochMs(zonedTime(`${year}-${month}-${day}`, `${hour}:${minute}`, zone));
  return `${name}:${new Date(ms).toISOString().replace(/[-:]|\.000/g, "")}`;
}

export const RESAVED_CALENDARS: Record<string, (calendar: string) => Buffer> = {
  Outlook: (calendar) =>
    refold(
      `\uFEFF${alarm(unfold(calendar))}`
        .replace(/;TZID=([^:]+):/g, (_, zone: string) => `;TZID="${findWindows(zone)[0]}":`)
        .replace(/^SUMMARY:/gm, "X-MICROSOFT-CDO-BUSYSTATUS:BUSY\r\nSUMMARY;LANGUAGE=en-gb:"),
      "\t",
    ),
  Google: (calendar) =>
    refold(
      unfold(calendar)
        .replace(ZONES, "")
        .replace(ZONED, inUtc)
        .replace(/^DESCRIPTION:.*/gm, (line) => line.replaceAll("\\n", "<br>"))
        .replace("BEGIN:VEVENT", "X-WR-TIMEZONE:America/Chicago\r\nBEGIN:VEVENT"),
      " ",
    ),
  Apple: (calendar) =>
    Buffer.from(
      alarm(unfold(calendar))
        .replace(/^SUMMARY/gm, "X-APPLE-TRAVEL-ADVISORY-BEHAVIOR:AUTOMATIC\r\nSUMMARY")
        .replaceAll("\r\n", "\n"),
    ),
};

export const base64Part = (type: string, content: string | Buffer) =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(content).toString("base64").replace(/.{76}/g, "$&\r\n")}`;

export function emailOf(...parts: string[]): string {
  const boundary = `part-${parts.join("").length}`;
  const body = parts.map((part) => `--${boundary}\r\n${part}\r\n`).join("");
  return `From: desk@example.com\r\nSubject: Your booking\r\nContent-Type: multipart/mixed; boundary="${boundary}"\r\n\r\n${body}--${boundary}--\r\n`;
}

export const RESAVED_EMAILS: Record<string, (email: string) => Buffer> = {
  /** Forwarded as an attachment. */
  Outlook: (email) =>
    Buffer.from(emailOf(base64Part("text/plain", "See below"), base64Part("message/rfc822", email))),
  /** From Takeout, as a mailbox of one message. */
  Google: (email) =>
    Buffer.from(`From 1@xxx Sat Jan 02 09:00:00 +0000 2027\r\nDelivered-To: me@example.com\r\n${email}`),
  /** As Mail stores it: its length first, and a property list last. */
  Apple: (email) =>
    Buffer.from(
      `${email.length}     \n${email.replaceAll("\r\n", "\n")}<?xml version="1.0"?>\n<plist><dict/></plist>\n`,
    ),
};
