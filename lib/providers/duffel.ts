import { z } from "zod";
import { isUnexpired } from "@/lib/transcript/live-data";
import type { Brief } from "@/lib/trip/brief";
import { type FlightOffer, flightOfferSchema } from "@/lib/trip/facts/live-data";
import { localMinutes, minutesBetween } from "@/lib/trip/basics/time";
import { consult } from "./consult";
import { readOffer } from "./duffel/read-offer";
import type { Fetched, ProviderContext } from "./provider";

/** `from` and `to` are airport codes. */
type Search = {
  from: string;
  to: string;
  date: string;
  adults: number;
  childAges?: number[];
  cabin?: Brief["cabin"];
};

const SOURCE = { label: "Duffel", url: "https://duffel.com/" };
/** Duffel returns the offers that airlines have sent by this time. It must be well within our own deadline. */
const AIRLINES_TIMEOUT_MS = 5000;
const PAGE_SIZE = 100;
/** In minutes after midnight: the morning, the afternoon, the evening and the night. */
const PARTS_OF_DAY_START = [5 * 60, 12 * 60, 17 * 60, 21 * 60];

const startOf = (offer: FlightOffer) => offer.segments[0]?.start ?? "";
const minutesOf = (offer: FlightOffer) => minutesBetween(startOf(offer), offer.segments.at(-1)?.end ?? "");

/** The cheapest and the quickest in each part of the day, cheapest first. */
function shortlist(offers: FlightOffer[]): FlightOffer[] {
  const cheapest = offers.toSorted((a, b) => a.price.amount - b.price.amount || minutesOf(a) - minutesOf(b));
  const quickest = cheapest.toSorted((a, b) => minutesOf(a) - minutesOf(b));
  const partOf = (offer: FlightOffer) =>
    PARTS_OF_DAY_START.findLast((start) => localMinutes(startOf(offer)) >= start) ??
    PARTS_OF_DAY_START.at(-1);
  const chosen = new Set(
    PARTS_OF_DAY_START.flatMap((part) =>
      [cheapest, quickest].map((list) => list.find((offer) => partOf(offer) === part)),
    ),
  );
  return cheapest.filter((offer) => chosen.has(offer));
}

/** Offers for one way on one day. */
export async function fetchOffers(search: Search, context: ProviderContext): Promise<Fetched<FlightOffer[]>> {
  const { from, to, date, adults, childAges = [], cabin = "economy" } = search;
  const token = context.settings.DUFFEL_ACCESS_TOKEN;
  if (!token) return { ok: false, reason: "No source of live fares is set up" };
  const testToken = token.startsWith("duffel_test_");
  const provider = {
    name: "Duffel",
    baseUrl: context.settings.DUFFEL_URL,
    deadlineMs: AIRLINES_TIMEOUT_MS + 3000,
    // A search is three requests. The daily limit bounds what Duffel may charge for searches with no booking.
    limits: [
      { requests: 60, seconds: 60 },
      { requests: 1500, seconds: 86_400 },
    ],
    headers: { authorization: `Bearer ${token}`, "duffel-version": "v2" },
  };

  const fetched = await consult(provider, context, {
    key: [testToken ? "test" : "live", from, to, date, adults, childAges.join("+"), cabin].join(":"),
    schema: z.array(flightOfferSchema),
    keepSeconds: 600,
    async ask(request) {
      const passengers = [
        ...Array.from({ length: adults }, () => ({ type: "adult" })),
        ...childAges.map((age) => ({ age: Math.floor(age) })),
      ];
      const { data: created } = await request("/air/offer_requests", {
        // A busy route has thousands of offers, so only the first page by price and the first by duration are read.
        query: { return_offers: "false", supplier_timeout: AIRLINES_TIMEOUT_MS },
        body: {
          data: {
            slices: [{ origin: from, destination: to, departure_date: date }],
            passengers,
            cabin_class: cabin,
          },
        },
        reply: z.object({ data: z.object({ id: z.string() }) }),
      });
      const pages = await Promise.all(
        ["total_amount", "total_duration"].map((sort) =>
          request("/air/offers", {
            query: { offer_request_id: created.id, sort, limit: PAGE_SIZE },
            reply: z.object({ data: z.array(z.unknown()) }),
          }),
        ),
      );
      const offers = pages.flatMap((page) => page.data).flatMap((raw) => readOffer(raw, testToken) ?? []);
      return { value: shortlist(offers.filter(isUnexpired)), source: SOURCE };
    },
  });
  if (!fetched.ok) return fetched;
  const value = fetched.value.filter(isUnexpired);
  return value.length > 0
    ? { ...fetched, value }
    : { ok: false, reason: `Duffel has no offers from ${from} to ${to} on that day` };
}
