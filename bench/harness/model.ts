import { fork } from "node:child_process";
import { once } from "node:events";
import type { ScriptedRequest } from "@/test/scripted-model/script";
import type { Workload } from "./model-script";

const child = fork(new URL("model-process.ts", import.meta.url), { execArgv: ["--import", "tsx"] });
const reply = async () => (await once(child, "message", { signal: AbortSignal.timeout(60_000) }))[0];
const env: { OPENAI_BASE_URL: string } = await reply();

function tell(workload: Workload, report: boolean): Promise<ScriptedRequest[]> {
  child.send({ workload, report });
  return reply();
}

/** The one scripted model that every server asks, in a process of its own. */
export const model = {
  env,
  use: (workload: Workload) => tell(workload, false),
  /** What the model is asked in the course of `work`. */
  async requestsOf(workload: Workload, work: () => Promise<unknown>) {
    await tell(workload, false);
    await work();
    return tell(workload, true);
  },
};
