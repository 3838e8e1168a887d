import { z } from "zod";
import { toolCallsOf } from "@/lib/transcript/select";
import type { Usage } from "@/lib/transcript/transcript";
import type { AgentRun } from "../../agent-run";
import { offeredTools } from "../../coordinator/tools/coordinator-tools";
import { describeBrief, describeOutcome } from "../../wording/describe-state";
import { Failure } from "../../failure";
import { assignmentFor } from "../../specialists/assignment";
import { settleOpenQuestion } from "./open-question";
import type { ChatMessage, Model } from "../../model/model";
import type { Delegation } from "../../specialists/delegation";
import { gatheredCalls } from "../../specialists/gather";
import { toolsOfferedTo } from "../../specialists/tools/specialist-tools";
import { argumentsOf, succeeded, type ToolSpec } from "../../tool-calls/tool";
import { sayFor } from "../../wording/say";
import type { Planner, PlannerStep, Write } from "../planner";
import { conversation, ownMessages, resultForModel } from "./chat-history";
import { leanFindings } from "./lean-findings";
import {
  COORDINATOR_PROMPT,
  CALL_RULES,
  FIRST_TRIP_RULES,
  NEW_TRIP_RULES,
  PASTED_RULES,
  FOLLOW_UP_RULES,
  SPECIALIST_RULES,
  TRANSLATION_PROMPT,
} from "./prompts";
import { stopIfStuck } from "./stuck";
import { replyInHand, reportInHand } from "./words-in-hand";

const RULES = {
  unplanned: NEW_TRIP_RULES,
  justPlanned: FIRST_TRIP_RULES,
  justCalling: CALL_RULES,
  justPasted: PASTED_RULES,
  planned: FOLLOW_UP_RULES,
};
/** A brief and three tasks hold no days, so a model that goes on past this is rambling. */
const BRIEF_TOKENS = 2000;

const outlineSchema = z.object({ outline: z.string().trim().min(1) });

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
      stopIfStuck(run);
      const stage = stageOf(run);
      const system = [COORDINATOR_PROMPT, RULES[stage], situation(run)].join("\n\n");
      const tools = offeredTools(
        run,
        stage,
        toolCallsOf(run.history.turn).some(({ result }) => result?.includes('"refused":')),
      );
      const askWith = (messages: ChatMessage[]) =>
        ask(
          run,
          [{ role: "system", content: system }, ...messages],
          tools,
          write,
          stage === "unplanned" ? BRIEF_TOKENS : undefined,
        );
      const whole = conversation(run.history);
      return askWith(whole).catch((error: unknown) => {
        // What earlier turns settled is in the brief, so a small model can do without them.
        const latest = conversation(run.history, 0);
        const isTooLong = error instanceof Failure && error.code === "model_context";
        if (isTooLong && latest.length < whole.length) return askWith(latest);
        throw error;
      });
    },
    async report(run, delegation, write) {
      const words = reportInHand(run, delegation.cardId);
      if (words) return said(words, write);
      stopIfStuck(run, delegation.cardId);
      const messages: ChatMessage[] = [
        { role: "system", content: `${SPECIALIST_RULES}\n\n${delegation.specialist.prompt}` },
        { role: "user", content: assignmentText(run, delegation) },
        ...ownMessages(run.history, delegation.cardId),
      ];
      return ask(run, messages, toolsOfferedTo(delegation.specialist), write, roomToWrite(run));
    },
    async translate(run, phrases, language) {
      let reply = "";
      const numbered = phrases.map((phrase, at) => `${at + 1}. ${phrase}`).join("\n");
      const messages: ChatMessage[] = [
        { role: "system", content: TRANSLATION_PROMPT },
        { role: "user", content: `Language: ${language}\n${numbered}` },
      ];
      const write: Write = (delta, channel) => {
        if (channel !== "reasoning") reply += delta;
      };
      await ask(run, messages, [], write, 1000 + numbered.length);
      const lines = new Map(
        Array.from(reply.matchAll(/^(\d+)\. *(.*\S)/gm), ([, at, text]) => [Number(at), text]),
      );
      return phrases.map((_, at) => lines.get(at + 1));
    },
  };
}

function stageOf({ history: { stateBeforeTurn, state } }: AgentRun) {
  if (stateBeforeTurn.trip) return "planned";
  if (!state.trip) return "unplanned";
  if (state.brief?.asWritten) return "justPasted";
  return state.brief?.stops.some(({ call }) => call) ? "justCalling" : "justPlanned";
}

/** Two weeks of written days, or the sights of many stops, are far longer than a reply. */
function roomToWrite({ history: { state } }: AgentRun): number {
  return Math.min(16_000, 4000 + 700 * (state.trip?.days?.length ?? 0));
}

function said(words: string, write: Write): PlannerStep {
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

/** The specialists work at the same time, so what keeps their work in step is the design that came with the brief. */
function outlineOf({ history }: AgentRun): string[] {
  return toolCallsOf(history.turn)
    .filter((call) => call.name === "update_brief" && succeeded(call))
    .flatMap((call) => outlineSchema.safeParse(argumentsOf(call)).data?.outline ?? [])
    .slice(-1)
    .map((outline) => `Outline, which the other specialists follow too: ${outline}`);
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
    ...outlineOf(run),
    `Today is ${assignment.today}.${currency ? ` Give prices in ${currency}.` : ""}`,
    ...(assignment.trip?.events?.length ? [`On these dates: ${assignment.trip.events.join(" ")}`] : []),
    findings.length > 0
      ? `Findings:\n${findings.join("\n")}`
      : "There are no findings: the brief lacks places or dates.",
  ].join("\n\n");
}
