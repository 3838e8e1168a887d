/** Model-written: canyons, crests and lochs that no road crosses, each as a line of points. */
import type { Coordinates } from "@/lib/trip/basics/geo";
import { listIn, positionIn, rowsIn } from "../table";

const BARRIERS = rowsIn(`
Grand Canyon | 36.12 -114.10, 35.77 -113.36, 36.39 -112.65, 36.11 -112.25, 36.10 -112.08, 36.09 -111.85, 36.70 -111.72
Lake Powell | 37.02 -111.35, 37.15 -110.92, 37.80 -110.45
High Sierra | 36.10 -118.30, 36.58 -118.30, 37.15 -118.65, 37.70 -119.20
Loch Carron | 57.36 -5.95, 57.35 -5.62, 57.40 -5.47
Jotunheimen | 61.45 8.00, 61.60 8.60
Tasmanian highlands | -41.80 145.90, -41.85 146.50
Southern Alps | -44.00 169.60, -43.60 170.10, -43.45 170.45, -43.00 171.35
`).map(([, points]) => listIn(points).map(positionIn));

type Segment = [Coordinates, Coordinates];

const sideOf = ([a, b]: Segment, point: Coordinates) =>
  Math.sign((b.lon - a.lon) * (point.lat - a.lat) - (b.lat - a.lat) * (point.lon - a.lon));
const parts = (line: Segment, [a, b]: Segment) => sideOf(line, a) !== sideOf(line, b);

export const crossesBarrier = (...way: Segment) =>
  BARRIERS.some((points) =>
    points.some((point, at) => {
      const stretch: Segment = [points[at - 1] ?? point, point];
      return parts(stretch, way) && parts(way, stretch);
    }),
  );
