import { z } from "zod";
import { fold } from "@/lib/trip/basics/fold";
import { FIX_ALL, NEXT_STEPS, suggestionLabel } from "@/lib/trip/dialogue/standing-choices";
import { isMendable } from "@/lib/trip/checks/check";
import { operationSchema } from "@/lib/trip/operations";
import type { Choice, Question } from "@/lib/trip/dialogue/question";
import type { State } from "@/lib/trip/state";
import { pickInFirstClause } from "@/lib/understand/choices";
import { anywayChoices, isProposal } from "./proposal";

/** The choices of a question that stand for something. The rest are words, for the reader. */
export function optionsOf(question: Question | undefined): Choice[] {
  if (question?.options)
    return question.options.filter((choice) => choice.operations ?? choice.topic ?? choice.question);
  // Stored threads may hold a proposal whose operations are in `pending`.
  const held = isProposal(question) && z.array(operationSchema).safeParse(question?.pending).data;
  return held ? anywayChoices(held) : [];
}

function suggested({ suggestions = [], brief }: State): Choice[] {
  if (brief?.stops.length) return [];
  return suggestions.map(({ place }) => ({
    label: suggestionLabel(place),
    operations: [{ op: "update_brief", changes: { stops: [{ place }], somewhere: null } }],
  }));
}

/** The button that was pressed. A client sends its label as the message. */
export function pressedChoice(text: string, state: State): Choice | undefined {
  const said = fold(text);
  return [
    ...optionsOf(state.question),
    ...suggested(state),
    ...(state.trip ? [...NEXT_STEPS, ...(state.trip.problems.some(isMendable) ? [FIX_ALL] : [])] : []),
  ].find(({ label }) => fold(label) === said);
}

/** The choice that a reply describes, as in "the second one", with what else the reply says. */
export function describedChoice(text: string, question: Question | undefined) {
  const options = optionsOf(question);
  const picked =
    options.length > 0 && !text.endsWith("?") && pickInFirstClause(text, question?.choices ?? []);
  const choice = picked && options.find(({ label }) => label === picked.words);
  return choice ? { choice, rest: picked.rest } : undefined;
}
