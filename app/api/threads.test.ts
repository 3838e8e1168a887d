import { send } from "@/test/api/in-process";
import { describe, expect, it } from "vitest";
import { absorbGuest } from "@/lib/auth/account";
import { ownerOfSession } from "@/lib/auth/session";
import { openThread } from "@/lib/threads/open";
import { newGuest, NOW, runInput, verifyLog } from "@/test/api/client";

const guest = await newGuest(send);
const edit = (id, revision, ...operations) =>
  guest.call("POST", `/api/threads/${id}/edits`, { body: { revision, operations, now: NOW } });
const adults = (count) => ({ op: "update_brief", changes: { adults: count } });
const idsFor = async (visitor, q) =>
  (await visitor.json("GET", `/api/threads?q=${encodeURIComponent(q)}`)).threads.map(({ id }) => id);

it("caches the state and title that the log adds up to", async () => {
  const frames = await guest.run("planned");
  const thread = await guest.thread("planned");
  expect(thread).toMatchObject({
    running: false,
    revision: frames.at(-1).id,
    title: expect.stringContaining("Lisbon"),
  });
  expect(thread.state.trip.items.length).toBeGreaterThan(3);
  expect(thread.state).toEqual((await verifyLog(frames)).state);
  expect((await openThread(await ownerOfSession(guest.token), "planned")).transcript.state).toEqual(
    thread.state,
  );
});

it("takes one of two edits to the same revision, and keeps the traveller's title through it", async () => {
  await guest.run("edited");
  const { revision } = await guest.json("PATCH", "/api/threads/edited", { title: " Our\0 spring\nbreak " });
  const responses = await Promise.all([
    edit("edited", revision, adults(3)),
    edit("edited", revision, adults(3)),
  ]);
  expect(responses.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  const edited = await guest.thread("edited");
  expect(edited).toMatchObject({ title: "Our spring break", state: { brief: { adults: 3 } } });
  expect((await edit("edited", revision, { op: "fly" })).status).toBe(409);
  expect((await edit("edited", edited.revision, { op: "fly" })).status).toBe(400);
  expect((await edit("edited", edited.revision, { op: "remove", itemId: "nothing" })).status).toBe(422);
  expect((await (await edit("edited", edited.revision, { op: "undo" })).json()).state.brief.adults).toBe(2);
  await verifyLog(await guest.log("edited"));
});

it("copies the runs before a message into a linked thread", async () => {
  const first = await guest.run("original");
  const [{ event }] = await guest.run("original", "make it 4 adults");
  const copyOf = { threadId: "original", beforeMessageId: event.input.messages[0].id };
  const copy = await guest.json("POST", "/api/threads", { id: "copy", copyOf });
  expect(copy).toMatchObject({
    copiedFrom: "original",
    revision: first.length,
    state: { brief: { adults: 2 } },
  });
  expect(JSON.stringify(await guest.log("copy"))).not.toContain('"original"');
  expect((await guest.call("POST", "/api/threads", { body: { id: "copy" } })).status).toBe(409);
});

it("pages through every thread once, newest first", async () => {
  const busy = await newGuest(send);
  await Promise.all(Array.from({ length: 120 }, () => busy.call("POST", "/api/threads")));
  const seen = [];
  for (let cursor = ""; cursor !== undefined;) {
    const { threads, next } = await busy.json("GET", `/api/threads?cursor=${cursor}`);
    seen.push(...threads);
    cursor = next;
  }
  expect([seen.length, new Set(seen.map(({ id }) => id)).size]).toEqual([120, 120]);
  expect(seen).toEqual(seen.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt)));
});

it("searches titles and messages as plain words, without case or accents", async () => {
  const seeker = await newGuest(send);
  await seeker.run("one", "hello");
  await seeker.run("one", "is the Café 100% vegan?");
  await seeker.run("two", "hello");
  await seeker.call("PATCH", "/api/threads/two", { body: { title: "São Paulo and Tromsø" } });
  const expected = {
    "VEGAN cafe": ["one"],
    "sao tromso": ["two"],
    hello: ["two", "one"],
    "%": ["one"],
    _: [],
    "\\": [],
    "'\0\"": [],
  };
  for (const [q, ids] of Object.entries(expected)) expect(await idsFor(seeker, q), q).toEqual(ids);
});

it("brings a guest's threads into the account that it signs in to, even under a taken id", async () => {
  const [account, device] = [await newGuest(send), await newGuest(send)];
  await Promise.all([
    account.run("same", "from the laptop"),
    device.run("same", "from the phone"),
    device.run("other", "from the phone"),
  ]);
  await absorbGuest(await ownerOfSession(device.token), await ownerOfSession(account.token));
  expect([await idsFor(account, "laptop"), (await idsFor(account, "phone")).length]).toEqual([["same"], 2]);
  expect((await device.call("GET", "/api/threads")).status).toBe(401);
});

describe("a bad request", () => {
  const input = (changes) => ({ ...runInput("refused"), ...changes });
  it.each([
    ["no JSON", "{", 400, "not valid JSON"],
    ["no object", "[]", 400, "body"],
    ["no thread id", input({ threadId: undefined }), 400, "threadId"],
    ["NUL in an id", input({ runId: "a\0" }), 400, "runId"],
    ["half a surrogate in an id", input({ threadId: "\ud800" }), 400, "threadId"],
    ["no messages", input({ messages: [] }), 400, "messages"],
    ["an unknown role", input({ messages: [{ id: "1", role: "boss", content: "go" }] }), 400, "messages.0"],
    ["a clock that is no time", input({ forwardedProps: { now: "soon" } }), 400, "forwardedProps.now"],
    ["a long message", runInput("refused", "a".repeat(20_001)), 400, "20,000"],
    ["deep nesting", "[".repeat(100_000), 400, "64 levels"],
    ["a large body", input({ state: "a".repeat(4 << 20) }), 413, "4 MB"],
  ])("with %s is refused by name, and leaves no thread", async (_, body, status, cause) => {
    const response = await guest.start(body);
    expect([response.status, (await response.json()).error.message]).toEqual([
      status,
      expect.stringContaining(cause),
    ]);
    expect((await guest.call("GET", "/api/threads/refused")).status).toBe(404);
  });

  it.each([
    ["GET", "/api/threads?cursor=1", {}, 400],
    ["GET", "/api/threads/%00", {}, 404],
    ["DELETE", "/api/tokens/%00", {}, 404],
    ["GET", "/api/nothing", {}, 404],
    ["GET", "/api/threads/planned/events", { headers: { "last-event-id": "-1" } }, 400],
    ["PATCH", "/api/threads/planned", { body: { title: " \0" } }, 400],
    ["POST", "/api/threads/planned/edits", { body: { operations: [] } }, 400],
    ["POST", "/api/threads", { body: { share: "\0" } }, 404],
  ])("%s %s is a JSON refusal", async (method, path, options, status) => {
    const response = await guest.call(method, path, options);
    expect([response.status, Object.keys((await response.json()).error)]).toEqual([
      status,
      ["code", "message"],
    ]);
  });
});
