import { startContestants } from "../harness/contestants";
import { warmUp, wave } from "../harness/load";
import { model } from "../harness/model";
import { PACED } from "../harness/model-script";
import { atMost, duration, printTable } from "../harness/report";
import { type Server, startTripwright } from "../harness/servers";

const RUNS = 50;

async function cpuForARun(server: Server) {
  const before = server.cpuMs();
  await wave(server, PACED, RUNS, 5000);
  return (server.cpuMs() - before) / RUNS;
}

export async function cpu() {
  const embedded = await startTripwright("embedded", model.env);
  await warmUp(embedded);
  const { ours, langGraph, aiSdk } = await startContestants();
  await model.use(PACED);
  const rows = [];
  let best = Infinity;
  for (const peer of [langGraph, aiSdk]) {
    const ms = await cpuForARun(peer);
    best = Math.min(best, ms);
    rows.push([peer.name, duration(ms)]);
  }
  for (const server of [ours, embedded]) {
    const ms = await cpuForARun(server);
    rows.push([server.name, duration(ms), ...atMost(ms / best, 0.25)]);
  }
  printTable(
    `Server CPU, ${RUNS} runs in flight`,
    ["server", "CPU for a run", "to the best peer", "target"],
    rows,
  );
}
