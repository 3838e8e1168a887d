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
import { AI_SUGGESTION, doubtAbout, LOCATED_BY_AI } from "@/lib/trip/wording/labels";
import type { Phrase } from "@/lib/trip/language/phrasebook";
import { TIP_LABEL } from "@/lib/trip/wording/with-notes";
import { isLeg } from "@/lib/trip/items";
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

function entryLines(entry: Entry, { locale, phrase, isTerse }: Outline): string[] {
  const { item, phase, time, problems, out, back, afterRide } = entry;
  if (phase === "end") return lines([`${formatTime(time, locale)} ${phrase(formatEnding(entry, locale))}`]);
  const { start, end, dayShift, basis, cautions, route, facts, approach } = describeItem(
    { ...item, start: time },
    locale,
    true,
  );
  // With one end of a journey unknown, its time there is only a stand-in.
  const isUnknown = (side: "start" | "end") =>
    isTerse && isLeg(item) && item.guessed?.join() === side && !(side === "start" ? item.from : item.to);
  const onlyKnown = isUnknown("start") ? end : isUnknown("end") ? start : undefined;
  const times = onlyKnown ?? present([present([start, end]).join("–"), dayShift]).join(" ");
  const isRouteSaid = onlyKnown && item.title.includes((item.from ?? item.to)?.name ?? "");
  // The title and rough times of a ride that we estimated say where it goes, and that it is an estimate.
  const isRide = item.basis === "estimate" && (item.kind === "ground" || item.onTheWay);
  const mark = cautions.find((each) => each === AI_SUGGESTION || (isTerse && each === LOCATED_BY_AI));
  const marks = present([
    !isMovable(item) && !isRide && !(isTerse && item.basis === "estimate" && item.kind !== "flight") && basis,
    // Terse text gives fewer cautions: a guessed time is marked with "~" already.
    ...(isTerse ? [doubtAbout(item)] : cautions).filter((each) => each !== mark),
  ])
    .map(phrase)
    .join(", ");
  const isNear =
    item.approach?.mode === "walk" && item.approach.minutes < WALK_MINUTES && !item.approach.isFirm;
  const way = isNear || afterRide ? undefined : approach;
  // The times of a drive between two zones would not add up without this.
  const clocks = item.kind === "ground" && formatClockChange(item);
  const details = present([
    // A price that followed the way there would read as its fare.
    facts,
    way && `Getting there: ${way}`,
    clocks,
    formatDeskHour(entry, locale),
  ]).join(" · ");
  const title =
    item.kind === "stay"
      ? `Check in · ${item.title}`
      : isUnknown("start")
        ? `Arrive · ${item.title}`
        : item.title;
  const rideLine = (ride?: DayTripRide) =>
    ride &&
    `~${formatTime(ride.start, locale)}–~${formatTime(ride.end, locale)} ${phrase(formatRide(ride, locale))}`;
  return [
    ...lines([rideLine(out), `${times} ${phrase(title)}${mark ? AI_MARK : ""}${marks && ` [${marks}]`}`]),
    ...lines(
      [
        !isRide && !isRouteSaid && route && phrase(route),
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
  const sources = sourcesOf(titled.trip)
    .filter(({ source }) => !outline.isTerse || !source.startsWith("Suggested by the model"))
    .map(({ source, url }) => present([phrase(source), url]).join(" "));
  // Wikivoyage's licence asks for a link to each article that is quoted.
  const articles = titled.trip.items
    .flatMap(({ links = [] }) => links.map(({ url }) => url))
    .filter((url) => url.startsWith("https://en.wikivoyage.org/"));
  const hasMarks =
    titled.trip.items.some((item) => doubtAbout(item) === AI_SUGGESTION) ||
    outline.isTerse ||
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
    sources.length > 0 ? [phrase("Sources"), ...lines([...sources, ...new Set(articles)], "- ")] : [],
    lines([hasMarks && `${AI_MARK} ${phrase(AI_LEGEND)}`, phrase(SMALL_PRINT)]),
  ];
  return `${present(paragraphs.map((paragraph) => paragraph.join("\n"))).join("\n\n")}\n`;
}
