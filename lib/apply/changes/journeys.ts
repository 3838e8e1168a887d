import { isSame } from "@/lib/trip/basics/is-same";
import { mentionOf } from "@/lib/trip/wording/item-words";
import { isLeg } from "@/lib/trip/items";
import { notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { localClock, localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { Comparison, Pair } from "./compare";

/** Leaves out transfers, which change only because their flight or train does. */
const isMain = (item: Item) =>
  isLeg(item) &&
  (item.kind === "flight" || item.basis === "booked" || (item.mode !== "taxi" && item.mode !== "transit"));

const isSameWay = ({ was, item }: Pair) => was.mode === item.mode && was.kind === item.kind;

/** What has changed in the legs and stays, beyond what follows from new dates and stops. */
export function journeyChanges(trips: Comparison): Notice[] {
  const { pairs, added, gone, hasNewDates, hasNewStops } = trips;
  const isRerouted = hasNewDates || hasNewStops;
  const when = (time: string, { basis }: Item) =>
    isRerouted && basis !== "booked" ? localClock(time) : time;
  const isRetimed = ({ was, item }: Pair) =>
    when(was.start, item) !== when(item.start, item) || when(was.end, item) !== when(item.end, item);
  const legs = pairs.filter((pair) => isMain(pair.item) && (isRetimed(pair) || !isSameWay(pair)));
  const stays = pairs.filter(
    ({ was, item }) =>
      item.kind === "stay" &&
      (!isRerouted || item.basis === "booked") &&
      (localDate(was.start) !== localDate(item.start) || localDate(was.end) !== localDate(item.end)),
  );
  const isPlanned = (item: Item) => isMain(item) && item.basis !== "booked" && !hasNewStops;
  // A removed leg is not reported where another leg, or a booking, takes its place.
  const lost = added.some(isLeg) ? [] : gone.filter(isPlanned);
  return [
    ...legs.map((pair) => legChange(pair.item, !isSameWay(pair))),
    ...added.filter(isPlanned).map((item) => legChange(item, true)),
    ...(lost.length > 0 ? [notice("change.leg-gone", { spots: lost.map(mentionOf) })] : []),
    ...stays.map(({ item }) =>
      notice("change.stay", { title: mentionOf(item), from: localDate(item.start), to: localDate(item.end) }),
    ),
    ...pairs
      .filter(({ was, item }) => item.basis === "offer" && !isSame(was.price, item.price))
      .map(({ was, item }) =>
        notice("change.price", {
          title: item.title,
          price: item.price,
          was: was.basis === "offer" ? was.price : undefined,
        }),
      ),
    ...roomChange(trips),
  ];
}

/** Leaves out any time that was only guessed for a booking. */
function legChange(item: Item, isNew: boolean): Notice {
  const given = (end: "start" | "end") => (item.guessed?.includes(end) ? undefined : item[end]);
  return notice("change.leg", {
    title: mentionOf(item),
    start: given("start"),
    end: given("end"),
    date: localDate(item.start),
    isNew: isNew || undefined,
    isEstimate: item.basis === "estimate" || undefined,
  });
}

function roomChange({ before, after }: Comparison): Notice[] {
  const [was, now] = [before, after].map(({ items }) =>
    items.flatMap(({ notices = [] }) => notices).find(({ code }) => code === "stay.rooms"),
  );
  // A trip stored without notices has no rooms to compare, so they are reported whenever the total changes.
  const hasChanged = was ? !isSame(was, now) : !isSame(before.budget?.total, after.budget?.total);
  return now && hasChanged ? [{ ...now, code: "change.rooms" }] : [];
}
