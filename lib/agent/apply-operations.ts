import { Temporal } from "temporal-polyfill";
import { planTrip } from "@/lib/schedule/plan-trip";
import { revise } from "@/lib/schedule/revise";
import { suggestDestinations } from "@/lib/schedule/suggest";
import { applyToBrief } from "@/lib/trip/apply-to-brief";
import type { LiveData } from "@/lib/trip/live-data";
import { type Change, isBriefOperation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/refused-edit";
import type { State } from "@/lib/trip/state";
import { epochMs } from "@/lib/trip/time";
import { nextQuestion } from "@/lib/schedule/questions/next-question";

export type PlanningContext = { now: Temporal.ZonedDateTime; live: LiveData; unconfirmed?: boolean };

/**
 * The one way that a brief or a trip changes, for the planners and the page alike.
 * While the brief lacks something, the state holds the question, and any earlier trip stays as it was.
 */
export function applyOperations(state: State, operations: Change[], context: PlanningContext): State {
  const brief = applyToBrief(state.brief, operations, state.trip);
  const now = planningTime(state, context.now, brief);
  const question = nextQuestion(brief, now);
  if (state.brief && state.trip && !question && brief.stops.length > 0) {
    return revise({ brief: state.brief, trip: state.trip }, operations, { ...context, now });
  }
  if (!operations.every(isBriefOperation)) {
    throw new RefusedEdit(`There is no trip to change yet. ${question?.text ?? ""}`.trim());
  }
  return { brief, trip: state.trip, question };
}

/** The state with its first trip, if the brief is ready for one. */
export function withTrip(state: State, context: PlanningContext): State {
  const { brief, trip, question } = state;
  if (trip || question || !brief?.stops.length || nextQuestion(brief, context.now)) return state;
  return { brief, trip: planTrip(brief, context) };
}

/** The state with places to choose from, if the brief asks for some and lacks nothing else. */
export function withSuggestions(state: State, { now }: PlanningContext): State {
  const { brief, trip, question } = state;
  if (trip || question || !brief?.somewhere || brief.stops.length > 0) return state;
  return { brief, suggestions: suggestDestinations(brief, now) };
}

/** A trip that is under way is planned as of its eve, so that it is not refused or shifted for being in the past. */
export function planningTime({ brief, trip }: State, now: Temporal.ZonedDateTime, next = brief) {
  const start = trip?.items[0]?.start;
  const keepsDates = next?.departDate === brief?.departDate && next?.window?.from === brief?.window?.from;
  if (!start || !keepsDates || epochMs(start) >= now.epochMilliseconds) return now;
  return Temporal.ZonedDateTime.from(start, { offset: "use" }).subtract({ hours: 3 });
}
