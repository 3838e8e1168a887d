import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { startProcess, until } from "@/test/faults/processes";
import { freePort } from "@/test/free-port";
import { withPage } from "../harness/browser";
import { atMost, figure, printTable } from "../harness/report";
import { startTripwright } from "../harness/servers";

/** Every script that a first visit fetches before the network falls idle, gzipped. */
const scriptBytes = (url: string) =>
  withPage(async (page) => {
    const scripts: Response[] = [];
    page.on(
      "response",
      (response) => response.request().resourceType() === "script" && scripts.push(response),
    );
    await page.goto(url, { waitUntil: "networkidle" });
    const bodies = await Promise.all(scripts.map((script) => script.body()));
    return bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0);
  });

async function startPeerPages(): Promise<string> {
  const cwd = path.join(import.meta.dirname, "../peers/first-load");
  const next = (...args: string[]) =>
    startProcess([process.execPath, path.resolve("bench/node_modules/next/dist/bin/next"), ...args], { cwd });
  const build = next("build");
  if ((await build.exited) !== 0) throw new Error(build.output());
  const port = await freePort();
  const server = next("start", "--hostname", "127.0.0.1", "--port", String(port));
  await until(() => server.output().includes("Ready"));
  return `http://127.0.0.1:${port}`;
}

export async function size() {
  const [peers, app] = await Promise.all([startPeerPages(), startTripwright("embedded")]);
  const empty = await scriptBytes(`${peers}/empty`);
  const [theirs, ours] = [await scriptBytes(`${peers}/assistant-ui`), await scriptBytes(app.url)];
  const sizes = (bytes: number) => [figure(bytes / 1000, "kB"), figure((bytes - empty) / 1000, "kB")];
  printTable(
    "First-load JavaScript, gzipped",
    ["page", "in all", "above an empty page", "to the peer", "target"],
    [
      ["an empty Next page", figure(empty / 1000, "kB")],
      ["assistant-ui with Markdown", ...sizes(theirs)],
      ["Tripwright", ...sizes(ours), ...atMost((ours - empty) / (theirs - empty), 0.5)],
    ],
  );
}
