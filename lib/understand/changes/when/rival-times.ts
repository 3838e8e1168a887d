import { daysBetween } from "@/lib/trip/basics/time";
import { meaningOf, type MeaningOf, type Token } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import type { DateMention } from "./date-mentions";

const SOUTHERN_SEASONS_LATITUDE = -12;

const hasDates = phrase("<date>|<range>");

/** Of periods that overlap, the shortest: "in December, over Christmas". Between ones that lie apart, it asks. */
export function choosePeriod(reading: Reading): MeaningOf<"period"> | undefined {
  const { origin, stops } = reading.brief;
  // A season is the traveller's own, where we know whose that is.
  const isSouthern = ((origin ?? stops[0]?.place)?.lat ?? 0) < SOUTHERN_SEASONS_LATITUDE;
  const said = reading.having("go", "be", "arrive").flatMap(({ token }) => {
    const meaning = meaningOf(token, "period");
    if (!meaning) return [];
    const period = (isSouthern && meaning.inTheSouth) || meaning.period;
    if (period !== meaning.period)
      reading.assume(`I took “${token.text}” to be that of the southern hemisphere.`);
    return [{ ...period, meaning: { ...meaning, period }, text: token.text, token }];
  });
  const [shortest] = said.toSorted((a, b) => daysBetween(a.from, a.to) - daysBetween(b.from, b.to));
  if (!shortest) return undefined;
  const apart = said.filter(
    ({ from, to }) => daysBetween(shortest.to, from) > 1 || daysBetween(to, shortest.from) > 1,
  );
  if (apart.length === 0) return shortest.meaning;
  if (hasDates(reading)) return said[0]?.meaning;
  askWhich(
    reading,
    said.map(({ token }) => token),
  );
  return undefined;
}

/** Two ranges for a trip with one stop cannot both be its dates. Returns whether it had to ask. */
export function askBetweenRanges(reading: Reading, mentions: DateMention[]): boolean {
  const starts = mentions.filter(({ ranged, role }) => ranged && role === "depart");
  const areRivals =
    reading.brief.stops.length < 2 &&
    new Set(starts.filter(({ day, token }) => day.day && token.role === "go").map(({ day }) => `${day.day}`))
      .size > 1;
  if (!areRivals || reading.doubts.length > 0) return false;
  askWhich(
    reading,
    starts.map(({ token }) => token),
  );
  return true;
}

function askWhich(reading: Reading, times: Token[]): void {
  reading.doubt({
    about: "date",
    text: "You mention more than one time. Which shall I plan for?",
    choices: [...new Set(times.map(({ text }) => text))].slice(0, 5),
    gap: { start: times[0]?.start ?? 0, end: times.at(-1)?.end ?? 0 },
  });
}
