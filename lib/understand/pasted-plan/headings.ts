import { sightsCalled } from "@/lib/atlas/guide/sights-called";

/** The words that open a day: "Day 2", "Tue 4 May", "Days 3-4". `weekday` is 1 for Monday. */
export type Heading = { ordinal?: number; through?: number; weekday?: number; date?: string };

const NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen".split(" ");
const RANKS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const WEEKDAYS = "mon tue wed thu fri sat sun".split(" ");

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\b";
const NO_CLOCK = "(?!\\d|[:.]\\d| ?[ap]\\.?m\\b|h\\d)";
const NTH = "\\d\\d?(?:st|nd|rd|th)";
const YEAR = "(?:,? 20[2-9]\\d\\b)?";
const PARTS = {
  ordinal: `(?:days? ?#?|d)(?:\\d\\d?${NO_CLOCK}|(?<= )(?:${NUMBERS.join("|")})\\b)(?:(?:[-–]| ?(?:&|and|to|\\+) ?)\\d\\d?${NO_CLOCK}(?! ?${MONTH}))?|(?:${RANKS.join("|")}|${NTH}|last|final|next) (?:full )?day\\b`,
  weekday: "(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\\b(?!')",
  date: `20\\d\\d-\\d\\d-\\d\\d|(?:the )?(?:${NTH}|\\d\\d?)\\.? ?(?:of )?${MONTH}${YEAR}|${MONTH}\\.? (?:${NTH}|\\d\\d?${NO_CLOCK})${YEAR}|\\d\\d?/\\d\\d?(?:/\\d{2,4})?(?! ?day)|\\d\\d?\\.\\d\\d?\\.(?:20\\d\\d)?(?!\\d)|(?:the )?${NTH}(?=\\s*(?:[:)–—-]|$))`,
};
const PART = new RegExp(
  `[\\s,.(:–—-]{0,4}(?:${Object.entries(PARTS)
    .map(([name, pattern]) => `(?<${name}>${pattern})`)
    .join("|")}|(?<bare>(?:the )?${NTH}\\b|\\d\\d?(?=\\s*(?:[:)](?!\\d)|[–—-] |$))))\\)?`,
  "iy",
);
const OPENER = new RegExp(`(?<![\\p{L}\\d/.-])(?:${Object.values(PARTS).join("|")})`, "giu");

function ordinalsIn(words: string, last = 0): Pick<Heading, "ordinal" | "through"> {
  const [first, second] = words.match(/\d+/g)?.map(Number) ?? [];
  const spelt = [NUMBERS, RANKS].map((list) => list.findIndex((word) => words.split(" ").includes(word)));
  const ordinal = first ?? (Math.max(...spelt) + 1 || last + 1);
  return { ordinal, through: second && second > ordinal && second - ordinal < 14 ? second : undefined };
}

function headingAt(text: string, start: number, last?: Heading): { heading: Heading; end: number } {
  const heading: Heading = {};
  let end = start;
  for (;;) {
    PART.lastIndex = end;
    const { ordinal, weekday, date, bare } = PART.exec(text)?.groups ?? {};
    if (ordinal && heading.ordinal === undefined)
      Object.assign(heading, ordinalsIn(ordinal.toLowerCase(), last?.ordinal));
    else if (weekday && !heading.weekday)
      heading.weekday = WEEKDAYS.indexOf(weekday.slice(0, 3).toLowerCase()) + 1;
    else if (date && !heading.date) heading.date = date;
    else if (bare && heading.weekday && !heading.date) heading.date = `the ${/\d+/.exec(bare)?.[0]}th`;
    else return { heading, end };
    end = PART.lastIndex;
  }
}

const follows = (next: Heading, last?: Heading) =>
  (next.ordinal !== undefined && next.ordinal === (last?.through ?? last?.ordinal ?? 0) + 1) ||
  (last?.weekday !== undefined && next.weekday === (last.weekday % 7) + 1);

const LEAD_IN = /(?:\b(?:and|then|so|finally|on|for|our|the|my),? ){0,4}$/i;
/** "Closed Tuesday" and "save it for day 3" speak of a day, and open none. */
const SPOKEN_OF =
  /\b(closed|shut|open|until|till|from|to|except|every|by|than|of|instead|or|before|after|next|this)( on)? $/i;
const RANGE_END =
  /^\s*(?:[-–—]|to|until|through)\s*(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b(?! \p{L}{4})|\d\d?(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]m|h)(?! (?:hours?|hrs?)))/iu;
const MONTH_RANGE_END = new RegExp(`^\\s*(?:[-–—]|to|until|through)\\s*${MONTH} \\d`, "i");

/** A line cut at each heading in it. `last` is the heading before, which tells a day's opening from its mention. */
export function cutAtHeadings(text: string, last?: Heading): { heading?: Heading; text: string }[] {
  const pieces: { heading?: Heading; text: string }[] = [{ text }];
  let [from, read] = [0, 0];
  for (const { index } of text.matchAll(OPENER)) {
    if (index < read) continue;
    const { heading, end } = headingAt(text, index, last);
    const [before, after] = [text.slice(Math.max(from, index - 60), index), text.slice(end, end + 40)];
    read = end;
    const lead = before.replace(LEAD_IN, "");
    const isRange = heading.ordinal === undefined && (RANGE_END.test(after) || MONTH_RANGE_END.test(after));
    const name = /^[^,;.:(]*/.exec(text.slice(index))?.[0].trim() ?? "";
    const isInAName = heading.weekday && name.includes(" ") && sightsCalled(name).length > 0;
    if (isRange || isInAName || SPOKEN_OF.test(before) || /\d ?[-–] ?$|\([^)]*$/.test(before)) continue;
    const isLabel = /^\s*(?:[:=→]|[-–—](?:\s|$)|$)/.test(after);
    const opensLine = from === 0 && lead.trim() === "";
    const opensClause = opensLine || /[.!?;:]\s*$/.test(lead);
    const isNext = follows(heading, last);
    // In a plan of numbered days, "Sunday market" is something to do.
    const isOfTheKind =
      !last || (heading.ordinal ?? (heading.date && last.date)) || last.ordinal === undefined;
    const opens =
      (isLabel && (opensLine || (after.trim() !== "" && (opensClause || isNext || /^\s*:/.test(after))))) ||
      (isOfTheKind && after.trim().length > 2 && !/^\s*[.?!]/.test(after) && (opensClause || isNext));
    if (!opens) continue;
    const piece = pieces.at(-1);
    if (piece) piece.text = text.slice(from, index - (before.length - lead.length));
    pieces.push({ heading, text: text.slice(end) });
    [from, last] = [end, heading];
  }
  return pieces.map((piece) => ({ ...piece, text: piece.text.replace(/^[\s:=,.)→–—-]+|[\s,;]+$/g, "") }));
}
