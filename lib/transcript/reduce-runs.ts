import { contentText } from "./content-text";
import { changeEveryPart, changeLastTurn } from "./parts";
import type { EventOf, Message, Part, Run, HiddenSpan, Subagent, Transcript } from "./transcript";

type Ending = EventOf<"RUN_FINISHED" | "RUN_ERROR">;

export function startRun(transcript: Transcript, event: EventOf<"RUN_STARTED">): Transcript {
  const { runId, input } = event;
  const { edit, by } = event.metadata ?? {};
  const sender = typeof by === "string" && { by };
  const live = { runId, edit: edit === true, spans: [], ...sender };
  if (live.edit) return { ...transcript, live };

  const run: Run = { id: runId, status: "running", resume: input?.resume, startedAt: event.timestamp };
  const parts = (input?.messages ?? []).flatMap((message): Message[] => {
    if (message.role !== "user") return [];
    const text = contentText(message.content);
    return [{ kind: "message", id: message.id, role: "user", text, status: "complete", runId, ...sender }];
  });
  const started = { ...transcript, live, interrupts: [] };
  if (!parts[0]) return changeLastTurn(started, ({ runs }) => ({ runs: [...runs, run] }));
  return { ...started, turns: [...transcript.turns, { id: parts[0].id, parts, runs: [run] }] };
}

export function endRun(transcript: Transcript, event: Ending): Transcript {
  if (transcript.live?.edit) return { ...transcript, live: undefined };

  const outcome = event.type === "RUN_FINISHED" ? event.outcome : undefined;
  const interrupts = outcome?.type === "interrupt" ? outcome.interrupts : [];
  const ending = { ...describeEnding(event), usage: event.usage, endedAt: event.timestamp };
  const settled = changeEveryPart(transcript, (part) => settle(part, ending));
  const ended = changeLastTurn(settled, ({ runs }) => {
    // RUN_ERROR may be a stream's only event.
    const run = transcript.live ? runs.at(-1) : undefined;
    return { runs: [...(run ? runs.slice(0, -1) : runs), { id: "", ...run, ...ending }] };
  });
  return { ...ended, interrupts, live: undefined };
}

function describeEnding(event: Ending): Pick<Run, "status" | "error"> {
  if (event.type === "RUN_ERROR")
    return { status: "error", error: { message: event.message, code: event.code } };
  if (event.outcome?.type === "interrupt") return { status: "interrupted" };
  return { status: event.outcome?.type === "cancelled" ? "cancelled" : "finished" };
}

/** Closes a part that the stream left open, so that nothing shows as in progress after its run has ended. */
function settle(part: Part, { status, error, endedAt }: Omit<Run, "id">): Part {
  const cutShort = status === "error" || status === "cancelled";
  if (part.kind === "message") {
    return part.status === "streaming" ? { ...part, status: cutShort ? "stopped" : "complete" } : part;
  }
  if (part.kind === "toolCall") return part.streaming ? { ...part, streaming: false } : part;

  const isAbandoned = part.waiting ? status !== "interrupted" : cutShort;
  if (part.status !== "running" || !isAbandoned) return part;
  const reason: Subagent["error"] = error ?? { message: "Cancelled.", code: "cancelled" };
  return { ...part, status: "error", waiting: false, error: reason, endedAt: part.endedAt ?? endedAt };
}

export function openSpan(transcript: Transcript, span: HiddenSpan): Transcript {
  const { live } = transcript;
  return live ? { ...transcript, live: { ...live, spans: [...live.spans, span] } } : transcript;
}

export function closeSpan(transcript: Transcript, { kind, id, owner }: HiddenSpan): Transcript {
  const { live } = transcript;
  if (!live) return transcript;
  const isIt = (span: HiddenSpan) =>
    span.kind === kind && span.id === id && (kind !== "step" || span.owner === owner);
  return { ...transcript, live: { ...live, spans: live.spans.filter((span) => !isIt(span)) } };
}
