import { readBookings } from "@/lib/formats/import/read-file";
import { contextOf } from "@/lib/formats/import/reservation";
import type { State } from "@/lib/trip/state";

/** A calendar with one event for each list of lines. */
export const calendarOf = (...events: string[][]) =>
  [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    ...events.flatMap((lines) => ["BEGIN:VEVENT", ...lines, "END:VEVENT"]),
    "END:VCALENDAR",
    "",
  ].join("\r\n");

export const pageOf = (markup: unknown) =>
  `<html><body><script type="application/ld+json">${JSON.stringify(markup)}</script>Thank you</body></html>`;

export const read = (file: string | Buffer, state?: State) =>
  readBookings(Buffer.from(file), contextOf(state, "2027-01-03"));

const underName = { "@type": "Person", name: "Ada Quill" };

export const FLIGHT = {
  "@type": "FlightReservation",
  reservationNumber: "K7QX2M",
  underName,
  reservationFor: {
    "@type": "Flight",
    flightNumber: "1323",
    airline: { "@type": "Airline", iataCode: "TP" },
    departureAirport: { "@type": "Airport", iataCode: "OSL" },
    departureTime: "2027-05-10T12:05:00+02:00",
    arrivalAirport: { "@type": "Airport", iataCode: "LIS" },
    arrivalTime: "2027-05-10T15:20:00+01:00",
  },
};

export const HOTEL = {
  "@type": "LodgingReservation",
  reservationNumber: "88120",
  underName,
  reservationFor: {
    "@type": "LodgingBusiness",
    name: "Pensão Gaivota",
    address: { "@type": "PostalAddress", addressLocality: "Lisboa", addressCountry: "PT" },
  },
  checkinTime: "2027-05-10T17:00:00+01:00",
  checkoutTime: "2027-05-13T09:00:00+01:00",
};

export const TRAIN = [
  "UID:7@rail.example",
  "SUMMARY:Lisboa Santa Apolónia → Porto Campanhã",
  "DTSTART;TZID=Europe/Lisbon:20270513T100000",
  "DTEND;TZID=Europe/Lisbon:20270513T131500",
  "DESCRIPTION:Ref: PT4410\\n\\ndep 10:00 Lisboa Santa Apolónia - Linha 3 (IC 521)\\narr 11:55 Coimbra-B\\n\\ndep 12:10 Coimbra-B (AP 133)\\narr 13:15 Porto Campanhã",
];
