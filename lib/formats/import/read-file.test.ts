import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { bookingSchema } from "@/lib/trip/booking";
import { base64Part, emailOf, RESAVED_EMAILS } from "@/test/imports/resave";
import { calendarOf, FLIGHT, HOTEL, pageOf, read, TRAIN } from "@/test/imports/samples";
import { MemoryThread } from "@/test/memory-thread";
import { UnreadableFile } from "./reservation";

const PAGE = pageOf([FLIGHT, HOTEL]);
const SAME_FLIGHT = ["SUMMARY:Your trip", "DTSTART:20270510T100500Z"];
const EMAIL = emailOf(
  base64Part("text/html; charset=iso-8859-1", Buffer.from(PAGE, "latin1")),
  base64Part("application/octet-stream", calendarOf(TRAIN, SAME_FLIGHT)),
  base64Part('application/pdf; name="Ada Quill.pdf"', "%PDF-1.7"),
  base64Part("image/png", "logo"),
);

test("an email gives its markup and its calendars, each booking once, and names its other attachments", async () => {
  const { bookings, unread } = await read(EMAIL);
  expect(bookings.map(({ title }) => title.split(":")[0])).toEqual([
    "Flight TP1323",
    "Pensão Gaivota",
    "Train IC 521",
    "Train AP 133",
  ]);
  expect(unread).toEqual([{ what: "Attachment 2 (.pdf)", reason: "The PDF is damaged. Download it again." }]);
});

test.each(Object.entries(RESAVED_EMAILS))("an email reads the same as %s saves it", async (_, resave) => {
  expect(await read(resave(EMAIL))).toEqual(await read(EMAIL));
});

test("an email reads the same with bare carriage returns for line ends", async () => {
  expect(await read(EMAIL.replaceAll("\r\n", "\r"))).toEqual(await read(EMAIL));
});

test("every message of a mailbox is read, and one without a booking is named", async () => {
  const messages = [pageOf(FLIGHT), "<p>Thank you</p>", pageOf(HOTEL)].map((page) =>
    RESAVED_EMAILS.Google(emailOf(base64Part("text/html; charset=utf-8", page))),
  );
  expect(await read(Buffer.concat(messages))).toMatchObject({
    bookings: [{ kind: "flight" }, { kind: "stay" }],
    unread: [{ what: "Message 2" }],
  });
});

test("a table at the very time of check-in is a booking of its own", async () => {
  const dinner = ["SUMMARY:Dinner", "DTSTART;TZID=Europe/Lisbon:20270510T170000"];
  const email = emailOf(
    base64Part("text/html; charset=utf-8", pageOf(HOTEL)),
    base64Part("text/calendar", calendarOf(dinner)),
  );
  expect((await read(email)).bookings).toMatchObject([{ kind: "stay" }, { kind: "meal" }]);
});

test.each([
  ["Content-Type: message/rfc822", emailOf(base64Part("text/calendar", calendarOf(TRAIN)))],
  ["Content-Type: text/plain; charset=utf-8", `Here it is:\r\n${calendarOf(TRAIN)}Regards`],
])("a calendar is found inside %s", async (header, body) => {
  expect(await read(emailOf(`${header}\r\n\r\n${body}`))).toEqual(await read(calendarOf(TRAIN)));
});

test.each([
  ["empty", ""],
  ["not an email, a PDF", "\x01\0\0\0\0\x02\0\0\0\0\0"],
  ["a picture", Buffer.from("89504e470d0a1a0a", "hex")],
  ["PDF", "%PDF-1.7"],
  [".msg", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["cut off", calendarOf(TRAIN).slice(0, 90)],
  ["no events", calendarOf()],
  ["No booking was found", emailOf(base64Part("text/plain", "Your flight is at nine."))],
  ["more than 200", calendarOf(...Array(201).fill(TRAIN))],
  ["more than 200,000 lines", `From: a@example.com${"\n".repeat(4_000_000)}`],
  ["too many headers or parts", `From: a@example.com\nTo: ${"a,".repeat(100_000)}\n\nHello`],
  ["lines is too long", `From: a@example.com\n\n${"Q=".repeat(100_000)}`],
  ["more than 500 kB of markup", pageOf(Array(200_000).fill({}))],
  ["calendar is too long", calendarOf(Array(150).fill(`X-NOTE:${"x".repeat(19_000)}`))],
  ["nested too deeply", "<div>".repeat(5000)],
  [
    "forwarded too many times",
    Array(6)
      .fill()
      .reduce((email) => RESAVED_EMAILS.Outlook(email), EMAIL),
  ],
])("a file is refused with the cause: %s", async (cause, file) => {
  await expect(read(file)).rejects.toThrow(cause);
});

// A clock on which every step is slow, so that the count does not depend on the machine.
let slowClock = 1e9;

test.each([
  ["email", `From: a@example.com\n\n${"x\n".repeat(5000)}`],
  ["page", "<br>".repeat(500_000)],
  ["calendar", calendarOf(...Array(100).fill(TRAIN))],
])("other work goes on while a long %s is read", async (_, file) => {
  let turns = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (slowClock += 20));
  const reading = Promise.allSettled([read(file)]);
  while (!(await Promise.race([reading, setImmediate()]))) turns++;
  clock.mockRestore();
  expect(turns).toBeGreaterThan(100);
});

test("a cancellation names the booking that it calls off, unless another passenger still flies", async () => {
  const cancellation = { ...FLIGHT, reservationStatus: "ReservationCancelled" };
  const [booked] = (await read(pageOf(FLIGHT))).bookings;
  expect(await read(pageOf(cancellation))).toMatchObject({ bookings: [], cancelled: [{ id: booked.id }] });
  expect(
    (await read(pageOf([cancellation, { ...FLIGHT, underName: "Bo Quill" }]))).cancelled,
  ).toBeUndefined();
});

test.each([
  ["a page", PAGE],
  ["a calendar", calendarOf(TRAIN)],
])("%s reads the same in any usual encoding", async (_, text) => {
  const western = text.replace("→", "->");
  const utf16 = Buffer.from(`\uFEFF${western}`, "utf16le");
  for (const bytes of [Buffer.from(western, "latin1"), utf16, Buffer.from(utf16).swap16()])
    expect(await read(bytes)).toEqual(await read(western));
});

test("a damaged file gives valid bookings or a refusal, and never a crash", async () => {
  const samples = [calendarOf(TRAIN, SAME_FLIGHT), PAGE, emailOf(`Content-Type: text/html\r\n\r\n${PAGE}`)];
  // prettier-ignore
  const pieces = ["\r\n", "\0", "\\ud800", ";", ":", '"', "[", "null", "9999", "0", "Z", "__proto__", "constructor", "😀",
    "\r\nEND:VEVENT\r\n", "\r\nBEGIN:VEVENT\r\n", "\r\nEND:VCALENDAR\r\n", "\r\nDURATION:P399D\r\n", ";TZID=constructor", ";VALUE=PERIOD", "\r\nGEO:91;x\r\n"];
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.constantFrom(...pieces), fc.string()));
  const property = fc.asyncProperty(
    fc.constantFrom(...samples),
    fc.array(edit, { maxLength: 4 }),
    async (sample, edits) => {
      const file = edits.reduce(
        (text, [at, cut, piece]) =>
          text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut),
        sample,
      );
      const { bookings = [] } = await read(file).catch((error) => {
        if (error instanceof UnreadableFile) return {};
        throw error;
      });
      for (const booking of bookings) expect(bookingSchema.parse(booking)).toEqual(booking);
      expect(new Set(bookings.map(({ id }) => id)).size).toBe(bookings.length);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 600 });
}, 30_000);

test("imported bookings become fixed items in place of the estimates, and a second import replaces them", async () => {
  const thread = new MemoryThread();
  await thread.say("Oslo to Lisbon and Porto 10-16 May, 2 adults");
  const { bookings } = await read(EMAIL);
  for (const _ of [1, 2]) thread.edit(...bookings.map((booking) => ({ op: "book", booking })));

  const { items } = thread.state.trip;
  const fixed = items.filter(({ basis }) => basis === "booked");
  expect(fixed.map(({ id, start, end }) => ({ id, start, end }))).toEqual(
    bookings.map(({ id, start, end }) => ({ id, start, end })),
  );
  const estimated = (kind) => items.filter((item) => item.kind === kind && item.basis === "estimate");
  expect(estimated("flight").map(({ to }) => to.iata)).toEqual(["OSL"]);
  expect(estimated("stay").map(({ title }) => title)).toEqual([expect.stringContaining("Porto")]);
  expect(estimated("ground").filter(({ from, to }) => Math.abs(from.lat - to.lat) > 1)).toEqual([]);
}, 30_000);
