/** Where a road that is not listed is likely to run. Main roads join large towns, and a straight line misses them. */
import { townsAround } from "@/lib/atlas/find-places";
import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import { remembered } from "@/lib/trip/basics/remembered";
import { courseBetween } from "../ways/by-road";
import { along } from "../ways/land/grid";
import type { Course, Milestone } from "../ways/land/roads";
import type { Spot } from "../ways/way";

const LEAST_POPULATION = 45_000;
/** A shorter drive is not bent any further. */
const LEAST_MINUTES = 100;
/** How much longer a drive may get by one town: a share of it, and the minutes that an estimate allows for streets. */
const DETOUR = { share: 0.08, streets: 26 };
/** What the longest allowed detour takes off a town's score, which is the log10 of its population. */
const DETOUR_WEIGHT = 0.7;
/** Nearer to an end than this share of the way, a town is its suburb. */
const CLEAR_OF_ENDS = 0.15;
const SEARCH = { everyDegrees: 1.2, sidewaysDegrees: 1.2, wideFromKm: 250 };
const MOST_TRIED = 3;
const MOST_DEPTH = 3;

const around = remembered((key) => {
  const [lat = 0, lon = 0] = key.split(",").map(Number);
  return townsAround({ lat, lon });
});
export const townsAt = ({ lat, lon }: Coordinates) =>
  around(`${Math.floor(lat * 2) / 2},${Math.floor(lon * 2) / 2}`);

/** The large towns that lie nearly on the way, the likeliest first. */
function townsBetween(from: Spot, to: Spot): Spot[] {
  const km = distanceKm(from, to);
  const isDomestic = from.country === to.country;
  const isNorthSouth = Math.abs(from.lat - to.lat) > Math.abs(from.lon - to.lon);
  const sides = km > SEARCH.wideFromKm ? [-SEARCH.sidewaysDegrees, 0, SEARCH.sidewaysDegrees] : [0];
  const large = along(from, to, SEARCH.everyDegrees)
    .flatMap(({ lat, lon }) =>
      sides.flatMap((side) => townsAt(isNorthSouth ? { lat, lon: lon + side } : { lat: lat + side, lon })),
    )
    .filter(
      ({ population, place }) =>
        population >= LEAST_POPULATION && (!isDomestic || place.country === from.country),
    );
  return [...new Map(large.map((town) => [`${town.place.name} ${town.place.lat}`, town])).values()]
    .flatMap(({ place, population }) => {
      const legs = [distanceKm(from, place), distanceKm(place, to)] as const;
      const detour = ((legs[0] + legs[1]) / km - 1) / DETOUR.share;
      if (detour > 1 || Math.min(...legs) < CLEAR_OF_ENDS * km) return [];
      return { place, worth: Math.log10(population) - DETOUR_WEIGHT * detour };
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ place }) => place);
}

const scaled = (milestones: Milestone[], by: number, since = 0) =>
  milestones.map((stone) => ({ ...stone, minutes: since + stone.minutes * by }));

/** A course's milestones, bent through the large towns beside it. Its time stays, as that allows for bends already. */
export function byMainRoads(from: Spot, to: Spot, course: Course, depth = 0): Milestone[] {
  const { milestones, minutes } = course;
  if (depth >= MOST_DEPTH || minutes < LEAST_MINUTES || milestones.some(({ junction }) => junction))
    return milestones;
  for (const town of townsBetween(from, to).slice(0, MOST_TRIED)) {
    const [there, on] = [courseBetween(from, town), courseBetween(town, to)];
    if (!there || !on) continue;
    const bent = there.minutes + on.minutes;
    if (bent > minutes * (1 + DETOUR.share) + DETOUR.streets) continue;
    const by = minutes / bent;
    return [
      ...scaled(byMainRoads(from, town, there, depth + 1), by),
      ...scaled(byMainRoads(town, to, on, depth + 1), by, there.minutes * by).slice(1),
    ];
  }
  return milestones;
}
