import type { ResumeEntry } from "@ag-ui/core";
import { subagentsOf } from "@/lib/transcript/select";
import type { Part, ToolCall, Turn } from "@/lib/transcript/transcript";
import type { AgentRun, History } from "../agent-run";
import { questionsBefore } from "../dialogue/card-questions";
import { hear, messageOf } from "../dialogue/hear";
import { activeDelegations } from "../specialists/delegation";
import { report } from "../specialists/report";
import { questionOf } from "../specialists/tools/ask-traveller";
import { act } from "./act";
import { collect } from "./collect";

const REASON = { message: "A new message came instead of an answer.", code: "cancelled" };

const isUnanswered = (part: Part) => part.kind === "toolCall" && part.result === undefined;

/**
 * A specialist's question may outlive its turn. An answer lets its card finish, a side question leaves it
 * waiting, and any other message cancels it, with whatever else an earlier turn was waiting for.
 */
export async function settleEarlierTurns(run: AgentRun): Promise<void> {
  const { turns } = run.history.transcript;
  const unfinished = turns
    .slice(0, -1)
    .flatMap((turn, index) => (turn.parts.some(isUnanswered) ? { turn, index } : []));
  if (unfinished.length === 0) return;

  const answers = answersToEarlierQuestions(run);
  const keepsCards = answers.length > 0 || leavesQuestionsOpen(run);
  for (const { turn, index } of unfinished) {
    abandon(run, turn, keepsCards);
    const earlier = { ...run, history: atTurn(run.history, index, answers) };
    await act(earlier);
    do {
      await Promise.all(activeDelegations(earlier).map((delegation) => report(earlier, delegation)));
      await collect(earlier);
    } while (activeDelegations(earlier).length > 0 && !run.signal.aborted);
  }
}

/** As resume entries, whether they came as such or in the message box. */
export function answersToEarlierQuestions(run: AgentRun): ResumeEntry[] {
  const { turn, transcript } = run.history;
  const questions = questionsBefore(turn, transcript);
  if (questions.length === 0) return [];
  // A message cancels every open interrupt on the wire, which says nothing of what it means.
  const given = turn.runs.flatMap(({ resume = [] }, at) =>
    resume.filter(({ status }) => at > 0 || status === "resolved"),
  );
  const typed = hear(run).answers ?? (isFreeAnswer(run) ? questions[0]?.id : undefined);
  return typed ? [{ interruptId: typed, status: "resolved", payload: messageOf(turn) }, ...given] : given;
}

/** With a model planner, any message that asks for nothing else is taken as the answer to the open question. */
function isFreeAnswer(run: AgentRun): boolean {
  const { operations, proposal, asks, courtesy, agrees, choice } = hear(run);
  const asksForMore =
    operations.length + asks.length > 0 || (proposal ?? choice ?? courtesy) || agrees === false;
  return run.planner.name === "model" && !asksForMore && !messageOf(run.history.turn).endsWith("?");
}

function leavesQuestionsOpen(run: AgentRun): boolean {
  const { operations, agrees, question } = hear(run);
  const movesOn = operations.length > 0 || agrees === false || question;
  return !movesOn || run.history.turn.runs.some(({ status }) => status === "interrupted");
}

function abandon(run: AgentRun, turn: Turn, keepsCards: boolean): void {
  const kept = subagentsOf(turn).filter(({ status }) => keepsCards && status === "running");
  const isKept = ({ id, owner }: Part) =>
    kept.some((card) => [id, owner].includes(card.id) || card.toolCallId === id);
  // Backwards, so that a card closes after its own calls and before the call that made it.
  for (const part of turn.parts.toReversed().filter((each) => !isKept(each))) {
    if (part.kind === "toolCall" && part.result === undefined) {
      const result = JSON.stringify({
        error: REASON.message,
        code: REASON.code,
        asked: askedFor(part, turn),
      });
      run.emit({ type: "returned", by: part.owner, callId: part.id, result });
    } else if (part.kind === "subagent" && part.waiting && part.status === "running") {
      // The protocol lets only an active subagent fail.
      const { id: cardId, toolCallId: callId = "", name: role, description: task = "" } = part;
      run.emit({ type: "delegated", cardId, callId, role, task });
      run.emit({ type: "failed", cardId, ...REASON });
    }
  }
}

/** A model is told what its specialist had asked, since the new message may bear on it. */
function askedFor(task: ToolCall, turn: Turn): string | undefined {
  const card = subagentsOf(turn).find(({ toolCallId, waiting }) => waiting && toolCallId === task.id);
  const call =
    card && turn.parts.find((part): part is ToolCall => part.owner === card.id && isUnanswered(part));
  return call && questionOf(call).question;
}

/** The same history, as if an earlier turn were still being answered and had been resumed with these answers. */
function atTurn(history: History, index: number, resume: ResumeEntry[]): History {
  return new Proxy(history, {
    get(_, key: keyof History) {
      if (key === "turn")
        return { ...history.transcript.turns[index], runs: [{ id: "", status: "running", resume }] };
      const value = history[key];
      return typeof value === "function" ? value.bind(history) : value;
    },
  });
}
