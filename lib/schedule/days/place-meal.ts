import { destinationFor, whereIn } from "@/lib/atlas/guide/guide";
import { MODEL_SOURCE } from "@/lib/trip/advice";
import type { Frame } from "@/lib/trip/day/frame";
import { type HopEnd, toSpot, travelMinutes } from "@/lib/trip/day/hop";
import { MEAL_NAMES, mealAt, mealNear, picnicAt } from "@/lib/trip/day/meal-near";
import { type Slot, timetable } from "@/lib/trip/day/timetable";
import type { DraftSlot } from "@/lib/trip/edits/fit-day";
import { isSameSpot, isWithinKm } from "@/lib/trip/basics/geo";
import { directionsTo, type Draft } from "@/lib/trip/items";
import { closureOn, hoursOf } from "@/lib/trip/facts/opening";
import type { Sight, Weekday } from "@/lib/trip/facts/sight";
import type { Point } from "@/lib/trip/basics/values";
import { WEIGHTS } from "@/lib/trip/day/weights";
import type { DayPlan } from "./day-plan";
import type { Meal } from "./meals";

/**
 * The longest detour for a meal, in minutes: during the day, for a dinner that ends the day, and for such a dinner at a
 * cheap place or in an area with no named restaurant.
 */
const DETOUR = { onTheWay: 14, lastThing: 48, lesser: 30 };
/** A place to eat must be this near to the stop before or after it: on a long drive, a small detour proves little. */
const NEAR_MINUTES = 26;
/** With this long until dinner, people go back to their stay and set out from there. */
const HOME_FIRST_MINUTES = 180;

/** An area further than this from the day's way is a suburb, and not worth the ride. */
const AREA_KM = 3.5;
/** A meal shorter than this is too quick for a restaurant, unless it is a cheap one. */
const SIT_DOWN_MINUTES = 50;
const NEEDS_BOOKING = /\b(book|reserv)/i;

const isFoodMarket = ({ tags }: Sight) => tags.includes("food") && tags.includes("markets");
/** A night market or a food hall, as against a market that packs up after lunch. */
const servesDinner = (sight: Sight, until: number) =>
  sight.opening?.closes
    ? isFoodMarket(sight) && hoursOf(sight.opening).closes >= until
    : sight.bestAt === "evening" && (sight.tags[0] === "food" || isFoodMarket(sight));
const isWild = ({ tags: [first], indoors }: Sight) =>
  !indoors && (first === "views" || first === "nature" || first === "hiking");

/** One dish to a meal, in turn. They are gone through twice, as some meals are eaten elsewhere. */
function dishFor({ dining: { dishes }, daysIn }: DayPlan, { meal }: Meal): string | undefined {
  const turn = meal === "dinner" ? 2 * daysIn : 2 * daysIn - 1;
  const dish = turn < 2 * dishes.length ? dishes.at(turn % dishes.length) : undefined;
  return dish && `A dish to try: ${dish.name}, ${dish.what.replace(/\.$/, "")}.`;
}

/** At a named place to eat or in an area known for food, where one is on the way; else by the stay or the stop before. */
export function placeMeal(
  day: DayPlan,
  frame: Frame,
  order: readonly Slot[],
  meal: Meal,
  eaten: string[],
): DraftSlot {
  const { startsAt, endsAt, ride, sojourn } = frame;
  const { times } = timetable(frame, order);
  const mealtime = times.find(({ slot }) => slot === meal)?.start ?? meal.from;
  const whereabouts = [
    ...times.map(({ slot, start }) => ({ start, end: start + slot.minutes, at: slot.at })),
    ...(order.some(({ holdsBreaks }) => holdsBreaks) ? [] : frame.blocks),
  ]
    .filter(({ at }) => at)
    .sort((a, b) => a.start - b.start);
  const last = whereabouts.findLast(({ start }) => start < mealtime);
  const hasTimeAt = (at: HopEnd) =>
    timetable(
      frame,
      order.map((slot) => (slot === meal ? { ...meal, at } : slot)),
    ).late === 0;
  const goesHomeFirst =
    meal.meal === "dinner" && last && mealtime - last.end >= HOME_FIRST_MINUTES && hasTimeAt(endsAt);
  const before: HopEnd = (goesHomeFirst ? endsAt : last?.at) ?? startsAt;
  const after: HopEnd = whereabouts.find(({ start }) => start > mealtime)?.at ?? endsAt;
  const detour = (at: HopEnd) =>
    travelMinutes(before, at, ride) + travelMinutes(at, after, ride) - travelMinutes(before, after, ride);
  const fits = (at: HopEnd, most = DETOUR.lastThing) =>
    detour(at) <= (meal.meal === "dinner" && after === endsAt ? most : DETOUR.onTheWay) &&
    Math.min(travelMinutes(before, at, ride), travelMinutes(at, after, ride)) <= NEAR_MINUTES &&
    hasTimeAt(at);
  const sameness = (name: string) =>
    WEIGHTS.meal.repeated * eaten.filter((other) => other === name).length +
    (eaten.slice(-2).includes(name) ? WEIGHTS.meal.repeatedLately : 0);

  const sightAt = (at: HopEnd) => day.visits.find((visit) => isSameSpot(visit.at, at))?.candidate;
  const market = [before, after]
    .map(sightAt)
    .find(
      (each) =>
        each?.sight &&
        (meal.meal === "lunch"
          ? isFoodMarket(each.sight)
          : servesDinner(each.sight, mealtime + meal.minutes)),
    );
  if (market?.sight && market.at && !market.at.journey && hasTimeAt(market.at)) {
    const draft = mealNear(meal.id, meal.meal, frame, market.draft);
    return { ...meal, at: market.at, draft: { ...draft, title: mealAt(meal.meal, market.sight) } };
  }

  // Lunch on a day trip is eaten there, although the way home passes every area.
  const isAway = meal.meal === "lunch" && before.journey;
  const bestOf = (
    areas: (Point & {
      why?: string;
      where?: string;
      closedOn?: Weekday[];
      months?: number[];
      price?: string;
    })[] = [],
    most = DETOUR.lastThing,
  ) =>
    (isAway ? [] : areas)
      .map((area) => {
        const at = toSpot(area);
        return { area, at, cost: detour(at) + sameness(area.name) };
      })
      .sort((a, b) => a.cost - b.cost)
      .find(({ at, area }) => fits(at, area.price === "low" ? Math.min(most, DETOUR.lesser) : most));
  const advised = bestOf(
    day.eatIn?.filter(({ name, meal: best = meal.meal }) => best === meal.meal && !eaten.includes(name)),
  );
  // Nobody wants a named table at every meal, or the same one twice.
  const hadOneLately =
    day.dining.diets.length === 0 && day.dining.eateries.some(({ name }) => name === eaten.at(-1));
  const named =
    advised ??
    bestOf(
      day.dining.eateries.filter(
        (eatery) =>
          !hadOneLately &&
          eatery.meals.includes(meal.meal) &&
          (meal.minutes >= SIT_DOWN_MINUTES || eatery.price === "low") &&
          // No restaurant that needs booking on the day of arrival, since a delay would lose the table.
          !(day.daysIn === 0 && NEEDS_BOOKING.test(eatery.why)) &&
          !closureOn(eatery, frame.date) &&
          !eaten.includes(eatery.name),
      ),
    );
  const areas = destinationFor(sojourn.place)?.eatIn ?? [];
  const best =
    named ??
    bestOf(
      areas.filter((area) => [before, after].some((end) => isWithinKm(area, end, AREA_KM))),
      DETOUR.lesser,
    );
  const dish = isAway || named ? undefined : dishFor(day, meal);
  if (best) {
    const { area, at } = best;
    const { closedOn, months } = area;
    const point = { name: area.name, lat: area.lat, lon: area.lon };
    // An area's description may praise food that a diet rules out, so it is left out for a party with a diet.
    const note = [named || day.dining.diets.length === 0 ? area.why : undefined, dish]
      .filter(Boolean)
      .join(" ");
    const draft: Draft = {
      id: meal.id,
      kind: "meal",
      meal: meal.meal,
      title: `${MEAL_NAMES[meal.meal]}${named ? `: ${area.name}` : ` ${whereIn(area)}`}`,
      place: point,
      basis: "estimate",
      ...(advised ? { source: MODEL_SOURCE, unverified: true } : { source: day.dining.source }),
      ...(note && { note }),
      ...((closedOn || months) && { opening: { ...(closedOn && { closedOn }), ...(months && { months }) } }),
      links: [directionsTo(point)],
    };
    return { ...meal, at, draft };
  }
  // A generic outing has no real place to eat beside, so the meal after it is near the stay.
  if (sightAt(before)?.isPlain && hasTimeAt(frame.base))
    return { ...meal, at: frame.base, draft: mealNear(meal.id, meal.meal, frame) };
  const lastSight = sightAt(before)?.sight;
  const hasNoFood =
    lastSight &&
    isWild(lastSight) &&
    ![frame.base, ...areas].some((area) => isWithinKm(area, before, AREA_KM));
  if (meal.meal === "dinner" && (hasNoFood ? hasTimeAt(frame.base) : fits(frame.base)))
    return { ...meal, at: frame.base, draft: mealNear(meal.id, meal.meal, frame) };
  const stops = [...day.visits.map(({ candidate }) => candidate.draft), ...day.fixed];
  const beside = stops.find((stop) => isSameSpot(stop.place, before));
  if (beside && hasNoFood) {
    const draft = mealNear(meal.id, meal.meal, frame, beside);
    return { ...meal, at: before, draft: { ...draft, title: picnicAt(meal.meal, lastSight) } };
  }
  if (beside || isSameSpot(frame.base, before))
    return { ...meal, at: before, draft: mealNear(meal.id, meal.meal, frame, beside) };
  // No sight lies between lunch and this meal, so it is placed near where lunch was eaten.
  const lunchPlace = { name: eaten.at(-1) ?? sojourn.base.name, lat: before.lat, lon: before.lon };
  const draft = mealNear(meal.id, meal.meal, frame, { place: lunchPlace });
  return { ...meal, at: before, draft };
}
