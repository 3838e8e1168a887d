import { aggregateTokenUsage, type Interrupt, type RunFinishedOutcome } from "@ag-ui/core";
import { Temporal } from "temporal-polyfill";
import type { Activity } from "@/lib/agent/activity";
import { readClock } from "@/lib/agent/clock";
import { unansweredCalls } from "@/lib/agent/coordinator/progress";
import { waitingQuestions } from "@/lib/agent/dialogue/card-questions";
import { asFailure } from "@/lib/agent/failure";
import { readLocale } from "@/lib/agent/wording/locale";
import { runGraph } from "@/lib/agent/graph";
import { choosePlanner } from "@/lib/agent/planners/choose-planner";
import { questionOf } from "@/lib/agent/specialists/tools/ask-traveller";
import type { Settings } from "@/lib/settings";
import { closingEvents } from "@/lib/transcript/closing";
import type { Usage } from "@/lib/transcript/transcript";
import type { RunContext } from "./backend";
import { stateEvent } from "./state-event";
import type { ThreadHistory } from "./thread-history";
import { translate } from "./translate";

/** Runs our own graph, and puts what it does on the wire. */
export async function runLocally(context: RunContext, settings: Settings): Promise<void> {
  const { threadId, input, history, signal, cache } = context;
  const spent: Usage[] = [];
  const usage = () => spent.length > 0 && { usage: aggregateTokenUsage(spent) };

  function emit(activity: Activity) {
    if (activity.type === "spent") spent.push(activity.usage);
    else if (activity.type === "published") {
      const event = stateEvent(history, activity.state, activity.undo);
      if (event) context.emit(event);
    } else {
      for (const event of translate(activity)) {
        context.emit(
          event,
          activity.type === "called" && event.type === "TOOL_CALL_START" ? activity.opaque : undefined,
        );
      }
    }
  }

  try {
    await runGraph({
      id: input.runId,
      now: readClock(input.forwardedProps?.now) ?? Temporal.Now.zonedDateTimeISO(),
      locale: readLocale(input.forwardedProps?.locale),
      planner: await choosePlanner(settings, context, input.forwardedProps?.planner),
      client: { tools: input.tools, context: input.context },
      history,
      emit,
      signal,
      settings,
      cache,
    });
    context.emit({
      type: "RUN_FINISHED",
      threadId,
      runId: input.runId,
      outcome: outcomeOf(history),
      ...usage(),
    });
  } catch (error) {
    if (signal.aborted) return;
    const { message, code } = asFailure(error);
    for (const event of closingEvents(history.transcript, threadId, { type: "error", message, code })) {
      context.emit(event.type === "RUN_ERROR" ? { ...event, ...usage() } : event);
    }
  }
}

function outcomeOf(history: ThreadHistory): RunFinishedOutcome {
  const interrupts = waitingQuestions(history.transcript).map((call): Interrupt => {
    const { question, options = [] } = questionOf(call);
    return {
      id: call.id,
      reason: "input_required",
      message: question,
      toolCallId: call.id,
      subagentRunId: call.owner,
      // The options are suggestions: any text is an answer.
      responseSchema: { type: "string", ...(options.length > 0 && { examples: options }) },
      metadata: { options },
    };
  });
  if (interrupts.length > 0) return { type: "interrupt", interrupts };
  const pendingToolCallIds = unansweredCalls({ history }).map(({ id }) => id);
  return { type: "success", ...(pendingToolCallIds.length > 0 && { pendingToolCallIds }) };
}
