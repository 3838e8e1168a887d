import type { Question } from "@/lib/trip/dialogue/question";
import type { Channel } from "../activity";
import type { AgentRun } from "../agent-run";
import type { Delegation } from "../specialists/delegation";

export type Write = (delta: string, channel?: Channel) => void;
export type PlannedCall = { name: string; args: string; opaque?: unknown };

/** What is left of a step once its words are written. With no calls, those words were the last. */
export type PlannerStep = {
  calls: PlannedCall[];
  /** The question that is open after it, or null for none. Absent, the state's stays. */
  question?: Question | null;
};

/** Decides and words. Everything else, from the tools to the checker, is the same for every planner. */
export type Planner = {
  readonly name: "built-in" | "model";
  coordinate(run: AgentRun, write: Write): Promise<PlannerStep>;
  report(run: AgentRun, delegation: Delegation, write: Write): Promise<PlannerStep>;
  /** Our own phrases in another language, in order. One that it did not give is absent. */
  translate?(run: AgentRun, phrases: string[], language: string): Promise<(string | undefined)[]>;
  /** Words for a traveller who has a trip to look at, and a specialist's question to answer. */
  beforePause?(run: AgentRun, write: Write): Promise<void>;
};
