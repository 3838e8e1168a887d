import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { timesIn } from "./times";

const NUMBERED = /(?<=^|[,;→] |\bthen )([1-9]|1\d|2[0-3]) (\p{L}[^,;→]*)/gu;
const THING_TO_DO =
  /^(?:\p{Lu}\p{Ll}|(?:breakfast|brunch|lunch|dinner|supper|coffee|check[- ]?(?:in|out))\b|(?:train|bus|ferry|flight|fly|drive|walk) (?:to|home|back)\b)/u;
/** The number is a house's, a date's or a count. */
const NO_HOUR =
  /^(?:Rue|Via|Calle|Avenue|January|February|March|April|May|June|July|August|September|October|November|December)\b|\b(?:Street|St|Road|Rd|Avenue|Ave|tickets|stops|nights?|days?)\b/i;

const isHour = (whole: string, rest: string) =>
  THING_TO_DO.test(rest) &&
  !NO_HOUR.test(rest) &&
  timesIn(whole, 0).start === undefined &&
  !sightsCalled(whole)
    .flat()
    .some(({ sight }) => /^\d/.test(sight.name));

/** In a day that is told by the clock, "9 Louvre, 12 lunch" gives hours. A lone number does not, nor does "1 Louvre, 2 Orsay". */
export function withBareHoursMarked(lines: string[]): string[] {
  const hours = lines.flatMap((line) =>
    [...line.matchAll(NUMBERED)].flatMap(([whole, hour, rest = ""]) =>
      isHour(whole, rest) ? Number(hour) : [],
    ),
  );
  const isCounted = hours.length > 1 && hours.every((hour, at) => hour === at + 1);
  const isByTheClock = hours.length > 1 || lines.some((line) => timesIn(line, 0).start !== undefined);
  if (isCounted || !isByTheClock) return lines;
  return lines.map((line) =>
    line.replace(NUMBERED, (whole, hour: string, rest: string) =>
      isHour(whole, rest) ? `${hour} o'clock ${rest}` : whole,
    ),
  );
}
