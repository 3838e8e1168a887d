import { send } from "@/test/api/in-process";
import { once } from "node:events";
import { randomUUID } from "node:crypto";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { executeRun } from "@/lib/bridge/execute";
import { sql } from "@/lib/db/sql";
import { liveRuns } from "@/lib/runs/committer";
import { allFrames, framesOf, newGuest, runInput, verifyLog } from "@/test/api/client";

vi.mock("@/lib/bridge/execute", () => ({ executeRun: vi.fn() }));

const guest = await newGuest(send);
let threadId;
/** One entry for each time that a run was handed to the backend, which the test then plays by hand. */
let backends;

beforeEach(() => {
  threadId = randomUUID();
  backends = [];
  vi.mocked(executeRun).mockImplementation(({ emit, signal, input }) => {
    const messageId = randomUUID();
    emit({ type: "TEXT_MESSAGE_START", messageId, role: "assistant" });
    return new Promise((resolve) => {
      const say = (delta) => emit({ type: "TEXT_MESSAGE_CONTENT", messageId, delta });
      function finish() {
        emit({ type: "TEXT_MESSAGE_END", messageId });
        emit({ type: "RUN_FINISHED", threadId: input.threadId, runId: input.runId });
        resolve();
      }
      backends.push({ emit, say, finish, quit: resolve, signal, input });
      void once(signal, "abort").then(resolve);
    });
  });
});

const textOf = (frames) => frames.map(({ event }) => event.delta ?? "").join("");

/** Starts a run, and disconnects once its first words are committed. */
async function begin(runId = "first") {
  const response = await guest.start(runInput(threadId, "hello", runId));
  backends.at(-1).say("Once ");
  for await (const { id, event } of framesOf(response)) if (event.delta) return id;
}

async function crash() {
  for (const run of liveRuns()) run.abandon();
  await sql`UPDATE "Thread" SET lease = 'of a dead instance', "leaseUntil" = now() WHERE id = ${threadId}`;
}

it("goes on after a disconnect, and gives every follower the same events under the same ids", async () => {
  const seen = await begin();
  const [rest, replayed] = [
    guest.log(threadId, seen),
    allFrames(guest.start(runInput(threadId, "hello", "first"))),
  ];
  for (const word of ["upon ", "a ", "time"]) backends[0].say(word);
  backends[0].finish();
  const whole = await replayed;
  expect(whole.map(({ event }) => event.delta).filter(Boolean)).toEqual(["Once ", "upon a time"]);
  expect(await rest).toEqual(whole.slice(seen));
  expect(await guest.log(threadId)).toEqual(whole);
  expect(await guest.thread(threadId)).toMatchObject({ running: false, revision: whole.length });
  expect(backends).toHaveLength(1);
});

it("starts one of many simultaneous runs, and names it to the others", async () => {
  const responses = await Promise.all([1, 2, 3, 4, 5, 6].map(() => guest.start(runInput(threadId))));
  expect(responses.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409, 409, 409, 409, 409]);
  const { error } = await responses.find(({ status }) => status === 409).json();
  expect(error).toMatchObject({ code: "run_live", runId: backends[0].input.runId });
  backends[0].finish();
});

it("replays an earlier run, and only that, while a later one is live", async () => {
  await begin();
  await guest.stop(threadId);
  const first = await guest.log(threadId);
  await begin("second");
  expect(await allFrames(guest.start(runInput(threadId, "hello", "first")))).toEqual(first);
  backends[1].finish();
});

it("keeps NUL and lone surrogates, and never sends what is opaque", async () => {
  const odd = "a\0b\ud83d \\u0000 c";
  const response = await guest.start(runInput(threadId, odd));
  backends[0].say(odd);
  const call = { toolCallId: "call", toolCallName: "task" };
  backends[0].emit({ type: "TOOL_CALL_START", ...call }, { signature: "for the provider" });
  backends[0].finish();
  await response.text();
  const frames = await guest.log(threadId);
  expect([frames[0].event.input.messages[0].content, textOf(frames)]).toEqual([odd, odd]);
  expect(JSON.stringify([frames, await guest.json("GET", "/api/account/export")])).not.toContain(
    "for the provider",
  );
  await begin("second");
  expect(vi.mocked(executeRun).mock.lastCall[0].history.opaqueOf("call")).toEqual({
    signature: "for the provider",
  });
  backends[1].finish();
});

describe("Stop", () => {
  it("keeps the partial text, aborts the backend once, and frees the thread at once", async () => {
    await begin();
    const answers = await Promise.all([1, 2, 3].map(() => guest.stop(threadId)));
    expect(answers.filter(({ stopped }) => stopped)).toHaveLength(1);
    expect(backends[0].signal.aborted).toBe(true);
    backends[0].say("too late");
    const frames = await guest.log(threadId);
    expect([textOf(frames), frames.at(-1).event.outcome]).toEqual(["Once ", { type: "cancelled" }]);
    await begin("second");
    backends[1].finish();
    await verifyLog(await guest.log(threadId));
  });

  it("never ends a later run", async () => {
    await begin();
    await guest.stop(threadId, "first");
    await begin("second");
    expect(await guest.stop(threadId, "first")).toEqual({ stopped: false });
    expect((await guest.thread(threadId)).running).toBe(true);
    backends[1].finish();
  });
});

it("aborts a silent run whose thread is deleted", async () => {
  await begin();
  await guest.call("DELETE", `/api/threads/${threadId}`);
  await vi.waitUntil(() => backends[0].signal.aborted, 10_000);
  expect((await guest.events(threadId)).status).toBe(404);
});

it("tells whoever follows a live thread that it was deleted", async () => {
  await begin();
  const following = await guest.events(threadId);
  await guest.call("DELETE", `/api/threads/${threadId}`);
  expect(await following.text()).toMatch(/data: {"type":"RUN_ERROR",[^\n]*"thread_deleted"}\n\n$/);
});

it("ends a run visibly when its backend returns without an ending", async () => {
  await begin();
  backends[0].quit();
  expect((await guest.log(threadId)).at(-1).event).toMatchObject({ type: "RUN_ERROR", code: "internal" });
});

describe("a lapsed lease", () => {
  it("is taken over once by its readers, with the run's own request", async () => {
    await begin();
    await crash();
    const readers = [guest.log(threadId), guest.log(threadId), guest.thread(threadId)];
    await vi.waitUntil(() => backends[1], 10_000);
    backends[1].say("Again");
    backends[1].finish();
    const [frames, same] = await Promise.all(readers);
    expect(same).toEqual(frames);
    expect(backends).toHaveLength(2);
    expect(backends[1].input).toMatchObject({
      runId: "first",
      forwardedProps: backends[0].input.forwardedProps,
    });
    expect(frames.filter(({ event }) => event.metadata?.cutOff)).toHaveLength(1);
    await verifyLog(frames);
  });

  it("leaves its old holder unable to write", async () => {
    const seen = await begin();
    await sql`UPDATE "Thread" SET lease = 'of another instance' WHERE id = ${threadId}`;
    backends[0].say("stale");
    await vi.waitUntil(() => backends[0].signal.aborted, 10_000);
    expect((await guest.thread(threadId)).revision).toBe(seen);
  });

  it("ends in a visible error after three take-overs", async () => {
    await begin();
    for (let attempt = 0; attempt < 4; attempt++) {
      await crash();
      await guest.thread(threadId);
    }
    const frames = await guest.log(threadId);
    expect([backends.length, frames.at(-1).event.code]).toEqual([4, "cut_off"]);
    await verifyLog(frames);
  });
});
