import { randomUUID } from "node:crypto";
import { client, newGuest } from "@/test/api/client";
import { repeat } from "../harness/load";
import { weekInOneCity } from "../harness/requests";
import { startApp, startDatabase } from "../harness/servers";
import type { Timings } from "../wide/timing";

const WARM_PLANS = 40;

/** Returns one trial: new processes on a database that is in use already, as a serverless function is. */
export async function coldPlans(checkout: string, timings: Timings) {
  const { DATABASE_URL } = await startDatabase();
  const start = () => startApp({ DATABASE_URL }, { checkout });
  const first = await start();
  const { token } = await newGuest(first.send);
  await first.stop();

  async function byApi() {
    const app = await timings.time("start", start);
    const plan = () => client(app.send, token).run(randomUUID(), weekInOneCity());
    async function cpuFor(work: () => Promise<unknown>) {
      const before = app.cpuMs();
      await work();
      return app.cpuMs() - before;
    }
    const cold = await cpuFor(() => timings.time("cold plan", plan));
    await repeat(WARM_PLANS, 1, plan);
    timings.add("cold to warm", cold / ((await cpuFor(() => repeat(WARM_PLANS, 1, plan))) / WARM_PLANS));
    await app.stop();
  }

  /** The requests of a first visit: the page, the one that a keystroke sends, and then the message. */
  async function byPage() {
    const app = await start();
    for (const path of ["/", "/api/ready"]) await (await app.send(path, {})).arrayBuffer();
    await timings.time("first visitor's plan", async () =>
      (await newGuest(app.send)).run("first", weekInOneCity()),
    );
    await app.stop();
  }

  return () => byApi().then(byPage);
}
