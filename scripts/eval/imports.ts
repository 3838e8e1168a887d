import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readBookings } from "@/lib/formats/import/read-file";
import type { Booking } from "@/lib/trip/booking";
import { epochMs } from "@/lib/trip/basics/time";
import type { Point } from "@/lib/trip/basics/values";
import { type Expected as Label, judge } from "@/test/imports/judge";
import { RESAVED_CALENDARS, RESAVED_EMAILS } from "@/test/imports/resave";

type Time = string | { "@value": string };
type Stop = { name?: string; iataCode?: string };
type Expected = {
  "@type": string;
  reservationNumber?: string;
  checkinDate?: Time;
  checkoutDate?: Time;
  reservationFor: { departureTime?: Time; arrivalTime?: Time } & Partial<
    Record<`${"departure" | "arrival"}${"Airport" | "Station" | "BusStop"}`, Stop>
  >;
};

const KINDS: Record<string, string> = {
  FlightReservation: "flight",
  LodgingReservation: "stay",
  EventReservation: "visit",
};

function isTime(found = "", expected: Time = ""): boolean {
  const text = (typeof expected === "string" ? expected : expected["@value"]).replace("+0:00", "Z");
  return text.length > 19 ? epochMs(found) === Date.parse(text) : found.startsWith(text);
}

const isStop = (found: Point | undefined, stop: Stop | undefined) =>
  stop?.iataCode ? found?.iata === stop.iataCode : found?.name === stop?.name && !found?.iata;

function matches(booking: Booking, { reservationFor: leg, ...expected }: Expected): boolean {
  return (
    booking.kind === (KINDS[expected["@type"]] ?? "ground") &&
    booking.reference === expected.reservationNumber &&
    isTime(booking.start, leg.departureTime ?? expected.checkinDate) &&
    isTime(booking.end, leg.arrivalTime ?? expected.checkoutDate) &&
    isStop(booking.from, leg.departureAirport ?? leg.departureStation ?? leg.departureBusStop) &&
    isStop(booking.to, leg.arrivalAirport ?? leg.arrivalStation ?? leg.arrivalBusStop)
  );
}

/** Against KItinerary's test files and its maintainers' expected results. */
export async function evaluateImports(referenceSets: string): Promise<string[]> {
  const folder = path.join(referenceSets, "data", "imports");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(ics|eml|html)$/.test(name),
  );
  const total = { expected: 0, right: 0, resaved: 0, same: 0 };
  const misses: string[] = [];
  for (const name of files.toSorted()) {
    const file = path.join(folder, name);
    const bytes = readFileSync(file);
    const expected = JSON.parse(readFileSync(`${file.replace(/\.html$/, "")}.json`, "utf8")) as Expected[];
    const { bookings } = await readBookings(bytes);
    const right = expected.filter((each) => bookings.some((booking) => matches(booking, each))).length;
    total.expected += expected.length;
    total.right += right;
    if (right < expected.length || bookings.length !== expected.length)
      misses.push(`- ${name}: ${right} of ${expected.length} match, ${bookings.length} read`);

    const programs = name.endsWith(".ics") ? RESAVED_CALENDARS : name.endsWith(".eml") ? RESAVED_EMAILS : {};
    for (const [program, resave] of Object.entries(programs)) {
      total.resaved++;
      if (isDeepStrictEqual((await readBookings(resave(bytes.toString()))).bookings, bookings)) total.same++;
      else misses.push(`- ${name}: differs as ${program} saves it`);
    }
  }
  return [
    `${total.right} of ${total.expected} reservations in ${files.length} files match in kind, both ends, both times and reference.`,
    `${total.same} of ${total.resaved} copies, rewritten in the manner of Outlook, Google and Apple, give the same bookings.`,
    ...misses,
    ...(await evaluateUnmarked(path.join(referenceSets, "data", "bookings"))),
  ];
}

/** Text, PDFs and wallet passes, which have no markup. Each is read as on its booking's first day. */
async function evaluateUnmarked(folder: string): Promise<string[]> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(txt|pdf|pkpass)$/.test(name),
  );
  const misses: string[] = [];
  for (const name of files.toSorted()) {
    const file = path.join(folder, name);
    const labels = [`${file}.json`, file.replace(/\w+$/, "json")].find(existsSync) ?? "";
    const all = [JSON.parse(readFileSync(labels, "utf8")) as Unmarked | Unmarked[]].flat().map(labelOf);
    const expect = [...new Map(all.map((each) => [each.start, each])).values()];
    const { reading, faults } = await judge(readFileSync(file), { expect }, expect[0]?.start?.slice(0, 10));
    if (faults.length > 0)
      misses.push(
        `- ${name}: ${[...new Set(faults)].join(", ")}, ${reading.unread.length > 0 ? "with" : "WITHOUT"} a doubt shown`,
      );
  }
  return [
    `${files.length - misses.length} of ${files.length} texts, PDFs and passes match in count, kind, times, airports and reference.`,
    ...misses,
  ];
}

type Unmarked = Expected & {
  checkinTime?: Time;
  checkoutTime?: Time;
  reservationFor: { departureDay?: Time; startDate?: Time };
};

function labelOf({ reservationFor: leg, ...expected }: Unmarked): Label {
  const local = (time?: Time) =>
    (typeof time === "string" ? time : time?.["@value"])?.slice(0, 16).replace("T00:00", "");
  return {
    kind: KINDS[expected["@type"]] ?? "ground",
    start: local(leg.departureTime ?? leg.departureDay ?? leg.startDate ?? expected.checkinTime),
    end: local(leg.arrivalTime ?? expected.checkoutTime),
    from: leg.departureAirport?.iataCode,
    to: leg.arrivalAirport?.iataCode,
    reference: expected.reservationNumber,
  };
}
