/** Routes through several countries, made by joining a route of each. */
import { distanceKm } from "@/lib/trip/basics/geo";
import type { ClassicRoute, ClassicStop } from "./routes";

/** Of each country. Their combinations multiply. */
const MOST_ROUTES = 3;

const combinations = <Value>(choices: Value[][]) =>
  choices.reduce<Value[][]>(
    (made, options) => made.flatMap((start) => options.map((option) => [...start, option])),
    [[]],
  );

const lengthKm = (stops: ClassicStop[]) =>
  stops.reduce((km, { place }, at) => km + distanceKm(place, stops[at - 1]?.place ?? place), 0);

function join(parts: ClassicRoute[]): ClassicRoute {
  const isTaken = ({ place }: ClassicStop, part: number) =>
    parts.slice(0, part).some(({ stops }) => stops.some((other) => other.place.name === place.name));
  const directions = parts.map(({ stops, by }, part) => {
    const own = stops
      .filter((stop) => !isTaken(stop, part))
      .map((stop) => ({ ...stop, part, by, isEssential: stop.rank === 1 }));
    return [own, own.toReversed()];
  });
  // Each route runs whichever way brings it nearest to the next.
  const [stops = []] = combinations(directions)
    .map((way) => way.flat())
    .toSorted((a, b) => Math.round(lengthKm(a) - lengthKm(b)));
  const seasons = parts.flatMap(({ months }) => (months ? [months] : []));
  return {
    name: parts.map(({ name }) => name).join(" + "),
    suits: [...new Set(parts.flatMap(({ suits }) => suits))],
    months: seasons[0]?.filter((month) => seasons.every((months) => months.includes(month))),
    standing: parts.reduce((sum, { standing }) => sum + standing, 0),
    stops,
  };
}

/** In the order that the countries were named. There is none if one of them has no route. */
export const joinedRoutes = (routesOfEach: ClassicRoute[][]): ClassicRoute[] =>
  combinations(routesOfEach.map((routes) => routes.slice(0, MOST_ROUTES))).map(join);
