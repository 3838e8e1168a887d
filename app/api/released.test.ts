// What release 0.1.0 stored must open whole, and go on. test/released/record.js made the fixture.
import { send } from "@/test/api/in-process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ownerOfSession } from "@/lib/auth/session";
import { openEmbedded } from "@/lib/db/embedded";
import { settings } from "@/lib/settings";
import { openThread } from "@/lib/threads/open";
import { openShare } from "@/lib/threads/share";
import { allFrames, client, NOW, runInput, verifyLog } from "@/test/api/client";
import released from "@/test/released/0.1.0.json";

const { pool, close } = await openEmbedded(settings().DATA_DIR);
await pool.query(readFileSync("prisma/migrations/0001_init/migration.sql", "utf8"));
await pool.query(`CREATE TABLE _prisma_migrations (id text, checksum text, finished_at timestamptz,
  migration_name text, logs text, rolled_back_at timestamptz, started_at timestamptz, applied_steps_count int)`);
await pool.query(readFileSync("test/released/0.1.0.sql", "utf8"));
const { rows } = await pool.query(`SELECT id, state FROM "Thread"`);
const stored = Object.fromEntries(rows.map(({ id, state }) => [id, JSON.parse(state)]));
await close();

const guest = client(send, released.token);
const ids = Object.keys(released.threads);
const digestOf = (events) =>
  createHash("sha256")
    .update(events.map((event) => JSON.stringify(event)).join("\n"))
    .digest("hex");

describe("opens whole", () => {
  it.each(ids)("the thread “%s”: its state, its page, its events and its export", async (id) => {
    const { title, revision, sha256 } = released.threads[id];
    const thread = await guest.thread(id);
    expect([thread.title, thread.revision, thread.state]).toEqual([title, revision, stored[id]]);
    const page = await openThread(await ownerOfSession(released.token), id);
    expect(page.transcript.state).toEqual(stored[id]);
    expect(digestOf((await guest.log(id)).map(({ event }) => event))).toBe(sha256);
    const { threads } = await guest.json("GET", "/api/account/export");
    const exported = threads.find((each) => each.id === id);
    expect([exported.state, digestOf(exported.events)]).toEqual([stored[id], sha256]);
  });

  it("for the cookie and the API token too, and in a search", async () => {
    for (const headers of [{ cookie: released.cookie }, { authorization: `Bearer ${released.apiToken}` }]) {
      const { threads } = await (await client(send).call("GET", "/api/threads", { headers })).json();
      expect(threads.map(({ id }) => id)).toEqual(ids);
    }
    expect((await guest.json("GET", "/api/threads?q=swap+orsay")).threads).toMatchObject([{ id: "confirm" }]);
  });

  it("the share link, without the booking's reference", async () => {
    const shared = await openShare(released.share);
    const starts = ({ trip }) => trip.items.map(({ start }) => start);
    expect(starts(shared.state)).toEqual(starts(stored.edited));
    expect(JSON.stringify(shared)).not.toContain("QX7-PRIVATE");
  });

  it.each(["ics", "txt", "html"])("trip.%s", async (extension) => {
    const response = await guest.call("GET", `/api/threads/edited/trip.${extension}`);
    expect(await response.text()).toContain("Hotel Azulejo");
  });
});

describe("goes on", () => {
  async function after(id, input) {
    const frames = await allFrames(guest.start(input));
    expect(frames.at(-1).event.type).toBe("RUN_FINISHED");
    await verifyLog(await guest.log(id));
    return (await guest.thread(id)).state;
  }
  const say = (id, text) => after(id, runInput(id, text));
  const stopsOf = ({ brief }) => brief.stops.map(({ place }) => place.name);

  it("from an edited trip, which keeps its booking and pin, and undoes back to its first plan", async () => {
    const kept = ({ trip }) =>
      trip.items
        .filter(({ basis, pinned }) => basis === "booked" || pinned)
        .map(({ id, start }) => [id, start]);
    async function undo() {
      const { revision } = await guest.thread("edited");
      const body = { revision, operations: [{ op: "undo" }], now: NOW };
      return guest.json("POST", "/api/threads/edited/edits", body);
    }
    const changed = await say("edited", "make it 3 adults");
    expect([changed.brief.adults, kept(stored.edited).length]).toEqual([3, 2]);
    expect(kept(changed)).toEqual(kept(stored.edited));
    expect(changed.trip.items.find(({ basis }) => basis === "booked")).toMatchObject({
      price: { amount: 310, currency: "EUR" },
      reference: "QX7-PRIVATE",
    });

    expect((await undo()).state).toEqual(stored.edited);
    expect(kept((await undo()).state)).toHaveLength(1);
    expect(kept((await undo()).state)).toHaveLength(0);
    expect((await undo()).error.code).toBe("refused_edit");
  });

  it("from a question about missing details", async () => {
    const state = await say("details", "from Oslo, 12-16 March");
    expect([state.brief.origin.name, stopsOf(state)]).toEqual(["Oslo", ["Lisbon"]]);
    expect(state.trip.items.length).toBeGreaterThan(3);
  });

  it("from an ambiguous place, with the rest of its message", async () => {
    const { brief, trip } = await say("ambiguous", "Springfield, Illinois");
    expect(brief).toMatchObject({
      origin: { name: "Denver" },
      stops: [{ place: { name: "Springfield", lat: expect.closeTo(39.8, 0) } }],
      departDate: "2027-01-05",
      returnDate: "2027-01-07",
    });
    expect(trip).toBeDefined();
  });

  it("from a challenge, by making the change that waited", async () => {
    const dayOfLouvre = ({ trip }) => trip.items.find(({ title }) => title === "Louvre").start.slice(0, 10);
    expect(dayOfLouvre(stored.confirm)).toBe("2027-05-03");
    expect(dayOfLouvre(await say("confirm", "Do it anyway"))).toBe("2027-05-04");
  });

  it("from suggestions", async () => {
    const { name } = stored.suggestions.suggestions[0].place;
    const state = await say("suggestions", name);
    expect([state.brief.origin.name, stopsOf(state)]).toEqual(["London", [name]]);
  });

  it("from a specialist's question", async () => {
    const [{ id }] = (await guest.log("interrupt")).at(-1).event.outcome.interrupts;
    const resume = [{ interruptId: id, status: "resolved", payload: "Plane" }];
    const flights = ({ trip }) => trip.items.filter(({ kind }) => kind === "flight").length;
    const state = await after("interrupt", { ...runInput("interrupt"), messages: [], resume });
    expect([flights(stored.interrupt), flights(state)]).toEqual([0, 2]);
  });
});
