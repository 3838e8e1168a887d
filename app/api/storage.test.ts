import { send } from "@/test/api/in-process";
import { createHash } from "node:crypto";
import { afterEach, describe, expect, it, vi } from "vitest";
import { ownerOfSession } from "@/lib/auth/session";
import { ThreadHistory } from "@/lib/bridge/thread-history";
import { connection } from "@/lib/db/connection";
import { sql } from "@/lib/db/sql";
import { sweep } from "@/lib/db/sweep";
import { perProcess } from "@/lib/per-process";
import { settings } from "@/lib/settings";
import { readHistory, withLastTurn } from "@/lib/threads/history";
import { requireThread } from "@/lib/threads/thread";
import { allFrames, newGuest, NOW, runInput, verifyLog } from "@/test/api/client";

afterEach(() => {
  settings().STORAGE_MB_PER_VISITOR = 100;
  vi.restoreAllMocks();
});

const forgetAll = () => ["snapshots", "conversations"].forEach((cache) => perProcess(cache).clear());
const rowOf = async (guest, id) => requireThread({ ownerId: await ownerOfSession(guest.token), id });
const storedBytes = async () =>
  (await sql`SELECT sum(octet_length(event::text))::int AS bytes FROM "Event" event`)[0].bytes;

const edit = (guest, { id, revision }, operation) =>
  guest.json("POST", `/api/threads/${id}/edits`, { revision, operations: [operation], now: NOW });

function pin(guest, thread) {
  const { id, pinned } = thread.state.trip.items.find(({ kind }) => kind === "visit");
  return edit(guest, thread, { op: "pin", itemId: id, pinned: !pinned });
}

async function planned(request) {
  const guest = await newGuest(send);
  await guest.run("trip", request);
  return [guest, await guest.thread("trip")];
}

it("stores a pin and a removal on 180 days as their change", async () => {
  let [guest, thread] = await planned("Oslo to Lisbon 1 March to 27 August, 2 adults");
  expect(thread.state.trip.days).toHaveLength(180);
  const before = await storedBytes();
  thread = await pin(guest, thread);
  const { id } = thread.state.trip.items.findLast(({ kind }) => kind === "visit");
  thread = await edit(guest, thread, { op: "remove", itemId: id });
  expect(thread.state.trip.items.map((item) => item.id)).not.toContain(id);
  expect((await storedBytes()) - before).toBeLessThan(20_000);
});

describe("after 250 edits", async () => {
  let [guest, thread] = await planned("Oslo to Lisbon 12-14 March, 2 adults");
  const before = await storedBytes();
  const states = [thread.state];
  const coldReads = [];
  for (let count = 1; count <= 250; count++) {
    const isMeasured = count === 30 || count === 230;
    if (isMeasured) forgetAll();
    const query = isMeasured && vi.spyOn((await connection()).pool, "query");
    thread = await pin(guest, thread);
    states.push(thread.state);
    if (!query) continue;
    coldReads.push(query.mock.settledResults.flatMap(({ value }) => value.rows).length);
    query.mockRestore();
  }
  const bytesEach = ((await storedBytes()) - before) / 250;

  it("each has cost under 2 kB, and the last reads no more rows than an early one, with nothing cached", () => {
    expect(bytesEach).toBeLessThan(2000);
    expect(coldReads[1]).toBeLessThan(coldReads[0] + 200);
  });

  it("the wire has every snapshot whole, from any id, and in the export and a copy", async () => {
    forgetAll();
    const frames = await guest.log("trip");
    const edits = frames.slice(-1000).filter(({ event }) => event.type === "STATE_SNAPSHOT");
    expect(edits.map(({ event }) => event.snapshot)).toEqual(
      states.slice(1).flatMap((state, index) => [states[index], state]),
    );
    expect(frames.map(({ id }) => id)).toEqual(frames.map((_, index) => index + 1));
    for (const left of [1, 2, 3, 6])
      expect(await guest.log("trip", frames.length - left)).toEqual(frames.slice(-left));
    const { runId } = frames.at(-8).event;
    expect(await allFrames(guest.start(runInput("trip", "again", runId)))).toEqual(frames.slice(-8, -4));

    const digestOf = (events) => createHash("sha256").update(JSON.stringify(events)).digest("hex");
    const events = frames.map(({ event }) => event);
    const { threads } = await guest.json("GET", "/api/account/export");
    expect(digestOf(threads[0].events)).toBe(digestOf(events));

    const [{ event }] = await guest.run("trip", "how much will it cost?");
    const copyOf = { threadId: "trip", beforeMessageId: event.input.messages[0].id };
    const copy = await guest.json("POST", "/api/threads", { id: "copy", copyOf });
    expect([copy.revision, copy.title, copy.state]).toEqual([thread.revision, thread.title, thread.state]);
    const copied = JSON.stringify((await guest.log("copy")).map(({ event }) => event));
    expect(digestOf(JSON.parse(copied.replaceAll('"threadId":"copy"', '"threadId":"trip"')))).toBe(
      digestOf(events),
    );
  });

  it("undo goes back past a whole snapshot", async () => {
    let copy = await guest.thread("copy");
    for (let count = 249; count >= 190; count--) {
      if (count % 10 === 0) forgetAll();
      copy = await edit(guest, copy, { op: "undo" });
      expect(copy.state).toEqual(states[count]);
    }
  });
});

it("reads a thread from storage as replaying all of its events does, at the end of every run and inside one", async () => {
  const [guest, first] = await planned("London to Edinburgh 3-4 May");
  await pin(guest, first);
  const [{ id: interruptId }] = (await guest.log("trip")).at(-1).event.outcome.interrupts;
  const resume = [{ interruptId, status: "resolved", payload: "Plane" }];
  await allFrames(guest.start({ ...runInput("trip"), messages: [], resume }));
  for (const text of ["make it 3 adults", "undo", "undo"]) await guest.run("trip", text);
  await pin(guest, await guest.thread("trip"));
  await guest.run("trip", "make it 4 adults");

  const frames = await guest.log("trip");
  await verifyLog(frames);
  const { key } = await rowOf(guest, "trip");
  const view = (history) => [
    history.transcript,
    history.stateBeforeTurn,
    history.stateLastSeen,
    history.stateBeforeChange,
    history.isLive && history.hasChanged,
  ];
  const replayed = new ThreadHistory();
  for (const { id, event } of frames) {
    replayed.add(event);
    if (!/RUN_FINISHED|STATE_SNAPSHOT/.test(event.type) || replayed.transcript.live?.edit) continue;
    const read = new ThreadHistory(await withLastTurn(key, await readHistory({ key, revision: id })));
    await read.loadUndos(1);
    expect(view(read), `event ${id}`).toEqual(view(replayed));
  }
});

it("stores a message's text, and not its image", async () => {
  const guest = await newGuest(send);
  const image = { type: "image", source: { type: "data", value: "A".repeat(3e6), mimeType: "image/png" } };
  const before = await storedBytes();
  const [{ event }] = await allFrames(
    guest.start(runInput("picture", [{ type: "text", text: "hello" }, image])),
  );
  expect(event.input.messages[0].content).toBe("hello");
  expect((await storedBytes()) - before).toBeLessThan(20_000);
});

it("refuses anything new past the quota, copies too, loses nothing, and goes on after a deletion", async () => {
  const [guest, thread] = await planned();
  const [{ event }] = await guest.run("trip", "how much will it cost?");
  const body = { copyOf: { threadId: "trip", beforeMessageId: event.input.messages[0].id } };
  settings().STORAGE_MB_PER_VISITOR = 0.2;
  const copy = () => guest.json("POST", "/api/threads", body);
  const copies = [];
  for (let made = await copy(); !made.error; made = await copy()) copies.push(made);
  expect(copies.map(({ revision }) => revision)).toEqual(copies.map(() => thread.revision));
  expect(copies.length).toBeGreaterThan(0);
  expect(copies.length).toBeLessThan(10);

  settings().STORAGE_MB_PER_VISITOR = 0.1;
  const before = await guest.json("GET", "/api/account/export");
  const refused = await guest.start(runInput("another"));
  expect([refused.status, (await refused.json()).error.message]).toEqual([
    413,
    expect.stringContaining("0.1 MB"),
  ]);
  expect((await pin(guest, await guest.thread("trip"))).error.code).toBe("over_quota");
  expect((await guest.json("POST", "/api/threads")).error.code).toBe("over_quota");
  expect(await guest.json("GET", "/api/account/export")).toEqual(before);
  expect((await (await newGuest(send)).call("POST", "/api/threads")).status).toBe(201);

  for (const { id } of copies) await guest.call("DELETE", `/api/threads/${id}`);
  expect((await pin(guest, await guest.thread("trip"))).error).toBeUndefined();
});

it("clears away guests who have held nothing for 30 days, and no others", async () => {
  const guests = await Promise.all([1, 2, 3, 4].map(() => newGuest(send)));
  const [, withThread, withToken, justEmptied] = guests;
  for (const guest of [withThread, justEmptied]) await guest.json("POST", "/api/threads", { id: "kept" });
  await withToken.json("POST", "/api/tokens");
  await sql`UPDATE "User" SET "updatedAt" = now() - interval '31 days'`;
  await justEmptied.call("DELETE", "/api/threads/kept");
  guests.push(await newGuest(send));
  await sweep();
  const statuses = await Promise.all(
    guests.map(async (guest) => (await guest.call("GET", "/api/threads")).status),
  );
  expect(statuses).toEqual([401, 200, 200, 200, 200]);
});

it("searches past long threads, a stretch at a time", async () => {
  const guest = await newGuest(send);
  const ids = ["1", "2", "3", "4", "5", "6"];
  for (const id of ids) await guest.json("POST", "/api/threads", { id });
  await sql`
    UPDATE "Thread" SET "updatedAt" = now() - id::int * interval '1 hour',
      "searchText" = repeat('x', 300000) || CASE WHEN id IN ('2', '5') THEN ' tram' ELSE '' END
    WHERE "ownerId" = ${await ownerOfSession(guest.token)}`;
  const found = async (q) => (await guest.json("GET", `/api/threads?q=${q}`)).threads.map(({ id }) => id);
  expect([await found("tram"), await found("ferry"), await found("")]).toEqual([["2", "5"], [], ids]);
});
