import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

/** A folder that goes when the check ends, with `source`: what a clone of the working tree would hold. */
export function scratchCopy(): { scratch: string; source: string } {
  const scratch = mkdtempSync(path.join(tmpdir(), "tripwright-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const source = path.join(scratch, "source");
  const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => existsSync(name))) cpSync(file, path.join(source, file));
  return { scratch, source };
}
