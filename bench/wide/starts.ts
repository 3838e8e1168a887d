import { client, newGuest } from "@/test/api/client";
import { anyCity, weekInOneCity } from "../harness/requests";
import { startApp, startDatabase } from "../harness/servers";
import type { Timings } from "./timing";

/** A new process on a database that is in use already, as a serverless function is. */
export async function startCold(timings: Timings) {
  const { DATABASE_URL } = await startDatabase();
  const first = await startApp({ DATABASE_URL });
  const { token } = await newGuest(first.send);
  await first.stop();
  for (let round = 0; round < 3; round++) {
    const app = await timings.time("start, on PostgreSQL", () => startApp({ DATABASE_URL }));
    const guest = client(app.send, token);
    await timings.time("a cold process's first plan", () => guest.run(`cold-${round}`, weekInOneCity()));
    await timings.call("its first autocomplete", guest, "GET", `/api/places?q=${anyCity().slice(0, 2)}`);
    await app.stop();
  }
}
