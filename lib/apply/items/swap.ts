import { appealsTo, ranked } from "@/lib/schedule/days/appeal";
import { type Candidate, candidatesAt, findCandidate, sightsNamedBy } from "@/lib/schedule/days/candidates";
import { conditionsOf } from "@/lib/schedule/days/conditions";
import { entryFor, isOutdoors } from "@/lib/schedule/days/hours";
import { styleOf } from "@/lib/schedule/days/style";
import { checkTrip } from "@/lib/trip/checks/check";
import { framesOf, outingsByFrame } from "@/lib/trip/day/frame";
import { distanceKm } from "@/lib/trip/basics/geo";
import { minutesOf } from "@/lib/trip/items";
import type { OperationOf } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { epochMs, formatDate, localClock, localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { ApplyContext, Plan } from "../plan";
import { add, addSight } from "./add";

/** Penalties on the scale of a sight's appeal, which is about 1 for the best known. */
const COST = { aKmAway: 0.02, anHourLonger: 0.15, anotherKindOfDay: 1, inTheRain: 3 };

const MOST_TRIED = 3;

/** Fills the gap that `old` has left in the plan. */
export function swap(
  plan: Plan,
  { title, place, like, isGone }: OperationOf<"swap">,
  old: Item,
  context: ApplyContext,
): Plan {
  const date = localDate(old.start);
  if (title) {
    const start = old.kind === "meal" || old.chosen === "time" ? localClock(old.start) : undefined;
    return add(
      plan,
      { op: "add", title, place, date, start, kind: old.kind === "meal" ? "meal" : undefined },
      context,
    );
  }
  if (old.kind === "meal") throw new RefusedEdit(`Name what should take the place of ${old.title}.`);

  const { brief, trip } = plan;
  const [frame] = outingsByFrame([old], framesOf(brief, trip.sojourns)).keys();
  if (!frame) throw new RefusedEdit(`${formatDate(date)} is not a day at any stop of this trip.`);
  const style = styleOf(brief);
  const conditions = conditionsOf(frame, brief, style, context.live);
  const candidates = candidatesAt(frame.sojourn.place, brief, context.live);
  const taken = new Set([
    old.id,
    ...trip.items.flatMap((item) => (item.basis === "booked" ? sightsNamedBy(item, candidates) : item.id)),
    ...(trip.removed ?? []),
    ...(brief.skip ?? []).flatMap((name) => findCandidate(name, candidates)?.draft.id ?? []),
  ]);
  const score = ({ value = 0, at, minutes, draft, sight }: Candidate) =>
    value -
    (conditions.isWet && isOutdoors({ sight }) ? COST.inTheRain : 0) -
    (at && old.place && !old.journey ? distanceKm(at, old.place) * COST.aKmAway : 0) -
    (Math.max(0, minutes - minutesOf(old)) / 60) * COST.anHourLonger -
    (Boolean(draft.journey) === Boolean(old.journey) ? 0 : COST.anotherKindOfDay);
  const options = ranked(candidates, brief, style, new Set())
    .filter(
      (each) =>
        !taken.has(each.draft.id) &&
        (old.journey || !each.draft.journey) &&
        entryFor(each, conditions, "wished"),
    )
    .filter(({ sight }) => !like || (sight && appealsTo(sight, like)))
    .sort((a, b) => score(b) - score(a));
  const known = checkTrip(brief, trip).length;
  // The replacement for a sight that has fallen through is tried at the same time first, so that nothing else moves.
  const starts =
    isGone && epochMs(old.start) >= context.now.epochMilliseconds
      ? [localClock(old.start), undefined]
      : [undefined];
  const disturbed = ({ trip: { items } }: Plan) =>
    isGone
      ? trip.items.filter(({ id, start }) => !items.some((item) => item.id === id && item.start === start))
          .length
      : 0;
  const swaps = options
    .slice(0, MOST_TRIED)
    .flatMap((option) => starts.map((start) => ({ option, start })))
    .flatMap(({ option, start }) => {
      try {
        return addSight(
          plan,
          { op: "add", title: option.draft.title, date, start },
          option,
          candidates,
          context,
        );
      } catch (error) {
        if (error instanceof RefusedEdit) return [];
        throw error;
      }
    })
    .sort((a, b) => disturbed(a) - disturbed(b));
  const best =
    swaps.find((each) => checkTrip(each.brief, each.trip).length <= known) ?? (isGone ? undefined : swaps[0]);
  if (best ?? isGone) return best ?? plan;
  throw new RefusedEdit(
    `I know of nothing else${like ? ` for ${like}` : ""} in ${frame.sojourn.place.name} that is open on ${formatDate(date)} and not planned already, so ${old.title} stays.`,
  );
}
