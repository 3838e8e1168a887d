import { candidatesOf } from "@/lib/schedule/days/candidates";
import { isOutdoors } from "@/lib/schedule/days/hours";
import { checkTrip } from "@/lib/trip/checks/check";
import { localDate } from "@/lib/trip/basics/time";
import { daysOf } from "@/lib/trip/edits/days";
import { editTrip } from "@/lib/trip/edits/edit";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { closureOn } from "@/lib/trip/facts/opening";
import { isHeld, minutesOf } from "@/lib/trip/items";
import type { Item, Trip } from "@/lib/trip/trip";
import type { ApplyContext, Plan } from "../plan";

/** A day may run this far over its pace before it counts as too full. */
const STRETCH = 1.1;

const loadOf = (outings: Item[]) =>
  outings.reduce((sum, item) => sum + (item.kind === "meal" ? 0 : minutesOf(item)), 0);

/** Where `moved` has overfilled its new day, one of that day's sights goes to the day that it left. */
export function evenedOut(plan: Plan, moved: Item, { live }: ApplyContext): Plan {
  const { brief, trip } = plan;
  const days = daysOf(brief, trip);
  const now = trip.items.find(({ id }) => id === moved.id);
  const full = now && days.frameHolding(now);
  const date = localDate(moved.start);
  const left = days.frames.find((frame) => frame.date === date && frame.sojourn === full?.sojourn);
  if (!full || !left || left === full || moved.kind !== "visit" || moved.journey) return plan;

  const overBy = (frame: typeof full, change: number) =>
    Math.max(
      0,
      loadOf(days.outingsIn(frame)) +
        change -
        (frame.sojourn.plannedFor?.[frame.date]?.room.minutes ?? Infinity) * STRETCH,
    );
  const strainWithout = (item: Item) => overBy(full, -minutesOf(item)) + overBy(left, minutesOf(item));
  const isTiedToItsDay = (item: Item) =>
    isHeld(item) ||
    item.writtenFor !== undefined ||
    brief.mustSee?.some((wish) => wish.name === item.wish && wish.date);
  const [strain, known] = [overBy(full, 0), checkTrip(brief, trip).length];
  if (strain === 0 && known === 0) return plan;
  const isRainedOn = ({ id }: Item) =>
    brief.wetDays?.includes(date) &&
    candidatesOf(brief, trip.sojourns, live).some((each) => each.draft.id === id && isOutdoors(each));
  const [best] = days
    .outingsIn(full)
    .filter((item) => item.kind === "visit" && !item.journey && !isTiedToItsDay(item))
    .filter((item) => !closureOn(item.opening, date) && !isRainedOn(item))
    .sort((a, b) => strainWithout(a) - strainWithout(b) || minutesOf(a) - minutesOf(b))
    .flatMap((item) => {
      const traded = exchanged(plan, { id: item.id, date }, { id: moved.id, date: full.date });
      if (!traded || traded.items.length < trip.items.length) return [];
      const problems = checkTrip(brief, traded).length;
      return problems < known || (problems === known && strainWithout(item) < strain)
        ? { traded, problems }
        : [];
    })
    .sort((a, b) => a.problems - b.problems);
  return best ? { brief, trip: best.traded } : plan;
}

type Move = { id: string; date: string };

function exchanged({ brief, trip }: Plan, leaving: Move, newcomer: Move): Trip | undefined {
  try {
    const sent = editTrip(brief, trip, { op: "move", itemId: leaving.id, date: leaving.date });
    // The moved item was squeezed into a full day, so it is placed again now that there is room.
    const traded = editTrip(brief, sent, { op: "move", itemId: newcomer.id, date: newcomer.date });
    // The traveller did not choose the displaced sight's new day, so a later change may move it again.
    const items = traded.items.map((item) => {
      const { chosen: _chosen, ...loose } = item;
      return item.id === leaving.id ? loose : item;
    });
    return { ...traded, items };
  } catch (error) {
    if (error instanceof RefusedEdit) return undefined;
    throw error;
  }
}
