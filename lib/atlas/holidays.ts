import { fold } from "@/lib/trip/basics/fold";
import type { Place } from "@/lib/trip/basics/values";
import { atlasFile } from "./files";

export type Holiday = { date: string; name: string };

/** The source lacks these countries' movable religious holidays. */
const PARTLY_KNOWN = new Set(["IN", "TH"]);

const file = atlasFile("holidays");

/** Both dates included. Known until the third year after the atlas was compiled. */
export function publicHolidays(
  place: Pick<Place, "country" | "region">,
  from: string,
  to: string,
): Holiday[] {
  const ofState = file.find(`${place.country} ${fold(place.region ?? "")}`);
  return (ofState.length > 0 ? ofState : file.find(place.country))
    .map((entry) => ({ date: entry.slice(0, 10), name: entry.slice(11) }))
    .filter(({ date }) => date >= from && date <= to);
}

/** Whether an empty list may hide a holiday. */
export function holidaysAreIncomplete(country: string): boolean {
  return PARTLY_KNOWN.has(country) || file.find(country).length === 0;
}
