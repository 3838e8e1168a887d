import { startContestants } from "../harness/contestants";
import { wave } from "../harness/load";
import { model } from "../harness/model";
import { PACED } from "../harness/model-script";
import { atLeast, atMost, duration, median, printTable, times } from "../harness/report";
import type { Server } from "../harness/servers";

async function medians(server: Server) {
  const runs = await wave(server, PACED, 5, 3000);
  const of = (moment: "tripMs" | "reportsMs" | "wholeMs") => median(runs.map((run) => run[moment]));
  return { trip: of("tripMs"), reports: of("reportsMs"), whole: of("wholeMs") };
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
    ],
  );
}
