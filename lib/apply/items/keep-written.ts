import { timeWritten, type Written } from "@/lib/schedule/days/written-day";
import { withApproaches } from "@/lib/trip/day/approaches";
import type { Frame } from "@/lib/trip/day/frame";
import { daysOf } from "@/lib/trip/edits/days";
import { staysPut } from "@/lib/trip/edits/swap-days";
import { isFixed, isHeld, isOuting, minutesOf } from "@/lib/trip/items";
import { hoursOf } from "@/lib/trip/facts/opening";
import { clockMinutes, localMinutes } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { Plan } from "../plan";

/** In minutes of disturbance: an entry that is lost, or a newcomer outside its hours. */
const UNACCEPTABLE = 10_000;

const asWritten = (item: Item, start = localMinutes(item.start)): Written => ({
  draft: item,
  start,
  minutes: minutesOf(item),
});

/**
 * An edit times a day by the scheduler's habits, which would undo the hours that its writer chose. So on a written day
 * the newcomer takes the gap where it disturbs least, and the rest moves only as far as it must.
 */
export function keepingWritten(before: Plan, after: Plan): Plan {
  const was = new Map(before.trip.items.map((item) => [item.id, item]));
  const newcomers = after.trip.items.filter((item) => {
    const old = was.get(item.id);
    return (
      isOuting(item) && item.chosen && (item.start !== old?.start || item.end !== old.end || !old.chosen)
    );
  });
  const [newcomer] = newcomers;
  if (!newcomer || newcomers.length > 1 || newcomer.journey) return after;
  const days = daysOf(after.brief, before.trip);
  const { date, from } = daysOf(after.brief, after.trip).frameHolding(newcomer) ?? {};
  const frame = days.frames.find((each) => each.date === date && each.from === from);
  if (!frame || !days.outingsIn(frame).some(({ writtenFor }) => writtenFor)) return after;

  const rest = days
    .outingsIn(frame)
    .filter((item) => item.id !== newcomer.id && (!item.meal || item.meal !== newcomer.meal || isHeld(item)));
  const day = leastDisturbed(frame, rest, newcomer, was.get(newcomer.id));
  if (!day) return after;
  for (const other of days.frames) {
    const outings = days.outingsIn(other);
    const left = outings.filter(({ id }) => id !== newcomer.id);
    if (left.length < outings.length) days.replace(other, withApproaches(other, left));
  }
  days.replace(frame, day);
  return { ...after, trip: { ...after.trip, items: days.items() } };
}

function leastDisturbed(frame: Frame, rest: Item[], newcomer: Item, old?: Item): Item[] | undefined {
  const own = [newcomer, old ?? newcomer].map(({ start }) => localMinutes(start));
  const gaps = [frame.from, ...rest.map(({ end }) => localMinutes(end))];
  const starts = isFixed(newcomer) ? own.slice(0, 1) : [...own, ...gaps];
  const entries = rest.filter((item) => !isFixed(item)).map((item) => asWritten(item));
  const { suits, opening } = newcomer;
  const from = suits ? clockMinutes(suits.from) : 0;
  const until = Math.min(hoursOf(opening).closes, frame.until, suits ? clockMinutes(suits.until) : Infinity);

  const tries = starts.map((start) => {
    const day = timeWritten(frame, [asWritten(newcomer, start), ...entries], rest.filter(isFixed));
    const costs = [newcomer, ...rest].map((item) => {
      const now = day.find(({ id }) => id === item.id);
      if (!now) return UNACCEPTABLE;
      const [begins, cut] = [localMinutes(now.start), minutesOf(item) - minutesOf(now)];
      if (item !== newcomer) return cut + begins - localMinutes(item.start);
      return isFixed(item) || (begins >= from && begins + minutesOf(now) <= until) ? cut : UNACCEPTABLE;
    });
    return { day, cost: costs.reduce((sum, each) => sum + each) };
  });
  return tries.filter(({ cost }) => cost < UNACCEPTABLE).sort((a, b) => a.cost - b.cost)[0]?.day;
}

/** After two days are exchanged, a written one has the hours that it had, as far as its new date allows. */
export function swappingWritten(before: Plan, after: Plan, dates: [string, string]): Plan {
  const [was, days] = [daysOf(before.brief, before.trip), daysOf(after.brief, after.trip)];
  for (const [at, frame] of was.frames.entries()) {
    const donor = was.frames.find(
      ({ date, sojourn }) => sojourn === frame.sojourn && date !== frame.date && dates.includes(date),
    );
    const target = days.frames[at];
    if (!donor || !target || !dates.includes(frame.date)) continue;
    const kept = was.outingsIn(frame).filter(staysPut);
    const arriving = was
      .outingsIn(donor)
      .filter((item) => !staysPut(item) && !kept.some(({ meal }) => meal && meal === item.meal));
    if (arriving.some(({ writtenFor }) => writtenFor))
      days.replace(
        target,
        timeWritten(
          target,
          arriving.map((item) => asWritten(item)),
          kept,
        ),
      );
  }
  return { ...after, trip: { ...after.trip, items: days.items() } };
}
