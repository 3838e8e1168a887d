import fc from "fast-check";
import { expect, test } from "vitest";
import { bookingSchema } from "@/lib/trip/booking";
import { FLIGHTS_PDF, HOTEL_TEXT, passOf, pdfOf, zipOf } from "@/test/imports/containers";
import { CONFIRMATIONS } from "@/test/imports/confirmations";
import { base64Part, emailOf } from "@/test/imports/resave";
import { read } from "@/test/imports/samples";
import { UnreadableFile } from "../reservation";

const field = (key, label, value) => ({ key, label, value });
const BOARDING = {
  relevantDate: "2027-03-12T08:20+01:00",
  barcodes: [{ message: "M1QUILL/ADA           EQW7RTZ OSLLISTP 0761 071Y012A0042 100" }],
  boardingPass: {
    transitType: "PKTransitTypeAir",
    primaryFields: [field("from", "Oslo", "OSL"), field("to", "Lisbon", "LIS")],
    auxiliaryFields: [field("boarding", "Boarding", "08:20"), field("departs", "Departs", "09:00")],
  },
};
const RAIL = {
  boardingPass: {
    transitType: "PKTransitTypeTrain",
    primaryFields: [field("a", "Zürich HB", "08:02"), field("b", "Bern", "08:58")],
    secondaryFields: [field("date", "Datum", "14.03.2027"), field("ref", "Buchungsnummer", "55120987")],
  },
};
const CONCERT = {
  eventTicket: {
    primaryFields: [field("event", "", "Fado ao Luar")],
    secondaryFields: [
      field("loc", "Venue", "Coliseu, Lisbon"),
      field("when", "Starts", "2027-03-13T21:00:00Z"),
    ],
  },
};
const KML = `<kml><Document><name>List</name><Placemark><name><![CDATA[Café & Co]]></name><Point><coordinates>-9.17,38.7,0</coordinates></Point></Placemark>
<Placemark><name>A walk</name><LineString><coordinates>1,2 3,4</coordinates></LineString></Placemark></Document></kml>`;
const GPX = `<?xml version="1.0"?><gpx><wpt lat="38.7" lon="-9.17"><name>Café &amp; Co</name></wpt><trk><name>A walk</name></trk></gpx>`;
const CSV = `My list\n\nTitle,Note,URL\n,,\n"Café & Co","Go early,\nand sit outside",https://maps.example/place/x/data=!3d38.7!4d-9.17\n`;
const GEOJSON = `{"type":"FeatureCollection","features":[{"geometry":{"coordinates":[-9.17,38.7]},"properties":{"location":{"name":"Café & Co"}}}]}`;

test("a PDF's table is read by its columns, alone or attached to an email", async () => {
  const flights = [
    {
      flightNumber: "TP761",
      from: { iata: "OSL" },
      start: expect.stringContaining("03-12T09:00"),
      seat: "12A",
      reference: "QW7RTZ",
    },
    { flightNumber: "TP766", to: { iata: "OSL" }, end: expect.stringContaining("03-16T23:55"), seat: "7C" },
  ];
  const email = emailOf(
    base64Part("text/plain", "Sent on 2 January 2027 at 10:00. See attached."),
    base64Part("application/pdf", FLIGHTS_PDF),
  );
  for (const file of [FLIGHTS_PDF, email]) expect((await read(file)).bookings).toMatchObject(flights);
}, 60_000);

test.each([
  [
    BOARDING,
    {
      flightNumber: "TP761",
      start: "2027-03-12T09:00:00+01:00[Europe/Oslo]",
      seat: "12A",
      reference: "QW7RTZ",
    },
  ],
  [
    RAIL,
    {
      kind: "ground",
      from: { name: "Zürich HB" },
      end: "2027-03-14T08:58:00+01:00[Europe/Zurich]",
      reference: "55120987",
    },
  ],
  [CONCERT, { kind: "visit", title: "Fado ao Luar", start: "2027-03-13T21:00:00+00:00[Europe/Lisbon]" }],
])("wallet pass %# is read, alone or in a bundle", async (pass, booking) => {
  for (const file of [passOf(pass), zipOf({ "a.pkpass": passOf(pass) })])
    expect((await read(file)).bookings).toMatchObject([booking]);
});

test("a time of boarding is not taken for the departure", async () => {
  const auxiliaryFields = BOARDING.boardingPass.auxiliaryFields.slice(0, 1);
  const { bookings, unread } = await read(
    passOf({ ...BOARDING, boardingPass: { ...BOARDING.boardingPass, auxiliaryFields } }),
  );
  expect(bookings).toMatchObject([{ date: "2027-03-12", start: undefined }]);
  expect(unread).toMatchObject([
    { bookingId: bookings[0].id, reason: expect.stringContaining("no time of departure") },
  ]);
});

test.each([KML, GPX, CSV, GEOJSON, zipOf({ "doc.kml": KML })])(
  "saved places %# give their names and positions",
  async (file) => {
    expect(await read(file)).toEqual({
      bookings: [],
      unread: [],
      places: [{ name: "Café & Co", lat: 38.7, lon: -9.17 }],
    });
  },
);

test.each([
  ["unpacks to more than 8 MB", () => zipOf({ "a.txt": new Uint8Array(9e6) })],
  [
    "unpacks to more than 8 MB",
    () => zipOf({ a: zipOf({ a: new Uint8Array(5e6) }), b: zipOf({ b: new Uint8Array(5e6) }) }),
  ],
  [
    "more than 300 files",
    () => zipOf(Object.fromEntries(Array.from({ length: 301 }, (_, index) => [`${index}.png`, ""]))),
  ],
  [
    "packed too deeply",
    () =>
      Array(6)
        .fill()
        .reduce((inner) => zipOf({ inner }), HOTEL_TEXT),
  ],
  ["pass is damaged", () => zipOf({ "pass.json": "{" })],
  ["no text in it", () => pdfOf([])],
  ["more than 500 places", () => `Title,URL\n${"a,b\n".repeat(501)}`],
])(
  "a file is refused with the cause: %s",
  async (cause, write) => {
    await expect(read(write())).rejects.toThrow(cause);
  },
  30_000,
);

test("a date in an unknown order is doubted, and the trip settles it", async () => {
  const text = "Your table is confirmed at Casa Lua, Lisbon\nDate: 03/04/2027\nTime: 8:00 pm";
  expect((await read(text)).unread).toContainEqual(
    expect.objectContaining({ reason: expect.stringContaining("may mean") }),
  );
  const place = { lat: 38.7, lon: -9.1, timeZone: "Europe/Lisbon" };
  const trip = { sojourns: [{ place, arrive: "2027-04-01T10", leave: "2027-04-05T10" }] };
  expect(await read(text, { trip })).toMatchObject({
    bookings: [{ start: expect.stringContaining("2027-04-03T20:00") }],
    unread: [],
  });
});

test("damaged words, lists and passes give valid bookings or a refusal, and never a crash", async () => {
  const texts = [...CONFIRMATIONS.map(({ text }) => text), KML, GPX, CSV, GEOJSON];
  const passes = [BOARDING, RAIL, CONCERT].map((pass) => JSON.stringify(pass));
  // prettier-ignore
  const pieces = ["\n", "\t", "  ", ":", "(", '"', "<td>", "</tr>", "31/02/2027", "00:00", "+1", "→", "constructor", "__proto__", "😀", "9999", "İ", "ß",
    "has been cancelled", "has changed", "Outbound\tReturn\n", "Check-out: ", "29 Feb", "M1", "x".repeat(300)];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(30), fc.oneof(fc.constantFrom(...pieces), fc.string())), {
    maxLength: 5,
  });
  const property = fc.asyncProperty(
    fc.oneof(fc.constantFrom(...texts), fc.constantFrom(...texts), fc.constantFrom(...passes)),
    edits,
    async (sample, changes) => {
      const text = changes.reduce(
        (left, [at, cut, piece]) =>
          left.slice(0, at % (left.length + 1)) + piece + left.slice((at % (left.length + 1)) + cut),
        sample,
      );
      const { bookings = [] } = await read(
        passes.includes(sample) ? zipOf({ "pass.json": text }) : text,
      ).catch((error) => {
        if (error instanceof UnreadableFile) return {};
        throw error;
      });
      for (const booking of bookings) expect(bookingSchema.parse(booking)).toEqual(booking);
      expect(new Set(bookings.map(({ id }) => id)).size).toBe(bookings.length);
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 500 });
}, 120_000);
