import { plan, repeat } from "../harness/load";
import { model } from "../harness/model";
import { UNPACED } from "../harness/model-script";
import { figure, printTable, times, verdict } from "../harness/report";
import { type Server, startPeer, startTripwright } from "../harness/servers";

/** Code, the atlas and bounded caches fill at first, so growth is taken over the second half of the runs. */
async function growthOf(server: Server, runs: number) {
  const half = async () => {
    await repeat(runs / 2, 10, () => plan(server, UNPACED));
    return server.bytesHeld();
  };
  const [halfway, atEnd] = [await half(), await half()];
  const perRun = (atEnd - halfway) / (runs / 2);
  const sizes = [figure(halfway / 1e6, "MB"), figure(atEnd / 1e6, "MB"), figure(perRun / 1e3, "kB")];
  return { perRun, cells: [server.name, runs.toLocaleString("en-GB"), ...sizes] };
}

export async function memory() {
  const servers = await Promise.all([
    startPeer("plain LangGraph", model.env),
    startTripwright("PostgreSQL", model.env),
  ]);
  await model.use(UNPACED);
  // The peer's growth is plain after far fewer runs, and 2,000 of its runs would take minutes.
  const [peer, ours] = await Promise.all([growthOf(servers[0], 200), growthOf(servers[1], 2000)]);
  printTable(
    "Memory held after finished runs",
    ["server", "runs", "halfway", "at the end", "growth for a run", "to the peer", "target"],
    [
      peer.cells,
      [...ours.cells, times(ours.perRun / peer.perRun), verdict("flat, ≤ 2 kB", ours.perRun <= 2000)],
    ],
  );
}
