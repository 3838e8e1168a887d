import type { Page } from "@playwright/test";
import { type Client, client, newGuest } from "@/test/api/client";
import { temporaryFolder } from "@/test/faults/processes";
import { signIn, withPage } from "../harness/browser";
import { duration, median, printTable } from "../harness/report";
import { anyCity, sixtyNightsInTenCities, weekInOneCity } from "../harness/requests";
import { type App, startApp } from "../harness/servers";
import { dragInTimeline, openInBrowser } from "../wide/pages";
import { checkAPlan, driveARoute, travelTogether } from "../wide/kinds";
import { converse, multiplyThread, workOnAList, workOnAThread } from "../wide/threads";
import { compare, Timings } from "../wide/timing";
import { workOnATrip } from "../wide/trips";

async function atBothSizes(
  title: string,
  sizes: string[],
  work: (scale: number, timings: Timings) => Promise<void>,
) {
  const [usual, tenfold] = [new Timings(), new Timings()];
  await work(1, usual);
  await work(10, tenfold);
  printTable(title, ["feature", ...sizes, "ratio"], compare(usual, tenfold));
}

async function tripsAndThreads(page: Page, app: App) {
  const guest = await signIn(page, app);
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  for (let round = 0; round < 5; round++) await workOnATrip(guest, weekInOneCity(), 3, new Timings());

  await atBothSizes(
    "A trip",
    ["a week, 3 bookings", "60 nights, 10 cities, 30 bookings"],
    async (scale, timings) => {
      const request = scale === 1 ? weekInOneCity : sixtyNightsInTenCities;
      for (let round = 0; round < 7; round++) await workOnATrip(guest, request(), 3 * scale, timings);
      for (let round = 0; round < 3; round++) {
        const id = `drag-${scale}-${round}`;
        await guest.run(id, request());
        await openInBrowser(page, `${app.url}/t/${id}`, timings);
        await dragInTimeline(page, (await guest.thread(id)).state.trip, timings);
      }
    },
  );
  await atBothSizes(
    "Other kinds of trip",
    ["3 days, or 2 stops", "30 days, or 20 stops"],
    async (scale, timings) => {
      for (let round = 0; round < 5; round++) {
        await checkAPlan(guest, 3 * scale, timings);
        await driveARoute(guest, 2 * scale, timings);
      }
    },
  );
  await atBothSizes("Together", ["a week, 3 expenses", "60 nights, 30 expenses"], async (scale, timings) => {
    const request = scale === 1 ? weekInOneCity : sixtyNightsInTenCities;
    for (let round = 0; round < 3; round++) await travelTogether(app, request(), 3 * scale, timings);
  });
  await atBothSizes("A thread", ["10 turns", "100 turns"], async (scale, timings) => {
    const id = await converse(guest, 10 * scale);
    for (let round = 0; round < 3; round++) await openInBrowser(page, `${app.url}/t/${id}`, timings);
    for (let round = 0; round < 3; round++) await workOnAThread(guest, id, { cookie }, timings);
  });
}

async function autocomplete(guest: Client, typists: number, timings: Timings) {
  async function type(name: string) {
    for (let letters = 1; letters <= name.length; letters++) {
      await timings.call("each letter", guest, "GET", `/api/places?q=${name.slice(0, letters)}`);
    }
  }
  for (let round = 0; round < 5; round++)
    await Promise.all(Array.from({ length: typists }, () => type(anyCity())));
}

/** The built-in planner on the embedded database, as `npm start` has them. */
export async function wide() {
  const DATA_DIR = temporaryFolder();
  const starts = new Timings();
  let app = await starts.time("first start, making the embedded database", () => startApp({ DATA_DIR }));
  await withPage((page) => tripsAndThreads(page, app));
  const typist = await newGuest(app.send);
  await atBothSizes("Autocomplete", ["1 typist", "10 at once"], (scale, timings) =>
    autocomplete(typist, scale, timings),
  );

  await atBothSizes("An account", ["1,000 threads", "10,000 threads"], async (scale, timings) => {
    const owner = await newGuest(app.send);
    const id = await converse(owner, 1);
    await app.stop();
    await multiplyThread(DATA_DIR, id, 1000 * scale - 1);
    app = await starts.time("later start", () => startApp({ DATA_DIR }));
    const guest = client(app.send, owner.token);
    for (let round = 0; round < 9; round++) await workOnAList(guest, timings);
    await timings.call("export the account", guest, "GET", "/api/account/export");
    await timings.call("delete the account", guest, "DELETE", "/api/account");
  });

  printTable(
    "Starting",
    ["step", "time"],
    Array.from(starts.samples, ([step, samples]) => [step, duration(median(samples))]),
  );
}
