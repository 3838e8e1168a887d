import { NETWORKS, RAILLESS } from "@/lib/atlas/transport/rail-networks";
import { distanceKm } from "@/lib/trip/basics/geo";
import { notice } from "@/lib/trip/notices/notice";
import { landOf } from "./land/land-masses";
import { isBorderClosed, isOverland, overlandKm, patchAt } from "./land/overland";
import { terrainBetween } from "./land/terrain";
import { railMap, type Station } from "./rail-map";
import { least, roundMinutes, type Spot, type Step } from "./way";

const CHANGE_MINUTES = 25;
/** A station this near is the place's own. */
const OWN_STATION_KM = 20;
/** How far an ordinary train may go to reach a listed line, and to how many of its stations. */
const REACH = { km: 300, stations: 5 };
/** What getting out of one town and into the other adds to an ordinary train. */
const START_MINUTES = 12;

type Reach = { minutes: number; changes: number; fastMinutes: number };

function networkOf(spot: Spot) {
  const network = NETWORKS.find((speeds) => spot.country in speeds);
  return network && railMap().lands.has(landOf(spot)) && !patchAt(RAILLESS, spot) ? network : undefined;
}

function ordinaryMinutes(from: Spot, to: Spot): number | undefined {
  const network = networkOf(from);
  const km = network && network === networkOf(to) ? overlandKm(from, to) : undefined;
  if (!network || km === undefined) return undefined;
  const speed = ((network[from.country] ?? 0) + (network[to.country] ?? 0)) / 2;
  return (
    START_MINUTES +
    (km / speed) * 60 * terrainBetween(from, to).slowness +
    (from.country === to.country ? 0 : CHANGE_MINUTES)
  );
}

function stationsFrom(spot: Spot): Map<Station, Reach> {
  const near = railMap()
    .stations.filter((station) => Math.abs(station.lat - spot.lat) < 3)
    .map((station) => ({ station, km: distanceKm(spot, station) }))
    .filter(({ km }) => km < REACH.km)
    .toSorted((a, b) => a.km - b.km)
    .slice(0, REACH.stations);
  return new Map(
    near.flatMap(({ station, km }, rank): [Station, Reach][] => {
      if (rank === 0 && km < OWN_STATION_KM && isOverland(spot, station) && !patchAt(RAILLESS, spot))
        return [[station, { minutes: 2 * Math.max(0, km - 6), changes: 0, fastMinutes: 0 }]];
      const minutes = ordinaryMinutes(spot, station);
      return minutes === undefined
        ? []
        : [[station, { minutes: minutes + CHANGE_MINUTES, changes: 1, fastMinutes: 0 }]];
    }),
  );
}

/** The quickest way that uses a listed line, by Dijkstra's search. */
function overLines(from: Spot, to: Spot): Reach | undefined {
  const [starts, exits] = [stationsFrom(from), stationsFrom(to)];
  const arrivals = new Map<Station, Reach>();
  const open = new Set<Station>();
  const board = (station: Station, reach: Reach) => {
    for (const { to: next, minutes, highSpeed } of station.trains) {
      if (reach.minutes + minutes >= (arrivals.get(next)?.minutes ?? Infinity)) continue;
      const fastMinutes = reach.fastMinutes + (highSpeed ? minutes : 0);
      arrivals.set(next, { minutes: reach.minutes + minutes, changes: reach.changes, fastMinutes });
      open.add(next);
    }
  };
  if (exits.size > 0) for (const [station, reach] of starts) board(station, reach);
  let best: Reach | undefined;
  for (;;) {
    const station = least([...open], (candidate) => arrivals.get(candidate)?.minutes ?? 0);
    const reach = station && arrivals.get(station);
    if (!station || !reach || (best && reach.minutes >= best.minutes)) return best;
    open.delete(station);
    const exit = exits.get(station);
    if (exit && reach.minutes + exit.minutes < (best?.minutes ?? Infinity))
      best = { ...reach, minutes: reach.minutes + exit.minutes, changes: reach.changes + exit.changes };
    board(station, { ...reach, minutes: reach.minutes + CHANGE_MINUTES, changes: reach.changes + 1 });
  }
}

export function byRail(from: Spot, to: Spot): Step | undefined {
  if (isBorderClosed(from, to)) return undefined;
  const listed = overLines(from, to);
  // A listed line's own time beats a guess from the distance.
  const ordinary = listed?.changes === 0 ? undefined : ordinaryMinutes(from, to);
  const usesLines = listed !== undefined && listed.minutes <= (ordinary ?? Infinity);
  const minutes = usesLines ? listed.minutes : ordinary;
  if (minutes === undefined) return undefined;
  const crossesChannel =
    (from.country === "GB") !== (to.country === "GB") && ![from.country, to.country].includes("IE");
  const notices = [
    usesLines && listed.changes > 0 && notice("leg.changes", { changes: listed.changes }),
    !usesLines && minutes > 100 && notice("leg.may-change"),
    crossesChannel && notice("leg.eurostar"),
    usesLines && listed.fastMinutes > 0 && from.country === "JP" && notice("leg.shinkansen"),
  ].flatMap((told) => told || []);
  return {
    mode: "train",
    from,
    to,
    minutes: roundMinutes(minutes),
    boarding: crossesChannel ? 90 : from.country === "CN" ? 60 : 30,
    alighting: 20,
    highSpeed: usesLines && listed.fastMinutes > minutes / 2,
    notices,
  };
}
