import { type Entry, isMovable } from "@/lib/trip/agenda";
import { formatTime } from "@/lib/trip/format";
import { formatDeskHour, formatEnding, SMALL_PRINT, sourcesOf } from "@/lib/trip/item-words";
import { oneLine } from "../one-line";
import { describeItem, describeProblem, present } from "./describe-item";
import { outlineOf, type TitledTrip } from "./outline";

const lines = (texts: (string | false | undefined)[], prefix = "") =>
  present(texts).map((text) => prefix + oneLine(text));

function entryLines(entry: Entry, locale: string): string[] {
  const { item, phase, time, problems } = entry;
  if (phase === "end") return lines([`${formatTime(time, locale)} ${formatEnding(entry, locale)}`]);
  const { start, end, dayShift, basis, cautions, route, facts } = describeItem(
    { ...item, start: time },
    locale,
  );
  const times = present([present([start, end]).join("–"), dayShift]).join(" ");
  const marks = present([!isMovable(item) && basis, ...cautions]).join(", ");
  return [
    ...lines([`${times} ${item.title}${marks && ` [${marks}]`}`]),
    ...lines([route, facts, formatDeskHour(entry, locale), item.note], "  "),
    ...lines(problems.map(describeProblem), "  Problem: "),
  ];
}

/** For pasting into a message, so without the links, which would be most of it. */
export function writeText(titled: TitledTrip, locale: string): string {
  const { title, facts, problems, days, budget, lists } = outlineOf(titled, locale);
  const costs = budget?.map(({ name, amount, basis }) => `${name}: ${amount}${basis && ` (${basis})`}`);
  const sources = sourcesOf(titled.trip).map(({ source, url }) => present([source, url]).join(" "));
  // Wikivoyage's licence asks for a link to each article that is quoted.
  const articles = titled.trip.items
    .flatMap(({ links = [] }) => links.map(({ url }) => url))
    .filter((url) => url.startsWith("https://en.wikivoyage.org/"));
  const paragraphs = [
    lines([title, facts]),
    lines(problems, "Problem: "),
    ...days.map((day) => [
      ...lines([`${day.heading} · ${day.label}`, ...day.remarks]),
      ...day.entries.flatMap((entry) => entryLines(entry, locale)),
    ]),
    costs ? ["Budget", ...lines(costs, "- ")] : [],
    ...lists.map((list) => [list.heading, ...lines(list.lines, "- ")]),
    ["Sources", ...lines([...sources, ...new Set(articles)], "- ")],
    [SMALL_PRINT],
  ];
  return `${present(paragraphs.map((paragraph) => paragraph.join("\n"))).join("\n\n")}\n`;
}
