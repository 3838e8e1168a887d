import { atMost, duration, figure, median, printTable, times, verdict } from "../harness/report";
import { coldPlans } from "../release/cold-plans";
import { onEmbedded } from "../release/embedded";
import { firstStart } from "../release/first-start";
import { Timings } from "../wide/timing";

const VERSION_0_1_0 = "ee4cfc1";
const TRIALS = 3;

const megabytes = (bytes: number) => figure(bytes / 1e6, "MB");

/** Each row's name, what it shows, how it is written, and whether it aims at half of the release's figure. */
const ROWS: [string, string, (value: number) => string, "half"?][] = [
  ["a first `npm start`", "first start", duration, "half"],
  ["the checkout after it", "disk", megabytes, "half"],
  ["a later start, on PostgreSQL", "start", duration],
  ["a cold process's first plan, by the API", "cold plan", duration, "half"],
  ["a cold process's first guest and plan, by the page", "first visitor's plan", duration, "half"],
  ["opening a trip until it takes input: desk, first visit", "desk, first", duration, "half"],
  ["desk, repeat visit", "desk, repeat", duration, "half"],
  ["throttled phone, first visit", "phone, first", duration, "half"],
  ["throttled phone, repeat visit", "phone, repeat", duration, "half"],
  ["memory, embedded: idle after a start", "idle", megabytes, "half"],
  ["memory after those plans and visits", "in use", megabytes],
];

async function prepare(commit: string) {
  const timings = new Timings();
  const checkout = await firstStart(commit, timings);
  const planCold = await coldPlans(checkout, timings);
  const embedded = await onEmbedded(checkout, timings);
  // The server's first page is part of a cold start, and not of opening one.
  await embedded.visit("desk", new Timings());
  return { timings, planCold, ...embedded };
}

/** The last commit beside the first release, each in a new clone. They take turns at the trials. */
export async function release() {
  const versions = [await prepare(VERSION_0_1_0), await prepare("HEAD")];
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const { timings, planCold, visit } of versions) {
      await planCold();
      await visit("desk", timings);
      await visit("phone", timings);
    }
  }
  for (const { measureMemory } of versions) measureMemory();

  const both = (name: string) => versions.map(({ timings }) => median(timings.samples.get(name) ?? []));
  const rows = ROWS.map(([title, name, write, aim]) => {
    const [then = NaN, now = NaN] = both(name);
    return [title, write(then), write(now), ...(aim ? atMost(now / then, 0.5) : [times(now / then)])];
  });
  const [then = NaN, now = NaN] = both("cold to warm");
  rows.push([
    "the first plan's CPU, to a warm one's",
    times(then),
    times(now),
    "",
    verdict("≤ 8×", now <= 8),
  ]);
  printTable("Beside version 0.1.0", ["measure", "0.1.0", "now", "ratio", "target"], rows);
}
