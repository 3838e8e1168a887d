import { codes } from "@/lib/atlas/codes";
import { crossesBarrier, wayRound } from "@/lib/atlas/roads/barriers";
import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import { notice } from "@/lib/trip/notices/notice";
import { DAY_MINUTES } from "@/lib/trip/basics/time";
import { along } from "./land/grid";
import { overlandLine } from "./land/overland";
import { type Course, courseByRoads } from "./land/roads";
import { terrainBetween } from "./land/terrain";
import { roundMinutes, type Spot, type Step } from "./way";

/** Roads wind more than the shortest line over land. */
const WINDING = 1.2;
/** Nearer than this is a ride across town. */
export const LOCAL_KM = 45;
export const COACH_SLOWNESS = 1.15;
export const LONGEST_DRIVE_MINUTES = 11 * 60;
const TOWN_MINUTES = 8;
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
  return TOWN_MINUTES + Math.min(road, 25) * 0.7 + (road / speed) * 60 * slowness;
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

/** How many times longer than our guess the listed roads may take, before a road that is not listed is likelier. */
const LISTED_WITHIN = { remote: 2.6, farAndRemote: 1.4, elsewhere: 1.2 };
/** Over this many minutes, even remote country has more roads than are listed. */
const REMOTE_MINUTES = 6 * 60;
const MILESTONE_DEGREES = 0.25;

function guessedCourse(from: Spot, to: Spot): Course | undefined {
  const line = overlandLine(from, to);
  if (!line) return undefined;
  const pass = line.bends.length === 0 ? wayRound(from, to) : undefined;
  const length = pass ? distanceKm(from, pass) + distanceKm(pass, to) : line.km;
  const minutes = drivingMinutes(length, from, to, terrainBetween(from, to).slowness);
  const bends: Coordinates[] = [from, ...(pass ? [pass] : line.bends), to];
  const points = bends.flatMap((bend, at) =>
    along(bend, bends[at + 1] ?? bend, MILESTONE_DEGREES).slice(0, at + 1 < bends.length ? -1 : 1),
  );
  let km = 0;
  const kms = points.map((point, at) => (km += distanceKm(points[at - 1] ?? point, point)));
  const milestones = points.map(({ lat, lon }, at) => ({
    lat,
    lon,
    minutes: (minutes * (kms[at] ?? 0)) / (km || 1),
  }));
  return { milestones, minutes, isRemote: false };
}

/** Where a drive goes and how long it takes: along the listed roads where they serve, and otherwise by the distance. */
export function courseBetween(from: Spot, to: Spot, month?: number): Course | undefined {
  const guessed = guessedCourse(from, to);
  if (!guessed) return undefined;
  // A long drive loses little by going round a barrier's end.
  const isBarred = guessed.minutes < REMOTE_MINUTES && crossesBarrier(from, to);
  if (!isBarred && distanceKm(from, to) < LOCAL_KM / 2) return guessed;
  const slipRoad = (end: Coordinates, junction: Coordinates) => {
    const spot = end === from ? from : to;
    const course = guessedCourse(spot, { ...spot, ...junction });
    return course && course.minutes - TOWN_MINUTES;
  };
  const listed = courseByRoads(from, to, slipRoad);
  const isShort = guessed.minutes < REMOTE_MINUTES;
  const country = !listed?.isRemote ? "elsewhere" : isShort ? "remote" : "farAndRemote";
  const most = isBarred && listed?.isRemote ? Infinity : guessed.minutes * LISTED_WITHIN[country];
  if (!listed || listed.minutes > most) return guessed;
  return (listed.open && month && courseByRoads(from, to, slipRoad, month)) || listed;
}

export function byRoad(
  from: Spot,
  to: Spot,
  mode: "car" | "bus" | "taxi" | "transit",
  month?: number,
): Step | undefined {
  const course = courseBetween(from, to, month);
  if (!course) return undefined;
  const { minutes, open } = course;
  const snow: [number, number] | undefined = open
    ? [open[1] + 1, open[0] - 1]
    : terrainBetween(from, to).snow;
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
