import type { ResumeEntry, RunAgentInput } from "@ag-ui/core";
import { travellerNow } from "@/components/trip/traveller-now";
import { tabValue } from "@/components/ui/tab-value";
import { browserLocale } from "@/components/ui/use-locale";

/** Set while the traveller has chosen the built-in planner over the model. */
export const chosenPlanner = tabValue<"built-in">();

export type RunRequest = {
  /** Without text or answers, a run retries the last turn. */
  text?: string;
  resume?: ResumeEntry[];
  planner?: "built-in";
};

/** `crypto.randomUUID` is missing on plain HTTP, as when a phone opens the app over a local network. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** The server holds the history, so only what is new is sent. */
export function runInput(
  threadId: string,
  runId: string,
  { text, resume, planner = chosenPlanner.get() }: RunRequest,
): RunAgentInput {
  return {
    threadId,
    runId,
    messages: text === undefined ? [] : [{ id: `message-${runId}`, role: "user", content: text }],
    tools: [],
    context: [],
    forwardedProps: { now: travellerNow(), locale: browserLocale(), planner },
    ...(resume?.length && { resume }),
  };
}
