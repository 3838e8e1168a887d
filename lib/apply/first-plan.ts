import { nextQuestion } from "@/lib/schedule/questions/next-question";
import type { Steps } from "@/lib/steps";
import { suggestDestinations } from "@/lib/schedule/suggest";
import type { State } from "@/lib/trip/state";
import { withChanges } from "./changes/describe-changes";
import type { ApplyContext } from "./plan";
import { planWhole } from "./plan-whole";

/** The state with its first trip, if the brief is ready for one. */
export function* withTrip(state: State, context: ApplyContext): Steps<State> {
  const { brief, trip, question } = state;
  if (trip || question || !brief?.stops.length || nextQuestion(brief, context.now)) return state;
  return { brief, trip: withChanges(yield* planWhole(brief, context), []) };
}

/** The state with places to choose from, if the brief asks for some and lacks nothing else. */
export function* withSuggestions(state: State, { now }: ApplyContext): Steps<State> {
  const { brief, trip, question } = state;
  if (trip || question || !brief?.somewhere || brief.stops.length > 0) return state;
  return { brief, suggestions: yield* suggestDestinations(brief, now) };
}
