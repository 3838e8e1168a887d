import { send } from "@/test/api/in-process";
import { DomUtils, parseDocument } from "htmlparser2";
import { describe, expect, it } from "vitest";
import { absorbGuest } from "@/lib/auth/account";
import { identify } from "@/lib/auth/owner-route";
import { comingTrips } from "@/lib/threads/spans";
import { client, newGuest, NOW } from "@/test/api/client";
import { join } from "@/test/api/members";

const PATH = "/api/threads/trip";
const idOf = ({ token }) => identify(new Headers({ authorization: `Bearer ${token}` }));
const subscribe = async (visitor) => (await visitor.json("POST", `${PATH}/calendar`)).url;
const fetchFeed = (url) => client(send).call("GET", new URL(url).pathname);
const statusOf = async (url) => (await fetchFeed(url)).status;
const edit = async (visitor, ...operations) =>
  visitor.json("POST", `${PATH}/edits`, {
    revision: (await visitor.thread("trip")).revision,
    operations,
    now: NOW,
  });

async function traveller() {
  const guest = await newGuest(send);
  await guest.run("trip");
  return guest;
}

async function withMember() {
  const owner = await traveller();
  const invite = async () => (await owner.json("POST", `${PATH}/invite`, {})).url;
  const member = await join(await newGuest(send), await invite(), "Sam");
  const { members } = await owner.json("GET", `${PATH}/members`);
  return { owner, member, invite, remove: () => owner.call("DELETE", `${PATH}/members/${members[1].id}`) };
}

describe("a calendar's address", () => {
  it("follows the trip, needs no sign-in, and ends when it is revoked", async () => {
    const owner = await traveller();
    expect(await owner.json("GET", `${PATH}/calendar`)).toEqual({});
    const url = await subscribe(owner);
    expect(await subscribe(owner)).toBe(url);
    const uids = async () => (await (await fetchFeed(url)).text()).match(/^UID:.*/gm);
    const before = await uids();
    const { items } = (await owner.thread("trip")).state.trip;
    const index = items.findIndex(({ kind }) => kind === "visit");
    await edit(owner, { op: "remove", itemId: items[index].id });
    expect((await uids()).toSorted()).toEqual(before.toSpliced(index, 1).toSorted());
    expect(await (await fetchFeed(url)).text()).toContain("REFRESH-INTERVAL;VALUE=DURATION:PT1H");

    await owner.call("DELETE", `${PATH}/calendar`);
    expect(await subscribe(owner)).not.toBe(url);
    expect(await statusOf(url)).toBe(404);
  });

  it("is an empty calendar while there is no trip", async () => {
    const owner = await newGuest(send);
    await owner.run("trip", "hello");
    expect(await (await fetchFeed(await subscribe(owner))).text()).toMatch(/^BEGIN:VCALENDAR(?![^]*VEVENT)/);
  });

  it("is each member's own, and ends for good when they are removed", async () => {
    const { owner, member, invite, remove } = await withMember();
    const [owners, members] = [await subscribe(owner), await subscribe(member)];
    expect([await statusOf(members), members === owners]).toEqual([200, false]);
    await remove();
    await join(member, await invite(), "Sam");
    expect([await statusOf(owners), await statusOf(members)]).toEqual([200, 404]);
  });

  it("ends with its maker's account, though the trip goes on", async () => {
    const { owner, member } = await withMember();
    const [owners, members] = [await subscribe(owner), await subscribe(member)];
    await owner.call("DELETE", "/api/account");
    expect([await statusOf(owners), await statusOf(members)]).toEqual([404, 200]);
    await member.call("DELETE", PATH);
    expect(await statusOf(members)).toBe(404);
  });

  it("outlasts signing in, even to an account with an address of its own", async () => {
    const { owner, member } = await withMember();
    const urls = [await subscribe(owner), await subscribe(member)];
    await absorbGuest(await idOf(member), await idOf(owner));
    expect(await Promise.all(urls.map(statusOf))).toEqual([200, 200]);
    await owner.call("DELETE", `${PATH}/calendar`);
    expect(await Promise.all(urls.map(statusOf))).toEqual([404, 404]);
  });

  it("is not given to an API token, which it would outlast", async () => {
    const { token } = await (await traveller()).json("POST", "/api/tokens", { name: "script" });
    expect((await client(send, token).call("POST", `${PATH}/calendar`)).status).toBe(401);
  });
});

it("gives the revisions of only those threads that a visitor can still open", async () => {
  const { owner, member, remove } = await withMember();
  const ask = async () => (await member.json("POST", "/api/revisions", { ids: ["trip", "other"] })).threads;
  const { title, revision } = await owner.thread("trip");
  expect(await ask()).toEqual([{ id: "trip", title, revision }]);
  await remove();
  expect(await ask()).toEqual([]);
});

it("makes an edit once, however often it is sent under its id", async () => {
  const owner = await traveller();
  const { revision } = await owner.thread("trip");
  const operations = [{ op: "add", title: "Call home", kind: "other", date: "2027-03-14", minutes: 10 }];
  const post = () =>
    owner.json("POST", `${PATH}/edits`, { revision, operations, merge: true, editId: "call-home", now: NOW });
  await Promise.all([post(), post()]);
  expect((await post()).state.trip.items.filter(({ title }) => title === "Call home")).toHaveLength(1);
});

it("knows which trips have not ended, and follows a change of dates", async () => {
  const { owner, member } = await withMember();
  const coming = async (date) => (await comingTrips(await idOf(member), new Date(date))).map(({ id }) => id);
  expect([await coming("2027-03-14"), await coming("2027-03-20")]).toEqual([["trip"], []]);
  await edit(owner, { op: "update_brief", changes: { departDate: "2027-03-19", returnDate: "2027-03-23" } });
  expect(await coming("2027-03-20")).toEqual(["trip"]);
});

it("exports the places as KML and GPX, with the traveller's words as text and no reference", async () => {
  const owner = await traveller();
  const title = `Tom & <b>"Jo's"</b> ]]>`;
  const place = { name: "Tasca", lat: 38.7101, lon: -9.1301 };
  const start = "2027-03-14T20:00:00+00:00[Europe/Lisbon]";
  const booking = { id: "b", kind: "meal", title, place, start, address: "<i>Rua 1", reference: "SECRET7" };
  await edit(owner, { op: "book", booking });
  async function read(extension, tag) {
    const text = await (await owner.call("GET", `${PATH}/trip.${extension}`)).text();
    expect(text).not.toContain("SECRET7");
    return DomUtils.getElementsByTagName(tag, parseDocument(text, { xmlMode: true }));
  }
  const textIn = (element, tag) => DomUtils.textContent(DomUtils.getElementsByTagName(tag, element)[0]);
  const named = (elements) => elements.find((each) => textIn(each, "name") === title);

  const placemark = named(await read("kml", "Placemark"));
  expect(textIn(placemark, "coordinates")).toBe("-9.130100,38.710100");
  expect(textIn(placemark, "description")).toBe("Sun 14 Mar 20:00 · &lt;i>Rua 1");
  expect(await read("kml", "Folder")).toHaveLength(5);
  const waypoints = await read("gpx", "wpt");
  expect(named(waypoints).attribs).toEqual({ lat: "38.710100", lon: "-9.130100" });
  expect(waypoints.filter((each) => textIn(each, "name").includes("(LIS)"))).toHaveLength(1);
  expect((await read("gpx", "rte")).length).toBeGreaterThanOrEqual(3);
});
