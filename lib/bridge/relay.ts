import { HttpAgent, type AgentStateMutation } from "@ag-ui/client";
import type { Message, ResumeEntry } from "@ag-ui/core";
import { log } from "@/lib/log";
import { closingEvents } from "@/lib/transcript/closing";
import { contentText } from "@/lib/transcript/content-text";
import type { Event, Turn } from "@/lib/transcript/transcript";
import type { RunContext } from "./backend";
import { protocolMessages } from "./protocol-messages";

const LONGEST_SILENCE_MS = 120_000;
const HANDLED: AgentStateMutation = { stopPropagation: true };

/** Runs an outside AG-UI backend through the stock client, which expands its chunks and verifies its stream. */
export async function relay(context: RunContext, url: string): Promise<void> {
  const { threadId, input, history, signal } = context;
  const abortController = new AbortController();
  const abort = () => abortController.abort();
  signal.addEventListener("abort", abort);
  const watchdog = setTimeout(abort, LONGEST_SILENCE_MS);
  let ending: Event | undefined;

  function forward(event: Event) {
    watchdog.refresh();
    // The opening is ours and already logged. The ending waits, in case another run follows in the same reply.
    if (event.type === "RUN_STARTED") ending = undefined;
    else if (event.type === "RUN_FINISHED") ending = { ...event, threadId, runId: input.runId };
    else if (event.type === "RUN_ERROR") ending = event;
    else if (event.type === "STATE_SNAPSHOT" || event.type === "STATE_DELTA")
      context.emit({ ...event, metadata: { relayed: true } });
    else context.emit({ ...event });
  }

  const agent = new HttpAgent({
    url,
    // Two owners can choose one thread id, and must not share the backend's memory of it.
    threadId: context.internalThreadId,
    initialMessages: withAttachments(protocolMessages(history.transcript), input.messages),
    initialState: history.transcript.state,
  });
  const { runId, tools, forwardedProps } = input;
  let failure: ReturnType<typeof describeFailure> | undefined;
  await agent
    .runAgent(
      {
        runId,
        tools,
        context: input.context,
        forwardedProps,
        resume: resumeOf(history.turn),
        abortController,
      },
      {
        // Our reducer keeps the transcript, so the client need not build its own.
        onEvent({ event }) {
          forward(event as Event);
          return HANDLED;
        },
        // The client would print the state and the backend's reply, which can quote the conversation.
        onStateDeltaEvent: () => HANDLED,
        onRunFailed({ error }) {
          failure = describeFailure(error);
          return HANDLED;
        },
      },
    )
    .catch((error: unknown) => (failure = describeFailure(error)));
  clearTimeout(watchdog);
  signal.removeEventListener("abort", abort);

  if (abortController.signal.aborted && !signal.aborted) {
    return fail(`The backend sent nothing for ${LONGEST_SILENCE_MS / 1000} seconds.`, "backend_timeout");
  }
  if (failure) return fail(failure.message, failure.code);
  if (!ending) return fail("The backend's stream was cut off before its run ended.", "backend_cut_off");
  if (ending.type === "RUN_ERROR") return fail(ending.message, ending.code ?? "backend_error");
  context.emit(ending);

  function fail(message: string, code: string) {
    for (const event of closingEvents(history.transcript, threadId, { type: "error", message, code }))
      context.emit(event);
  }
}

/** The log keeps only a message's text. An outside backend may read images and files, so it gets those of this request. */
function withAttachments(logged: Message[], sent: Message[]): Message[] {
  const contents = new Map(
    sent.flatMap((message) => (message.role === "user" ? [[message.id, message.content]] : [])),
  );
  return logged.map((message) => {
    const content = contents.get(message.id);
    const isSame = message.role === "user" && content && contentText(content) === message.content;
    return isSame ? { ...message, content } : message;
  });
}

/** A Retry after a failed answer sends that answer again, since the backend may never have had it. */
function resumeOf({ runs }: Turn): ResumeEntry[] | undefined {
  const since = runs.findLastIndex(({ status }) => status !== "error" && status !== "running");
  return runs.slice(since + 1).findLast(({ resume }) => resume)?.resume;
}

function describeFailure(error: unknown): { message: string; code: string } {
  log.warn({ error }, "the outside backend failed");
  if (error instanceof Error && "status" in error) {
    return {
      message: `The backend at AGENT_URL answered with status ${String(error.status)}.`,
      code: "backend_refused",
    };
  }
  if (error instanceof TypeError) {
    return {
      message: "Could not reach the backend at AGENT_URL, or the connection to it was cut off.",
      code: "backend_unreachable",
    };
  }
  const reason = error instanceof Error ? error.message.slice(0, 300) : "";
  return { message: `The backend broke the AG-UI protocol. ${reason}`, code: "backend_invalid" };
}
