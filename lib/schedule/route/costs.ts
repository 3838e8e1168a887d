import { destinationFor } from "@/lib/atlas/guide/guide";
import { codes } from "@/lib/atlas/codes";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import type { Place } from "@/lib/trip/basics/values";

/** An index into the guide's cost bands. */
export type Standard = 0 | 1 | 2;
export const STANDARD_NAMES = ["budget", "mid-range", "comfortable"] as const;

/** Model-written: what travel costs in each country, against southern Europe. Elsewhere it is `OTHER_LEVEL`. */
const LEVELS: [number, Set<string>][] = [
  [1.9, codes("CH IS MC BM KY BL LI MV SC PF TC VG AI GL")],
  [1.5, codes("US NO DK IE LU SG IL BS BB AG VI AW FO SJ")],
  [1.25, codes("GB FR NL BE DE AT SE FI CA AU NZ HK MO AE QA KW PR LC SX MF CW GP MQ NC GU JE GG IM GI CK")],
  [1, codes("IT ES PT GR HR SI MT CY JP KR SA BH OM EE CZ AD SM VA CR UY JM FJ MU RE BZ")],
  [0.75, codes("PL HU SK LV LT ME TW MX CL AR PA DO JO TR CN ZA NA BW KE TZ RO RU LB CU CV")],
  [0.4, codes("IN NP BD PK LK VN LA KH MM ID EG BO NI UZ KG TJ MG ET")],
];
const OTHER_LEVEL = 0.55;
/** US dollars at level 1. */
const BANDS = { room: [65, 125, 240], food: [28, 52, 100], transport: [7, 13, 32] } as const;

/** What a budget, a middling and a comfortable safari camp cost, as multiples of the middling one. */
const CAMP_BANDS = [0.4, 1, 2.2] as const;

export const costLevel = (country: string) =>
  LEVELS.find(([, list]) => list.has(country))?.[0] ?? OTHER_LEVEL;

/** US dollars: a double room for a night, and food and local transport for one adult for a day. */
export function dailyCosts(place: Place, standard: Standard) {
  const destination = destinationFor(place);
  const { room, food, transport } = destination?.costs ?? BANDS;
  const level = destination ? 1 : costLevel(place.country);
  const camp = destination ? undefined : reserveAt(place);
  return {
    room: camp ? camp.roomUsd * CAMP_BANDS[standard] : room[standard] * level,
    food: food[standard] * level,
    transport: transport[standard] * level,
    isGuided: destination !== undefined,
  };
}
