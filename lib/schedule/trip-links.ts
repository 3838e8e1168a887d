import { findCountry } from "@/lib/atlas/countries";
import type { Brief } from "@/lib/trip/brief";
import type { LiveData } from "@/lib/trip/facts/live-data";
import type { Link } from "@/lib/trip/basics/values";
import { listOf } from "@/lib/trip/wording/words";
import { sightsFor } from "./sights";

/** The airlines' own database of entry rules. */
export const TRAVEL_CENTRE = "https://www.iatatravelcentre.com/";

export const isEntryLink = ({ url }: Link) => url === TRAVEL_CENTRE;

/** Where to check passport, visa and health rules, on a trip that crosses a border. */
function entryLinks({ origin, stops, alreadyThere }: Brief): Link[] {
  const home = (alreadyThere ? stops[0]?.place : origin)?.country;
  const abroad = new Set(stops.map(({ place }) => place.country).filter((country) => country !== home));
  if (abroad.size === 0) return [];
  const names = [...abroad].map((code) => findCountry(code)?.name ?? code);
  const where = names.length > 3 ? `all ${names.length} countries` : listOf(names);
  return [{ label: `Check entry rules for ${where}`, url: TRAVEL_CENTRE }];
}

/** The entry rules first; then, for each stop whose sights we do not know, somewhere to read up on them. */
export function tripLinks(brief: Brief, live?: LiveData): Link[] {
  const unknown = brief.stops.filter(({ place }) => sightsFor(place, live, brief.advice).sights.length === 0);
  return [
    ...entryLinks(brief),
    ...[...new Set(unknown.map(({ place }) => place.name))].map((name) => ({
      label: `What to see in ${name}`.slice(0, 200),
      url: `https://en.wikivoyage.org/w/index.php?search=${encodeURIComponent(name)}`,
    })),
  ];
}
