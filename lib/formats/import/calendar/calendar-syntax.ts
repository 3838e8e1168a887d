import ICAL from "ical.js";
import { decodeText } from "../containers/decode";
import { giveWay } from "../give-way";
import { UnreadableFile } from "../reservation";

/** jCal (RFC 7265), which is what ical.js parses into. */
type Property = [name: string, parameters: Record<string, unknown>, type: string, ...values: unknown[]];
export type Component = [name: string, properties: Property[], components: Component[]];

const CONTENT_LINE = /^[A-Za-z][\w-]*(:|;[\w-]+=)/;
const LONGEST_LINE = 20_000;
/** More than any event or zone needs. They bound the work that one file can ask for. */
const MOST_LINES = 50_000;
const MOST_CHARACTERS = 2_000_000;
const TOO_LONG = "The calendar is too long. Save only the events of this trip.";

export const propertyOf = ([, properties]: Component, name: string) =>
  properties.find(([own]) => own === name);

export function textOf(component: Component, name: string): string | undefined {
  const value = propertyOf(component, name)?.[3];
  return (typeof value === "string" && value.trim()) || undefined;
}

/** Unfolded as bytes, since a fold may fall inside a character. */
async function linesOf(bytes: Buffer): Promise<string[]> {
  const text = bytes.toString("latin1");
  // A space before a fold counts, unless it pads every line, as in text that was copied from a page.
  const padding = /BEGIN:VCALENDAR([ \t]{0,8})/i.exec(text)?.[1] ?? "";
  const unfolded = text.replace(new RegExp(`(?:${padding})?(?:\\r\\r?\\n?|\\n)[ \\t]`, "g"), "");
  return (await decodeText(Buffer.from(unfolded, "latin1"))).split(/[\r\n]+/, MOST_LINES + 1);
}

export async function parseCalendars(bytes: Buffer): Promise<Component[]> {
  const lines = await linesOf(bytes);
  if (lines.length > MOST_LINES) throw new UnreadableFile(TOO_LONG);
  const last = lines.findLastIndex((line) => /^END:VCALENDAR/i.test(line));
  if (last < 0) throw new UnreadableFile("The calendar is cut off before its end. Download it again.");
  const mended = lines.slice(0, last + 1).map((line) => {
    const kept = line.trim();
    // Senders often break a description's lines without escaping the breaks.
    return CONTENT_LINE.test(kept) ? `\n${kept}` : kept && `\\n${kept}`;
  });
  const text = mended
    .join("")
    .split("\n")
    .map((line) => line.slice(0, LONGEST_LINE))
    .join("\n");
  if (text.length > MOST_CHARACTERS) throw new UnreadableFile(TOO_LONG);
  await giveWay();
  try {
    const parsed = ICAL.parse(text) as Component | Component[];
    return typeof parsed[0] === "string" ? [parsed as Component] : (parsed as Component[]);
  } catch {
    throw new UnreadableFile("The calendar is damaged: one of its lines is not valid iCalendar.");
  }
}
