import { send } from "@/test/api/in-process";
import { expect, it } from "vitest";
import { newGuest } from "@/test/api/client";
import { calendarOf } from "@/test/imports/samples";

const [guest, other] = [await newGuest(send), await newGuest(send)];
for (const each of [guest, other]) await each.run("trip");

const refusalOf = async (response) => [response.status, (await response.json()).error.message];
const calendarValues = async (owner, name) =>
  (await (await owner.call("GET", "/api/threads/trip/trip.ics")).text()).match(
    new RegExp(`(?<=^${name}:).*`, "gm"),
  );

it.each([
  ["ics", "text/calendar"],
  ["txt", "text/plain"],
  ["html", "text/html"],
])("trip.%s is a download with a safe name, whatever the title", async (extension, type) => {
  await guest.json("PATCH", "/api/threads/trip", { title: 'São "Jorge"; ../x 東京' });
  const { headers } = await guest.call("GET", `/api/threads/trip/trip.${extension}`);
  expect(headers.get("content-type")).toBe(`${type}; charset=utf-8`);
  expect(headers.get("content-disposition")).toBe(`attachment; filename="trip-sao-jorge-x.${extension}"`);
});

it.each(["en_US", "not-a-locale"])("refuses the locale %s", async (locale) => {
  const response = await guest.call("GET", `/api/threads/trip/trip.txt?locale=${locale}`);
  expect(await refusalOf(response)).toEqual([400, expect.stringContaining("locale")]);
});

it("says so when a thread has no trip", async () => {
  await guest.run("chat", "hello");
  const response = await guest.call("GET", "/api/threads/chat/trip.ics");
  expect(await refusalOf(response)).toEqual([404, expect.stringContaining("no trip yet")]);
});

it("gives two owners of one thread id no calendar id in common", async () => {
  const theirs = await calendarValues(other, "UID");
  expect((await calendarValues(guest, "UID")).filter((uid) => theirs.includes(uid))).toEqual([]);
});

it("reads a file by the trip's clocks, and booking it raises the calendar's sequence", async () => {
  const file = calendarOf(["SUMMARY:Fado", "DTSTART:20270314T210000"]);
  const { bookings } = await guest.json("POST", "/api/imports?name=fado.ics&thread=trip", file);
  expect(bookings[0].start).toBe("2027-03-14T21:00:00+00:00[Europe/Lisbon]");

  const [before] = await calendarValues(guest, "SEQUENCE");
  const { revision } = await guest.thread("trip");
  await guest.json("POST", "/api/threads/trip/edits", {
    revision,
    operations: [{ op: "book", booking: bookings[0] }],
  });
  expect(Number((await calendarValues(guest, "SEQUENCE"))[0])).toBeGreaterThan(Number(before));
});

it("names a file that it cannot read, and the cause", async () => {
  const response = await guest.call("POST", "/api/imports?name=ticket.pdf", { body: "%PDF-1.7" });
  expect(await refusalOf(response)).toEqual([
    422,
    "Could not read ticket.pdf. The PDF is damaged. Download it again.",
  ]);
});
