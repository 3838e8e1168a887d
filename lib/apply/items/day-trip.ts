import { GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { SOURCES } from "@/lib/atlas/sources";
import type { Candidate } from "@/lib/schedule/days/candidates";
import { ticketPrice } from "@/lib/schedule/days/ticket-price";
import { toursByCar } from "@/lib/schedule/route/getting-around";
import { pricingFor } from "@/lib/schedule/route/prices";
import { byGround } from "@/lib/schedule/route/ways/by-ground";
import { spotAt } from "@/lib/schedule/route/ways/spots";
import { doorToDoor, least, pointOf, roundMinutes } from "@/lib/schedule/route/ways/way";
import { spotOf } from "@/lib/trip/day/hop";
import { distanceKm, isWithinKm, placeKey } from "@/lib/trip/basics/geo";
import { directionsTo, type Draft } from "@/lib/trip/items";
import { slugOf } from "@/lib/trip/basics/names";
import { noted, notice } from "@/lib/trip/notices/notice";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { Sight } from "@/lib/trip/facts/sight";
import { formatDate, formatDuration, localDate } from "@/lib/trip/basics/time";
import type { Hop, Trip, TripSojourn } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { findElsewhere, type FoundElsewhere, REACH_KM } from "../locate/elsewhere";
import type { ApplyContext, Plan } from "../plan";
import type { Brief } from "@/lib/trip/brief";

const ID_PREFIX = "outing-";
const TOWN_SOURCE = `${SOURCES.places.label}; the journey is estimated from the distance`;
/** Nearer than this, it is an outing in town. */
const IN_TOWN_KM = 12;
/** The pace of a journey for which no way is known. */
const KM_A_MINUTE = 1.2;
const LONGEST_RIDE_MINUTES = 195;
const MINUTES = { district: 120, town: 300, dayOut: 11 * 60, least: 180 };

/** A town that lengthens the straight line by no more than this lies on the way. */
const ON_THE_WAY = 1.15;
/** Scales the time by way of a town, since driving past it is quicker than going in and out. */
const PASSING = 0.9;

/**
 * The journey from a stop. Where a town on the way lists the place as a day trip, the guide's time for that last
 * stretch may lengthen the estimate.
 */
function journeyTo(point: Point, from: TripSojourn): Hop | undefined {
  const direct = estimatedJourney(point, from);
  const throughTowns = sightsCalled(point.name).flatMap(({ sight, destination: town }) => {
    const listed = town.dayTrips.find(
      (trip) => trip === sight && trip.by !== "train" && isWithinKm(trip, point, IN_TOWN_KM),
    );
    const km = distanceKm(from.place, town) + distanceKm(town, point);
    const first =
      listed && km <= ON_THE_WAY * distanceKm(from.place, point) && estimatedJourney(pointOf(town), from);
    return first ? roundMinutes(PASSING * (first.minutes + listed.travelMinutes)) : [];
  });
  const [quickest = 0] = throughTowns.toSorted((a, b) => a - b);
  return direct && { ...direct, minutes: Math.max(direct.minutes, quickest) };
}

/** From the map alone, where one goes there and back in a day. */
function estimatedJourney(point: Point, { place, byCar }: TripSojourn): Hop | undefined {
  const way =
    distanceKm(place, point) <= REACH_KM
      ? byGround(place, spotAt(point), byCar ? "car" : undefined)
      : undefined;
  if (!way) return undefined;
  const { mode, boarding, alighting } = way.main;
  return {
    minutes: roundMinutes(doorToDoor(way) - boarding - alighting),
    mode: mode === "plane" ? "bus" : mode,
  };
}

const asSight = ({ point, sight }: FoundElsewhere, minutes: number): Sight =>
  sight ?? {
    ...point,
    why: "",
    minutes,
    tags: [],
    url: `https://en.wikipedia.org/w/index.php?search=${encodeURIComponent(point.name)}`,
  };

/** An outing to somewhere that the guide does not list for this trip: from the stop of that date, or else the nearest. */
export function outingTo(
  found: FoundElsewhere,
  { brief, trip }: Plan,
  date: string | undefined,
  context: ApplyContext,
): Candidate {
  const point = pointOf(found.point);
  const sojourns = trip.sojourns ?? [];
  const onDate = sojourns.filter(
    ({ arrive, leave }) => date && localDate(arrive) <= date && date <= localDate(leave),
  );
  const from = least(onDate.length > 0 ? onDate : sojourns, ({ place }) => distanceKm(place, point));
  if (!from) throw new RefusedEdit(`The trip has no stop to visit ${point.name} from.`);
  if (!found.sight && sojourns.some(({ place }) => placeKey(place) === placeKey(point)))
    throw new RefusedEdit(`${point.name} is a stop of this trip already.`);

  const isInTown = distanceKm(from.place, point) <= IN_TOWN_KM;
  const journey = isInTown ? undefined : journeyTo(point, from);
  if (!isInTown && (!journey || journey.minutes > LONGEST_RIDE_MINUTES)) {
    const away = journey
      ? `about ${formatDuration(journey.minutes)} each way`
      : `${Math.round(distanceKm(from.place, point))} km`;
    const where = found.near ? `, near ${found.near},` : "";
    const when = date && sojourns.length > 1 ? `, where you are on ${formatDate(date)}` : "";
    throw new RefusedEdit(
      `${point.name}${where} is ${away} from ${from.place.name}${when}: too far for a day trip, so I added nothing. You could add ${found.near ?? "it"} as a stop.`,
    );
  }

  return outingFrom(from, found, brief, context);
}

/** The outing from one stop, however far it is. */
export function outingFrom(
  from: TripSojourn,
  found: FoundElsewhere,
  brief: Brief,
  { live }: ApplyContext,
): Candidate {
  const point = pointOf(found.point);
  const km = distanceKm(from.place, point);
  const byCar = from.byCar === true || toursByCar(brief);
  const journey =
    km <= IN_TOWN_KM
      ? undefined
      : (journeyTo(point, { ...from, byCar }) ?? {
          minutes: roundMinutes(km / KM_A_MINUTE),
          mode: byCar ? "car" : "bus",
        });
  const usual = found.sight?.minutes ?? (journey ? MINUTES.town : MINUTES.district);
  const minutes = Math.min(usual, Math.max(MINUTES.least, MINUTES.dayOut - 2 * (journey?.minutes ?? 0)));
  const sight = asSight(found, minutes);
  const price = ticketPrice(
    { sight, country: from.place.country, journey, hasCar: byCar },
    pricingFor(brief, live),
  );
  const draft: Draft = {
    id: `${ID_PREFIX}${slugOf(`${point.name} ${placeKey(point)}`)}`,
    kind: "visit",
    title: journey ? `Day trip: ${point.name}` : point.name,
    place: point,
    basis: "estimate",
    source: found.sight ? GUIDE_SOURCE : TOWN_SOURCE,
    links: [{ label: "About", url: sight.url }, directionsTo(point)],
    ...(sight.why
      ? { note: sight.why }
      : journey && noted([notice("item.town", { place: from.place.name, minutes: journey.minutes })])),
    ...(sight.opening && { opening: sight.opening }),
    ...(sight.stepFree && { stepFree: sight.stepFree }),
    ...(price && { price }),
    ...(journey && { journey }),
  };
  return { draft, minutes, rank: 0, at: spotOf(draft), sight };
}

/** The scheduler prices only the sights that it knows, so these follow a new party or currency here. */
export function withTownsRepriced({ brief, trip }: Plan, { live }: ApplyContext): Trip {
  const { sojourns = [] } = trip;
  const items = trip.items.map((item) => {
    const { id, place: point, journey } = item;
    const from =
      id.startsWith(ID_PREFIX) && point && least(sojourns, ({ place }) => distanceKm(place, point));
    if (!from) return item;
    const sight = asSight({ point, sight: findElsewhere(point.name, [from])?.sight }, 0);
    const price = ticketPrice(
      { sight, country: from.place.country, journey, hasCar: from.byCar === true },
      pricingFor(brief, live),
    );
    return price ? { ...item, price } : item;
  });
  return { ...trip, items };
}
