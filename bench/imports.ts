// `npx tsx bench/imports.ts [PATTERN]`: the longest that each shape of file keeps the event loop from other requests.
import { setImmediate as nextTurn } from "node:timers/promises";
import { zipSync } from "fflate";
import { pdfOf } from "@/test/imports/containers";
import { readBookings } from "@/lib/formats/import/read-file";
import { UnreadableFile } from "@/lib/formats/import/reservation";
import { calendarOf, FLIGHT, HOTEL, pageOf, TRAIN } from "@/test/imports/samples";

const BYTES = 4_190_000;
const fill = (piece: string, bytes = BYTES) => piece.repeat(Math.floor(bytes / piece.length));
const times = <Piece>(count: number, piece: (index: number) => Piece) =>
  Array.from({ length: count }, (_, index) => piece(index));
const email = (type: string, body: string, encoding = "8bit") =>
  `From: a@example.com\nContent-Type: ${type}\nContent-Transfer-Encoding: ${encoding}\n\n${body}`;
const multipart = (...parts: string[]) =>
  email("multipart/mixed; boundary=b", `${parts.map((part) => `--b\n${part}\n`).join("")}--b--\n`);
const script = (json: string) => `<script type="application/ld+json">${json}</script>`;
const event = (index: number, ...lines: string[]) => [
  `UID:${index}`,
  `DTSTART:2027051${index % 9}T100000Z`,
  ...lines,
];
const line = (piece: string) => `${fill(piece, 70)}\n`;

const rides = (piece: string) => `Your flight and train, 10 May 2027\n${fill(piece, 200_000)}`;

const SHAPES: Record<string, () => string | Buffer> = {
  "words: timetable": () => rides("09:00 Oslo (OSL) TP761 San Jose, Springfield 12:10 Lisbon\n"),
  "words: table of labels": () => rides(`${fill("From\tSeat\tRef\t09:00\tParis\t", 590)}\n`),
  "words: labels": () => rides(`${fill("booking seat hotel name address ", 590)}\n`),
  "words: dates": () => `Hotel\n${fill("Check-in 10 May 2027 15:00\nCheck-out 11/05/2027 11:00\n", 200_000)}`,
  "words: names": () =>
    `Hotel room, 10 May 2027\n${fill("Casa Gaivota  Rua Nova 12, Paris  Villa Rosa  +351 21 555 0199\n", 200_000)}`,
  "words: one line": () => fill("Aa 1 "),
  "words: spaces": () => fill(`a${" ".repeat(5000)}b\n`),
  "words: Latin-1": () => Buffer.from(fill("München\n"), "latin1"),
  "page: tables": () =>
    `<html>${fill("<table><tr><td>a<br>b<td>", 4000)}${fill("<tr><td>09:00<td colspan=8>x", 3e6)}`,
  "places: table": () => `Title,URL\n${fill(",\n")}`,
  "places: track": () => `<gpx>${fill('<trkpt lat="1" lon="2"/>')}</gpx>`,
  "archive: unpacks to 400 MB": () => Buffer.from(zipSync({ "a.txt": new Uint8Array(4e8) }, { level: 1 })),
  "PDF: unpacks to 600 MB": () => pdfOf([], Buffer.alloc(6e8, " ")),
  "email: newlines": () => email("text/plain", fill("\n")),
  "email: carriage returns": () => `From: a@example.com\r\r${fill("\r")}`,
  "email: short lines": () => email("text/plain", "x\n".repeat(99_000)),
  "email: one line": () => email("text/plain", fill("x")),
  "email: headers": () => fill("Received: x\n", 900_000),
  "email: addresses": () => `From: a@example.com\nTo: ${fill("a,", 1_900_000)}\n\nx`,
  "email: fewer addresses": () => `From: a@example.com\nTo: ${fill("a,", 120_000)}\n\nx`,
  "email: encoded words": () => `Subject: ${fill("=?utf-8?q?a?= ", 120_000)}\n\nx`,
  "email: parts": () => multipart(...times(9000, () => "\nx")),
  "email: base64": () => email("application/pdf", fill(line("QUJD")), "base64"),
  "email: padded base64": () => email("application/pdf", fill(line("QQ==")), "base64"),
  "email: base64 in one line": () => email("application/pdf", fill("QUJD"), "base64"),
  "email: padded long lines": () => email("application/pdf", fill(`${"QQ=".repeat(49_000)}\n`), "base64"),
  "email: long quoted line": () => email("text/html", fill("x"), "quoted-printable"),
  "email: parameters": () => email(`text/plain${times(9000, (index) => `;a*${index}*=b`).join("")}`, "x"),
  "email: quoted-printable": () => email("text/html", fill(line("=C3=A9")), "quoted-printable"),
  "email: flowed text": () => email("text/plain; format=flowed", fill(line("a "))),
  "email: text beside HTML": () =>
    multipart(
      email("text/plain", fill(line("<&>"), BYTES / 2)),
      email("text/html", fill(line("<a>&amp;<br>"), BYTES / 2)),
    ),
  "email: forwarded": () =>
    times(4, () => "").reduce(
      (inner) => email("message/rfc822", inner),
      email("text/plain", fill(line("x"))),
    ),
  "email: attached calendars": () =>
    multipart(...times(50, () => email("text/calendar", calendarOf(times(1500, () => "X-A;B=c:d"))))),
  "mailbox: 50 messages": () =>
    `From a@example.com Sat Jan  2 09:00:00 2027\n${email("text/html", fill(line("<p>"), 80_000))}\n`.repeat(
      50,
    ),
  "page: tags": () => fill("<br>"),
  "page: nested tags": () => fill("<div>"),
  "page: stray closing tags": () => "<div>".repeat(500) + fill("</b>", BYTES - 2500),
  "page: attributes": () => `<a ${times(500_000, (index) => `a${index}`).join(" ")}>`,
  "page: entities": () => `<p>${fill("&amp;")}`,
  "page: microdata": () => fill("<i itemscope></i>"),
  "page: scripts": () => fill(script("{}")),
  "page: broken scripts": () => fill(script("{")),
  "page: wide JSON": () => script(`[${fill("{},")}{}]`),
  "page: deep JSON": () => script(fill("[", BYTES / 2) + fill("]", BYTES / 2)),
  "page: JSON at its limit": () => script(`[${fill("{},", 490_000)}{}]`),
  "page: JSON strings": () => script(`[${fill('"",')}0]`),
  "page: JSON in blocks": () => script(`[${fill("{},", 400_000)}{}]`).repeat(10),
  "page: 200 reservations": () =>
    pageOf(times(200, (index) => ({ ...(index % 2 ? FLIGHT : HOTEL), reservationNumber: `R${index}` }))),
  "page: long names": () =>
    pageOf(
      times(200, (index) => ({
        ...HOTEL,
        reservationNumber: `R${index}`,
        underName: times(40, () => fill("&amp;a ", 40)),
      })),
    ),
  "calendar: newlines": () => calendarOf([fill("\n")]),
  "calendar: folds": () => calendarOf([`SUMMARY:${fill("\n ")}`]),
  "calendar: properties": () => calendarOf(times(49_000, () => `X-A${fill(";B=c", 76)}:d`)),
  "calendar: long lines": () => calendarOf(times(200, () => `X-A${fill(";B=c", 19_000)}:d`)),
  "calendar: lines at the limit": () => calendarOf(times(100, () => `X-A${fill(";B=c", 19_000)}:d`)),
  "calendar: lists": () => calendarOf(times(200, () => `CATEGORIES:${fill("a,", 19_000)}`)),
  "calendar: rules": () => calendarOf(times(200, () => `RRULE:FREQ=DAILY;BYDAY=${fill("MO,", 19_000)}MO`)),
  "calendar: 100 trains": () =>
    calendarOf(
      ...times(100, (index) =>
        TRAIN.with(0, `UID:${index}`).map((text) => text.replace("PT4410", `PT${index}`)),
      ),
    ),
  "calendar: 200 long events": () =>
    calendarOf(
      ...times(200, (index) =>
        event(
          index,
          `SUMMARY:${fill("San Jose to ", 300)}`,
          `LOCATION:${fill("San Jose, ", 300)}`,
          `DESCRIPTION:${fill(`${fill("from a (ABC) ", 290)}\\n`, 9000)}`,
        ),
      ),
    ),
  "calendar: 200 check-ins": () =>
    calendarOf(...times(200, (index) => event(index, `SUMMARY:Check-${index % 2 ? "in" : "out"}: Hotel`))),
  "calendar: zones": () =>
    calendarOf(...times(200, (index) => ["SUMMARY:x", `DTSTART;TZID=z${index}:20270510T100000`])).replace(
      "END:VCALENDAR",
      `${"BEGIN:VTIMEZONE\nTZID:a\nEND:VTIMEZONE\n".repeat(15_000)}END:VCALENDAR`,
    ),
};

async function measure(file: Buffer) {
  const state = { isReading: true, longest: 0 };
  // By the process's own CPU time, so that other work on the machine does not count.
  const watching = (async () => {
    while (state.isReading) {
      const [cpu, clock] = [process.cpuUsage(), performance.now()];
      await nextTurn();
      const { user, system } = process.cpuUsage(cpu);
      state.longest = Math.max(state.longest, Math.min((user + system) / 1000, performance.now() - clock));
    }
  })();
  const outcome = await readBookings(file).then(
    ({ bookings }) => `${bookings.length} bookings`,
    (error: unknown) => {
      if (error instanceof UnreadableFile) return error.message.slice(0, 50);
      throw error;
    },
  );
  state.isReading = false;
  await watching;
  return { "longest hold, ms": Math.round(state.longest), outcome };
}

// The atlas loads once in a server's life.
await readBookings(Buffer.from(calendarOf(TRAIN)));
const results: Record<string, object> = {};
for (const [shape, write] of Object.entries(SHAPES).filter(([name]) => name.match(process.argv[2] ?? "")))
  results[shape] = await measure(Buffer.from(write()));
console.table(results);
