import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { replay } from "@/lib/transcript/reduce";
import {
  client,
  type Client,
  type Frame,
  framesOf,
  newGuest,
  NOW,
  runInput,
  verifyLog,
} from "@/test/api/client";
import { join } from "@/test/api/members";
import type { Instance } from "./instance";

const REQUESTS = [
  "Oslo to Lisbon 12-14 March, 2 adults",
  "make it 3 adults",
  "Paris to Rome 3-5 May",
  "make it 4 adults",
];
const KILLS = 3;

/** Park and Miller's generator. The choices are seeded; the timing, of course, is not. */
function seeded(seed: number): () => number {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** A failure of the connection, as opposed to a wrong answer. */
const isCutOff = (error: unknown) => error instanceof TypeError || error instanceof DOMException;

/** One thread's traveller, who notes all that a server acknowledged or sent. */
async function travel(threadId: string, anyInstance: () => Client, random: () => number, onRun: () => void) {
  const seen: Frame[] = [];
  const [messages, edits] = [[] as string[], [] as { revision: number; state: unknown }[]];
  const counts = { disconnects: 0, stops: 0 };
  async function persist<Value>(attempt: (api: Client) => Promise<Value>): Promise<Value> {
    for (;;) {
      try {
        return await attempt(anyInstance());
      } catch (error) {
        if (!isCutOff(error)) throw error;
        await sleep(200);
      }
    }
  }
  async function read(response: Response) {
    for await (const frame of framesOf(response)) if (frame.id > (seen.at(-1)?.id ?? 0)) seen.push(frame);
  }
  async function catchUp(api: Client) {
    const signal = random() < 0.6 ? AbortSignal.timeout(Math.ceil(random() * 2000)) : undefined;
    const before = seen.length;
    try {
      for await (const frame of framesOf(await api.events(threadId, before, signal))) seen.push(frame);
    } finally {
      if (signal?.aborted) counts.disconnects++;
    }
  }

  for (const text of REQUESTS) {
    const input = runInput(threadId, text);
    const response = await persist((api) =>
      api.start(input, AbortSignal.timeout(3000 + Math.ceil(random() * 3000))),
    );
    expect(response.status).toBe(200);
    messages.push(text);
    onRun();
    const stopping =
      random() < 0.25 && sleep(random() * 3000).then(() => persist((api) => api.stop(threadId, input.runId)));
    if (random() < 0.5) await read(response).catch((error: unknown) => expect(isCutOff(error)).toBe(true));
    else await response.body?.cancel().catch(() => {});
    await persist(catchUp);
    if ((await stopping)?.stopped) counts.stops++;

    const { revision, state } = await persist((api) => api.thread(threadId));
    if (!state.trip) continue;
    const body = {
      revision,
      now: NOW,
      operations: [{ op: "update_brief", changes: { pace: messages.length % 2 ? "relaxed" : "packed" } }],
    };
    const edited = await persist(async (api) => api.json("POST", `/api/threads/${threadId}/edits`, body));
    // An edit whose answer was lost in a kill is stale when it is sent again.
    if (edited.error) expect(edited.error.code).toBe("stale_revision");
    else edits.push(edited);
    await persist(catchUp);
  }
  return { threadId, seen, messages, edits, ...counts };
}

async function audit(api: Client, { threadId, seen, messages, edits }: Awaited<ReturnType<typeof travel>>) {
  const frames = await api.log(threadId);
  const events = frames.map(({ event }) => event);
  expect(frames.map(({ id }) => id)).toEqual(frames.map((_, index) => index + 1));
  expect(seen).toEqual(frames.slice(0, seen.length));
  expect(await api.thread(threadId)).toMatchObject({
    running: false,
    state: (await verifyLog(frames)).state,
  });
  for (const { revision, state } of edits) expect(replay(events.slice(0, revision)).state).toEqual(state);

  const { turns } = replay(events);
  const parts = turns.flatMap((turn) => turn.parts);
  expect(
    parts.flatMap((part) => (part.kind === "message" && part.role === "user" ? [part.text] : [])),
  ).toEqual(messages);
  expect(events.filter(({ type }) => type === "RUN_ERROR")).toEqual([]);
  for (const turn of turns) {
    const cards = turn.parts.filter((part) => part.kind === "subagent");
    expect(cards.map(({ name }) => name)).toEqual([...new Set(cards.map(({ name }) => name))]);
    expect(cards.filter(({ status }) => status === "running")).toEqual([]);
    const said = turn.parts.flatMap((part) =>
      part.kind === "message" && part.status === "complete" ? [part.text] : [],
    );
    expect(said).toEqual([...new Set(said)]);
  }
  return parts.filter((part) => part.kind === "message" && part.status === "superseded").length;
}

/** Runs under random disconnects and stops while instances are killed, then checks every log. */
export async function storm(instances: [Instance, ...Instance[]], runs: number) {
  const random = seeded(20_270_102);
  const anyOne = () => instances[Math.floor(random() * instances.length)] ?? instances[0];
  const threads = Array.from({ length: runs / REQUESTS.length }, (_, index) => `thread-${index}`);
  const [owner, member] = [await newGuest(anyOne().send), await newGuest(anyOne().send)];
  // In every other thread, each request is the owner's or a member's.
  const joined = threads.filter((_, index) => index % 2 === 1);
  for (const id of joined) {
    await owner.call("POST", "/api/threads", { body: { id } });
    await join(member, (await owner.json("POST", `/api/threads/${id}/invite`)).url, "Ben");
  }
  const anyoneIn = (id: string) => () =>
    client(anyOne().send, (joined.includes(id) && random() < 0.5 ? member : owner).token);

  let [started, killing] = [0, Promise.resolve()];
  function onRun() {
    if (++started % Math.ceil(runs / (KILLS + 1) + 1) > 0) return;
    const victim = instances[started % instances.length] ?? instances[0];
    killing = killing.then(async () => {
      await sleep(500 + random() * 1000);
      await victim.end("SIGKILL");
      await victim.restart();
    });
  }
  const travels = await Promise.all(threads.map((id) => travel(id, anyoneIn(id), random, onRun)));
  await killing;

  let cutOff = 0;
  for (const one of travels) cutOff += await audit(anyoneIn(one.threadId)(), one);
  const total = (count: (one: (typeof travels)[number]) => number) =>
    travels.reduce((sum, one) => sum + count(one), 0);
  const faults = {
    disconnects: total((one) => one.disconnects),
    stops: total((one) => one.stops),
    cutOff,
    edits: total((one) => one.edits.length),
  };
  console.log({ runs: started, ...faults });
  // A storm in which nothing went wrong would prove nothing.
  for (const count of Object.values(faults)) expect(count).toBeGreaterThan(0);
  for (const instance of instances) expect(instance.output()).not.toMatch(/Lisbon|"level":"error"|Error:/);
}
