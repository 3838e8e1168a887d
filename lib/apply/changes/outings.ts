import { isHotDay } from "@/lib/schedule/days/describe-days";
import { reorderedByHand } from "@/lib/trip/day/hand-order";
import { isHeld, isOuting } from "@/lib/trip/items";
import { hasCode, notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { daysBetween, localClock, localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { type Comparison, MOST_NAMED, type Pair, spanOf } from "./compare";

const dayOf = ({ start }: Item) => localDate(start);
const hoursOf = ({ start, end }: Item) => `${localClock(start)} ${localClock(end)}`;
/** What the traveller placed or asked for is always named. */
const isTheirs = (item: Item) => isHeld(item) || item.wish !== undefined;
const isPencilledMeal = (item: Item) => item.meal !== undefined && !isHeld(item);
const unique = (values: string[]) => [...new Set(values)];

function nameSome(items: Item[]) {
  const others = items.filter((item) => !isTheirs(item));
  const unnamed = new Set(others.length > MOST_NAMED ? others.slice(MOST_NAMED - 1) : []);
  const named = items.filter((item) => !unnamed.has(item));
  return { named, params: { spots: named.map(({ title }) => title), more: unnamed.size || undefined } };
}

const about = (code: "change.removed" | "change.pinned" | "change.unpinned", items: Item[]) =>
  items.length > 0 ? [notice(code, nameSome(items).params)] : [];

/** What has changed within the days. A booking's coming and going is said with the brief. */
export function outingChanges(trips: Comparison): Notice[] {
  const pairs = trips.pairs.filter(({ item }) => isOuting(item));
  const where = (test: (pair: Pair) => unknown) => pairs.filter(test).map(({ item }) => item);
  const shift = shiftOf(trips, pairs);
  const [old, span] = [spanOf(trips.before), spanOf(trips.after)];
  const hasTripMoved = old.from !== span.from && old.to !== span.to;
  const keepsItsDate = ({ was, item }: Pair) => hasTripMoved && isHeld(was) && dayOf(was) === dayOf(item);
  const isMoved = (pair: Pair) =>
    !keepsItsDate(pair) &&
    daysBetween(dayOf(pair.was), dayOf(pair.item)) !== (pair.item.basis === "booked" ? 0 : shift);
  const isRetimed = ({ was, item }: Pair) => hoursOf(was) !== hoursOf(item);
  // In a written plan, a change to a time that the traveller did not write is not reported.
  const isOurs = ({ was, item }: Pair) =>
    item.written &&
    (was.guessed ? item.guessed : localClock(was.start) === localClock(item.start) && !item.written.isExact);
  const byHand = (pair: Pair) => (isHeld(pair.was) || isHeld(pair.item)) && !isOurs(pair);
  const days = unique(where((pair) => isRetimed(pair) && !isMoved(pair) && !byHand(pair)).map(dayOf));
  const isKept = (pair: Pair) => pair.item.chosen && !pair.was.chosen && !isMoved(pair) && !isRetimed(pair);

  return [
    ...arrivalsAndLosses(trips),
    ...moves(where((pair) => isMoved(pair) && !isPencilledMeal(pair.item))),
    ...where((pair) => keepsItsDate(pair) && pair.item.basis !== "booked").map((item) =>
      notice("change.stayed", { title: item.title, date: dayOf(item) }),
    ),
    ...reorderedByHand(trips.before, trips.after).map(({ item, follows }) =>
      notice("change.order", { title: item.title, other: follows?.title, date: dayOf(item) }),
    ),
    ...reorderedAsWritten(pairs.filter((pair) => pair.item.written && !isMoved(pair))),
    ...where((pair) => isRetimed(pair) && byHand(pair)).map(({ title, start, end }) =>
      notice("change.retimed", { title, start: localClock(start), end: localClock(end) }),
    ),
    ...(days.length > 0
      ? [
          notice("change.times", {
            dates: days.slice(0, MOST_NAMED),
            more: Math.max(0, days.length - MOST_NAMED) || undefined,
          }),
        ]
      : []),
    ...where(isKept).map(({ title, start }) => notice("change.kept", { title, start })),
    ...about(
      "change.pinned",
      where(({ was, item }) => item.pinned && !was.pinned),
    ),
    ...about(
      "change.unpinned",
      where(({ was, item }) => was.pinned && !item.pinned),
    ),
    ...heatChange(trips),
  ];
}

/** The new order of each written day whose visits have changed places. */
function reorderedAsWritten(pairs: Pair[]): Notice[] {
  return unique(pairs.map(({ item }) => dayOf(item))).flatMap((date) => {
    const day = pairs
      .filter(({ item }) => dayOf(item) === date && item.kind === "visit")
      .sort((a, b) => a.item.start.localeCompare(b.item.start));
    const isReordered = day.some(({ was }, at) => was.start < (day[at - 1]?.was.start ?? ""));
    return isReordered ? notice("change.day-order", { date, spots: day.map(({ item }) => item.title) }) : [];
  });
}

/** The days by which the plan has moved as a whole. What moved with it has kept its place. */
function shiftOf({ before, after, hasNewDates }: Comparison, pairs: Pair[]): number {
  if (!hasNewDates) return 0;
  const shift = daysBetween(spanOf(before).from, spanOf(after).from);
  const movedBy = (days: number) =>
    pairs.filter(({ was, item }) => daysBetween(dayOf(was), dayOf(item)) === days).length;
  return movedBy(shift) > movedBy(0) ? shift : 0;
}

function arrivalsAndLosses(trips: Comparison): Notice[] {
  const [added = [], gone = []] = [trips.added, trips.gone].map((items) =>
    items.filter((item) => isOuting(item) && item.basis !== "booked"),
  );
  // Meals that are added or removed along with their days are not reported.
  const areMealsNews =
    !trips.hasNewDates &&
    !trips.hasNewStops &&
    (added.length + gone.length <= MOST_NAMED || [...added, ...gone].every(({ meal }) => meal));
  const { named, params } = nameSome(added.filter((item) => areMealsNews || !isPencilledMeal(item)));
  const starts = named.map((item) => (isTheirs(item) ? localClock(item.start) : ""));
  const isReplaced = (item: Item) =>
    added.some((other) => other.meal === item.meal && dayOf(other) === dayOf(item));
  const meals = areMealsNews ? gone.filter((item) => isPencilledMeal(item) && !isReplaced(item)) : [];
  return [
    ...(named.length > 0 ? [notice("change.added", { ...params, dates: named.map(dayOf), starts })] : []),
    ...added
      .filter(({ notices }) => hasCode(notices, "item.not-located"))
      .filter(({ unverified }) => unverified)
      .map(({ title }) => notice("change.not-located", { title })),
    ...about(
      "change.removed",
      gone.filter((item) => !isPencilledMeal(item)),
    ),
    ...unique(meals.flatMap(({ meal }) => meal ?? [])).map((meal) =>
      notice("change.meal-removed", { meal, dates: meals.filter((item) => item.meal === meal).map(dayOf) }),
    ),
  ];
}

function moves(moved: Item[]): Notice[] {
  const isMany = unique(moved.map(dayOf)).length > MOST_NAMED;
  const named = isMany ? moved.filter(isTheirs) : moved;
  return [
    ...unique(named.map(dayOf)).map((date) =>
      notice("change.moved", { ...nameSome(named.filter((item) => dayOf(item) === date)).params, date }),
    ),
    ...(named.length < moved.length
      ? [notice("change.moved-many", { moved: moved.length - named.length })]
      : []),
  ];
}

function heatChange({ before, after }: Comparison): Notice[] {
  // A trip that was stored without notices does not say which days were hot.
  const known = new Set(
    before.days?.filter((day) => isHotDay(day) || (day.notes && !day.notices)).map(({ place }) => place),
  );
  const hot = after.days?.find((day) => isHotDay(day) && !known.has(day.place));
  return hot?.weather && hot.place
    ? [notice("change.heat", { place: hot.place, celsius: hot.weather.highC })]
    : [];
}
