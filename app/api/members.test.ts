import { ROUTES, send } from "@/test/api/in-process";
import { afterEach, describe, expect, it } from "vitest";
import { sql } from "@/lib/db/sql";
import { sweep } from "@/lib/db/sweep";
import { settings } from "@/lib/settings";
import { client, newGuest, NOW, runInput, verifyLog } from "@/test/api/client";
import { join, tokenOf } from "@/test/api/members";

const defaults = { ...settings() };
afterEach(() => void Object.assign(settings(), defaults, { ACCESS_CODE: undefined }));

const statusOf = async (visitor, method, path, body?) => (await visitor.call(method, path, { body })).status;
const membersOf = async (visitor, id = "t") =>
  (await visitor.json("GET", `/api/threads/${id}/members`)).members;

async function group() {
  const ana = await newGuest(send);
  await ana.run("t");
  const { url } = await ana.json("POST", "/api/threads/t/invite", { name: "Ana" });
  return { ana, ben: await join(await newGuest(send), url, "Ben"), url };
}

it("lets a member read, talk and edit in the owner's thread, under their name", async () => {
  const { ana, ben } = await group();
  await ben.run("t", "we like art");
  const { revision } = await ben.thread("t");
  const operations = [{ op: "update_brief", changes: { adults: 3 } }];
  await ben.json("POST", "/api/threads/t/edits", { revision, operations, now: NOW });

  const log = await ana.log("t");
  expect(await ben.log("t")).toEqual(log);
  await verifyLog(log);
  const starts = log.filter(({ event }) => event.type === "RUN_STARTED");
  expect(starts.map(({ event }) => event.metadata?.by)).toEqual([undefined, "Ben", "Ben"]);
  const { state, membership } = await ana.thread("t");
  expect(membership).toEqual({ you: "Ana", founder: "Ana", owner: true, together: true });
  expect(state.brief).toMatchObject({ adults: 3, interests: ["art"] });
  expect(state.group.recent.map(({ by }) => by)).toEqual(["Ben", "Ben"]);
  expect((await ben.json("GET", "/api/threads?q=lisbon")).threads).toMatchObject([{ id: "t" }]);
  expect((await ben.json("GET", "/api/account/export")).threads).toMatchObject([{ id: "t" }]);
});

it("joins once however often it is asked, keeps names and ids apart, and ends with the invitation", async () => {
  const { ana, ben, url } = await group();
  const invite = tokenOf(url);
  const other = await newGuest(send);
  await other.run("t", "Paris to Rome 3-6 May");
  const joined = await Promise.all(
    [1, 2, 3].map(() => other.json("POST", "/api/threads", { invite, name: " ben\n" })),
  );
  expect(new Set(joined.map(({ id }) => id)).size).toBe(1);
  expect(joined[0].state.brief.origin.name).toBe("Oslo");
  expect((await other.thread("t")).state.brief.origin.name).toBe("Paris");
  expect((await ana.json("POST", "/api/threads", { invite })).id).toBe("t");
  expect(await membersOf(ben)).toMatchObject([
    { name: "Ana", owner: true },
    { name: "Ben", owner: false, you: true },
    { name: "ben 2", owner: false },
  ]);
  expect(await statusOf(ben, "POST", "/api/threads", { id: "t" })).toBe(409);

  await ana.call("DELETE", "/api/threads/t/invite");
  expect(await statusOf(await newGuest(send), "POST", "/api/threads", { invite })).toBe(404);
  expect(await statusOf(ben, "GET", "/api/threads/t")).toBe(200);
});

describe("routes and roles", async () => {
  const OWNERS_ALONE = [
    "DELETE ",
    ...["GET", "POST", "DELETE"].map((method) => `${method} /invite`),
    ...["GET", "POST", "PATCH", "DELETE"].map((method) => `${method} /share`),
    "DELETE /members/[memberId]",
  ];
  const { ana, ben, url } = await group();
  await join(await newGuest(send), url, "Cy");
  const gone = await join(await newGuest(send), url, "Gone");
  const [, , cy, removed] = await membersOf(ana);
  await ana.call("DELETE", `/api/threads/t/members/${removed.id}`);
  await ana.call("POST", "/api/threads/t/share");
  const routes = [];
  for (const route of ROUTES.filter((each) => each.startsWith("/api/threads/[id]"))) {
    const address = route.replace("[id]", "t").replace("[memberId]", cy.id);
    const allowed = (await ana.call("OPTIONS", address)).headers.get("allow").split(", ");
    for (const method of allowed.filter((each) => each !== "HEAD"))
      routes.push({ name: `${method} ${route.replace("/api/threads/[id]", "")}`, method, address });
  }

  it.each(routes)("$name", async ({ name, method, address }) => {
    expect(await statusOf(gone, method, address)).toBe(404);
    const status = await statusOf(ben, method, address);
    if (OWNERS_ALONE.includes(name)) expect(status).toBe(403);
    else expect([200, 201, 204, 400]).toContain(status);
  });

  it("keeps the share link and the owner's place from a member", async () => {
    expect(await ben.thread("t")).not.toHaveProperty("shareUrl");
    expect(await statusOf(ben, "DELETE", "/api/threads/t/members/owner")).toBe(403);
    expect(await statusOf(ana, "DELETE", "/api/threads/t/members/owner")).toBe(400);
  });

  it("gives a removed member no way back by the old link", async () => {
    expect(await statusOf(gone, "POST", "/api/threads", { invite: tokenOf(url) })).toBe(404);
    expect((await gone.json("GET", "/api/threads")).threads).toEqual([]);
  });
});

it("ends a removed member's open streams, with nothing written since", async () => {
  const { ana, ben } = await group();
  const [{ revision }, [, member]] = [await ben.thread("t"), await membersOf(ana)];
  settings().DEMO = true;
  const running = await ana.start(runInput("t", "one more night"));
  const stream = ben.log("t", revision);
  const waiting = await ben.call("GET", "/api/threads/t/news?after=999999");
  await ana.call("DELETE", `/api/threads/t/members/${member.id}`);
  const atRemoval = (await ana.thread("t")).revision;

  const frames = await stream.catch(() => []);
  expect(frames.filter(({ id, event }) => id > atRemoval && event.code !== "thread_deleted")).toEqual([]);
  expect(frames.at(-1).event).toMatchObject({ type: "RUN_ERROR", code: "thread_deleted" });
  expect(await waiting.json()).toEqual({ news: true });
  await ana.stop("t");
  await running.text();
});

it("tells a waiting page of another's change", async () => {
  const { ana, ben } = await group();
  const { revision } = await ben.thread("t");
  let heard;
  const waiting = ben.json("GET", `/api/threads/t/news?after=${revision}`).then((news) => (heard = news));
  await new Promise((resolve) => setTimeout(resolve, 700));
  expect(heard).toBeUndefined();
  await ana.run("t", "we like art");
  expect(await waiting).toEqual({ news: true });
});

it("keeps the trip for the others when a member leaves, or the owner deletes their account", async () => {
  const { ana, ben, url } = await group();
  const cy = await join(await newGuest(send), url, "Cy");
  const di = await join(await newGuest(send), url, "Di");
  await di.run("t", "we like art");
  const log = await ana.log("t");
  await di.call("DELETE", "/api/account");
  await ana.call("POST", "/api/threads/t/share");
  await ana.call("DELETE", "/api/account");

  expect(await cy.log("t")).toEqual(log);
  const inherited = await ben.thread("t");
  expect(inherited.membership).toEqual({ you: "Ben", founder: "Ana", owner: true, together: true });
  expect(inherited).not.toHaveProperty("shareUrl");
  const [, member] = await membersOf(cy);
  expect(await statusOf(cy, "DELETE", `/api/threads/t/members/${member.id}`)).toBe(204);
  expect([await membersOf(ben), await ben.log("t")]).toMatchObject([[{ name: "Ben", owner: true }], log]);
});

it("never clears away a guest who holds only another's trip, and brings it along when they sign in", async () => {
  const { url } = await group();
  const cookie = (await client(send).call("POST", "/api/guests")).headers.get("set-cookie").split(";")[0];
  const headers = { cookie };
  await client(send).call("POST", "/api/threads", { headers, body: { invite: tokenOf(url), name: "Cy" } });
  const account = await newGuest(send);
  await account.run("t", "Paris to Rome 3-6 May");
  await sql`UPDATE "User" SET "updatedAt" = now() - interval '1 year'`;
  await sweep();

  const recoveryKey = (await account.json("POST", "/api/account/recovery")).url.split("#")[1];
  await client(send).call("POST", "/api/guests", { headers, body: { recoveryKey } });
  const { threads } = await account.json("GET", "/api/threads");
  expect(threads).toHaveLength(2);
  expect((await account.thread(threads.find(({ memberId }) => memberId).id)).membership.you).toBe("Cy");
});

it("admits an invited guest to that trip alone, until they give the access code", async () => {
  const { url } = await group();
  settings().ACCESS_CODE = "friends";
  const nobody = client(send);
  expect(await statusOf(nobody, "POST", "/api/guests", { invite: "made-up" })).toBe(404);
  const admitted = await nobody.call("POST", "/api/guests", { body: { invite: tokenOf(url) } });
  const cy = await join(client(send, (await admitted.json()).token), url, "Cy");
  const frames = await cy.run("t", "we like art");
  expect(frames.at(-1).event.type).toBe("RUN_FINISHED");

  const copyOf = { threadId: "t", beforeMessageId: frames[0].event.input.messages[0].id };
  expect([
    await statusOf(cy, "POST", "/api/threads"),
    await statusOf(cy, "POST", "/api/threads", { copyOf }),
    await statusOf(cy, "POST", "/api/agent", runInput("own")),
  ]).toEqual([403, 403, 403]);
  const headers = { cookie: admitted.headers.get("set-cookie").split(";")[0] };
  await nobody.call("POST", "/api/guests", { headers, body: { accessCode: "friends" } });
  expect(await statusOf(cy, "POST", "/api/threads")).toBe(201);
});

describe("edits at the same time", () => {
  async function editing() {
    const people = await group();
    const { revision, state } = await people.ana.thread("t");
    const edit = async (visitor, ...operations) =>
      visitor.json("POST", "/api/threads/t/edits", { revision, operations, merge: true, now: NOW });
    const latest = async (visitor, ...operations) =>
      visitor.json("POST", "/api/threads/t/edits", {
        revision: (await visitor.thread("t")).revision,
        operations,
        now: NOW,
      });
    const visits = state.trip.items.filter(
      ({ kind, start }) => kind === "visit" && start.startsWith("2027-03-13"),
    );
    return { ...people, edit, latest, visits, state };
  }

  it("all land when they are of different things", async () => {
    const { ana, ben, edit, visits, state } = await editing();
    const [first, second] = state.trip.toBook;
    const answers = await Promise.all([
      edit(ana, { op: "remove", itemId: visits[0].id }),
      edit(ben, { op: "pin", itemId: visits[1].id, pinned: true }),
      edit(ana, { op: "tick", id: first.id, done: true }, { op: "note", text: "Passports" }),
      edit(ben, { op: "tick", id: second.id, done: true }, { op: "note", text: "Sun cream" }),
    ]);
    expect(answers.flatMap(({ error }) => error ?? [])).toEqual([]);
    const { brief, trip } = (await ana.thread("t")).state;
    expect([brief.ticked.length, brief.notes.length]).toEqual([2, 2]);
    expect(trip.items.find(({ id }) => id === visits[0].id)).toBeUndefined();
    expect(trip.items.find(({ id }) => id === visits[1].id).pinned).toBe(true);
  });

  it("are refused, with who changed what, when one would overwrite the other", async () => {
    const { ana, ben, edit, visits } = await editing();
    const [{ id: itemId, title }, other] = visits;
    await edit(ana, { op: "move", itemId, date: "2027-03-14" }, { op: "remove", itemId: other.id });
    await edit(ana, { op: "update_brief", changes: { adults: 3, interests: ["art"] } });
    const before = await ana.thread("t");
    for (const [operation, what] of [
      [{ op: "update_brief", changes: { adults: 4 } }, "who is going"],
      [{ op: "update_brief", changes: { interests: ["food"] } }, "“Interests”"],
      [{ op: "retime", itemId, start: "11:00" }, title],
      [{ op: "pin", itemId: other.id, pinned: true }, other.title],
      [{ op: "undo" }, "the trip"],
    ]) {
      const { error } = await edit(ben, operation);
      expect(error).toMatchObject({
        code: "edit_conflict",
        message: expect.stringContaining(`Ana changed ${what}`),
      });
    }
    expect(await ana.thread("t")).toEqual(before);
    expect(
      (await edit(ben, { op: "add_wish", list: "interests", name: "food" })).state.brief.interests,
    ).toEqual(["art", "food"]);
  });

  it("say whose change an undo takes back, and leave the expenses alone", async () => {
    const { ana, ben, latest, visits } = await editing();
    await latest(ana, { op: "remove", itemId: visits[0].id });
    await latest(ben, { op: "remove", itemId: visits[1].id });
    const paid = { amount: 60, currency: "EUR" };
    const spent = await latest(ana, {
      op: "set_expense",
      id: "e",
      what: "Taxi",
      paid,
      payer: "Ana",
      among: ["ana", "Ben"],
    });
    expect(spent.state.group.changedBy).toBe("Ben");
    const { group } = (await latest(ana, { op: "undo" })).state;
    expect(group).toMatchObject({ changedBy: "Ana", expenses: [{ paid, among: ["Ana", "Ben"] }] });
    expect(group.recent.at(-1)).toMatchObject({ by: "Ana", undid: "Ben" });
    await ben.run("t", "undo");
    expect((await ana.thread("t")).state.group).toMatchObject({ expenses: [{ paid }] });
  });

  it("count each member's vote once, and carry out what the group wants", async () => {
    const { ana, ben, edit, latest, visits, state } = await editing();
    const { lat, lon } = state.brief.stops[0].place;
    const { sights } = await ana.json("GET", `/api/sights?lat=${lat}&lon=${lon}`);
    const has = ({ state: { trip } }, name) => trip.items.some(({ title }) => title === name);
    const wanted = sights.findLast(({ name }) => !has({ state }, name)).name;
    const unwanted = visits[0].title;
    await edit(ana, { op: "vote", sight: unwanted, isFor: false });
    const alone = await latest(
      ana,
      { op: "vote", sight: unwanted, isFor: false },
      { op: "vote", sight: wanted, isFor: true },
    );
    expect([has(alone, unwanted), alone.state.brief.votes.length]).toEqual([true, 2]);
    const forged = await latest(ben, { op: "update_brief", changes: { votes: null } });
    expect(forged.error.code).toBe("refused_edit");
    const agreed = await edit(
      ben,
      { op: "vote", sight: unwanted, isFor: false },
      { op: "vote", sight: wanted, isFor: true },
    );
    expect([has(agreed, unwanted), has(agreed, wanted)]).toEqual([false, true]);
  });

  it("keep a proposal open while members vote on it", async () => {
    const { ana, ben, latest, visits } = await editing();
    expect((await latest(ben, { op: "vote", isFor: true })).error.code).toBe("refused_edit");
    await ana.run("t", "how much if we stay one more night?");
    await latest(ana, { op: "vote", isFor: false });
    await latest(ana, { op: "vote", sight: visits[0].title, isFor: true });
    const { question } = (await latest(ben, { op: "vote", isFor: true })).state;
    expect(question.votes).toEqual([
      { voter: "Ana", isFor: false },
      { voter: "Ben", isFor: true },
    ]);
    await ben.run("t", question.choices[0]);
    expect((await ana.thread("t")).state.brief.returnDate).toBe("2027-03-17");
  });
});
