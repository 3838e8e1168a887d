import { type ClassicRoute, classicRoutes, type ClassicStop } from "@/lib/atlas/country-guide/routes";
import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief, Stop } from "@/lib/trip/brief";
import { changeBrief } from "@/lib/trip/brief-edits/change-brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import { findByName } from "@/lib/trip/basics/names";
import { monthOf } from "@/lib/trip/basics/time";
import { statedNightsOf } from "@/lib/trip/wishes/trip-length";
import { least } from "./route/ways/way";

/** A stop this near to the origin is home. */
const HOME_KM = 30;
/** From this far, the way out is likely to take a night. */
const OVERNIGHT_KM = 3500;
/** A stop is left out rather than cut to less than this share of its nights. */
const LEAST_SHARE = 0.75;

const WEIGHTS = { interest: 2, mustSee: 4, outOfSeason: 3, stretched: 2, cut: 0.25, later: 0.4 };

type Asked = NonNullable<Brief["classicRoute"]>;
export type FittedRoute = { route: ClassicRoute; stops: (Stop & { why: string })[] };

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const fewestNights = ({ nights }: ClassicStop) => Math.round(nights * LEAST_SHARE);

function mustSeesAt({ place }: Pick<Stop, "place">, { mustSee = [] }: Brief): string[] {
  const known = mustSee.length > 0 ? destinationFor(place) : undefined;
  const sights = known ? [known, ...known.sights, ...known.dayTrips] : [];
  return mustSee
    .map(({ name }) => name)
    .filter((name) => findByName(name, sights, (sight) => [sight.name, ...(sight.aliases ?? [])]));
}

/** The stops that matter most, as many as the nights allow, in the route's order. */
function stopsWithin(nights: number, stops: ClassicStop[], brief: Brief): ClassicStop[] {
  const rankOf = (stop: ClassicStop) =>
    stop.isEssential ? -1 : mustSeesAt(stop, brief).length > 0 ? 0 : stop.rank;
  const ranked = stops.toSorted((a, b) => rankOf(a) - rankOf(b));
  const kept = ranked.filter(
    ({ isEssential }, at) =>
      at === 0 || (isEssential && at < nights) || sum(ranked.slice(0, at + 1).map(fewestNights)) <= nights,
  );
  return stops.filter((stop) => kept.includes(stop));
}

/** Gives each stop its minimum, then each further night to the stop with the smallest share of its usual nights. */
function shareNights(nights: number, stops: ClassicStop[]): number[] {
  const isTight = sum(stops.map(fewestNights)) > nights;
  const shares = stops.map((stop) => ({
    stop,
    nights: stops.length === 1 ? 0 : isTight ? 1 : fewestNights(stop),
  }));
  const filled = (share: (typeof shares)[number]) => (share.nights + 0.5) / share.stop.nights;
  for (let left = nights - sum(shares.map((share) => share.nights)); left > 0; left--) {
    const [neediest] = shares.toSorted((a, b) => filled(a) - filled(b) || a.stop.rank - b.stop.rank);
    if (neediest) neediest.nights++;
  }
  return shares.map((share) => share.nights);
}

/** The nights that were asked for in each country, made to add up: those with none share the rest, or else all are scaled. */
function nightsOfParts(nights: number, shares: number[]): number[] {
  const open = shares.filter((share) => share === 0).length;
  const rest = open > 0 ? Math.max(1, (nights - sum(shares)) / open) : 0;
  const wanted = shares.map((share) => share || rest);
  const upTo = (part: number) => Math.round((nights * sum(wanted.slice(0, part))) / sum(wanted));
  return wanted.map((_, part) => upTo(part + 1) - upTo(part));
}

/** The stops that are kept, each with its nights. */
function allot(
  nights: number,
  stops: ClassicStop[],
  brief: Brief,
  shares?: number[],
): Map<ClassicStop, number> {
  const groups = shares
    ? nightsOfParts(nights, shares).map((own, part) => ({
        own,
        among: stops.filter((stop) => stop.part === part),
      }))
    : [];
  const isDivided = groups.length > 1 && groups.every(({ own, among }) => own > 0 && among.length > 0);
  return new Map(
    (isDivided ? groups : [{ own: nights, among: stops }]).flatMap(({ own, among }) => {
      const kept = stopsWithin(own, among, brief);
      const shared = shareNights(own, kept);
      return kept.map((stop, at) => [stop, shared[at] ?? 0] as const);
    }),
  );
}

/** The stops with this one among them, where it lengthens the way least. */
function withStop(stops: ClassicStop[], added: ClassicStop): ClassicStop[] {
  const lengthOf = (way: ClassicStop[]) =>
    sum(way.map(({ place }, at) => distanceKm(place, way[at - 1]?.place ?? place)));
  const ways = [...stops, added].map((_, at) => stops.toSpliced(at, 0, added));
  return least(ways, lengthOf) ?? stops;
}

/** The route's stops away from home, and which of them has the nights that the traveller asked for. */
function stopsOf(
  { stops }: ClassicRoute,
  { origin }: Brief,
  { including: asked, through = [] }: Partial<Asked>,
) {
  // To name a town is not to name its neighbour too.
  const isNamed = (stop: ClassicStop) =>
    through.some(
      (town) =>
        distanceKm(town, stop.place) <= HOME_KM &&
        least(stops, ({ place }) => distanceKm(town, place)) === stop,
    );
  const away = stops
    .filter(({ place }) => !origin || distanceKm(origin, place) > HOME_KM)
    .map((stop) => (isNamed(stop) ? { ...stop, isEssential: true } : stop));
  if (!asked) return { away };
  const own = away.find(({ place }) => distanceKm(place, asked.place) <= HOME_KM);
  const fixed = { rank: 0, why: "You asked for it.", ...own, ...asked };
  return { fixed, away: own ? away.map((stop) => (stop === own ? fixed : stop)) : withStop(away, fixed) };
}

/** With no length yet, the stops get no nights, so that the length is still asked for. */
function fit(route: ClassicRoute, brief: Brief, asked: Partial<Asked> = {}): FittedRoute {
  const { origin, travelBy, betweenStopsBy } = brief;
  const { away, fixed } = stopsOf(route, brief, asked);
  const total = statedNightsOf(brief);
  const inTheAir = origin && away[0] && distanceKm(origin, away[0].place) > OVERNIGHT_KM ? 1 : 0;
  const left = total === undefined ? undefined : total - inTheAir - (fixed?.nights ?? 0);
  const others = away.filter((stop) => stop !== fixed);
  const allotted =
    left === undefined ? undefined : allot(left, fixed && left <= 0 ? [] : others, brief, asked.shares);
  const free = others.filter((stop) => allotted?.has(stop) ?? true);
  const kept = away.filter((stop) => stop === fixed || free.includes(stop));
  // After a night flight, the first stop with no nights asked for gets no number, so it takes whatever is left.
  const nights = kept.map((stop) =>
    kept.length < 2 || (inTheAir && stop === free[0])
      ? undefined
      : stop === fixed
        ? stop.nights
        : allotted?.get(stop),
  );
  const stops = kept.map(({ place, why, by: own }, at) => {
    const usual = route.by ?? (kept[at - 1]?.place.country === place.country ? own : undefined);
    const by = (travelBy ?? betweenStopsBy) ? undefined : usual;
    return {
      place,
      why,
      ...(nights[at] !== undefined && { nights: nights[at] }),
      ...(by && at > 0 && { arriveBy: by }),
    };
  });
  return { route, stops };
}

function scoreOf({ route, stops }: FittedRoute, brief: Brief): number {
  const suited = (tastes: string[] = []) => route.suits.filter((suit) => tastes.includes(suit)).length;
  const start = brief.departDate ?? brief.window?.from;
  const isOutOfSeason = start && route.months && !route.months.includes(monthOf(start));
  const stretch =
    Math.log((statedNightsOf(brief) || NaN) / sum(route.stops.map(({ nights }) => nights))) || 0;
  return (
    WEIGHTS.interest * (suited(brief.interests) - suited(brief.dislikes)) +
    WEIGHTS.mustSee * new Set(stops.flatMap((stop) => mustSeesAt(stop, brief))).size -
    (isOutOfSeason ? WEIGHTS.outOfSeason : 0) -
    // A first visit keeps to the first route, unless another is much nearer to the trip's length.
    Math.max(0, Math.abs(stretch) - 0.5) * (stretch > 0 ? WEIGHTS.stretched : WEIGHTS.cut)
  );
}

/** An area's routes, each fitted to the brief's length, with the best for its interests and season first. */
export function fittedRoutes(area: string, brief: Brief): FittedRoute[] {
  const asked = brief.classicRoute?.area === area ? brief.classicRoute : undefined;
  return classicRoutes(area)
    .map((route) => fit(route, brief, asked))
    .filter(({ stops }) => stops.length > 0)
    .map((fitted) => ({ fitted, score: scoreOf(fitted, brief) - fitted.route.standing * WEIGHTS.later }))
    .sort((a, b) => b.score - a.score)
    .map(({ fitted }) => fitted);
}

/** The brief with the stops of its classic route: the one that it names, or else the best. */
export function onClassicRoute(brief: Brief): Brief {
  const { classicRoute } = brief;
  const routes = classicRoute ? fittedRoutes(classicRoute.area, brief) : [];
  const best = routes.find(({ route }) => route.name === classicRoute?.name) ?? routes[0];
  if (!classicRoute || !best) return changeBrief(brief, { classicRoute: null });
  return changeBrief(brief, {
    classicRoute: { ...classicRoute, name: best.route.name },
    stops: best.stops.map(({ why: _why, ...stop }) => stop),
    anyOrder: null,
    somewhere: null,
  });
}
