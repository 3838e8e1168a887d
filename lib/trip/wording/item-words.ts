import type { Entry } from "../day/agenda";
import { formatDay, formatTime } from "./format";
import { isLeg } from "../items";
import { type Opening, weekdaySchema } from "../facts/sight";
import { addDays, formatDuration, localDate } from "../basics/time";
import type { Hop, Item, Trip } from "../trip";
import { MAP_SOURCE } from "../facts/venue";
import { offsetOf } from "../basics/zoned-time";

const A_MONDAY = "2024-01-01";

export const BASES: Record<Item["basis"], string> = {
  estimate: "Estimated by the planner; nothing is booked",
  offer: "Quoted by a provider; not booked yet",
  booked: "Booked by the traveller",
};

export const MODE_WORDS: Record<Hop["mode"], string> = {
  walk: "on foot",
  transit: "by public transport",
  bike: "by bike",
  taxi: "by taxi",
  car: "by car",
  train: "by train",
  bus: "by bus",
  ferry: "by ferry",
};

export const SMALL_PRINT =
  "Times are local to each place. Prices are for the whole party. An estimate is not a real flight, fare or room, and opening hours change: check before you travel.";

/** Their licences ask for a link wherever their data is shown. */
const CREDITS = [
  { name: "Wikivoyage", url: "https://en.wikivoyage.org/wiki/Wikivoyage:Copyleft" },
  { name: "OpenStreetMap", url: "https://www.openstreetmap.org/copyright" },
  { name: "Transitous", url: "https://transitous.org/sources/" },
  { name: "Open-Meteo", url: "https://open-meteo.com/" },
];

export function sourcesOf(trip: Trip): { source: string; url?: string }[] {
  const sourced = [...trip.items, ...(trip.days ?? []).flatMap((day) => day.weather ?? [])];
  const located = trip.items.some(({ place }) => place?.isFromMap) ? [MAP_SOURCE] : [];
  return [...new Set([...sourced.map(({ source }) => source), ...located])].map((source) => ({
    source,
    url: CREDITS.find(({ name }) => source.includes(name))?.url,
  }));
}

export const STEP_FREE_WORDS = { yes: "Yes", partly: "Partly", no: "No", unknown: "Unknown" };

/** A holiday that moves is named only for the year of `date`. */
function formatClosedDates(closedDates: string[], locale: string, date?: string): string[] {
  const format = (day: string) =>
    formatDay(day.padStart(10, "2024-"), locale, { day: "numeric", month: "short" });
  const isMovable = (closed: string) => /^\d{4}/.test(closed);
  return [
    ...closedDates
      .filter((closed) => !isMovable(closed) || (date && closed.startsWith(date.slice(0, 4))))
      .map((closed) => closed.split("..").map(format).join(" to ")),
    ...(!date && closedDates.some(isMovable) ? ["some movable holidays"] : []),
  ];
}

export function formatOpening(
  { opens, closes, closedOn = [], months = [], closedDates = [] }: Opening,
  locale: string,
  date?: string,
): string {
  const weekdays = closedOn.map((day) =>
    formatDay(addDays(A_MONDAY, weekdaySchema.options.indexOf(day)), locale, { weekday: "long" }),
  );
  const season = months.map((month) =>
    formatDay(`2024-${String(month).padStart(2, "0")}-01`, locale, { month: "short" }),
  );
  const closed = [...weekdays, ...formatClosedDates(closedDates, locale, date)];
  const facts = [
    opens && `Opens ${formatTime(opens, locale)}`,
    closes && `Closes ${formatTime(closes, locale)}`,
    closed.length > 0 && `Closed ${closed.join(", ")}`,
    season.length > 0 && `Only in ${season.join(", ")}`,
  ];
  return facts.filter(Boolean).join(" · ") || "Unknown";
}

/** The hotel's own hour, where the traveller comes later than that or leaves earlier. */
export function formatDeskHour({ item, phase, time }: Entry, locale: string): string | undefined {
  if (time === item[phase] || item.guessed?.includes(phase)) return undefined;
  const date = localDate(time) === localDate(item[phase]) ? "" : ` on ${formatDay(item[phase], locale)}`;
  return `booked ${phase === "start" ? "from" : "until"} ${formatTime(item[phase], locale)}${date}`;
}

export function formatEnding(entry: Entry, locale: string): string {
  const { item } = entry;
  if (item.kind === "stay") {
    const name = (item.basis !== "booked" && item.place?.name) || item.title;
    return ["Check out", name, formatDeskHour(entry, locale)].filter(Boolean).join(" · ");
  }
  return `${isLeg(item) ? "Arrive" : "Ends"} · ${(item.to ?? item.place)?.name ?? item.title}`;
}

/** How a sentence names an item. An estimate's title describes it: "Morning flight to Rome, about 2 h 35". */
export function mentionOf(item: Item): string {
  if (item.basis !== "estimate") return item.title;
  if (item.joiner) return item.title.replace(/, (over )?about .*/, "");
  if (item.kind === "stay") return item.title.replace(/^\d+ nights?/, "the stay");
  return isLeg(item)
    ? `the ${item.title.replace(/^./, (initial) => initial.toLowerCase()).replace(/, (over )?about .*/, "")}`
    : item.title;
}

export function formatClockChange({ start, end }: Item): string | undefined {
  const minutes = offsetOf(end) - offsetOf(start);
  return minutes === 0
    ? undefined
    : `Clocks go ${minutes > 0 ? "forward" : "back"} ${formatDuration(Math.abs(minutes))}`;
}
