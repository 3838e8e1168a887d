import { Temporal } from "temporal-polyfill";
import { fold } from "@/lib/trip/basics/fold";
import type { Brief } from "@/lib/trip/brief";
import { daysBetween } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";
import type { Read } from "./requests";

/** The queries are all set in March 2022. */
const NOW = Temporal.ZonedDateTime.from("2022-02-01T09:00[America/New_York]");
const LENGTHS = [3, 5, 7];

/**
 * The queries come without labels, so a brief is held to what the text shows and the set guarantees:
 * 3, 5 or 7 days in March, the dollar figure as the budget, and only US places that the text names.
 */
function isSound(query: string, { origin, stops, departDate, returnDate, budget }: Brief): boolean {
  const figure = /\$\s?([\d,]*\d)/.exec(query)?.[1]?.replaceAll(",", "");
  const isNamed = ({ name, country }: Place) =>
    ["US", "PR", "VI"].includes(country) && fold(query).includes(fold(name).split(" ")[0] ?? "");
  return (
    !!departDate?.startsWith("2022-03") &&
    !!returnDate &&
    LENGTHS.includes(daysBetween(departDate, returnDate) + 1) &&
    budget?.amount === Number(figure) &&
    stops.length <= 1 &&
    [origin, stops[0]?.place].every((place) => !place || isNamed(place))
  );
}

export async function judgeQueries(queries: string[], read: Read): Promise<string> {
  let [complete, open] = [0, 0];
  for (const query of queries) {
    const brief = await read(query, NOW);
    if (!brief || !isSound(query, brief)) continue;
    if (brief.origin && brief.stops.length > 0) complete++;
    else open++;
  }
  const share = ((100 * (complete + open)) / queries.length).toFixed(1);
  return `TravelPlanner: ${queries.length} queries, ${share}% sensible: ${complete} complete briefs, ${open} that leave a place to be asked about`;
}
