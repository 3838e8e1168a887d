import { toolCallsOf } from "@/lib/transcript/select";
import { isBriefOperation } from "@/lib/trip/operations";
import type { AgentRun } from "../agent-run";
import type { EditArguments } from "../coordinator/tools/edit-trip";
import type { PlannedCall } from "../planners/planner";
import { editsOf } from "./edits";
import { hear } from "./hear";
import { isProposal } from "./proposal";

const edit = (args: EditArguments): PlannedCall => ({ name: "edit_trip", args: JSON.stringify(args) });

/** The call that makes all the changes of a message, unless it has been made. One that Stop cut off is made again. */
export function recordingCalls(run: AgentRun): PlannedCall[] {
  const { turn, stateBeforeTurn } = run.history;
  const made = editsOf(turn).map(({ tool }) => tool);
  const wasTried = toolCallsOf(turn).some(({ name, runId }) => name === "edit_trip" && runId === run.id);
  if (wasTried || made.includes("edit_trip")) return [];

  const { operations, choice, ignored, asks, subject } = hear(run);
  // A model that failed part of the way has recorded the brief already.
  const changes = operations.filter(
    (operation) => operation.op !== "undo" && !(made.length > 0 && isBriefOperation(operation)),
  );
  const isAccepted = isProposal(stateBeforeTurn.question) && choice;
  // A change that was found among other things may be a mere mention: "can we do Sintra one day?"
  const isInferred = !choice && (ignored.length > 0 || asks.length > 0 || subject !== undefined);
  return [
    ...operations.filter(({ op }) => op === "undo").map((undo) => edit({ operations: [undo] })),
    ...(changes.length > 0
      ? [
          edit({
            operations: changes,
            force: isAccepted ? true : undefined,
            inferred: isInferred || undefined,
          }),
        ]
      : []),
  ];
}
