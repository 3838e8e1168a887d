import { isMainLeg } from "@/lib/schedule/route/previous";
import { type Advice, adviceAt, type LegAdvice, type PlaceAdvice, SHIP } from "@/lib/trip/advice";
import type { Brief } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, isWithinKm, placeKey } from "@/lib/trip/basics/geo";
import { INTERESTS } from "@/lib/trip/wishes/interests";
import { LIMITS } from "@/lib/trip/limits";
import { findByName } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import { readPartId } from "@/lib/trip/day/driving";
import type { Item, Trip } from "@/lib/trip/trip";
import type { Money, Place } from "@/lib/trip/basics/values";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { isInChosenDistrict } from "./districts";
import { faultOfLeg, isOnTheWay, NEAR_KM, pointAt, withoutFlightNumbers } from "./plausible";
import type { Given } from "./schemas";
import { airportNamed, shoreRideNamed } from "./transfers";

type One<Field extends keyof Given> = NonNullable<Given[Field]>[number];

/** `doubts` collects what was left out, each with its reason, so that one bad fact loses no other. */
export type Vetting = {
  brief: Brief;
  trip?: Trip;
  money: (amount?: number) => Money | undefined;
  doubts: string[];
  isCoordinator: boolean;
};

export function placeNamed(text: string, places: Place[]): Place | undefined {
  const [name = text] = text.split(/[,(]/);
  return (
    findByName(name, places, (place) => [place.name]) ??
    places.find((place) => findByName(place.name, [text], (each) => [each]))
  );
}

export function itemNamed(text: string, items: Item[] = []): Item | undefined {
  return (
    items.find(({ id, title }) => id === text || title === text) ??
    findByName(text, items, ({ title }) => [title])
  );
}

function stopNamed(text: string, { brief, doubts }: Vetting): Place | undefined {
  const places = brief.stops.map(({ place }) => place);
  const place = placeNamed(text, places) ?? (places.length === 1 ? places[0] : undefined);
  if (!place) doubts.push(`"${text}" is not one of the stops: ${places.map(({ name }) => name).join(", ")}.`);
  return place;
}

/** Those whose points pass the test, each with `lat` and `lon`. */
function located<Spot extends { name: string; at: number[] }>(
  spots: Spot[],
  isPlausible: (point: Coordinates) => boolean,
  where: string,
  { doubts }: Vetting,
) {
  return spots.flatMap(({ at, ...spot }) => {
    const point = pointAt(at);
    if (point && isPlausible(point)) return [{ ...spot, ...point }];
    doubts.push(`${spot.name} is left out: its coordinates are not ${where}.`);
    return [];
  });
}

const near = <Spot extends { name: string; at: number[] }>(
  spots: Spot[],
  place: Place,
  km: number,
  vetting: Vetting,
) => located(spots, (point) => isWithinKm(point, place, km), `near ${place.name}`, vetting);

function atPlace(advice: Advice, place: Place, news: Omit<PlaceAdvice, "key">): Advice {
  const key = placeKey(place);
  const others = advice.places?.filter((other) => other.key !== key) ?? [];
  return {
    ...advice,
    places: [...others, { ...adviceAt(place, advice), ...news, key }].slice(-LIMITS.stops),
  };
}

export function withPlace(advice: Advice, given: One<"places">, vetting: Vetting): Advice {
  const place = stopNamed(given.stop, vetting);
  if (!place) return advice;
  const sights = near(given.sights ?? [], place, NEAR_KM.sight, vetting).map(
    ({ opens, closes, closedOn, tags = [], why = "", minutes, ...sight }): Sight => ({
      ...sight,
      why: why.slice(0, 400),
      minutes: Math.max(10, minutes),
      tags: tags.flatMap((tag) => INTERESTS.filter((known) => known === tag.toLowerCase())),
      ...((opens ?? closes ?? closedOn) && { opening: withoutBlanks({ opens, closes, closedOn }) }),
      // A model's own links are often dead, and could lead anywhere.
      url: `https://www.google.com/search?q=${encodeURIComponent(`${sight.name} ${place.name}`.slice(0, 200).toWellFormed())}`,
    }),
  );
  const eatIn = near(given.eat ?? [], place, NEAR_KM.eat, vetting);
  const weather = given.weather && { lowC: Math.min(...given.weather), highC: Math.max(...given.weather) };
  return atPlace(advice, place, {
    ...(sights.length > 0 && { sights }),
    ...(eatIn.length > 0 && { eatIn }),
    ...(weather && { weather }),
  });
}

export function withStay(advice: Advice, { stop, price, ...given }: One<"stays">, vetting: Vetting): Advice {
  const place = stopNamed(stop, vetting);
  const [stay] = place ? near([given], place, NEAR_KM.stay, vetting) : [];
  if (!place || !stay) return advice;
  // The stay in the brief stands against a specialist's, unless that one bears its name.
  const own = vetting.brief.stops.find((each) => each.place === place);
  const chosen = own?.stay?.name;
  const isOther = own && chosen && !vetting.isCoordinator && !fold(stay.name).includes(fold(chosen));
  const name = isOther ? `${stay.name} (${chosen})`.slice(0, 200) : stay.name;
  if (isOther && !isInChosenDistrict(stay, own)) {
    vetting.doubts.push(
      `${stay.name} is left out: the brief's stay is ${chosen}. If that is a district and this is in or near it, send it as "${name}".`,
    );
    return advice;
  }
  return atPlace(advice, place, {
    stay: withoutBlanks({ ...stay, name, nightly: vetting.money(price || undefined) }),
  });
}

const routeOf = ({ origin, stops }: Brief) => {
  const home = origin ? [origin] : [];
  return [...home, ...stops.map(({ place }) => place), ...home];
};

/** The two ends of a leg of the route, or of a ride between a stop and an airport or a ship. */
export function endsNamed(
  given: Pick<One<"legs">, "from" | "to" | "by" | "fromAirport" | "toAirport">,
  brief: Brief,
  trip?: Trip,
) {
  const ashore = shoreRideNamed(given, brief);
  if (ashore) return { ...ashore, isTransfer: true };
  const route = routeOf(brief);
  const [from, to] = [given.from, given.to].map((name) => placeNamed(name, route));
  const isLeg =
    brief.anyOrder ?? route.some(({ name }, at) => name === from?.name && route[at + 1]?.name === to?.name);
  if (from && to && isLeg) return { from, to, isTransfer: false };
  if (given.by === "plane" || (given.fromAirport ?? given.toAirport)) return undefined;
  const leftFrom = from && airportNamed(given.to, from, brief, trip);
  if (leftFrom) return { from, to: leftFrom, isTransfer: true };
  const landedAt = to && airportNamed(given.from, to, brief, trip);
  return landedAt && { from: landedAt, to, isTransfer: true };
}

export function withLeg(advice: Advice, { price, via, ...given }: One<"legs">, vetting: Vetting): Advice {
  const { brief, trip, doubts, money } = vetting;
  const ends = endsNamed(given, brief, trip);
  if (!ends) {
    const route = routeOf(brief).map(({ name }) => name);
    const other = brief.stops.some(({ call }) => call?.by === "ship") ? SHIP : "an airport of the trip";
    doubts.push(
      `${given.from} to ${given.to} is no leg of ${route.join(" > ")}, nor a ride between a stop and ${other}.`,
    );
    return advice;
  }
  const { from, to, isTransfer } = ends;

  const isIt = (other: LegAdvice) => other.from === from.name && other.to === to.name;
  const was = advice.legs?.find((other) => isIt(other) && (!given.by || other.by === given.by));
  const by =
    given.by ??
    was?.by ??
    ((given.fromAirport ?? given.toAirport) ? "plane" : isTransfer ? undefined : wayNow(trip, from, to));
  const flies = by === "plane";
  const leg: LegAdvice = {
    ...was,
    ...withoutBlanks({
      ...given,
      by,
      title: withoutFlightNumbers(given.title, flies),
      note: withoutFlightNumbers(given.note, flies),
      fare: flies ? undefined : money(price),
      via:
        via &&
        located(via, (point) => !flies && isOnTheWay(point, from, to), "on a way by land there", vetting).map(
          ({ price: each, ...stop }) => withoutBlanks({ ...stop, each: money(each) }),
        ),
    }),
    from: from.name,
    to: to.name,
  };
  const fault = faultOfLeg(leg, from, to);
  if (fault) doubts.push(`${from.name} to ${to.name} is unchanged: ${fault}.`);
  const legs = [...(advice.legs ?? []).filter((other) => !isIt(other)), leg];
  return fault ? advice : { ...advice, legs: legs.slice(-2 * LIMITS.stops) };
}

/** How the trip goes between two places at present, which is the way that a bare duration is about. */
function wayNow(trip: Trip | undefined, from: Place, to: Place): LegAdvice["by"] {
  const isNear = (point: Coordinates | undefined, place: Place) => point && isWithinKm(point, place, 80);
  const legs = trip?.items.filter(isMainLeg) ?? [];
  // Stops on the way cut a drive into parts.
  const endOf = (leg: Item) => trip?.items.findLast(({ id }) => readPartId(id).legId === leg.id)?.to;
  const item = legs.find((leg) => isNear(leg.from, from) && isNear(endOf(leg), to));
  if (item?.kind === "flight") return "plane";
  return !item?.mode || item.mode === "transit" || item.mode === "walk" || item.mode === "bike"
    ? undefined
    : item.mode;
}
