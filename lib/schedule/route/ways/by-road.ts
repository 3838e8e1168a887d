import { codes } from "@/lib/atlas/codes";
import { notice } from "@/lib/trip/notices/notice";
import { DAY_MINUTES } from "@/lib/trip/time";
import { overlandKm } from "./land/overland";
import { terrainBetween } from "./land/terrain";
import { roundMinutes, type Spot, type Step } from "./way";

/** Roads wind more than the shortest line over land. */
const WINDING = 1.2;
/** Nearer than this is a ride across town. */
export const LOCAL_KM = 45;
export const COACH_SLOWNESS = 1.15;
const LONGEST_DRIVE_MINUTES = 10 * 60;
const BORDER_MINUTES = 45;

// Model-written, like the other tables of this folder.
const MOTORWAYS =
  codes(`US CA AU AE SA QA KW OM BH DE FR ES PT IT NL BE LU AT DK SE PL CZ SK HU SI HR LT GB IE CH
  KR TW CN MY ZA NA BW CL AR TR GR RS FI IL`);
const SLOW_ROADS =
  codes(`IN NP BT BD LK MM LA KH VN ID PH PG TL PE BO EC CO GT HN NI CR SV HT JM MG ET KE TZ UG RW
  NG GH CM CD ME AL BA GE AM TJ KG`);
const SCHENGEN = codes(`AT BE BG CH CZ DE DK EE ES FI FR GR HR HU IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK
  MC SM VA AD`);
const COMMON_TRAVEL_AREA = codes("GB IE IM JE GG");

export const hasPassportControl = ({ country: a }: Spot, { country: b }: Spot) =>
  a !== b && ![SCHENGEN, COMMON_TRAVEL_AREA].some((area) => area.has(a) && area.has(b));

const speedIn = ({ country }: Spot) => (MOTORWAYS.has(country) ? 100 : SLOW_ROADS.has(country) ? 52 : 78);

/** At the wheel. The first kilometres are town streets. */
function drivingMinutes(km: number, from: Spot, to: Spot, slowness: number): number {
  const road = km * WINDING;
  const speed = (speedIn(from) + speedIn(to)) / 2;
  return 8 + Math.min(road, 25) * 0.7 + (road / speed) * 60 * slowness;
}

function overDays(from: Spot, to: Spot, minutes: number): Step {
  const days = Math.ceil(minutes / LONGEST_DRIVE_MINUTES);
  const daily = roundMinutes(minutes / days);
  const nights = days - 1;
  return {
    mode: "car",
    from,
    to,
    minutes: nights * DAY_MINUTES + daily,
    boarding: 0,
    alighting: 0,
    nights,
    notices: [notice("leg.long-drive", { minutes: daily })],
  };
}

const borderMinutes = (from: Spot, to: Spot) => (hasPassportControl(from, to) ? BORDER_MINUTES : 0);

/** A journey by car, given its time at the wheel. */
export function driveOf(from: Spot, to: Spot, atTheWheel: number): Step {
  const minutes = atTheWheel + borderMinutes(from, to);
  if (minutes > LONGEST_DRIVE_MINUTES) return overDays(from, to, minutes);
  return { mode: "car", from, to, minutes: roundMinutes(minutes), boarding: 0, alighting: 0 };
}

export function byRoad(from: Spot, to: Spot, mode: "car" | "bus" | "taxi" | "transit"): Step | undefined {
  const km = overlandKm(from, to);
  if (km === undefined) return undefined;
  const { slowness, snow } = terrainBetween(from, to);
  const minutes = drivingMinutes(km, from, to, slowness);
  const offSeason = snow && { months: snow, notice: notice("leg.snow") };
  if (mode === "car") return { ...driveOf(from, to, minutes), offSeason };
  const isShared = mode === "bus" || mode === "transit";
  return {
    mode,
    from,
    to,
    minutes: roundMinutes((minutes + borderMinutes(from, to)) * (isShared ? COACH_SLOWNESS : 1)),
    boarding: mode === "bus" ? 25 : 0,
    alighting: mode === "bus" ? 15 : 0,
    offSeason,
  };
}
