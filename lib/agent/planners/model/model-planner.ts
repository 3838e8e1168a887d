import type { Usage } from "@/lib/transcript/transcript";
import type { AgentRun } from "../../agent-run";
import { offeredTools } from "../../coordinator/tools/coordinator-tools";
import { describeBrief, describeOutcome } from "../../describe-state";
import { assignmentFor } from "../../specialists/assignment";
import { settleOpenQuestion } from "./open-question";
import type { ChatMessage, Model } from "../../model/model";
import type { Delegation } from "../../specialists/delegation";
import { gatheredCalls } from "../../specialists/gather";
import { toolsOfferedTo } from "../../specialists/tools/specialist-tools";
import type { ToolSpec } from "../../tool";
import { sayFor } from "../../say";
import type { Planner, Step, Write } from "../planner";
import { conversation, ownMessages, resultForModel } from "./chat-history";
import { leanFindings } from "./lean-findings";
import { COORDINATOR_PROMPT, SPECIALIST_RULES } from "./prompts";
import { replyInHand, reportInHand } from "./words-in-hand";

export function modelPlanner(model: Model): Planner {
  async function ask(
    run: AgentRun,
    messages: ChatMessage[],
    tools: ToolSpec[],
    write: Write,
    maxOutputTokens?: number,
  ) {
    const onUsage = (usage: Usage) => run.emit({ type: "spent", usage });
    return { calls: await model({ messages, tools, signal: run.signal, write, onUsage, maxOutputTokens }) };
  }
  return {
    name: "model",
    async coordinate(run, write) {
      const settled = settleOpenQuestion(run);
      if (settled) return settled;
      const reply = replyInHand(run);
      if (reply) return said(reply, write);
      const system = `${COORDINATOR_PROMPT}\n\n${situation(run)}`;
      return ask(
        run,
        [{ role: "system", content: system }, ...conversation(run.history)],
        offeredTools(
          run,
          run.history.stateBeforeTurn.trip ? "planned" : run.history.state.trip ? "justPlanned" : "unplanned",
        ),
        write,
      );
    },
    async report(run, delegation, write) {
      const words = reportInHand(run, delegation.cardId);
      if (words) return said(words, write);
      const messages: ChatMessage[] = [
        { role: "system", content: `${SPECIALIST_RULES}\n\n${delegation.specialist.prompt}` },
        { role: "user", content: assignmentText(run, delegation) },
        ...ownMessages(run.history, delegation.cardId),
      ];
      return ask(run, messages, toolsOfferedTo(delegation.specialist), write, roomToWrite(run));
    },
  };
}

/** Two weeks of written days, or the sights of many stops, are far longer than a reply. */
function roomToWrite({ history: { state } }: AgentRun): number {
  return Math.min(16_000, 4000 + 700 * (state.trip?.days?.length ?? 0));
}

function said(words: string, write: Write): Step {
  write(words);
  return { calls: [] };
}

/** As things stood when the message came, so that it is the same in every request of the turn. */
function situation({ now, history: { stateBeforeTurn: state }, client, locale }: AgentRun): string {
  const today = now.toPlainDate().toString();
  return [
    `Today is ${sayFor().longDate(today)}, ${today}, in ${now.timeZoneId}. Before the traveller's latest message:`,
    describeBrief(state.brief),
    ...(locale ? [`Write units, dates and times as the locale ${locale} does.`] : []),
    ...(state.trip ? [describeOutcome(state)] : []),
    ...client.context.map(({ description, value }) => `From the traveller's app, ${description}: ${value}`),
  ].join("\n");
}

/** All that a specialist sees: nothing of the conversation, or of other tasks. */
function assignmentText(run: AgentRun, { cardId, task, context, specialist, stop }: Delegation): string {
  const latest = new Map(gatheredCalls(run, cardId).map(({ name, result = "" }) => [name, result]));
  const assignment = assignmentFor(run, stop);
  const findings = [...latest].map(([name, result]) => {
    const told = specialist.gathers.find((lookUp) => lookUp.name === name)?.tell?.(assignment);
    return `${name}:\n${resultForModel(told ?? leanFindings(result))}`;
  });
  const currency = assignment.trip?.budget?.currency;
  return [
    `Task: ${task}`,
    ...(context ? [`Context: ${context}`] : []),
    describeBrief(run.history.state.brief),
    `Today is ${assignment.today}.${currency ? ` Give prices in ${currency}.` : ""}`,
    ...(assignment.trip?.events?.length ? [`On these dates: ${assignment.trip.events.join(" ")}`] : []),
    findings.length > 0
      ? `Findings:\n${findings.join("\n")}`
      : "There are no findings: the brief lacks places or dates.",
  ].join("\n\n");
}
