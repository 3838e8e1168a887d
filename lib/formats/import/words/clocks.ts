import { readOffset } from "../moment";
import { type DocumentLine, overlaps, type TextSpan } from "./lines";

/** `daysLater` is a timetable's "+1". `offset` comes only with a time that a program wrote. */
export type Clock = TextSpan & { clock: string; daysLater?: number; offset?: number };

const HALF = String.raw` ?(?<half>[ap])(?:\.? ?m\b\.?|(?<=:\d\d[ap])\b)`;
const UNIT = String.raw` ?(?:uhr|uur|hrs|horas|hs?|u)\b`;
const AT = String.raw`(?<=\b(?:at|from|until|by|um|ab|bis|an|klo?|godz|saat|ore|alle|dalle|le|om|vanaf|tot|las|as|a|de|des|avant|apres|partir d[ea]s?|ate|ate as|entre|et)\.? )`;
const START = String.raw`(?<![\p{L}\d:+]|\d[.,]|(?:utc|gmt) ?-)`;

const FORMS = [
  String.raw`(?<=\dt)(?<hour>\d\d):(?<minute>\d\d)(?::\d\d(?:\.\d+)?)?(?<offset>z|[+-]\d\d:?\d\d)?`,
  String.raw`${START}(?<hour>[01]?\d)(?:[:.](?<minute>\d\d))?(?::\d\d)?${HALF}`,
  String.raw`(?<![\d+]|\d[:.,]|(?:utc|gmt) ?-)(?<hour>[0-2]?\d):(?<minute>\d\d)(?::\d\d)?(?!\d)(?:${UNIT})?`,
  String.raw`${START}(?<hour>[0-2]?\d)(?:\.(?<minute>\d\d))? ?(?:uhr|uur)\b`,
  String.raw`${START}(?<hour>[0-2]?\d)\.(?<minute>\d\d)${UNIT}`,
  String.raw`${AT}(?<hour>[0-2]?\d)(?:\.| ?h ?|u)(?<minute>\d\d)(?![\d%]|\.\d| ?(?:[€$£]|eur|min|m\b))`,
  String.raw`${AT}(?<hour>[01]?\d|2[0-3]) ?h\b(?! ?\d| (?:avant|antes|before|prima))`,
  String.raw`(?<=\b(?:dalle|alle|ore|entro le|a las|de las|hasta las|klo?\.?) )(?<hour>[0-2]?\d)(?![\p{L}\d]|[.,:]\d| de )`,
  String.raw`(?<!\d)(?<hour>[0-2]?\d)[時시](?:(?<minute>\d\d?)[分분])?`,
  String.raw`(?<!\p{L})(?:12 )?(?<noon>noon|midday|midi|mediodia|mezzogiorno)(?!\p{L})(?<!(?:du|-|apres) ?midi)`,
  String.raw`${START}(?<hour>[0-2]\d)(?<minute>[0-5]\d) ?(?:hrs|hours)\b`,
  String.raw`${START}(?<hour>[0-2]\d)h(?<minute>\d\d)(?![\p{L}\d]| ?min)`,
].map((form) => new RegExp(form, "gu"));

/** Forms such as "9h30" and "9.30", which may be lengths or prices. Used only if few times have a colon. */
const LOOSE_FORMS = [
  String.raw`${START}(?<hour>[0-2]?\d) ?[hu] ?(?<minute>\d\d)(?![\p{L}\d]| ?m(?:in)?\b)`,
  String.raw`${START}(?<![€$£] ?|(?:eur|usd|gbp|chf) )(?<hour>[0-2]?\d)\.(?<minute>\d\d)(?![\d%]|\.\d| ?(?:[€$£]|eur|usd|gbp|chf|kg|km))`,
  String.raw`(?<=(?:\d\d-?[a-z]{3}(?:-?\d\d)?\b.{0,40}|\b(?:dep|arr)[a-z]{0,7}:?)[ \t#])(?<hour>[0-2]?\d)(?<minute>[0-5]\d)(?:(?<half>[ap])m?|(?<=\d{4}))(?![\p{L}\d:-])`,
].map((form) => new RegExp(form, "gu"));

const DAYS_LATER = /^ ?\(?\+ ?([12])(?![\d:])(?: ?(?:days?|d|j|tag)\b)?\)?/;
/** In "7:30 - 9:30 pm", the first time takes the second's half of the day. */
const SHARED_HALF = /^ ?(?:[-–]|to) ?(\d\d?)(?::\d\d)? ?p\.?m/;

/** `taken` are the line's dates. */
export function clocksIn(
  { plain }: DocumentLine,
  line: number,
  taken: TextSpan[],
  isLoose: boolean,
): Clock[] {
  const found: Clock[] = [];
  for (const form of isLoose ? [...FORMS, ...LOOSE_FORMS] : FORMS) {
    for (const { 0: written, index, groups = {} } of plain.matchAll(form)) {
      const rest = plain.slice(index + written.length);
      const later = DAYS_LATER.exec(rest);
      const span = { line, from: index, to: index + written.length + (later?.[0].length ?? 0) };
      const [stated, minute] = [groups.noon ? 12 : Number(groups.hour), Number(groups.minute ?? 0)];
      const half = groups.half ?? (stated <= Number(SHARED_HALF.exec(rest)?.[1]) % 12 ? "p" : undefined);
      const hour = half && stated <= 12 ? (stated % 12) + (half === "p" ? 12 : 0) : stated;
      if (hour > 23 || minute > 59 || [...taken, ...found].some((other) => overlaps(other, span))) continue;
      found.push({
        ...span,
        clock: [hour, minute].map((part) => String(part).padStart(2, "0")).join(":"),
        daysLater: later ? Number(later[1]) : undefined,
        offset: readOffset(groups.offset ?? ""),
      });
    }
  }
  return found.sort((a, b) => a.from - b.from);
}
