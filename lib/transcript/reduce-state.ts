import jsonPatch from "fast-json-patch";
import { change } from "./parts";
import { locateSubagent, withSubagent } from "./reduce-subagents";
import type { EventOf, Transcript } from "./transcript";

type StateEvent = EventOf<"STATE_SNAPSHOT" | "STATE_DELTA">;

export function changeState(before: Transcript, event: StateEvent): Transcript {
  if (event.subagentRunId !== undefined) {
    const transcript = withSubagent(before, event.subagentRunId, event.timestamp);
    const subagent = locateSubagent(transcript, event.subagentRunId);
    return change(transcript, subagent, ({ state }) => ({ state: stateAfter(state ?? {}, event) }));
  }
  return {
    ...before,
    state: stateAfter(before.state, event),
    undoDepth: undoDepthAfter(before.undoDepth, event),
  };
}

export const undoDepthAfter = (depth: number, { metadata }: StateEvent): number =>
  Math.max(0, depth + Number(metadata?.undoable === true) - Number(metadata?.undo === true));

function stateAfter(state: unknown, event: StateEvent): unknown {
  if (event.type === "STATE_SNAPSHOT") return event.snapshot;
  try {
    return jsonPatch.applyPatch(state, event.delta, true, false).newDocument;
  } catch {
    // The protocol keeps the old state when a patch does not apply.
    return state;
  }
}
