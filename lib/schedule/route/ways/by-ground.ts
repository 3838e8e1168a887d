import { codes } from "@/lib/atlas/codes";
import { FERRIES, type Port } from "@/lib/atlas/transport/ferries";
import { distanceKm } from "@/lib/trip/basics/geo";
import { notice } from "@/lib/trip/notices/notice";
import { byRail } from "./by-rail";
import { byRoad, LOCAL_KM } from "./by-road";
import { isBorderClosed, isOverland, seaKm } from "./land/overland";
import { landOf } from "./land/land-masses";
import { spotAt } from "./spots";
import { doorToDoor, least, minutesOf, only, roundMinutes, type Spot, type Step, type Way } from "./way";

/** A port or station this near is simply where one sets out from. */
export const DOORSTEP_KM = 3;
/** Where even middling journeys are made by car, for want of much else. */
const CAR_COUNTRIES = codes("US CA AU NZ ZA NA BW IS OM AE SA");
/** Where ferries join most neighbouring islands. */
const ARCHIPELAGOS = codes("GR HR TH PH ID MV FJ SC");
const FERRY_KMH = 35;
const TROPICS = 30;
/** How far people go by land to and from a ferry: much further if they have asked not to fly. */
const MOST_LAND_KM = { usual: 900, asked: 2200 };

type Preference = "car" | "train" | undefined;

/** By train unless the road is much quicker. */
function overLand(from: Spot, to: Spot, prefer?: Preference): Step | undefined {
  if (!isOverland(from, to) && prefer === "car") return undefined;
  const km = distanceKm(from, to);
  const drives = prefer === "car" || (!prefer && km >= LOCAL_KM && CAR_COUNTRIES.has(from.country));
  const road = byRoad(from, to, drives ? "car" : km < LOCAL_KM ? "transit" : "bus");
  const rail = prefer === "car" || km < (prefer ? 5 : 20) ? undefined : byRail(from, to);
  if (!rail || !road) return rail ?? road;
  return rail.minutes <= (prefer ? 2.5 : 1.25) * road.minutes + (prefer ? 120 : 25) ? rail : road;
}

const ferry = (from: Spot, to: Spot, minutes: number): Step => ({
  mode: "ferry",
  from,
  to,
  minutes: roundMinutes(minutes),
  boarding: minutes > 90 ? 45 : 25,
  alighting: 10,
  notices: [notice("leg.sailings")],
  offSeason:
    Math.abs(from.lat) < TROPICS
      ? undefined
      : { months: from.lat > 0 ? [11, 3] : [5, 9], notice: notice("leg.winter-sailings") },
});

const ports = new Map<Port, Spot>();

function portAt(port: Port): Spot {
  const [name, lat, lon] = port;
  const spot = ports.get(port) ?? spotAt({ name, lat, lon });
  ports.set(port, spot);
  return spot;
}

function overListedFerry(from: Spot, to: Spot, prefer: Preference): Way | undefined {
  const km = distanceKm(from, to);
  const stretch = (a: Spot, b: Spot) => {
    if (distanceKm(a, b) < DOORSTEP_KM) return [];
    const step = isOverland(a, b) ? overLand(a, b, prefer) : undefined;
    return step && [step];
  };
  const crossings = FERRIES.flatMap(([a, b, minutes]) => [
    { near: a, far: b, minutes },
    { near: b, far: a, minutes },
  ])
    .map((crossing) => {
      const [near, far] = [crossing.near, crossing.far].map(([, lat, lon]) => ({ lat, lon }));
      return { ...crossing, landKm: distanceKm(from, near ?? from) + distanceKm(far ?? to, to) };
    })
    .filter(({ landKm }) => landKm < Math.min(MOST_LAND_KM[prefer ? "asked" : "usual"], 1.3 * km + 25));
  const ways = crossings
    .toSorted((a, b) => a.landKm + a.minutes - b.landKm - b.minutes)
    .slice(0, 8)
    .flatMap(({ near, far, minutes }): Way[] => {
      const [a, b] = [portAt(near), portAt(far)];
      if (!isOverland(from, a) || !isOverland(b, to)) return [];
      const [before, after] = [stretch(from, a), stretch(b, to)];
      // Between two points on one land mass, take only a ferry whose ports are also on one land mass, as a short cut.
      if (!before || !after || (landOf(a) !== landOf(b) && isOverland(from, to))) return [];
      return [
        { before, main: ferry(before.length > 0 ? a : from, after.length > 0 ? b : to, minutes), after },
      ];
    });
  return least(ways, doorToDoor);
}

/** A crossing that no table lists: one step, which takes in the roads to and from its ports. */
export function unlistedCrossing(from: Spot, to: Spot): Step {
  const wet = seaKm(from, to);
  const minutes = 20 + (wet / FERRY_KMH) * 60 + (distanceKm(from, to) - wet) * 1.3;
  return {
    ...ferry(from, to, minutes),
    notices: [notice("leg.unknown-crossing")],
  };
}

/** Without flying: over land, or with one ferry. */
export function byGround(from: Spot, to: Spot, prefer?: Preference): Way | undefined {
  const step = overLand(from, to, prefer);
  const isShortCut = step && (seaKm(from, to) < 25 || (prefer === "train" && step.mode === "train"));
  const listed = isShortCut ? undefined : overListedFerry(from, to, prefer);
  if (step) return listed && doorToDoor(listed) < 0.8 * minutesOf([step]) ? listed : only(step);
  if (listed || from.country !== to.country || isBorderClosed(from, to)) return listed;
  const wet = seaKm(from, to);
  const isNarrow = wet > 0 && wet < (ARCHIPELAGOS.has(from.country) ? 140 : 45) && distanceKm(from, to) < 250;
  return isNarrow || distanceKm(from, to) < 25 ? only(unlistedCrossing(from, to)) : undefined;
}
