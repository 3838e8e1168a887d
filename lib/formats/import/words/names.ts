import { findArea } from "@/lib/atlas/areas";
import { findPlaces } from "@/lib/atlas/find-places";
import { fold } from "@/lib/trip/basics/fold";
import { type Address, LEGAL } from "./addresses";
import type { Section } from "./details";
import { isFiller } from "./find-labels";
import { best, overlaps, type TextSpan } from "./lines";
import { headingsIn, labelledNames, namesInSentences, type Proposal } from "./name-places";
import type { Page } from "./page";
import { plainOf, wordsIn } from "./phrases";
import { BOOKING_STEM } from "./references";
import { sortsIn, statusesOf } from "./signs";
import { weekdaysByName } from "./vocabulary/calendar-names";
import { HALL, NOT_AN_OPENING, OWN_WORDS, PAPER, SELLER, SIGN_OFF, SPOKEN } from "./vocabulary/names";
import type { BookingSort } from "./vocabulary/signs";

/** A possible name of a hotel, a restaurant or a show. `votes` sums the evidence, since no one clue is decisive. */
export type Name = TextSpan & { text: string; votes: number };

const MOST_TRIED = 150;
const SIZE = /\b(?:double|twin|single|king|queen|deluxe|superior|standard|doppel|einzel|doble|doppia|duplo)/;
const ROOM = /room|zimmer|chambre|habitacion|camera|quarto|kamer|bed/;

/** A labelled name skips the tests for ordinary sentences, so that a show can be called "You Are Here". */
function isName(page: Page, text: string, isLabelled: boolean): boolean {
  const plain = plainOf(text);
  if (text.length < 3 || text.length > 110 || !/\p{L}{2}/u.test(text) || !/^[^\p{Ll}]|\p{Lu}/u.test(text))
    return false;
  const isPerson = page.people.some(
    (person) => fold(person) === fold(text) || fold(person).split(" ").includes(fold(text)),
  );
  const isCount =
    /^\d+[ -]?(?:x|×)? ?\p{L}+/u.test(plain) &&
    (sortsIn(text).length > 0 || /^\d+ ?[x×] |adult|guest|persoo?n|people|erwachs|ticket/.test(plain));
  const isCode =
    (/^[A-Z\d#-]+$/.test(text) && /\d/.test(text)) || /^\d[.,]\d /.test(text) || weekdaysByName().has(plain);
  if (
    isPerson ||
    isCount ||
    isCode ||
    /[€$£%>]|@(?! \p{Lu})/u.test(text) ||
    (SIZE.test(plain) && ROOM.test(plain))
  )
    return false;
  if (isLabelled) return true;
  if (/general admission| [x×] ?\d+$/.test(plain)) return false;
  const isTitleCase =
    wordsIn(text).length > 2 && !/(?:^| )\p{Ll}{3}/u.test(text.replace(/ (?:the|and|with|for)\b/g, ""));
  const isSpoken = (isTitleCase ? plain.split(" ", 1) : [plain]).some((words) => SPOKEN.test(words));
  const isOfPaper =
    (BOOKING_STEM.test(plain) && !/book of|bookshop|reserve\b/.test(plain)) || PAPER.test(plain);
  return (
    !isSpoken &&
    !isOfPaper &&
    !text.includes("?") &&
    !NOT_AN_OPENING.test(plain) &&
    statusesOf([{ text, plain }]).size === 0
  );
}

/** Whether some words are nothing but labels, dates and references. */
function isFormula({ sheet, taken }: Page, span: TextSpan): boolean {
  const known = [...(sheet.labels[span.line] ?? []), ...sheet.dates, ...sheet.clocks, ...taken].filter(
    (each) => overlaps(each, span),
  );
  const rest = known.reduce(
    (left, { from, to }) => left.slice(0, from) + " ".repeat(to - from) + left.slice(to),
    sheet.lines[span.line]?.plain ?? "",
  );
  const isValued = [...sheet.dates, ...sheet.clocks, ...taken].some((each) => overlaps(each, span));
  return (
    isValued || wordsIn(rest.slice(span.from, span.to)).every((word) => isFiller(word) || /^\d+$/.test(word))
  );
}

const isTown = (text: string) =>
  text.split(", ").every((part) => findArea(part).length > 0 || (findPlaces(part)[0]?.prominence ?? 0) > 4.8);

/** The votes that a name gains or loses by its wording and formatting, apart from those for its position. */
function votesFor(page: Page, sort: BookingSort, text: string, line: number): number {
  const { sheet, headings = [], sender = "" } = page;
  const [plain, key] = [plainOf(text), fold(text)];
  const sounds = !!OWN_WORDS[sort]?.test(plain);
  const words = text.split(" ");
  const isCompany = sheet.lines
    .slice(-6)
    .some(
      (other, at, all) =>
        sheet.lines.length - all.length + at > line &&
        other.plain.startsWith(plain) &&
        (sort === "visit" || LEGAL.test(other.plain.slice(0, plain.length + 12))),
    );
  const isSender = !!sender && ` ${fold(sender)} `.includes(` ${key} `);
  const above = sheet.lines[line - 1]?.plain ?? "";
  const isSignature =
    sheet.lines[line]?.text.trim() === text &&
    (SIGN_OFF.test(above) || (above.endsWith(",") && line > sheet.lines.length - 6));
  const signs: [boolean | undefined, number][] = [
    [sounds, 2],
    [headings.some((heading) => heading.trim().startsWith(text)), 1.5],
    [isSender && sort !== "visit", 1],
    [isCompany || (isSender && sort === "visit"), sounds ? -1.5 : -3],
    [sort === "visit" && SELLER.test(plain), -3],
    [/^\p{Lu}\p{Ll}{2,}\p{Lu}\p{Ll}+$/u.test(text), -2],
    [sort === "visit" && HALL.test(plain), -1.5],
    [isSignature && !sounds, -3],
    [LEGAL.test(plain), -2],
    [/ (?:at|in|on|to|from)$/.test(plain), -4],
    [isTown(text), -4],
    [words.length > 11, -2],
    [words.length > 2 && words.slice(1).every((word) => !/^\p{Lu}/u.test(word)), -1],
  ];
  return signs.reduce((sum, [holds, votes]) => sum + (holds ? votes : 0), 0);
}

/** Best first. `date` is where the booking's first day stands. */
export function namesIn(
  page: Page,
  sort: BookingSort,
  section: Section,
  date?: TextSpan,
  address?: Address,
): Name[] {
  const { sheet } = page;
  let tried = 0;
  const nameOf = ({ votes, isLabelled = false, ...span }: Proposal): Name | undefined => {
    if (++tried > MOST_TRIED || sheet.clutter.has(span.line)) return undefined;
    const text = sheet
      .textOf(span)
      .replace(/^[\s"“«'[■□]+|[\s"”»'★☆,.:!–·\]■□-]+$/g, "")
      .replace(/ \(?\d[ -]?stars?\)?$/i, "");
    if (!isName(page, text, isLabelled) || isFormula(page, span) || (address && overlaps(address, span)))
      return undefined;
    return { ...span, text, votes: votes + votesFor(page, sort, text, span.line) };
  };
  const names = [
    ...[...labelledNames(page, sort, section), ...namesInSentences(page, sort, section)].flatMap(
      (each) => nameOf(each) ?? [],
    ),
    ...headingsIn(page, sort, section, { date, address, nameOf }),
  ];

  // A name gains votes from the best candidate on another line that contains it or is contained in it.
  const voters = new Set(names.filter(({ text }) => !isTown(text)));
  const keys = names.map(({ text }) => ` ${fold(text)} `);
  return names
    .map((name, index) => {
      const key = keys[index] ?? "";
      const echoes = names.filter(
        (other, at) =>
          other.line !== name.line &&
          voters.has(other) &&
          (keys[at]?.includes(key) || key.includes(keys[at] ?? "\0")),
      );
      const support = (best(echoes, ({ votes }) => votes)?.votes ?? -1) / 2 + 0.5;
      return { ...name, votes: name.votes + Math.max(0, support) };
    })
    .sort((a, b) => b.votes - a.votes);
}
