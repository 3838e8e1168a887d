import { Temporal } from "temporal-polyfill";
import { planTrip } from "@/lib/schedule/plan-trip";
import { nextQuestion } from "@/lib/schedule/questions/next-question";
import { applyToBrief } from "@/lib/trip/brief-edits/apply-to-brief";
import type { Brief } from "@/lib/trip/brief";
import { isBriefOperation } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import { changesBetween } from "@/lib/understand/changes-between";
import { pick } from "@/lib/understand/choices";
import { understand } from "@/lib/understand/understand";

/** A Saturday. */
export const now = Temporal.ZonedDateTime.from("2027-01-02T09:00[America/Los_Angeles]");

/** Sends each message in turn as the coordinator would, and returns what the last one left. */
export function converse([text = "", ...later]: string[], state: State = {}): ReturnType<typeof reply> {
  const result = reply(text, state);
  return later.length === 0
    ? result
    : converse(later, { ...state, brief: result.brief, question: result.question });
}

/** `changes` is what became of the brief, and `edits` are the operations on the days. */
function reply(text: string, state: State) {
  const understanding = understand(text, { now, state });
  const options = understanding.operations.length > 0 ? [] : (state.question?.options ?? []);
  const label = pick(
    text,
    options.map((option) => option.label),
  );
  const chosen = options.find((option) => option.label === label);
  const { operations = [], question } = chosen ?? understanding;
  const brief = applyToBrief(state.brief, operations, state.trip);
  return {
    ...understanding,
    brief,
    changes: changesBetween(state.brief ?? { stops: [] }, brief),
    edits: operations.filter((operation) => !isBriefOperation(operation)),
    question: question ?? nextQuestion(brief, now),
  };
}

export function planned(text: string): State {
  const { brief } = converse([text]);
  return { brief, trip: planTrip(brief, { now }) };
}

/** A brief with its places as names, and its stops' details beside them, so that a table can state it. */
export function inShort({ origin, stops, ...rest }: Brief) {
  return {
    ...rest,
    from: origin?.name,
    to: stops.map(({ place }) => place.name).join(", "),
    stopNights: stops.map(({ nights }) => nights),
  };
}
