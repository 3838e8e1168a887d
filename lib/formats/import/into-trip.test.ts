import { describe, expect, test } from "vitest";
import { readBookings } from "@/lib/agent/coordinator/tools/plain-booking";
import { findAirport } from "@/lib/atlas/airports";
import { airportAt } from "@/lib/atlas/find-airports";
import { suggestSpots } from "@/lib/atlas/suggest-spots";
import { sharedView } from "@/lib/share/shared-view";
import { distanceKm } from "@/lib/trip/basics/geo";
import { minutesOf } from "@/lib/trip/items";
import { operationSchema } from "@/lib/trip/operations";
import { calendarOf, FLIGHT, HOTEL, pageOf, read, TRAIN } from "@/test/imports/samples";
import { MemoryThread } from "@/test/memory-thread";
import { writeCalendar } from "../export/calendar";
import { writePage } from "../export/page";
import { writeText } from "../export/text";

const toBooking = (given) => readBookings([given], {}).bookings[0];

const FARE = { totalPrice: "612.40", priceCurrency: "EUR" };
const PRICE = { amount: 612.4, currency: "EUR" };

const leg = (from, to, leaves, lands, more = {}) => ({
  ...FLIGHT,
  ...more,
  reservationFor: {
    flightNumber: `TP${leaves.slice(-5).replace(":", "")}`,
    departureAirport: { iataCode: from },
    departureTime: `2027-05-${leaves}`,
    arrivalAirport: { iataCode: to },
    arrivalTime: `2027-05-${lands}`,
  },
});
const home = (more) => leg("LIS", "OSL", "16T18:50", "16T23:55", more);
const RETURN = pageOf([leg("OSL", "LIS", "10T07:05", "10T10:25", FARE), home(FARE)]);
const VIA_PORTO = pageOf([
  leg("OSL", "OPO", "10T08:05", "10T11:05"),
  leg("OPO", "LIS", "10T12:35", "10T13:30"),
]);

async function tripWith(message = "Oslo to Lisbon 10-16 May, 2 adults") {
  const thread = new MemoryThread();
  await thread.say(message);
  const book = async (...bookings) =>
    thread.edit(...bookings.map((booking) => operationSchema.parse({ op: "book", booking })));
  return {
    thread,
    book,
    bring: async (file) => book(...(await read(file)).bookings),
    booked: () => thread.state.trip.items.filter(({ basis }) => basis === "booked"),
  };
}
const fares = (items) => items.map(({ start, price }) => [start.slice(8, 16), price?.amount]);

describe("a later confirmation", { timeout: 30_000 }, () => {
  test("moves the flight, and keeps the fare that it does not mention", async () => {
    const { thread, bring, booked } = await tripWith();
    await bring(RETURN);
    await bring(pageOf(leg("OSL", "LIS", "10T13:05", "10T16:25")));
    await bring(pageOf(home(FARE)));
    expect(fares(booked())).toEqual([
      ["10T13:05", 612.4],
      ["16T18:50", undefined],
    ]);
    expect(thread.state.trip.budget.categories[0]).toMatchObject({ name: "Flights", basis: "What you paid" });
  });

  test("replaces the legs of a route that has changed", async () => {
    const { bring, booked } = await tripWith();
    await bring(RETURN);
    await bring(VIA_PORTO);
    expect(fares(booked())).toEqual([
      ["10T08:05", 612.4],
      ["10T12:35", undefined],
      ["16T18:50", undefined],
    ]);
    await bring(pageOf(leg("OSL", "LIS", "10T07:05", "10T10:25")));
    expect(fares(booked())).toEqual([
      ["10T07:05", 612.4],
      ["16T18:50", undefined],
    ]);
  });

  test("keeps every leg of a day that passes twice through one airport", async () => {
    const { bring, booked } = await tripWith();
    const calls = ["LIS", "OPO", "MAD", "OPO", "LIS"];
    const legs = [0, 1, 2, 3].map((n) =>
      leg(calls[n], calls[n + 1], `12T${10 + 3 * n}:00`, `12T${12 + 3 * n}:30`),
    );
    await bring(pageOf(legs));
    expect(booked()).toHaveLength(4);
  });

  test("fills in a booking that was typed, and the form can still clear its price", async () => {
    const { thread, book, bring, booked } = await tripWith();
    await book({
      id: "mine",
      kind: "flight",
      title: "Off we go",
      flightNumber: "TP1323",
      date: "2027-05-10",
      price: PRICE,
    });
    await bring(pageOf(FLIGHT));
    expect(booked()).toMatchObject([
      { id: "mine", title: "Off we go", price: PRICE, reference: "K7QX2M", to: { iata: "LIS" } },
    ]);
    await book(
      toBooking({ id: "mine", kind: "flight", title: "Flight", from: "OSL", start: "2027-05-10T14:00" }),
    );
    expect(fares(booked())).toEqual([["10T14:00", 612.4]]);
    await book({ ...thread.state.brief.bookings[0], price: undefined });
    expect(fares(booked())).toEqual([["10T14:00", undefined]]);
  });

  test("the trip's own calendar changes nothing", async () => {
    const { thread, book, bring, booked } = await tripWith("Oslo to Lisbon and Porto 10-16 May, 2 adults");
    for (const file of [RETURN, pageOf({ ...HOTEL, ...FARE }), calendarOf(TRAIN)]) await bring(file);
    const place = { name: "Porto", lat: 41.15, lon: -8.61 };
    await book(
      {
        id: "table",
        kind: "meal",
        title: "Sam's treat",
        date: "2027-05-11",
        price: PRICE,
        reference: "ab 1",
      },
      {
        id: "tour",
        kind: "other",
        title: "Flight to Mars",
        start: "2027-05-12T10:00:00+01:00[Europe/Lisbon]",
      },
      {
        id: "flat",
        kind: "stay",
        title: "The flat",
        date: "2027-05-13",
        end: "2027-05-16T11:00:00+01:00[Europe/Lisbon]",
        endIsGuessed: true,
        place,
        price: PRICE,
      },
    );
    const before = booked();
    expect(before.find(({ id }) => id === "flat").guessed).toEqual(["start", "end"]);
    await bring(
      writeCalendar({
        title: "Trip",
        trip: thread.state.trip,
        key: "k",
        revision: 1,
        updatedAt: new Date(0),
      }),
    );
    expect(booked()).toEqual(before);
  });
});

describe.each([
  ["Narita", "NRT", "Tokyo", { lat: 35.68, lon: 139.69 }],
  ["OSL", "OSL", "Oslo", { lat: 59.91, lon: 10.75 }],
  ["Stansted", "STN", "London", { lat: 51.51, lon: -0.13 }],
])("%s is where the airport is", { timeout: 30_000 }, (name, iata, city, centre) => {
  const { lat, lon, timeZone } = findAirport(iata);

  test("in the form, from a model and in a file", async () => {
    expect(suggestSpots(name, "flight")[0]).toMatchObject({ iata, lat, lon });
    expect(suggestSpots(name, "booking").slice(0, 2)).toContainEqual(expect.objectContaining({ iata, lat }));
    expect(toBooking({ kind: "flight", title: "Out", from: name, date: "2027-05-10" }).from).toMatchObject({
      iata,
      lat,
    });
    const file = pageOf({
      ...FLIGHT,
      reservationFor: { ...FLIGHT.reservationFor, departureAirport: { name } },
    });
    expect((await read(file)).bookings[0].from).toMatchObject({ iata, lat });
  });

  test("when a booking puts it at the centre of the city", async () => {
    const { thread, book } = await tripWith(`${city} to Lisbon 10-16 May`);
    for (const from of [
      { name, ...centre },
      { name: city, iata, ...centre },
    ]) {
      await book({ id: "out", kind: "flight", title: "Out", from, start: `2027-05-10T12:00[${timeZone}]` });
      const [transfer, flight] = thread.state.trip.items;
      expect([transfer.to.iata, flight.from.lat]).toEqual([iata, lat]);
      expect(minutesOf(transfer)).toBeGreaterThanOrEqual(40);
    }
  });
});

test.each([
  ["London", "LHR"],
  ["paris", "CDG"],
  ["stanst", "STN"],
  ["osl", "OSL"],
  ["Tokyo Haneda airport", "HND"],
  ["Kyoto", "KIX"],
  ["Bali", "DPS"],
  ["Goa", "GOI"],
  ["GOA", "GOA"],
])("a flight from %s is offered %s first", (typed, iata) => {
  expect(suggestSpots(typed, "flight")[0].iata).toBe(iata);
});

test("a flight from a town leaves from its main airport, unless its point lies on another", () => {
  const { lat, lon } = findAirport("STN");
  expect(airportAt({ name: "London", lat, lon }).iata).toBe("STN");
  expect(
    airportAt(toBooking({ kind: "flight", title: "Out", from: "Chicago", date: "2027-05-10" }).from).iata,
  ).toBe("ORD");
});

test("a train to an airport ends there, and not in town", async () => {
  const train = TRAIN.with(1, "SUMMARY:Train London Victoria → Gatwick Airport").slice(0, 4);
  const [{ to }] = (await read(calendarOf(train))).bookings;
  expect(distanceKm(to, findAirport("LGW"))).toBeLessThan(1);
});

describe("an address", { timeout: 30_000 }, () => {
  const ADDRESS = "Rua do Farol 8, 1100-148 Lisboa, PT";
  const { reservationFor } = HOTEL;
  const address = { ...reservationFor.address, streetAddress: "Rua do Farol 8", postalCode: "1100-148" };
  const CONFIRMATION = pageOf({ ...HOTEL, reservationFor: { ...reservationFor, address } });

  test.each([
    [["LOCATION:Rua do Farol 8\\, Lisboa"], "Rua do Farol 8, Lisboa"],
    [["LOCATION:The Gull", "DESCRIPTION:Address: Rua do Farol 8\\, Lisboa"], "Rua do Farol 8, Lisboa"],
    [["LOCATION:The Gull"], undefined],
    [["LOCATION:https://meet.example/123"], undefined],
  ])("of an event with %j is %s", async (lines, expected) => {
    const event = ["UID:1", "SUMMARY:Dinner", "DTSTART:20270511T190000Z", "DTEND:20270511T210000Z", ...lines];
    const { bookings } = await read(calendarOf(event));
    expect(bookings.map((booking) => booking.address)).toEqual([expected]);
  });

  test("is in every export, and outlasts the trip's own calendar and a confirmation without it", async () => {
    const { thread, bring, booked } = await tripWith();
    await bring(CONFIRMATION);
    const before = booked();
    expect(before).toMatchObject([{ address: ADDRESS }]);
    const titled = { title: "Lisbon", ...thread.state };
    for (const write of [writeText, writePage]) expect(write(titled, "en-GB")).toContain(ADDRESS);
    const calendar = writeCalendar({ ...titled, key: "k", revision: 1, updatedAt: new Date(0) });
    expect(calendar).toContain(`LOCATION:Pensão Gaivota, ${ADDRESS}`.replaceAll(",", "\\,"));
    await bring(calendar);
    expect(booked()).toEqual(before);
    await bring(pageOf(HOTEL));
    expect(booked()).toMatchObject([{ address: ADDRESS }]);
  });

  test("is not on a shared page, even with all of the traveller's words shown", async () => {
    const { thread, bring } = await tripWith();
    await bring(CONFIRMATION);
    await thread.edit(
      operationSchema.parse({ op: "add", title: "Tea with Ana", date: "2027-05-11", address: ADDRESS }),
    );
    expect(thread.state.trip.items.filter((item) => item.address === ADDRESS)).toHaveLength(2);
    const { ownWords } = await sharedView(thread.state);
    const shown = await sharedView(
      thread.state,
      ownWords.map(({ text }) => text),
    );
    expect(JSON.stringify(shown)).not.toContain("Farol");
  });
});
