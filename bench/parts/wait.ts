import { setTimeout as sleep } from "node:timers/promises";
import { startContestants } from "../harness/contestants";
import { followUp, wave } from "../harness/load";
import { model } from "../harness/model";
import { PACED } from "../harness/model-script";
import { atLeast, atMost, duration, median, printTable, times } from "../harness/report";
import type { Server } from "../harness/servers";

function mediansOf(runs: Record<"tripMs" | "reportsMs" | "wholeMs", number>[]) {
  const of = (moment: keyof (typeof runs)[number]) => median(runs.map((run) => run[moment]));
  return { trip: of("tripMs"), reports: of("reportsMs"), whole: of("wholeMs") };
}

async function medians(server: Server) {
  const plans = await wave(server, PACED, 5, 3000);
  const changes = await Promise.all(
    plans.map(({ threadId }, index) => sleep(600 * index).then(() => followUp(server, threadId, PACED))),
  );
  return { ...mediansOf(plans), followUp: mediansOf(changes) };
}

/** So few runs leave the cores idle, so the three servers are timed at once. */
export async function wait() {
  const servers = await startContestants();
  await model.use(PACED);
  const [ours, langGraph, aiSdk] = await Promise.all([
    medians(servers.ours),
    medians(servers.langGraph),
    medians(servers.aiSdk),
  ]);
  const best = (moment: "reports" | "whole") => Math.min(langGraph.followUp[moment], aiSdk.followUp[moment]);
  const both = (ourMs: number, theirMs: number) => [duration(ourMs), duration(theirMs)];

  printTable(
    "The traveller's wait",
    ["measure", "Tripwright", "peer", "ratio", "target"],
    [
      [
        "trip on screen, sooner than plain LangGraph's end",
        ...both(ours.trip, langGraph.whole),
        ...atLeast(langGraph.whole / ours.trip, 10),
      ],
      [
        "trip on screen, sooner than the AI SDK's end",
        ...both(ours.trip, aiSdk.whole),
        ...atLeast(aiSdk.whole / ours.trip, 8),
      ],
      [
        "trip on screen, sooner than the AI SDK's last report",
        ...both(ours.trip, aiSdk.reports),
        times(aiSdk.reports / ours.trip),
      ],
      [
        "whole run, against plain LangGraph",
        ...both(ours.whole, langGraph.whole),
        ...atMost(ours.whole / langGraph.whole, 0.5),
      ],
      ["whole run, against the AI SDK", ...both(ours.whole, aiSdk.whole), times(ours.whole / aiSdk.whole)],
      [
        "a follow-up's change on screen, sooner than the best peer's answer",
        ...both(ours.followUp.trip, best("whole")),
        ...atLeast(best("whole") / ours.followUp.trip, 10),
      ],
      [
        "the same, sooner than its new itinerary",
        ...both(ours.followUp.trip, best("reports")),
        times(best("reports") / ours.followUp.trip),
      ],
    ],
  );
}
