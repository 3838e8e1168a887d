import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Trip } from "@/lib/trip/trip";
import { readConversations } from "@/scripts/eval/conversations";
import { client, NOW, runInput } from "@/test/api/client";
import { startInstance } from "@/test/faults/instance";
import { temporaryFolder, until } from "@/test/faults/processes";
import { duration, figure, median, printTable } from "../harness/report";
import { visitsOf } from "../wide/trips";

const CITIES =
  `Lisbon Porto Madrid Seville Barcelona Paris Amsterdam Berlin Prague Vienna Budapest Munich Venice Florence
  Rome Naples Athens Istanbul Copenhagen Stockholm`.split(/\s+/);
const LONGEST_TRIP = `From Oslo on 1 March, 2 adults: ${CITIES.map((city, index) => `${index ? 9 : 8} nights in ${city}`).join(", ")}`;
const SHORT_TRIP = "Oslo to Lisbon 12-16 March, 2 adults";
const EDITS = 5000;
const TURNS = 300;

type Thread = { id: string; revision: number; state: { trip: Trip } };

/** Many people's messages in a row. One sentence over and over would be read from caches. */
const variedWords = async () =>
  (await readConversations("test/conversations/tuning.jsonl")).map(({ turns }) => turns[0]?.say).join(". ");

/** Each route at its stated limits: how long it keeps every other visitor waiting. */
export async function stalls() {
  const app = await startInstance({
    DATA_DIR: temporaryFolder(),
    NODE_OPTIONS: `--import=${new URL("../harness/stall-probe.js", import.meta.url).href} ${process.env.BENCH_NODE_OPTIONS ?? ""}`,
  });
  const created = await client(app.send).call("POST", "/api/guests");
  const headers = { cookie: created.headers.get("set-cookie")?.split(";")[0] ?? "" };
  const guest = client(app.send, (await created.json()).token);
  const rows: string[][] = [];

  async function longestStall() {
    const reports = () => Array.from(app.output().matchAll(/longest stall: (\S+) (\S+)/g));
    const count = reports().length;
    await sleep(20);
    app.signal("SIGURG");
    return (await until(() => reports()[count])).slice(1).map((ms) => duration(Number(ms)));
  }

  async function measure(what: string, method: string, path: string, body?: unknown) {
    await longestStall();
    const startedAt = performance.now();
    const response = await guest.call(method, path, { body, headers });
    let bytes = 0;
    for await (const chunk of response.body ?? []) bytes += chunk.length;
    const time = duration(performance.now() - startedAt);
    rows.push([what, String(response.status), figure(bytes / 1000, "kB"), time, ...(await longestStall())]);
  }

  const say = (what: string, id: string, text: string, more = {}) =>
    measure(what, "POST", "/api/agent", { ...runInput(id, text), ...more });
  const editOf = ({ revision }: Thread, operations: object[]) => ({ revision, operations, now: NOW });
  async function edit(what: string, id: string, operations: (trip: Trip) => object[]) {
    const thread: Thread = await guest.thread(id);
    await measure(what, "POST", `/api/threads/${id}/edits`, editOf(thread, operations(thread.state.trip)));
  }
  async function workOn(id: string, what: string) {
    await measure(`${what}: its page`, "GET", `/t/${id}`);
    await measure(`${what}: all of its events`, "GET", `/api/threads/${id}/events`);
    const input = runInput(id, "how much will it cost?");
    await measure(`${what}: a message`, "POST", "/api/agent", input);
    const copy = { id: `${id}-copy`, copyOf: { threadId: id, beforeMessageId: input.messages[0]?.id } };
    await measure(`${what}: copy it`, "POST", "/api/threads", copy);
    await measure(`${what}: the copy's page`, "GET", `/t/${copy.id}`);
    await measure(`${what}: delete the copy`, "DELETE", `/api/threads/${copy.id}`);
  }

  await say("a first plan, which loads the code", "edited", SHORT_TRIP);
  await measure("a first page, which loads the code", "GET", "/t/edited");
  for (const q of ["s", "san ", "a ".repeat(100)])
    await measure(`places for “${q.slice(0, 4)}”`, "GET", `/api/places?q=${q}`);
  await measure("sights", "GET", "/api/sights?lat=38.72&lon=-9.14");

  const filled = (entry: string) =>
    `[${Array(Math.floor(4e6 / (entry.length + 1)))
      .fill(entry)
      .join()}]`;
  const runWith = (field: string, json: string) =>
    `${JSON.stringify(runInput(randomUUID(), "hello")).slice(0, -1)},"${field}":${json}}`;
  await measure("4 MB of empty objects", "POST", "/api/agent", runWith("state", filled("{}")));
  await measure(
    "4 MB of messages",
    "POST",
    "/api/agent",
    runWith("messages", filled('{"id":"a","role":"user","content":"hi"}')),
  );
  const resent = filled(JSON.stringify({ id: "a", role: "assistant", content: "word ".repeat(40) }));
  await measure("4 MB of a resent conversation", "POST", "/api/agent", {
    ...runInput("edited"),
    messages: JSON.parse(resent),
  });
  await say("a message of 20,000 characters", "wordy", (await variedWords()).slice(0, 20_000));
  await measure(
    "import 4 MB of line breaks",
    "POST",
    "/api/imports",
    `From: a@example.com\n${"\n".repeat(4e6)}`,
  );

  await say("180 days, 20 stops: plan", "long", LONGEST_TRIP);
  await say("180 days: replan by a message", "long", "make it 5 adults");
  const pins = (trip: Trip) => visitsOf(trip).map(({ id }) => ({ op: "pin", itemId: id, pinned: true }));
  await edit("180 days: a pin", "long", (trip) => pins(trip).slice(0, 1));
  await edit("180 days: 200 pins", "long", (trip) => pins(trip).slice(0, 200));
  await edit("180 days: undo", "long", () => [{ op: "undo" }]);
  await edit("180 days: 200 changes of the brief", "long", () =>
    Array.from({ length: 200 }, (_, index) => ({ op: "update_brief", changes: { adults: 1 + (index % 4) } })),
  );
  await edit("180 days: 200 additions", "long", () =>
    Array.from({ length: 200 }, (_, index) => ({ op: "add", title: `Errand ${index}`, minutes: 15 })),
  );
  await measure("180 days: its page", "GET", "/t/long");
  for (const extension of ["ics", "txt", "html"])
    await measure(`180 days: trip.${extension}`, "GET", `/api/threads/long/trip.${extension}`);
  const { pathname } = new URL((await guest.json("POST", "/api/threads/long/share")).url);
  for (const view of ["first", "second"])
    await measure(`180 days: shared page, ${view} view`, "GET", pathname);
  await measure("180 days: copy the shared trip", "POST", "/api/threads", {
    share: pathname.split("/").at(-1),
  });

  const pinTimes: number[] = [];
  let thread: Thread = await guest.thread("edited");
  const itemId = visitsOf(thread.state.trip)[0]?.id;
  const toggle = (count: number) => [{ op: "pin", itemId, pinned: count % 2 === 0 }];
  for (let count = 0; count < EDITS; count++) {
    const startedAt = performance.now();
    thread = await guest.json("POST", "/api/threads/edited/edits", editOf(thread, toggle(count)));
    pinTimes.push(performance.now() - startedAt);
  }
  await workOn("edited", `${EDITS} edits`);
  await edit(`${EDITS} edits: a pin`, "edited", () => toggle(0));

  await guest.run("talked", SHORT_TRIP);
  for (let turn = 1; turn < TURNS; turn++) await guest.run("talked", `make it ${3 + (turn % 4)} adults`);
  await workOn("talked", `${TURNS} turns`);
  for (let count = 0; count < 100; count++) await guest.run(`wordy-${count % 4}`, randomUUID().repeat(555));
  await measure("search 2 MB of messages", "GET", "/api/threads?q=nowhere");
  await measure("export the account", "GET", "/api/account/export");
  await measure("delete the account", "DELETE", "/api/account");
  await app.end("SIGTERM");

  printTable("Stalls", ["request", "status", "answer", "time", "longest delay", "longest CPU"], rows);
  const hundreds = [pinTimes.slice(100, 200), pinTimes.slice(-100)].map((times) => duration(median(times)));
  printTable("A pin", ["the second hundred", `the last hundred of ${EDITS}`], [hundreds]);
}
