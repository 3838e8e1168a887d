// Loaded into a server, so that the benchmark can ask for the longest stall since it last asked.
import { readFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";

const delay = monitorEventLoopDelay({ resolution: 5 });
delay.enable();

// The delay grows with whatever else the machine does. The main thread's CPU time between two ticks does not.
const cpuNs = () => Number(readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[0]);
let [last, longest] = [cpuNs(), 0];
setInterval(() => {
  const now = cpuNs();
  [last, longest] = [now, Math.max(longest, now - last)];
}, 5).unref();

process.on("SIGURG", () => {
  process.stdout.write(`longest stall: ${delay.max / 1e6} ${longest / 1e6}\n`);
  delay.reset();
  longest = 0;
});
