import { encode } from "gpt-tokenizer/encoding/o200k_base";
import type { ScriptedRequest } from "@/test/scripted-model/script";
import { model } from "../harness/model";
import { SMALL_TALK } from "../harness/model-script";
import { printTable } from "../harness/report";
import { sixtyNightsInTenCities, weekInOneCity } from "../harness/requests";
import { startTripwright } from "../harness/servers";

/** Reports as long as the prompts allow, since each is sent on to the coordinator. */
const WORKLOAD = { reportTokens: 80, summaryTokens: 80 };

const tokensOf = ({ body }: ScriptedRequest) => encode(JSON.stringify([body.tools, body.messages]));

function sharedStart(a: number[], b: number[]): number {
  const differsAt = a.findIndex((token, index) => token !== b[index]);
  return differsAt < 0 ? a.length : differsAt;
}

export async function prompts() {
  const { guest } = await startTripwright("embedded", model.env);
  const sent: number[][] = [];

  async function count(label: string, threadId: string, message: string) {
    const requests = await model.requestsOf(WORKLOAD, () => guest.run(threadId, message));
    let [all, repeated] = [0, 0];
    for (const tokens of requests.map(tokensOf)) {
      all += tokens.length;
      repeated += Math.max(0, ...sent.map((earlier) => sharedStart(tokens, earlier)));
      sent.push(tokens);
    }
    return [label, ...[requests.length, all, repeated].map((number) => number.toLocaleString("en-GB"))];
  }

  await count("", "another traveller's", weekInOneCity());
  const rows = [];
  for (const [size, request] of [
    ["a week", weekInOneCity],
    ["60 nights", sixtyNightsInTenCities],
  ] as const) {
    rows.push(await count(`${size}: the plan`, size, request()));
    rows.push(
      await count(`${size}: a change of party, with all three specialists`, size, "make it 5 adults"),
    );
    rows.push(await count(`${size}: a question`, size, SMALL_TALK));
  }
  printTable("Prompt tokens", ["message", "requests", "prompt tokens", "in a prefix sent before"], rows);
}
