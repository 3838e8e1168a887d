import { findAirport } from "@/lib/atlas/airports";
import { distanceKm } from "@/lib/trip/basics/geo";
import { addMinutes, zonedTime } from "@/lib/trip/basics/time";
import type { MockService } from "./service";

type OfferRequest = {
  data: { slices: { origin: string; destination: string; departure_date: string }[]; passengers: unknown[] };
};

const errorBody = (message: string) => ({
  errors: [{ code: "mock_error", type: "api_error", title: message, message }],
});

/** When each invented flight leaves, its fare for one, and the minutes that it adds to the quickest. */
const TIMETABLE = [
  ["06:30", 180, 40],
  ["08:15", 260, 0],
  ["10:00", 300, 20],
  ["13:45", 210, 0],
  ["18:20", 240, 10],
  ["22:10", 150, 0],
] as const;

function offersFor({ data }: OfferRequest, live: boolean) {
  const [slice] = data.slices;
  const [from, to] = [findAirport(slice?.origin ?? ""), findAirport(slice?.destination ?? "")];
  if (!slice || !from || !to) return [];
  return TIMETABLE.map(([clock, fare, slower], flight) => {
    const start = zonedTime(slice.departure_date, clock, from.timeZone);
    const minutes = Math.round(40 + distanceKm(from, to) / 14) + slower;
    const segment = {
      origin: { iata_code: from.iata, time_zone: from.timeZone },
      destination: { iata_code: to.iata, time_zone: to.timeZone },
      departing_at: start.slice(0, 19),
      arriving_at: addMinutes(start, minutes, to.timeZone).slice(0, 19),
      marketing_carrier: { iata_code: "ZZ", name: "Example Air" },
      operating_carrier: { iata_code: "ZZ", name: "Example Air" },
      marketing_carrier_flight_number: `0${101 + flight}`,
    };
    return {
      id: `off_${from.iata}${to.iata}${flight}`,
      live_mode: live,
      expires_at: new Date(Date.now() + 1_800_000).toISOString(),
      total_amount: (fare * data.passengers.length).toFixed(2),
      total_currency: "USD",
      slices: [{ segments: [segment] }],
    };
  });
}

export const duffel: MockService = {
  answer(request, { earlier }) {
    const { path, query, headers } = request;
    const mode = /^Bearer duffel_(test|live)_/.exec(String(headers.authorization))?.[1];
    if (!mode) return { status: 401, body: errorBody("The access token is not valid") };
    if (headers["duffel-version"] !== "v2") return { status: 400, body: errorBody("Unsupported version") };
    if (path === "/air/offer_requests") {
      return {
        status: 201,
        body: { data: { id: `orq_${earlier.indexOf(request)}`, live_mode: mode === "live" } },
      };
    }
    const created = earlier[Number(query.get("offer_request_id")?.slice("orq_".length))];
    if (path !== "/air/offers" || !created) return { status: 404, body: errorBody("Not found") };
    return { body: { data: offersFor(JSON.parse(created.body), mode === "live"), meta: { after: null } } };
  },
  empty: ({ method }) => ({ data: method === "POST" ? { id: "orq_empty" } : [] }),
  errorBody,
};
