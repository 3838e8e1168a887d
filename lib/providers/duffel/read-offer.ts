import { z } from "zod";
import { findAirport } from "@/lib/atlas/airports";
import type { FlightOffer } from "@/lib/trip/facts/live-data";
import { localClock, localDate, minutesBetween, zonedTime } from "@/lib/trip/basics/time";
import { moneySchema } from "@/lib/trip/basics/values";
import { timeZoneSchema } from "@/lib/trip/basics/zoned-time";

const airportSchema = z.object({
  iata_code: z.string().regex(/^[A-Z]{3}$/),
  time_zone: z.string().nullish(),
});
const localTimeSchema = z.iso.datetime({ local: true });
const offerSchema = z.object({
  id: z.string().max(100),
  live_mode: z.boolean().optional(),
  expires_at: z.iso.datetime({ offset: true }).nullish(),
  total_amount: z.string().regex(/^\d{1,12}(\.\d+)?$/),
  total_currency: moneySchema.shape.currency,
  slices: z.tuple([
    z.object({
      segments: z
        .array(
          z.object({
            origin: airportSchema,
            destination: airportSchema,
            departing_at: localTimeSchema,
            arriving_at: localTimeSchema,
            marketing_carrier: z.object({
              iata_code: z.string().max(3).nullish(),
              name: z.string().max(100),
            }),
            marketing_carrier_flight_number: z.string().max(6),
            operating_carrier: z.object({ name: z.string().max(100) }).nullish(),
          }),
        )
        .min(1),
    }),
  ]),
});

/** Duffel's times are the airport's own, with no offset. */
function zoned(time: string, airport: z.infer<typeof airportSchema>): string {
  const zone = findAirport(airport.iata_code)?.timeZone ?? timeZoneSchema.safeParse(airport.time_zone).data;
  return zone ? zonedTime(localDate(time), localClock(time), zone) : "";
}

/** Duffel asks, as US rules do, that the operating carrier be named wherever an offer is first shown. */
const airlineOf = (seller: string, operator = seller) =>
  operator === seller ? seller : `${seller} (operated by ${operator})`;

/** Undefined for a malformed offer, so that one bad offer does not fail the whole search. */
export function readOffer(raw: unknown, testToken: boolean): FlightOffer | undefined {
  const offer = offerSchema.safeParse(raw).data;
  if (!offer) return undefined;
  const segments = offer.slices[0].segments.map((segment) => ({
    from: segment.origin.iata_code,
    to: segment.destination.iata_code,
    start: zoned(segment.departing_at, segment.origin),
    end: zoned(segment.arriving_at, segment.destination),
    flightNumber: `${segment.marketing_carrier.iata_code ?? ""}${segment.marketing_carrier_flight_number.replace(/^0+/, "")}`,
    airline: airlineOf(segment.marketing_carrier.name, segment.operating_carrier?.name),
  }));
  const times = segments.flatMap(({ start, end }) => [start, end]);
  if (!times.slice(1).every((time, before) => minutesBetween(times[before] ?? "", time) > 0))
    return undefined;
  const test = testToken || offer.live_mode === false;
  return {
    id: offer.id,
    price: { amount: Number(offer.total_amount), currency: offer.total_currency },
    segments,
    test,
    source: test ? "Duffel test mode (not a real flight)" : "Duffel",
    ...(offer.expires_at && { expiresAt: offer.expires_at }),
  };
}
