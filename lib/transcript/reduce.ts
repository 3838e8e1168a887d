import { contentText } from "./content-text";
import {
  addMessageChunk,
  addSnapshotReplies,
  continueMessage,
  endMessage,
  startMessage,
} from "./reduce-messages";
import { closeSpan, endRun, openSpan, startRun } from "./reduce-runs";
import { changeState } from "./reduce-state";
import { endSubagent, startSubagent } from "./reduce-subagents";
import { addToolCallChunk, changeToolCall, startToolCall } from "./reduce-tool-calls";
import { emptyTranscript, type Event, type Transcript } from "./transcript";

/** The one reading of a thread's events, for server and browser, live and replayed. */
export function reduce(transcript: Transcript, event: Event): Transcript {
  switch (event.type) {
    case "RUN_STARTED":
      return startRun(transcript, event);
    case "RUN_FINISHED":
    case "RUN_ERROR":
      return endRun(transcript, event);

    case "TEXT_MESSAGE_START":
      return startMessage(transcript, event, "assistant");
    case "TEXT_MESSAGE_CONTENT":
      return continueMessage(transcript, event, "assistant");
    case "TEXT_MESSAGE_END":
      return endMessage(transcript, event, "assistant");
    case "TEXT_MESSAGE_CHUNK":
      return addMessageChunk(transcript, event, "assistant");
    case "REASONING_MESSAGE_START":
      return startMessage(transcript, event, "reasoning");
    case "REASONING_MESSAGE_CONTENT":
      return continueMessage(transcript, event, "reasoning");
    case "REASONING_MESSAGE_END":
      return endMessage(transcript, event, "reasoning");
    case "REASONING_MESSAGE_CHUNK":
      return addMessageChunk(transcript, event, "reasoning");
    case "MESSAGES_SNAPSHOT":
      return addSnapshotReplies(transcript, event);

    case "TOOL_CALL_START":
      return startToolCall(transcript, event);
    case "TOOL_CALL_ARGS":
      return changeToolCall(transcript, event.toolCallId, ({ args }) => ({ args: args + event.delta }));
    case "TOOL_CALL_END":
      return changeToolCall(transcript, event.toolCallId, () => ({ streaming: false }));
    case "TOOL_CALL_CHUNK":
      return addToolCallChunk(transcript, event);
    case "TOOL_CALL_RESULT":
      return changeToolCall(transcript, event.toolCallId, () => ({
        result: contentText(event.content),
        resultId: event.messageId,
      }));

    case "SUBAGENT_STARTED":
      return startSubagent(transcript, event);
    case "SUBAGENT_FINISHED":
    case "SUBAGENT_ERROR":
      return endSubagent(transcript, event);

    case "STATE_SNAPSHOT":
    case "STATE_DELTA":
      return changeState(transcript, event);

    case "STEP_STARTED":
      return openSpan(transcript, { kind: "step", id: event.stepName, owner: event.subagentRunId });
    case "STEP_FINISHED":
      return closeSpan(transcript, { kind: "step", id: event.stepName, owner: event.subagentRunId });
    case "REASONING_START":
      return openSpan(transcript, { kind: "reasoning", id: event.messageId, owner: event.subagentRunId });
    case "REASONING_END":
      return closeSpan(transcript, { kind: "reasoning", id: event.messageId });

    case "ACTIVITY_SNAPSHOT":
    case "ACTIVITY_DELTA":
    case "REASONING_ENCRYPTED_VALUE":
    case "RAW":
    case "CUSTOM":
      return transcript;
    default:
      console.warn("Dropped an unknown AG-UI event:", (event as { type: unknown }).type);
      return transcript;
  }
}

export function replay(events: readonly Event[], from = emptyTranscript): Transcript {
  return events.reduce(reduce, from);
}
