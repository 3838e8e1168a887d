import { decode } from "bcbp";
import { addDays } from "@/lib/trip/basics/time";
import type { Reservation } from "../reservation";

/** The fixed start of IATA's bar-coded boarding pass: name, reference, airports, airline, number and day. */
const CODE = /M[1-4].{20}[E ].{7}[A-Z]{6}[A-Z\d ]{3}[\d ]{4}[A-Z ]\d{3}.{0,600}/;

/** The code gives the day of the year alone, so the flight is on the first such day from `since` on. */
export function flightsInCode(text: string, since: string): Reservation[] {
  const [code] = CODE.exec(text) ?? [];
  if (!code) return [];
  const year = Number(since.slice(0, 4));
  const [data, nextYear] = [year, year + 1].map((each) => decode(code, each).data);
  return (data?.legs ?? []).flatMap((leg, index): Reservation[] => {
    const date = [leg, nextYear?.legs?.[index]]
      .flatMap((each) => each?.flightDate?.toJSON()?.slice(0, 10) ?? [])
      .find((each) => each >= addDays(since, -2));
    if (!date || !leg.departureAirport || !leg.arrivalAirport) return [];
    const withoutZeros = (value = "") => value.replace(/^0+/, "");
    return [
      {
        kind: "flight",
        source: "words",
        start: { date },
        from: { iata: leg.departureAirport },
        to: { iata: leg.arrivalAirport },
        number: `${leg.operatingCarrierDesignator ?? ""}${withoutZeros(leg.flightNumber)}`,
        reference: leg.operatingCarrierPNR || undefined,
        seat: /\d/.test(withoutZeros(leg.seatNumber)) ? withoutZeros(leg.seatNumber) : undefined,
        people: [data?.passengerName ?? ""],
      },
    ];
  });
}
