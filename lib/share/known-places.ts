import { outingTo } from "@/lib/apply/items/day-trip";
import { findElsewhere } from "@/lib/apply/locate/elsewhere";
import { findAirport } from "@/lib/atlas/airports";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { candidatesAt } from "@/lib/schedule/days/candidates";
import type { PlanContext } from "@/lib/schedule/plan-trip";
import type { Brief } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { directionsTo, type Draft } from "@/lib/trip/items";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { localDate } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { pick } from "./disclosure";

/** A point farther than this from the known place of the same name is treated as a different place. */
const SAME_PLACE_KM = 2;

export const plainPoint = (point: Point): Point => pick(point, ["name", "lat", "lon"]);

/** A sight that the scheduler took from Wikivoyage, for a stop that the guide does not cover. */
function providedSight(item: Item, index: number): Draft[] {
  const { place, basis, source, links = [] } = item;
  if (!place || item.kind !== "visit" || basis !== "estimate" || !source.startsWith("Wikivoyage")) return [];
  const about = links.filter(({ label }) => label === "About");
  const described = { title: place.name, place: plainPoint(place), links: [...about, directionsTo(place)] };
  return [{ ...pick(item, ["kind", "basis", "source", "opening"]), ...described, id: `sight-${index}` }];
}

/** A known sight or town that was added to the trip but is not among the sights of its stops. */
function sightElsewhere(
  { kind, place, start }: Item,
  plan: { brief: Brief; trip: Trip },
  context: PlanContext,
) {
  const found = kind === "visit" && place && findElsewhere(place.name, plan.brief.stops);
  if (!found || !isWithinKm(found.point, place, SAME_PLACE_KM)) return [];
  try {
    return [outingTo(found, plan, localDate(start), context).draft];
  } catch (error) {
    if (error instanceof RefusedEdit) return [];
    throw error;
  }
}

/**
 * The places of a trip that anyone could look up. Each comes back as its source has it, so neither the spelling nor
 * the coordinates are the traveller's. `trip` has the shared stops, and `planned` the shared brief's legs and stays.
 */
export function knownPlaces(brief: Brief, trip: Trip, planned: Item[], context: PlanContext) {
  const stops = brief.stops.map(({ place }) => place);
  const sights = [
    ...stops
      .flatMap((place) => candidatesAt(place, brief))
      .map(({ draft, sight }) => ({
        draft,
        names: [draft.place?.name ?? "", ...(sight?.aliases ?? [])].map(fold),
      })),
    ...trip.items.flatMap(providedSight).map((draft) => ({ draft, names: [fold(draft.title)] })),
  ];
  const areas = stops.flatMap((place) => {
    const { eatIn = [], eateries = [] } = destinationFor(place) ?? {};
    return [...eatIn, ...eateries];
  });
  const others = [
    ...areas,
    ...stops,
    ...stops.flatMap((place) => destinationFor(place)?.stayIn ?? []),
    ...planned.flatMap(({ from, to, place }) => [from, to, place].flatMap((point) => point ?? [])),
  ];
  const isAt = (known: Coordinates | undefined, at: Coordinates | undefined) =>
    !at || (known !== undefined && isWithinKm(known, at, SAME_PLACE_KM));

  /** Several outings may set out from one place, and `title` tells them apart. */
  function sight(name: string, at?: Coordinates, title?: string): Draft | undefined {
    const folded = fold(name);
    const there = sights.filter(({ names, draft }) => names.includes(folded) && isAt(draft.place, at));
    return (there.find(({ draft }) => draft.title === title) ?? there[0])?.draft;
  }

  for (const item of trip.items.filter(({ place }) => place && !sight(place.name, place))) {
    for (const draft of sightElsewhere(item, { brief, trip }, context))
      sights.push({ draft, names: [fold(draft.place?.name ?? "")] });
  }

  function point(given: Point): Point | undefined {
    const airport = given.iata && findAirport(given.iata);
    if (airport) return { ...plainPoint(airport), iata: airport.iata };
    const namesakes = others.filter((other) => other.name === given.name && isAt(other, given));
    const [found] = [...namesakes, sight(given.name, given)?.place]
      .flatMap((known) => known ?? [])
      .sort((a, b) => distanceKm(a, given) - distanceKm(b, given));
    return found && plainPoint(found);
  }

  const areaToEat = (given: Point) => areas.find((area) => area.name === given.name && isAt(area, given));

  return { sight, point, areaToEat };
}

export type KnownPlaces = ReturnType<typeof knownPlaces>;
