import { isDeepStrictEqual } from "node:util";
import { toolCallsOf } from "@/lib/transcript/select";
import type { AgentRun } from "../../agent-run";
import { hear } from "../../dialogue/hear";
import { pickOption } from "../../dialogue/pick-option";
import { assignmentFor } from "../../specialists/assignment";
import type { Delegation } from "../../specialists/delegation";
import { askTraveller, DECLINED } from "../../specialists/tools/ask-traveller";
import { proposeEdits, workingCopy } from "../../specialists/tools/propose-edits";
import { paragraphs } from "../../wording/wording";
import { call, type BuiltInReply } from "./reply";

const BUILT_IN = { planner: "built-in" };
export const isBuiltInQuestion = (opaque: unknown) => isDeepStrictEqual(opaque, BUILT_IN);

/** A specialist's next step without a model: its report, and a question where the choice is the traveller's. */
export async function reportFor(
  run: AgentRun,
  { cardId, specialist, stop }: Delegation,
): Promise<BuiltInReply> {
  const assignment = assignmentFor(run, stop, await workingCopy(run, cardId));
  const text = specialist.report(assignment);
  const choice = await specialist.closeCall?.(assignment);
  const calls = toolCallsOf(run.history.turn, cardId);
  const answer = calls.find(({ name }) => name === askTraveller.name)?.result;
  if (!choice || calls.some(({ name }) => name === proposeEdits.name)) return { text, calls: [] };

  const labels = choice.options.map(({ label }) => label);
  if (answer === undefined) {
    const question = call(askTraveller.name, {
      question: choice.question,
      options: labels,
    });
    const wasAsked = run.history.transcript.turns.some(({ parts }) =>
      parts.some((part) => part.kind === "toolCall" && part.args === question.args),
    );
    // One question at a time: the coordinator's own comes first.
    const isBusy = hear(run).question ?? hear(run).proposal ?? run.history.state.question;
    return { text, calls: wasAsked || isBusy ? [] : [{ ...question, opaque: BUILT_IN }] };
  }
  const picked = pickOption(answer, labels);
  const chosen = choice.options.find(({ label }) => label === picked);
  if (chosen)
    return {
      calls: [call(proposeEdits.name, { operations: [{ op: "update_brief", changes: chosen.changes }] })],
    };
  const doubt = answer !== DECLINED && "I could not tell which you meant, so I kept the plan as it was.";
  return { text: paragraphs(text, doubt), calls: [] };
}
