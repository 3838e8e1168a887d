import { send } from "@/test/api/in-process";
import { expect, it } from "vitest";
import { sql } from "@/lib/db/sql";
import { openShare } from "@/lib/threads/share";
import { newGuest, NOW } from "@/test/api/client";

const guest = await newGuest(send);
const share = (id, method, body) => guest.json(method, `/api/threads/${id}/share`, body);
const tokenOf = ({ url }) => url.split("/").at(-1);
const sourceOf = async (link) => JSON.stringify(await openShare(tokenOf(link)));

async function edit(id, operation, { now = NOW, as = guest } = {}) {
  const body = { revision: (await as.thread(id)).revision, operations: [operation], now };
  const response = await as.call("POST", `/api/threads/${id}/edits`, { body });
  expect(response.status).toBe(200);
  return response.json();
}

const moveTo = (id, year) => {
  const changes = { departDate: `${year}-03-12`, returnDate: `${year}-03-16` };
  return edit(id, { op: "update_brief", changes }, { now: `${year}-01-02T09:00:00+00:00[UTC]` });
};
const reachTheEnd = (id) => sql`UPDATE "Thread" SET "shareEnds" = now() - interval '1 hour' WHERE id = ${id}`;

it("shows only the words that were chosen, and forgets the choice with the link", async () => {
  await guest.run("words");
  await guest.call("PATCH", "/api/threads/words", { body: { title: "Surprise for Ann" } });
  for (const title of ["Fado night", "Locker pin 9137"])
    await edit("words", { op: "add", title, date: "2027-03-13" });
  expect(await share("words", "GET")).toEqual({
    show: [],
    daysAfter: 30,
    ownWords: [expect.anything(), expect.anything()],
  });

  const link = await share("words", "POST");
  expect(await sourceOf(link)).not.toMatch(/Fado night|9137|Surprise/);
  expect((await guest.thread("words")).shareUrl).toBe(link.url);
  await share("words", "PATCH", { show: ["Fado night", "Typed later"] });
  await edit("words", { op: "add", title: "Typed later", date: "2027-03-14" });
  expect(await share("words", "POST")).toMatchObject({ url: link.url, show: ["Fado night"] });
  expect((await sourceOf(link)).match(/Fado night|9137|Typed later/g)).toEqual(["Fado night"]);

  await guest.call("DELETE", "/api/threads/words/share");
  expect(await sourceOf(link)).toBeUndefined();
  expect((await share("words", "PATCH", { show: [] })).error.code).toBe("not_found");
  const next = await share("words", "POST");
  expect([next.url === link.url, next.show]).toEqual([false, []]);
});

it("ends a link 30 days after the trip, or when its owner says, and follows a trip that moves later", async () => {
  await guest.run("later");
  await moveTo("later", 2090);
  const link = await share("later", "POST");
  expect(link.endsOn).toBe("2090-04-15");
  expect((await share("later", "PATCH", { daysAfter: 1 })).endsOn).toBe("2090-03-17");
  await moveTo("later", 2091);
  await reachTheEnd("later");
  expect(await sourceOf(link)).toContain("2091-03-12");
  expect((await share("later", "GET")).endsOn).toBe("2091-03-17");
  expect(await share("later", "PATCH", { daysAfter: null })).not.toHaveProperty("endsOn");
});

it.each(["opened", "given new dates"])(
  "a link is gone for good when its past trip is next %s",
  async (how) => {
    const id = how.split(" ")[0];
    await guest.run(id);
    await moveTo(id, 2020);
    const link = await share(id, "POST");
    expect(await sourceOf(link)).toContain("2020-03-12");
    await reachTheEnd(id);
    if (how !== "opened") await moveTo(id, 2090);
    expect(await sourceOf(link)).toBeUndefined();
    expect(await guest.thread(id)).not.toHaveProperty("shareUrl");
    expect(await share(id, "GET")).not.toHaveProperty("url");
  },
);

it("gives a reader a copy of their own, with estimates for what was booked", async () => {
  await guest.run("booked");
  await moveTo("booked", 2090);
  const booking = { id: "SECRET", kind: "stay", title: "SECRET", date: "2090-03-12" };
  await edit("booked", { op: "book", booking });
  const reader = await newGuest(send);
  const copy = await reader.json("POST", "/api/threads", { share: tokenOf(await share("booked", "POST")) });
  const { state } = await edit(
    copy.id,
    { op: "swap_days", first: "2090-03-13", second: "2090-03-14" },
    { as: reader },
  );
  expect(JSON.stringify(await reader.log(copy.id))).not.toContain("SECRET");
  expect(state.trip.budget.categories.find(({ name }) => name === "Stays").low).toBeGreaterThan(0);
});
