/** What anyone can do at a stop whose sights are not known. Each says no more than the map does. */
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import type { Brief } from "@/lib/trip/brief";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Item } from "@/lib/trip/trip";
import { crossesBarrier } from "@/lib/atlas/roads/barriers";
import { dayWalk, plain } from "../purpose/outings";
import { isCoastal, purposeAt } from "../purpose/purpose-at";
import { terrainBetween } from "../route/ways/land/terrain";
import { pointOf } from "../route/ways/way";
import type { Candidate } from "./candidates";
import { townsAt } from "../route/road-trip/main-roads";
import { isOverland } from "../route/ways/land/overland";

const TOWNS = { fromKm: 12, toKm: 60, prominence: 4.7, most: 3 };
const SOURCE = "Time kept by the planner, which knows no sights here";
const IN_TOWN_KM = 3;

const MINUTES = { lookRound: 120, sea: 180, walk: 180 };

/** Whether an item is one of these generic outings, which reserve time and are no real sight. */
export const isOpenOuting = ({ source }: Pick<Item, "source">) => source === SOURCE;

export function openOutings(place: Place, borrowed: Sight[], brief: Brief): Candidate[] {
  if (brief.atHome || purposeAt(place, brief)) return [];
  const [{ name }, at] = [place, pointOf(place)];
  const lookRound = plain(`A look round ${name}`, at, `what to see in ${name}`, {
    minutes: MINUTES.lookRound,
    tags: [],
    source: SOURCE,
    why: "Ask at your stay or the tourist office what is worth seeing, and add it to a day.",
  });
  const sea = plain("Time by the sea", at, `beaches and coast paths near ${name}`, {
    minutes: MINUTES.sea,
    tags: ["beaches"],
    daylight: true,
    source: SOURCE,
    why: "A beach, the harbour or a coast path, as the weather suits.",
  });
  return [
    ...(borrowed.some((sight) => sight.name === name || isWithinKm(place, sight, IN_TOWN_KM))
      ? []
      : [lookRound]),
    ...(terrainBetween(place, place).slowness > 1
      ? [dayWalk(at, { minutes: MINUTES.walk, source: SOURCE })]
      : []),
    ...(isCoastal(place) ? [sea] : []),
  ];
}

/** The best-known towns an easy way off, of which the atlas has only the names. */
export const townsNear = (place: Place) =>
  townsAt(place)
    .filter(
      ({ place: town, prominence }) =>
        prominence >= TOWNS.prominence &&
        town.country === place.country &&
        isWithinKm(place, town, TOWNS.toKm) &&
        !isWithinKm(place, town, TOWNS.fromKm) &&
        isOverland(place, town) &&
        !crossesBarrier(place, town),
    )
    .sort((a, b) => b.prominence - a.prominence)
    .slice(0, TOWNS.most)
    .map((town) => town.place.name);
