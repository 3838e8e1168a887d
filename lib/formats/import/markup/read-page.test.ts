import { expect, test } from "vitest";
import { FLIGHT, HOTEL, pageOf, read } from "@/test/imports/samples";

const booked = async (markup) => (await read(pageOf(markup))).bookings;
const flying = (changes) => ({ ...FLIGHT, reservationFor: { ...FLIGHT.reservationFor, ...changes } });
const HOME = flying({
  departureAirport: { iataCode: "LIS" },
  departureTime: "2027-05-16T08:00",
  arrivalAirport: "OSL",
  arrivalTime: "2027-05-16 1:05 PM",
});

test("a flight has its number, airports and reference, and nothing of its passenger", async () => {
  const links = {
    url: "https://air.example/b?last=QUILL",
    checkinUrl: "https://air.example/in",
    modifyReservationUrl: "javascript:go()",
  };
  const reading = await read(pageOf({ ...FLIGHT, ...links }));
  expect(reading).toMatchObject({
    bookings: [
      {
        kind: "flight",
        flightNumber: "TP1323",
        from: { iata: "OSL" },
        to: { iata: "LIS" },
        start: "2027-05-10T12:05:00+02:00[Europe/Oslo]",
        end: "2027-05-10T15:20:00+01:00[Europe/Lisbon]",
        reference: "K7QX2M",
        links: [{ label: "Check in", url: "https://air.example/in" }],
      },
    ],
    unread: [],
  });
  expect(JSON.stringify(reading)).not.toMatch(/quill/i);
});

test.each([
  ["a graph", { "@graph": [FLIGHT, HOME] }],
  [
    "references",
    {
      "@graph": [
        { ...FLIGHT, reservationFor: { "@id": "#out" } },
        HOME,
        { ...FLIGHT.reservationFor, "@id": "#out" },
      ],
    },
  ],
  [
    "one reservation of two flights",
    { ...FLIGHT, reservationFor: [FLIGHT.reservationFor, HOME.reservationFor] },
  ],
  [
    "a package",
    {
      "@type": "ReservationPackage",
      reservationNumber: "K7QX2M",
      subReservation: [FLIGHT, HOME].map((each) => ({ ...each, reservationNumber: undefined })),
    },
  ],
  ["a reservation for each passenger", [FLIGHT, { ...FLIGHT, underName: "Bo Quill" }, HOME]],
])("a return flight reads the same from %s", async (_, markup) => {
  const plain = await booked([FLIGHT, HOME]);
  expect(plain[1].end).toBe("2027-05-16T13:05:00+02:00[Europe/Oslo]");
  expect(await booked(markup)).toEqual(plain);
});

test("microdata reads as JSON-LD does", async () => {
  const page = `<div itemscope itemtype="http://schema.org/LodgingReservation">
    <p>Number <b itemprop="reservationNumber"> 88120 </b><p itemprop="__proto__">x
    <div itemprop="reservationFor" itemscope itemtype="http://schema.org/LodgingBusiness">
      <h1 itemprop="name">Pens&atilde;o <i>Gaivota</i></h1>
      <div itemprop="address" itemscope><meta itemprop="addressLocality" content="Lisboa"/></div>
    </div>
    <time itemprop="checkinDate" datetime="2027-05-10T17:00:00+01:00">Monday</time>
    <meta itemprop="checkoutDate" content="2027-05-13T09:00:00+01:00"></div>`;
  expect((await read(page)).bookings).toEqual(await booked(HOTEL));
});

test("trains, buses, tables and seats take the zone of their place", async () => {
  const geo = { latitude: "35.66", longitude: 139.7 };
  const bookings = await booked([
    {
      "@type": "TrainReservation",
      reservationFor: {
        departureStation: { name: "Lille Europe" },
        arrivalStation: "London St Pancras",
        departureTime: "2027-05-01T09:00",
        arrivalTime: "2027-05-01T09:30",
      },
    },
    {
      "@type": "BusReservation",
      reservationFor: {
        departureBusStop: "Sevilla",
        arrivalBusStop: "Faro",
        departureTime: "2027-05-02T07:00Z",
        arrivalTime: "2027-05-02T10:00Z",
      },
    },
    {
      "@type": "FoodEstablishmentReservation",
      startTime: "2027-05-03T19:00",
      reservationFor: { name: "Tori &amp; Co", geo },
    },
    {
      "@type": ["schema:EventReservation"],
      reservationFor: {
        name: "Jazz",
        startDate: "2027-05-04T20:00",
        location: { address: "1 Main St, Denver, CO" },
      },
    },
  ]);
  expect(bookings.map(({ kind, title, start, end }) => [kind, title, (end ?? start).slice(11)])).toEqual([
    ["ground", "Train: Lille Europe to London St Pancras", "09:30:00+01:00[Europe/London]"],
    ["ground", "Bus: Sevilla to Faro", "11:00:00+01:00[Europe/Lisbon]"],
    ["meal", "Tori & Co", "19:00:00+09:00[Asia/Tokyo]"],
    ["visit", "Jazz", "20:00:00-06:00[America/Denver]"],
  ]);
});

test("a hotel's midnight in UTC is a date, even west of Greenwich", async () => {
  const reservationFor = { name: "The Gull", address: "Boston, MA" };
  const times = { checkinTime: "2027-05-10T00:00:00Z", checkoutTime: "2027-05-13T00:00:00Z" };
  expect(await booked({ ...HOTEL, reservationFor, ...times })).toMatchObject([
    { date: "2027-05-10", end: "2027-05-13T11:00:00-04:00[America/New_York]" },
  ]);
});

test("a rebooked flight keeps its id, and another booking has another", async () => {
  const [[first], [moved], [other]] = await Promise.all(
    [
      FLIGHT,
      flying({ flightNumber: "9", departureTime: "2027-05-09T12:05" }),
      { ...FLIGHT, reservationNumber: "ZZ99ZZ" },
    ].map(booked),
  );
  expect([moved.id === first.id, other.id === first.id]).toEqual([true, false]);
});

test("a cancelled reservation is named and not added, even beside its confirmation", async () => {
  const cancelled = { ...FLIGHT, reservationStatus: "https://schema.org/ReservationCancelled" };
  expect(await read(pageOf([FLIGHT, cancelled]))).toMatchObject({
    bookings: [],
    unread: [{ what: "Flight TP1323: OSL to LIS", reason: expect.stringContaining("cancelled") }],
  });
});

test.each([
  [412.5, 412.5],
  ["1,234.50", 1234.5],
  ["€1.234,50", 1234.5],
  ["1.234", undefined],
])("a total of %s counts once for both legs", async (totalPrice, amount) => {
  const { bookings, unread } = await read(
    pageOf([FLIGHT, HOME].map((each) => ({ ...each, totalPrice, priceCurrency: "EUR" }))),
  );
  expect(bookings.map(({ price }) => price?.amount)).toEqual([amount, undefined]);
  expect(unread.some(({ what }) => what.startsWith("The price"))).toBe(amount === undefined);
});

test("what cannot be read is named beside what can", async () => {
  const sloppy = pageOf(HOTEL).replace("}</script>", ",\n}</script>");
  const others = pageOf([{ "@type": "TaxiReservation" }, { ...HOTEL, checkinTime: "05/10/2027" }]);
  const { bookings, unread } = await read(
    `${sloppy}${others}<script type="application/ld+json">{"a":</script>`,
  );
  expect(bookings).toHaveLength(1);
  expect(unread.map(({ what }) => what)).toEqual([
    "Some booking markup",
    "TaxiReservation",
    "Pensão Gaivota",
  ]);
  expect(unread[2].reason).toContain("05/10/2027");
});
