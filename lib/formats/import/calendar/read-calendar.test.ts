import { describe, expect, test } from "vitest";
import { RESAVED_CALENDARS } from "@/test/imports/resave";
import { calendarOf, read, TRAIN } from "@/test/imports/samples";
import { readBookings } from "../read-file";
import { contextOf } from "../reservation";

const FLOATING = ["DTSTART:20270510T080000", "DTEND:20270510T110000"];
const ALL_DAY = ["DTSTART;VALUE=DATE:20270510", "DTEND;VALUE=DATE:20270514"];
const readEvent = (...lines) => read(calendarOf(lines));
const booked = async (...lines) => (await readEvent(...lines)).bookings[0];

describe("times", () => {
  const customZone = [
    "BEGIN:VTIMEZONE",
    "TZID:Customized Time Zone",
    ...[
      ["STANDARD", "-0800", "1SU;BYMONTH=11"],
      ["DAYLIGHT", "-0700", "2SU;BYMONTH=3"],
    ].flatMap(([name, offset, rule]) => [
      `BEGIN:${name}`,
      "DTSTART:16010101T020000",
      `TZOFFSETTO:${offset}`,
      `RRULE:FREQ=YEARLY;BYDAY=${rule}`,
      `END:${name}`,
    ]),
    "END:VTIMEZONE",
    "BEGIN:VEVENT",
  ].join("\r\n");

  test.each([
    ["DTSTART:20270615T080000", "DTEND:20270615T163000"],
    ["DTSTART:20270615T150000Z", "DTEND:20270615T203000Z"],
    ["DTSTART;TZID=Asia/Tokyo:20270616T000000", "DURATION:PT5H30M"],
    [
      'DTSTART;TZID="Pacific Standard Time":20270615T080000',
      "DTEND;TZID=Eastern Standard Time:20270615T163000",
    ],
    ["DTSTART;TZID=/vendor.example/1/America/Chicago:20270615T100000", "DTEND;TZID=UTC:20270615T203000"],
    ["DTSTART;TZID=Customized Time Zone:20270615T080000", "DTEND;TZID=Customized Time Zone:20270615T133000"],
  ])("%s and %s land in the zone of each airport", async (...times) => {
    const file = calendarOf(["SUMMARY:Flight AA 2 LAX-JFK", ...times]).replace("BEGIN:VEVENT", customZone);
    expect(await read(file)).toMatchObject({
      bookings: [
        {
          start: "2027-06-15T08:00:00-07:00[America/Los_Angeles]",
          end: "2027-06-15T16:30:00-04:00[America/New_York]",
        },
      ],
      unread: [],
    });
  });

  test("a flight may land at an earlier clock time than it left", async () => {
    const flight = await booked("SUMMARY:SQ32 SIN → SFO", "DTSTART:20270310T092000", "DTEND:20270310T075000");
    expect(flight.end).toBe("2027-03-10T07:50:00-08:00[America/Los_Angeles]");
  });

  test("an abbreviation is not taken for a zone, and that is said", async () => {
    const { bookings, unread } = await readEvent(
      "SUMMARY:Lunch",
      "LOCATION:Leeds, UK",
      "DTSTART;TZID=BST:20270615T130000",
    );
    expect(bookings[0].start).toBe("2027-06-15T13:00:00+01:00[Europe/London]");
    expect(unread[0].reason).toContain("“BST” is not a known zone");
  });

  test("a clock with no zone or place takes the trip's zone, or else is dropped, and either is said", async () => {
    const file = Buffer.from(calendarOf(["SUMMARY:Fado", "DTSTART:20270510T210000"]));
    const alone = await readBookings(file);
    expect(alone.bookings).toMatchObject([{ date: "2027-05-10", start: undefined }]);
    expect(alone.unread[0].reason).toContain("21:00");

    const lisbon = { place: { timeZone: "Europe/Lisbon" }, arrive: "2027-05-09T10", leave: "2027-05-12T10" };
    const onTrip = await readBookings(file, contextOf({ trip: { sojourns: [lisbon] } }));
    expect(onTrip.bookings[0].start).toBe("2027-05-10T21:00:00+01:00[Europe/Lisbon]");
    expect(onTrip.unread[0].reason).toContain("Europe/Lisbon");
  });
});

describe("journeys", () => {
  test.each([
    ["Flight to Lisbon (TP 1351)", "LOCATION:London LHR", "Flight TP1351: LHR to LIS"],
    ["✈ LHR → LIS (TP1351)", "", "Flight TP1351: LHR to LIS"],
    ["Ryanair FR 1884 London Stansted - Lisbon", "", "Flight FR1884: STN to LIS"],
    ["Flug LH 1166 von Frankfurt nach Lissabon", "", "Flight LH1166: FRA to LIS"],
    [
      "Your flight",
      "DESCRIPTION:Flight: BA 502\\nDeparts: Heathrow (LHR) 08:00\\nArrives: Lisbon (LIS)",
      "Flight BA502: LHR to LIS",
    ],
    [
      "Bristol Temple Meads (BRI) to London Paddington (PAD)",
      "",
      "Train: Bristol Temple Meads to London Paddington",
    ],
    ["FlixBus from Berlin to Dresden", "", "Bus: Berlin to Dresden"],
    ["Ferry Piraeus to Naxos", "", "Ferry: Piraeus to Naxos"],
    ["Tokyo → Kyoto", "", "Journey: Tokyo to Kyoto"],
  ])("“%s” is read", async (summary, line, title) => {
    expect(await readEvent(`SUMMARY:${summary}`, line, ...FLOATING)).toMatchObject({
      bookings: [{ title }],
      unread: [],
    });
  });

  test.each([
    "Port wine flight",
    "Bus tour",
    "Walk from Alfama to Belém",
    "Day trip to Sintra by train",
    "Tickets to Hamilton",
  ])("“%s” is no journey", async (summary) =>
    expect((await booked(`SUMMARY:${summary}`, "LOCATION:Lisbon", ...FLOATING)).kind).toBe("visit"),
  );

  test("a terminus is in its own city, whatever it is named after", async () => {
    const { from, start, end } = await booked("SUMMARY:Train Gare de Lyon → St Pancras", ...FLOATING);
    expect([Math.round(from.lat), start.slice(19), end.slice(19)]).toEqual([
      49,
      "+02:00[Europe/Paris]",
      "+01:00[Europe/London]",
    ]);
  });

  test("a station's code is never an airport's, and an unknown end is named", async () => {
    const { bookings, unread } = await readEvent("SUMMARY:Train BRI to PAD", ...FLOATING);
    expect(bookings).toMatchObject([{ kind: "ground", from: undefined, to: undefined }]);
    expect(unread.map(({ reason }) => reason)).toContain("“PAD” is not one known place.");
  });

  test("an ambiguous town, or a city of several airports, is named and not chosen", async () => {
    const { bookings, unread } = await readEvent("SUMMARY:Flight from Springfield to London", ...FLOATING);
    expect([bookings[0].from, bookings[0].to.iata]).toEqual([undefined, undefined]);
    expect(unread.map(({ reason }) => reason).join()).toMatch(/Springfield.*which airport of London/);
  });

  test("a timetable gives a booking for each ride, unless it disagrees with the event", async () => {
    expect((await readEvent(...TRAIN)).bookings).toMatchObject([
      {
        title: "Train IC 521: Lisboa Santa Apolónia to Coimbra-B",
        end: "2027-05-13T11:55:00+01:00[Europe/Lisbon]",
      },
      { title: "Train AP 133: Coimbra-B to Porto Campanhã", reference: "PT4410" },
    ]);
    const moved = await readEvent(...TRAIN.map((line) => line.replace("T131500", "T141500")));
    expect(moved.bookings).toMatchObject([{ title: "Train: Lisboa Santa Apolónia to Porto Campanhã" }]);
  });
});

describe("stays", () => {
  test.each([
    ["Rua do Duque 2, 1200-159 Lisboa, Portugal", "Europe/Lisbon"],
    ["9 NW 4th Ave, Portland, ME 04101", "America/New_York"],
    ["Damrak 1, 1012 LG Amsterdam, Netherlands", "Europe/Amsterdam"],
    ["9 George St, Sydney NSW 2000, Australia", "Australia/Sydney"],
    ["1 King St, London, ON N6A 1C3, Canada", "America/Toronto"],
    ["1 Bay Ave, Singapore 018956", "Asia/Singapore"],
  ])("an all-day hotel at %s keeps its dates in %s", async (address, zone) => {
    const stay = await booked("SUMMARY:Stay at The Gull", `LOCATION:${address}`, ...ALL_DAY);
    expect(stay).toMatchObject({ kind: "stay", title: "The Gull", date: "2027-05-10" });
    expect([stay.end.slice(0, 16), stay.end.slice(26, -1)]).toEqual(["2027-05-14T11:00", zone]);
  });

  test("a check-in and a check-out are one stay", async () => {
    const marker = (what, time) => [
      `SUMMARY:${what}: The Gull`,
      "LOCATION:Porto, Portugal",
      `DTSTART:${time}`,
      "DURATION:PT1H",
    ];
    const file = calendarOf(marker("Check-out", "20270514T100000"), marker("Check-in", "20270510T160000"));
    expect((await read(file)).bookings).toMatchObject([
      {
        title: "The Gull",
        start: "2027-05-10T16:00:00+01:00[Europe/Lisbon]",
        end: "2027-05-14T10:00:00+01:00[Europe/Lisbon]",
      },
    ]);
  });
});

test.each([
  ["STATUS:CANCELLED", "cancelled"],
  ["RRULE:FREQ=WEEKLY", "repeats"],
  ["DTEND:20270509T080000Z", "ends before it starts"],
  ["DTEND:20270231T080000Z", "not a valid time"],
])("an event with %s is named and not added", async (line, reason) => {
  expect(await readEvent("SUMMARY:Dinner", "DTSTART:20270510T190000Z", line)).toMatchObject({
    bookings: [],
    unread: [{ what: "Dinner", reason: expect.stringContaining(reason) }],
  });
});

test("a changed event keeps its id, and of two versions the later is read", async () => {
  const version = (sequence, day) => [
    "UID:1",
    `SEQUENCE:${sequence}`,
    "SUMMARY:Opera",
    `DTSTART:202705${day}T190000Z`,
  ];
  const { bookings } = await read(calendarOf(version(2, 11), version(1, 10)));
  expect(bookings).toMatchObject([
    { id: (await booked(...version(1, 10))).id, start: expect.stringContaining("05-11") },
  ]);
});

test("the guest's name and the reference stay out of the title", async () => {
  const dinner = await booked(
    "SUMMARY:Dinner at Green Park for Ms Ada Green (ref 55123)",
    "ATTENDEE;CN=Ada Green:mailto:ada@example.com",
    ...FLOATING,
  );
  expect(dinner).toMatchObject({ kind: "meal", title: "Dinner at Green Park", reference: "55123" });
});

test.each(Object.entries(RESAVED_CALENDARS))(
  "a calendar reads the same as %s saves it",
  async (_, resave) => {
    expect(await read(resave(calendarOf(TRAIN)))).toEqual(await readEvent(...TRAIN));
  },
);

test("line breaks that a sender forgot to escape are forgiven", async () => {
  expect(await readEvent(...TRAIN.map((line) => line.replaceAll("\\n", "\r\n")))).toEqual(
    await readEvent(...TRAIN),
  );
});

test("a space that pads every line is no part of a folded value", async () => {
  const folded = calendarOf(TRAIN).replace("Porto Campanhã", "Por\r\n to \r\n Campanhã");
  expect(await read(folded.replaceAll("\r\n", " \r\n"))).toEqual(await read(calendarOf(TRAIN)));
});

test.each([
  ["Lisboa Santa Apolónia", [undefined, "Coimbra-B", "Coimbra-B", "Porto Campanhã"]],
  ["Porto Campanhã", ["Lisboa Santa Apolónia", "Coimbra-B", "Coimbra-B", undefined]],
])("a journey is read by ride when an unknown halt stands for %s", async (station, ends) => {
  const { bookings } = await readEvent(...TRAIN.map((line) => line.replaceAll(station, "Apeadeiro Xisto")));
  expect(bookings.flatMap(({ from, to }) => [from?.name, to?.name])).toEqual(ends);
});
