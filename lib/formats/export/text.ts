import { type Entry, isMovable } from "@/lib/trip/day/agenda";
import type { DayTripRide } from "@/lib/trip/day/day-trip-rides";
import { formatTime } from "@/lib/trip/wording/format";
import { formatRide } from "@/lib/trip/wording/hop-words";
import {
  formatClockChange,
  formatDeskHour,
  formatEnding,
  SMALL_PRINT,
  sourcesOf,
} from "@/lib/trip/wording/item-words";
import { AI_SUGGESTION, doubtAbout } from "@/lib/trip/wording/labels";
import type { Phrase } from "@/lib/trip/language/phrasebook";
import { TIP_LABEL } from "@/lib/trip/wording/with-notes";
import { oneLine } from "../one-line";
import { describeItem, describeProblem, present } from "./describe-item";
import { type Outline, outlineOf, type TitledTrip } from "./outline";

const lines = (texts: (string | false | undefined)[], prefix = "") =>
  present(texts).map((text) => prefix + oneLine(text));

/** A label on every line would bury the plan, so what a model supplied has a mark, which is explained once. */
const AI_MARK = "*";
const AI_LEGEND = `${AI_SUGGESTION}: no source confirms it.`;
const marked = (text: string, phrase: Phrase) => text.replaceAll(phrase(`${TIP_LABEL} `), `${AI_MARK} `);
/** A shorter walk is not worth a mention. */
const WALK_MINUTES = 10;

function entryLines(entry: Entry, { locale, phrase }: Outline): string[] {
  const { item, phase, time, problems, out, back, afterRide } = entry;
  if (phase === "end") return lines([`${formatTime(time, locale)} ${phrase(formatEnding(entry, locale))}`]);
  const { start, end, dayShift, basis, cautions, route, facts, approach } = describeItem(
    { ...item, start: time },
    locale,
    true,
  );
  const times = present([present([start, end]).join("–"), dayShift]).join(" ");
  // The title and rough times of a ride that we estimated say where it goes, and that it is an estimate.
  const isRide = item.basis === "estimate" && (item.kind === "ground" || item.onTheWay);
  const marks = present([
    !isMovable(item) && !isRide && basis,
    ...cautions.filter((each) => each !== AI_SUGGESTION),
  ])
    .map(phrase)
    .join(", ");
  const isNear = item.approach?.mode === "walk" && item.approach.minutes < WALK_MINUTES;
  const way = isNear || afterRide ? undefined : approach;
  // The times of a drive between two zones would not add up without this.
  const clocks = item.kind === "ground" && formatClockChange(item);
  const details = present([
    way && `Getting there: ${way}`,
    facts,
    clocks,
    formatDeskHour(entry, locale),
  ]).join(" · ");
  const title = item.kind === "stay" ? `Check in · ${item.title}` : item.title;
  const rideLine = (ride?: DayTripRide) =>
    ride && `~${formatTime(ride.start, locale)}–~${formatTime(ride.end, locale)} ${phrase(formatRide(ride))}`;
  return [
    ...lines([
      rideLine(out),
      `${times} ${phrase(title)}${cautions.includes(AI_SUGGESTION) ? AI_MARK : ""}${marks && ` [${marks}]`}`,
    ]),
    ...lines(
      [
        !isRide && route && phrase(route),
        item.address,
        phrase(details),
        item.note && marked(phrase(item.note), phrase),
      ],
      "  ",
    ),
    ...lines(
      problems.map((problem) => phrase(`Problem: ${describeProblem(problem)}`)),
      "  ",
    ),
    ...lines([rideLine(back)]),
  ];
}

/** For pasting into a message, so without the links, which would be most of it. */
export function writeText(titled: TitledTrip, locale: string, own?: Phrase): string {
  const outline = outlineOf(titled, locale, own);
  const { title, facts, problems, days, budget, lists, phrase } = outline;
  const costs = budget?.map(({ name, amount, basis }) => `${name}: ${amount}${basis && ` (${basis})`}`);
  const sources = sourcesOf(titled.trip).map(({ source, url }) => present([phrase(source), url]).join(" "));
  // Wikivoyage's licence asks for a link to each article that is quoted.
  const articles = titled.trip.items
    .flatMap(({ links = [] }) => links.map(({ url }) => url))
    .filter((url) => url.startsWith("https://en.wikivoyage.org/"));
  const hasMarks =
    titled.trip.items.some((item) => doubtAbout(item) === AI_SUGGESTION) ||
    !!titled.brief?.advice?.tips?.length;
  const paragraphs = [
    lines([title, facts]),
    lines(problems, problems.length > 0 ? phrase("Problem: ") : ""),
    ...days.map((day, index) => [
      ...lines([
        `${day.heading} · ${day.label}`,
        // The typical weather of a place is given on the first day there.
        ...day.remarks
          .filter(
            (remark, at) =>
              at > 0 || day.weather?.basis !== "typical" || remark !== days[index - 1]?.remarks[0],
          )
          .map((remark) => marked(remark, phrase)),
      ]),
      ...day.entries.flatMap((entry) => entryLines(entry, outline)),
    ]),
    costs ? [phrase("Budget"), ...lines(costs, "- ")] : [],
    ...lists.map((list) => [list.heading, ...lines(list.lines, "- ")]),
    [phrase("Sources"), ...lines([...sources, ...new Set(articles)], "- ")],
    lines([hasMarks && `${AI_MARK} ${phrase(AI_LEGEND)}`, phrase(SMALL_PRINT)]),
  ];
  return `${present(paragraphs.map((paragraph) => paragraph.join("\n"))).join("\n\n")}\n`;
}
