import { findCountry } from "@/lib/atlas/countries";
import type { Brief } from "@/lib/trip/brief";
import type { Link } from "@/lib/trip/values";
import { listOf } from "@/lib/trip/words";

/** The airlines' own database of entry rules. The rules turn on a passport, which we do not know. */
const TRAVEL_CENTRE = "https://www.iatatravelcentre.com/";

/** Where to check passport, visa and health rules, on a trip that crosses a border. */
export function entryLinks({ origin, stops, alreadyThere }: Brief): Link[] {
  const home = (alreadyThere ? stops[0]?.place : origin)?.country;
  const abroad = new Set(stops.map(({ place }) => place.country).filter((country) => country !== home));
  if (abroad.size === 0) return [];
  const names = [...abroad].map((code) => findCountry(code)?.name ?? code);
  const where = names.length > 3 ? `all ${names.length} countries` : listOf(names);
  return [{ label: `Check entry rules for ${where}`, url: TRAVEL_CENTRE }];
}
