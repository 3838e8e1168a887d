import { findAirport } from "@/lib/atlas/airports";
import { nearestCity } from "@/lib/atlas/find-places";
import { GUIDE_SOURCE, whereIn } from "@/lib/atlas/guide/guide";
import type { Pricing } from "@/lib/schedule/route/prices";
import { MEAL_NAMES, MEAL_SOURCE, mealAt, picnicAt, titleOfMeal } from "@/lib/trip/day/meal-near";
import { isSameSpot } from "@/lib/trip/basics/geo";
import { directionsTo, type Draft, isLeg, mealKey, minutesOf } from "@/lib/trip/items";
import { LISTINGS_SOURCE } from "@/lib/trip/facts/live-data";
import { convert, roundEstimate } from "@/lib/trip/basics/money";
import { localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { capitalise } from "@/lib/trip/wording/words";
import { type Disclosure, pick } from "./disclosure";
import { type KnownPlaces, plainPoint } from "./known-places";

/** Times, flags and fixed words: none of these can hold a traveller's text. */
// prettier-ignore
const ITEM_FIELDS = [
  "kind", "start", "end", "basis", "pinned", "ordered", "mode", "meal", "chosen", "guessed", "unverified", "testOffer", "lodged", "anchor", "onTheWay",
] as const;

const NOUNS = {
  flight: "Flight",
  ground: "Journey",
  stay: "Stay",
  visit: "Visit",
  meal: "Meal",
  other: "Personal plans",
};
const SOURCES = {
  estimate: "Estimated by the planner",
  offer: "Quoted by a provider",
  booked: "Booked by the traveller",
};

const BEACH_TIME = "Time at the beach";

export type Sharing = {
  disclosure: Disclosure;
  known: KnownPlaces;
  pricing: Pricing;
  /** The legs and stays of the shared brief. */
  planned: Item[];
  /** Each stop's own base, and the one that the page shows. */
  bases: { own: Point; shown: Point; stop: string }[];
};

type Described = Pick<Draft, "title"> & Partial<Draft>;

/** A known place, or one that the traveller chose to show. */
export function sharedPoint(point: Point, { known, disclosure }: Pick<Sharing, "known" | "disclosure">) {
  const isShown = () => disclosure.allows({ text: point.name, kind: "place" });
  return (
    known.point(point) ?? (isShown() ? { ...plainPoint(point), ...pick(point, ["isFromMap"]) } : undefined)
  );
}

/** The matching estimate in the plan of the shared brief, whose words, links and price are safe to show. */
function twinOf(item: Item, { planned }: Sharing): Item | undefined {
  const twin = item.basis === "estimate" ? planned.find(({ id }) => id === item.id) : undefined;
  const shapeOf = (each: Item) =>
    isLeg(each)
      ? [each.mode, each.from?.iata, each.to?.iata, each.start, minutesOf(each)]
      : [localDate(each.start), localDate(each.end), each.place?.name];
  return twin && shapeOf(twin).join() === shapeOf(item).join() ? twin : undefined;
}

function priceOf({ basis, price }: Item, { pricing: { currency, rates } }: Sharing) {
  const converted = basis !== "booked" && price && convert(price, currency, rates);
  if (!converted) return {};
  return {
    price: { currency, amount: basis === "offer" ? converted.amount : roundEstimate(converted.amount) },
  };
}

function leg(item: Item, sharing: Sharing): Described {
  const [from, to] = [item.from, item.to].map((end) => {
    if (!end) return undefined;
    const shown = sharedPoint(end, sharing) ?? sharing.bases.find(({ own }) => isSameSpot(own, end))?.shown;
    const city = shown ? undefined : nearestCity(end);
    return shown ?? (city && plainPoint(city));
  });
  const noun =
    item.mode && !["transit", "car"].includes(item.mode) ? capitalise(item.mode) : NOUNS[item.kind];
  const where = (item.kind === "flight" && to?.iata && findAirport(to.iata)?.city) || to?.name;
  const { flightNumber: text } = item;
  const showsNumber =
    text && (item.basis === "offer" || sharing.disclosure.allows({ text, kind: "flight number" }));
  const title = where ? `${noun} to ${where}` : noun;
  return {
    ...(item.joiner
      ? { title: `Others: ${title.replace(/^./, (initial) => initial.toLowerCase())}`, joiner: "elsewhere" }
      : { title }),
    from,
    to,
    ...(showsNumber && { flightNumber: text }),
    ...priceOf(item, sharing),
  };
}

function stay(item: Item, sharing: Sharing): Described {
  const base = sharing.bases.find(({ own }) => isSameSpot(own, item.place));
  const city = base?.stop ?? (item.place && nearestCity(item.place)?.name);
  const place = item.place && (sharedPoint(item.place, sharing) ?? base?.shown);
  return { title: city ? `Stay in ${city}` : NOUNS.stay, place, ...priceOf(item, sharing) };
}

/** A meal that the planner kept time for. Its title names the place before it, which may be private. */
function pencilledMeal(item: Item, meal: NonNullable<Item["meal"]>, sharing: Sharing): Described {
  const slot = { ...pick(item, ["suits"]), id: mealKey(meal, localDate(item.start)) };
  const area = item.source === GUIDE_SOURCE && item.place && sharing.known.areaToEat(item.place);
  if (area) {
    const facts = {
      place: plainPoint(area),
      note: area.why,
      links: [directionsTo(area)],
      source: GUIDE_SOURCE,
    };
    return {
      ...slot,
      ...facts,
      title: `${MEAL_NAMES[meal]}${"meals" in area ? `: ${area.name}` : ` ${whereIn(area)}`}`,
    };
  }
  const base = sharing.bases.find(({ own }) => isSameSpot(own, item.place));
  const place = base?.shown ?? (item.place && sharedPoint(item.place, sharing));
  const ours = place && [mealAt(meal, place), picnicAt(meal, place)].find((title) => title === item.title);
  return {
    ...slot,
    title: ours ?? (place ? titleOfMeal(meal, base ? undefined : place) : MEAL_NAMES[meal]),
    source: MEAL_SOURCE,
    place,
    journey: place && sharing.known.sight(place.name, place)?.journey,
  };
}

function outing(item: Item, sharing: Sharing): Described {
  const sight = sharing.known.sight(item.place?.name ?? item.title, item.place, item.title);
  if (sight?.place && item.title === BEACH_TIME) {
    const again = { id: `beach-${sight.id}`, title: BEACH_TIME, note: `${sight.place.name}.` };
    return { ...sight, ...again, links: [directionsTo(sight.place)], price: undefined };
  }
  if (sight && item.kind !== "meal")
    return { ...sight, ...(item.basis === "booked" && { price: undefined }) };
  const place = item.place && sharedPoint(item.place, sharing);
  return {
    title: item.meal ? MEAL_NAMES[item.meal] : item.anchor === "work" ? "Work" : NOUNS[item.kind],
    source: item.unverified ? "Suggested by a model; no source confirms it" : "Added by the traveller",
    ...(place && { place, links: [directionsTo(place)], ...pick(item, ["journey"]) }),
  };
}

/** An item at its own time, in words that come from the planner or the atlas unless the traveller chose theirs. */
export function sharedItem(item: Item, position: number, sharing: Sharing): Item {
  const facts = pick(item, ITEM_FIELDS);
  const twin = twinOf(item, sharing);
  if (twin) return { ...twin, ...facts };

  const meal = [MEAL_SOURCE, GUIDE_SOURCE, LISTINGS_SOURCE].includes(item.source) ? item.meal : undefined;
  const describe = isLeg(item) ? leg : item.kind === "stay" ? stay : outing;
  const described = meal ? pencilledMeal(item, meal, sharing) : describe(item, sharing);
  const isPlanners =
    meal || (describe !== outing && item.basis !== "booked") || item.title === described.title;
  const showsTitle =
    !isPlanners && sharing.disclosure.allows({ text: item.title, kind: "title", instead: described.title });
  return {
    // An id may contain a title, so it is replaced. Planned legs and stays keep theirs, for replanning a copy.
    id: sharing.planned.some(({ id }) => id === item.id) ? item.id : `item-${position}`,
    ...described,
    ...facts,
    source: (item.basis === "estimate" && described.source) || SOURCES[item.basis],
    ...(showsTitle && { title: item.title }),
  };
}
