import { expect, test } from "vitest";
import { readPasted } from "@/lib/formats/import/read-pasted";
import { contextOf } from "@/lib/formats/import/reservation";
import { CONFIRMATIONS } from "@/test/imports/confirmations";
import { HOTEL_TEXT } from "@/test/imports/containers";
import { calendarOf, read } from "@/test/imports/samples";
import { MemoryThread } from "@/test/memory-thread";

const ACCEPT = "Make this change";
const sample = (name) => CONFIRMATIONS.find((each) => each.name === name).text;

async function lisbon() {
  const thread = new MemoryThread();
  await thread.say("Oslo to Lisbon 12-16 March, 2 adults");
  return thread;
}

test("a pasted confirmation that fits is added; a change keeps what it does not mention, and a cancellation removes it", async () => {
  const thread = await lisbon();
  const { brief } = thread.state;
  expect((await thread.say(HOTEL_TEXT)).reply).toContain("Added from that confirmation");
  const kept = {
    title: "Hotel Andorinha",
    phone: "+351 21 555 0142",
    notes: "Door code: 4471",
    price: { amount: 540 },
  };
  expect(thread.state.brief).toEqual({ ...brief, bookings: [expect.anything()] });
  expect(thread.state.brief.bookings).toMatchObject([kept]);

  await thread.say(
    "Your booking has been updated.\nBooking number: 7730184\nCheck-in: 13 March 2027\nCheck-out: 16 March 2027",
  );
  await thread.say(ACCEPT);
  expect(thread.state.brief.bookings).toMatchObject([
    { ...kept, date: "2027-03-13", address: expect.stringContaining("Século") },
  ]);

  await thread.say(
    "Dear guest,\nYour reservation 7730184 has been cancelled.\nWe hope to see you another time.",
  );
  await thread.say(ACCEPT);
  expect(thread.state.brief.bookings).toBeUndefined();
}, 60_000);

test.each([
  ["in doubt", HOTEL_TEXT.replace(", until 11:00", "")],
  ["for other dates", HOTEL_TEXT.replaceAll("March", "February")],
  ["for another town", HOTEL_TEXT.replace("1200-436 Lisbon", "4050-001 Porto")],
])(
  "a confirmation that is %s changes nothing until it is accepted",
  async (_, text) => {
    const thread = await lisbon();
    const { brief, trip } = thread.state;
    await thread.say(text);
    expect([thread.state.brief, thread.state.trip]).toEqual([brief, trip]);
  },
  60_000,
);

test("undo takes a pasted confirmation out again", async () => {
  const thread = await lisbon();
  const { brief } = thread.state;
  await thread.say(HOTEL_TEXT);
  await thread.say("undo");
  expect(thread.state.brief).toEqual(brief);
}, 60_000);

test.each([
  "booked TP1024 LIS-MAD 12 May 15:15, lands 17:35, booking ref QW7RTZ, please add it",
  "I have booked my hotel, the Andorinha.\nI check in on 12 March.\nMy confirmation number is 7730184.",
  "Day 1: arrive in Lisbon 12:10, check in\nDay 2: Belém at 10:00\nDay 3: train to Sintra 09:11\nDay 4: flight home 18:50",
  "Our conference in Lisbon is confirmed for 12-16 March 2027, so plan flights from Oslo and a hotel for 2 people",
])("the traveller's own words are no confirmation: %s", async (text) => {
  expect(await readPasted(text, contextOf({}, "2027-01-03"))).toBeUndefined();
});

test("a trip begins from a confirmation, at the town where they sleep", async () => {
  const thread = new MemoryThread();
  await thread.say(sample("a package"));
  await thread.say(ACCEPT);
  expect(thread.state.brief).toMatchObject({
    origin: { name: "Birmingham" },
    stops: [{ place: { name: "Fuengirola" } }],
    departDate: "2027-04-22",
    returnDate: "2027-04-29",
  });
  expect(thread.state.trip.items.filter(({ basis }) => basis === "booked")).toHaveLength(4);
}, 60_000);

test("a connection is no stop", async () => {
  const thread = new MemoryThread();
  const { bookings } = await read(sample("a heading over a connection"));
  thread.edit(...bookings.map((booking) => ({ op: "book", booking })));
  expect(thread.state.brief).toMatchObject({
    origin: { name: "Oslo" },
    stops: [{ place: { name: "Athens" } }],
  });
}, 60_000);

test("two tickets of one order stay two", async () => {
  const thread = await lisbon();
  for (const day of [13, 15]) {
    const ticket = [
      `UID:${day}`,
      `DTSTART:202703${day}T090000Z`,
      "SUMMARY:Train: Lisbon to Sintra",
      "DESCRIPTION:Order number: 55120987",
    ];
    const { bookings } = await read(calendarOf(ticket), thread.state);
    thread.edit({ op: "book", booking: bookings[0] });
  }
  expect(thread.state.brief.bookings).toHaveLength(2);
}, 60_000);

test("a saved place that no guide knows is planned where the list puts it", async () => {
  const thread = await lisbon();
  const saved = { lat: 38.715, lon: -9.15 };
  thread.edit({ op: "add_wish", list: "mustSee", name: "Atelier Quillon", saved });
  expect(thread.state.trip.items).toContainEqual(
    expect.objectContaining({ title: "Atelier Quillon", place: expect.objectContaining(saved) }),
  );
}, 60_000);
