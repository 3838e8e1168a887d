import { messagesOf, subagentsOf, toolCallsOf } from "@/lib/transcript/select";
import type { AgentRun } from "../agent-run";
import { unansweredCalls } from "../coordinator/progress";
import { asFailure, Failure } from "../failure";
import { takeStep } from "../take-step";
import { callTool, errorIn } from "../tool-calls/tool";
import type { Delegation } from "./delegation";
import { specialists } from "./specialists";
import { answerTo, askTraveller } from "./tools/ask-traveller";
import { toolsOf } from "./tools/specialist-tools";
import { isAccepted, reportIn, SUBMIT } from "./tools/submit";

const MAX_STEPS = 8;

/** Runs a specialist until it has reported, asked or failed. It never throws, which would abort its siblings. */
export async function report(run: AgentRun, delegation: Delegation): Promise<void> {
  const { cardId } = delegation;
  const seconds = run.settings.SPECIALIST_TIMEOUT_SECONDS;
  const deadline = new AbortController();
  const timer = setTimeout(
    () => deadline.abort(new Failure("expired", `The specialist did not finish within ${seconds} seconds.`)),
    seconds * 1000,
  );
  const signal = AbortSignal.any([run.signal, deadline.signal]);
  try {
    await work({ ...run, signal }, delegation);
  } catch (error) {
    if (run.signal.aborted) return;
    const { message, code } = asFailure(signal.aborted ? signal.reason : error);
    run.emit({ type: "failed", cardId, message, code: code === "model_timeout" ? "expired" : code });
  } finally {
    clearTimeout(timer);
  }
}

async function work(run: AgentRun, delegation: Delegation): Promise<void> {
  const { cardId } = delegation;
  for (let step = 0; step <= MAX_STEPS; step++) {
    if (waitsForOthers(run, delegation)) return;
    const questionIds = await answerCalls(run, delegation);
    if (questionIds.length > 0) return run.emit({ type: "suspended", cardId, questionIds });
    const text = finalReport(run, cardId);
    if (text !== undefined) return run.emit({ type: "reported", cardId, report: text });
    if (step < MAX_STEPS) await takeStep(run, cardId, (write) => run.planner.report(run, delegation, write));
  }
  throw new Failure("step_limit", `The specialist did not come to a report in ${MAX_STEPS} steps.`);
}

/** Gives every call its result, and returns the ids of the questions that the traveller has yet to answer. */
async function answerCalls(run: AgentRun, delegation: Delegation): Promise<string[]> {
  const waiting: string[] = [];
  for (const call of unansweredCalls(run, delegation.cardId)) {
    const outcome = await callTool(toolsOf(delegation.specialist), call, { run, delegation });
    const result = call.name === askTraveller.name && !errorIn(outcome) ? answerTo(run, call.id) : outcome;
    if (result === undefined) waiting.push(call.id);
    else run.emit({ type: "returned", by: delegation.cardId, callId: call.id, result });
  }
  return waiting;
}

/** Days that were written at the same time as the legs and stays are checked only once those are in the trip. */
function waitsForOthers(run: AgentRun, { cardId, specialist }: Delegation): boolean {
  if (
    !specialist.decides?.includes("days") ||
    !unansweredCalls(run, cardId).some(({ name }) => name === SUBMIT)
  )
    return false;
  const open = new Set(unansweredCalls(run).map(({ id }) => id));
  const others = new Set(
    specialists.filter(({ decides }) => !decides?.includes("days")).map(({ name }) => name),
  );
  return subagentsOf(run.history.turn).some(
    ({ name, waiting, toolCallId = "" }) => others.has(name) && !waiting && open.has(toolCallId),
  );
}

/** A whole message that made no calls, or the latest words once decisions have been accepted. */
function finalReport({ history: { turn } }: AgentRun, cardId: string): string | undefined {
  const last = messagesOf(turn, cardId).at(-1);
  const calls = toolCallsOf(turn, cardId).filter(({ messageId }) => messageId);
  const madeCalls = calls.some(({ messageId }) => messageId === last?.id);
  const latest = calls.filter(({ messageId }) => messageId === calls.at(-1)?.messageId);
  const isDecided = latest.length > 0 && latest.every((call) => isAccepted(call) && !reportIn(call)?.trim());
  return last?.status === "complete" && (!madeCalls || isDecided) ? last.text : undefined;
}
