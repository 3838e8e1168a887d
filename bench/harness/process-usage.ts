import { readdirSync, readFileSync } from "node:fs";

const MS_IN_A_TICK = 10;

function readProcess(pid: string) {
  try {
    // The fields after the command's name, which may itself hold spaces.
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /, "").split(" ").map(Number);
    return [{ pid: Number(pid), parent: fields[1], ticks: fields.slice(11, 15).reduce((a, b) => a + b) }];
  } catch {
    return [];
  }
}

/** User and system time of a process, all its threads, and its children both living and ended. */
export function cpuMs(pid: number | undefined): number {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap(readProcess)
    .filter((found) => found.pid === pid || found.parent === pid)
    .reduce((sum, { ticks }) => sum + ticks * MS_IN_A_TICK, 0);
}

export const residentBytes = (pid: number | undefined) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024;
