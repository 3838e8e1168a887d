import { setTimeout as sleep } from "node:timers/promises";
import type { AgentRun } from "../../agent-run";
import { rehearse } from "../../dialogue/dry-run";
import { hear } from "../../dialogue/hear";
import type { Planner, PlannerStep, Write } from "../planner";
import { priceSuggestions } from "./answers/comparison";
import { changesTriedBy } from "./answers/what-if";
import { coordinate } from "./coordinate";
import type { BuiltInReply } from "./reply";
import { reportFor } from "./report";
import { summarise } from "./summary";

const FIRST_WORD_MS = 500;
const WORD_MS = 45;

/** Wording a reply cannot pause, so the trips that it speaks of are planned first, in turns. */
async function planAhead(run: AgentRun): Promise<void> {
  const { asks, proposal } = hear(run);
  await rehearse(run, [...asks.flatMap(changesTriedBy), ...(proposal ? [proposal] : [])]);
  if (asks.some(({ about }) => about === "comparison")) await priceSuggestions(run);
}

/** Plans with `understand` and templates. It answers at once, unless it is slowed down for the demo. */
export function builtInPlanner(isSlowedDown: boolean): Planner {
  async function say(
    { text = "", ...step }: BuiltInReply,
    write: Write,
    signal: AbortSignal,
  ): Promise<PlannerStep> {
    if (!isSlowedDown) write(text);
    else if (text) {
      await sleep(FIRST_WORD_MS, undefined, { signal });
      for (const word of text.split(/(?<=\s)(?=\S)/)) {
        write(word);
        await sleep(WORD_MS, undefined, { signal });
      }
    }
    return step;
  }
  return {
    name: "built-in",
    async coordinate(run, write) {
      await planAhead(run);
      return say(coordinate(run), write, run.signal);
    },
    report: async (run, delegation, write) => say(await reportFor(run, delegation), write, run.signal),
    async beforePause(run, write) {
      await planAhead(run);
      const text = `${summarise(run)}\n\nOne choice is yours, in the card above: answer there or here. The trip stands as it is unless you change it.`;
      await say({ text, calls: [] }, write, run.signal);
    },
  };
}
