/** Model-written: canyons, crests and lochs that no road crosses, each as a line of points that ends where a road gets by. */
import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import { listIn, positionIn, rowsIn } from "../table";

const BARRIERS = rowsIn(`
Grand Canyon | 36.12 -114.10, 35.77 -113.36, 36.39 -112.65, 36.11 -112.25, 36.10 -112.08, 36.09 -111.85, 36.70 -111.72
Lake Powell | 37.02 -111.35, 37.15 -110.92, 37.80 -110.45
High Sierra | 36.10 -118.30, 36.58 -118.30, 37.15 -118.65, 37.70 -119.20
Loch Carron | 57.36 -5.95, 57.35 -5.62, 57.40 -5.47
Jotunheimen | 61.45 8.00, 61.60 8.60
Tasmanian highlands | -41.80 145.90, -41.85 146.50
Southern Alps | -44.00 169.60, -43.60 170.10, -43.45 170.45, -43.00 171.35
Julian Alps | 46.43 13.74, 46.38 13.84, 46.27 13.74, 46.23 13.85, 46.22 13.98
Pennine Alps | 45.87 7.17, 45.97 7.66, 45.94 7.87, 46.25 8.03
Bernese Alps | 46.35 7.21, 46.38 7.53, 46.54 7.97, 46.56 8.34
Vanoise | 45.38 6.40, 45.33 6.70, 45.42 7.03
Graian Alps | 45.26 6.93, 45.45 7.13, 45.68 6.88
Écrins | 45.03 6.40, 44.92 6.36, 44.75 6.30, 44.60 6.15
Ötztal Alps | 46.83 10.51, 46.77 10.85, 46.90 11.10
Zillertal Alps | 47.00 11.51, 47.00 11.87, 47.09 12.20, 47.13 12.50
Karwendel | 47.39 11.27, 47.40 11.50, 47.44 11.72
Central Pyrenees | 42.81 -0.42, 42.69 0.00, 42.72 0.18
Maladeta | 42.71 0.21, 42.69 0.60, 42.64 0.76
Picos de Europa | 43.15 -5.03, 43.20 -4.82, 43.26 -4.63
Sierra Nevada of Granada | 37.02 -3.62, 37.05 -3.31, 37.11 -3.03
High Tatras | 49.23 19.62, 49.18 20.05, 49.27 20.26
White Mountains of Crete | 35.33 23.83, 35.29 24.03, 35.29 24.18
Accursed Mountains | 42.42 19.52, 42.48 19.82, 42.55 20.28
Cairngorms | 56.95 -4.10, 57.07 -3.67, 57.15 -3.25
Jostedalsbreen | 61.52 6.75, 61.70 7.05, 61.95 7.45
Hardangervidda | 59.85 6.95, 60.10 7.40, 60.38 7.55
Vatnajökull | 64.15 -18.40, 64.45 -16.80, 64.70 -15.30
Olympic Mountains | 47.65 -124.25, 47.80 -123.70, 47.80 -122.92
Tilarán | 10.50 -84.98, 10.38 -84.77, 10.20 -84.52
Drakensberg | -28.55 29.05, -29.05 29.35, -29.58 29.29
`).map(([, points]) => listIn(points).map(positionIn));

type Segment = [Coordinates, Coordinates];

const sideOf = ([a, b]: Segment, point: Coordinates) =>
  Math.sign((b.lon - a.lon) * (point.lat - a.lat) - (b.lat - a.lat) * (point.lon - a.lon));
const parts = (line: Segment, [a, b]: Segment) => sideOf(line, a) !== sideOf(line, b);

/** Nearly every barrier lies wholly to the east or the west of a way, which is quick to tell. */
const isBeside = ([a, b]: Segment, points: Coordinates[]) =>
  points.some(({ lon }) => lon >= Math.min(a.lon, b.lon)) &&
  points.some(({ lon }) => lon <= Math.max(a.lon, b.lon));

const barrierAcross = (way: Segment) =>
  BARRIERS.find(
    (points) =>
      isBeside(way, points) &&
      points.some((point, at) => {
        const stretch: Segment = [points[at - 1] ?? point, point];
        return parts(stretch, way) && parts(way, stretch);
      }),
  );

export const crossesBarrier = (...way: Segment) => barrierAcross(way) !== undefined;

/** The nearer end of a barrier that lies across a straight line. */
export function wayRound(from: Coordinates, to: Coordinates): Coordinates | undefined {
  const km = (end: Coordinates) => distanceKm(from, end) + distanceKm(end, to);
  return barrierAcross([from, to])
    ?.filter((_, at, points) => at === 0 || at === points.length - 1)
    .sort((a, b) => km(a) - km(b))[0];
}
