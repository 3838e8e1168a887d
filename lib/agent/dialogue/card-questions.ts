import { subagentsOf, toolCallsOf } from "@/lib/transcript/select";
import type { ToolCall, Transcript, Turn } from "@/lib/transcript/transcript";
import { questionOf } from "../specialists/tools/ask-traveller";
import { onlyChooses } from "./pick-option";

/** The `ask_traveller` calls that wait for an answer, in whichever turn they were made. */
export function waitingQuestions({ turns }: Transcript): ToolCall[] {
  return turns.flatMap((turn) =>
    subagentsOf(turn)
      .filter(({ waiting, status }) => waiting && status === "running")
      .flatMap(({ id }) => toolCallsOf(turn, id).filter(({ result }) => result === undefined)),
  );
}

/** The questions that were open when a turn began. Its first run names them all, as the protocol demands. */
export function questionsBefore(turn: Turn, { turns }: Transcript): ToolCall[] {
  const ids = new Set(turn.runs[0]?.resume?.map(({ interruptId }) => interruptId));
  if (ids.size === 0) return [];
  return turns.flatMap(({ parts }) =>
    parts.filter((part): part is ToolCall => part.kind === "toolCall" && ids.has(part.id)),
  );
}

export const questionAnsweredBy = (message: string, questions: ToolCall[]) =>
  questions.find((call) => onlyChooses(message, questionOf(call).options ?? []));
