/** The quickest way along the listed roads. */
import { type Junction, junctions, type Road } from "@/lib/atlas/roads/network";
import { type Coordinates, distanceKm, isWithinKm } from "@/lib/trip/basics/geo";

/** Further than this from a junction, a place is not on the listed roads. */
const SLIP_ROAD_KM = 60;
/** A point this near to a junction is in the junction's own town. */
const IN_TOWN_KM = 4;
const MOST_SLIP_ROADS = 3;

/** A point of a drive, with the minutes at the wheel from its start. */
export type Milestone = Coordinates & { minutes: number; junction?: Junction };
/** `open` is the season of a pass that it crosses. */
export type Course = { milestones: Milestone[]; minutes: number; isRemote: boolean; open?: Road["open"] };

type Estimate = (from: Coordinates, to: Coordinates) => number | undefined;

function slipRoads(point: Coordinates, estimate: Estimate): Map<Junction, number> {
  const near = junctions()
    .filter((junction) => isWithinKm(point, junction, SLIP_ROAD_KM))
    .map((junction) => ({ junction, km: distanceKm(point, junction) }))
    .sort((a, b) => a.km - b.km);
  // Join the roads only at junctions about as near as the nearest, or the estimate would cut across what they go round.
  const reach = 2 * (near[0]?.km ?? 0) + IN_TOWN_KM;
  return new Map(
    near
      .filter(({ km }) => km <= reach)
      .slice(0, MOST_SLIP_ROADS)
      .flatMap(({ junction, km }) => {
        const minutes = km < IN_TOWN_KM ? km : estimate(point, junction);
        return minutes === undefined ? [] : [[junction, minutes] as const];
      }),
  );
}

/** By Dijkstra's search. `estimate` times the stretch between each end and the roads. `month` rules out shut passes. */
export function courseByRoads(
  from: Coordinates,
  to: Coordinates,
  estimate: Estimate,
  month?: number,
): Course | undefined {
  const exits = slipRoads(to, estimate);
  if (exits.size === 0) return undefined;
  type Reached = { junction: Junction; minutes: number; last?: Reached; open?: Road["open"] };
  const queue: Reached[] = [...slipRoads(from, estimate)].map(([junction, minutes]) => ({
    junction,
    minutes,
  }));
  const settled = new Set<Junction>();
  let best: { last: Reached; minutes: number } | undefined;
  for (;;) {
    const here = queue.sort((a, b) => b.minutes - a.minutes).pop();
    if (!here || (best && here.minutes >= best.minutes)) break;
    if (settled.has(here.junction)) continue;
    settled.add(here.junction);
    const whole = here.minutes + (exits.get(here.junction) ?? Infinity);
    if (whole < (best?.minutes ?? Infinity)) best = { last: here, minutes: whole };
    for (const { to: junction, minutes, open } of here.junction.roads)
      if (!settled.has(junction) && !(open && month && (month < open[0] || month > open[1])))
        queue.push({ junction, minutes: here.minutes + minutes, last: here, open: open ?? here.open });
  }
  // Two places by one junction have no listed road between them.
  if (!best?.last.last) return undefined;
  const passed: Reached[] = [];
  for (let at: Reached | undefined = best.last; at; at = at.last) passed.unshift(at);
  return {
    milestones: [
      { lat: from.lat, lon: from.lon, minutes: 0 },
      ...passed.map(({ junction, minutes }) => ({ lat: junction.lat, lon: junction.lon, minutes, junction })),
      { lat: to.lat, lon: to.lon, minutes: best.minutes },
    ],
    minutes: best.minutes,
    isRemote: passed.every(({ junction }) => junction.isRemote),
    open: best.last.open,
  };
}
