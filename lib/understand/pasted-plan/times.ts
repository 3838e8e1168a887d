import { clock, minutesFrom } from "../spans/when/clocks";

/** In minutes after midnight. `rest` is the text without its times and its length. */
export type Times = { start?: number; end?: number; minutes?: number; rest: string };

const HALF = "[ap]\\.?m\\b\\.?";
const time = (name: string) =>
  `(?<${name}>\\d\\d?(?:[:.h]\\d\\d|h\\b)?|noon|midday)(?: ?(?<${name}Half>${HALF}))?`;
const TIME = new RegExp(
  `(?<![\\p{L}\\d$€£¥.:/#])(?<lead>(?:\\b(?:at|from|by|for|around|about|dep\\.?|departs?|leaves?) |[@~] ?){0,2})${time("first")}(?: ?(?:[-–—→]|to|until|till) ?${time("last")})?(?:-?ish| o'?clock| sharp)?(?![\\p{L}\\d%€])`,
  "giu",
);
const LENGTH =
  /(?:\b(?:for|about|approx\.?|around|allow|spend) |~){0,2}(?<![\d:.])\b(?:\d(?:\.\d)? ?(?:[-–]|to) ?)?(?<amount>\d{1,3}(?:\.\d)?|an|one|two|three|four)[ -]?(?<unit>h(?:ou)?rs?|min(?:ute)?s?|(?<=\b[1-6](?:\.5)?)h)\b/i;
const SPELT: Record<string, number> = { an: 1, one: 1, two: 2, three: 3, four: 4 };
/** A number before one of these is a count. */
const COUNTED =
  /^ ?(?:nights?|days?|people|adults|kids|of|euros?|km|miles?|stops?|min(?:ute)?s?|hours?|places?)\b/i;

function read(written = "", half = "") {
  if (/^(noon|midday)/i.test(written)) return clock("12", "pm");
  return clock(written.replace(/h$/i, ":00").replace(/h/i, ":"), half.toLowerCase().replaceAll(".", ""));
}

/** The time that an entry gives. One that may be before or after noon is the first from `earliestHour` on. */
export function timesIn(text: string, earliestHour: number): Times {
  const length = LENGTH.exec(text);
  const { amount = "", unit = "" } = length?.groups ?? {};
  const minutes = Math.round((SPELT[amount.toLowerCase()] ?? Number(amount)) * (/^h/i.test(unit) ? 60 : 1));
  const rest = length ? text.replace(LENGTH, " ") : text;
  const lasting = minutes >= 5 && minutes <= 16 * 60 ? { minutes } : {};

  for (const match of rest.matchAll(TIME)) {
    const { lead = "", first = "", firstHalf, last, lastHalf } = match.groups ?? {};
    const after = rest.slice(match.index + match[0].length);
    const isMarked = /\D/.test(first + (last ?? "")) || firstHalf || lastHalf || /ish|clock/.test(match[0]);
    const isPlaced = /at|@|around|by/i.test(lead)
      ? !/^ \p{Lu}/u.test(after)
      : last && (match.index === 0 || !after.trim());
    if (
      !(isMarked || isPlaced) ||
      (COUNTED.test(after) && !first.includes(":") && !firstHalf) ||
      /\b(?:open|clos|until|till|before)\w* $/i.test(rest.slice(0, match.index))
    )
      continue;
    const [from, to] = [read(first, firstHalf), last && read(last, lastHalf)];
    if (!from) continue;
    const end = to && to.exact ? to.minutes : undefined;
    // In "2-4pm", the start is in the afternoon too.
    const start = minutesFrom(end === undefined ? earliestHour : Math.max(0, end / 60 - 11.9), from);
    return {
      start,
      end: to ? minutesFrom(start / 60, to) : undefined,
      ...lasting,
      rest: `${rest.slice(0, match.index)} ${after}`,
    };
  }
  return { ...lasting, rest };
}
