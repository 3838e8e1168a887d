import { addDays, datesBetween, daysBetween } from "@/lib/trip/basics/time";
import type { MockRequest, MockService } from "./service";

const errorBody = (reason: string) => ({ error: true, reason });

function weightOf({ query }: MockRequest): number {
  const [from, to] = [query.get("start_date"), query.get("end_date")];
  const days = from && to ? daysBetween(from, to) + 1 : Number(query.get("forecast_days") ?? 7);
  return Math.max(1, (days / 14) * ((query.get("daily")?.split(",").length ?? 0) / 10));
}

/** Every day is 21 °C by day and 12 °C by night, and it rains on the dates that divide by three. */
export const openMeteo: MockService = {
  answer({ path, query }, { today }) {
    const isArchive = path === "/v1/archive";
    const from = query.get("start_date") ?? today;
    const to = query.get("end_date") ?? addDays(today, Number(query.get("forecast_days") ?? 7) - 1);
    if (!isArchive && path !== "/v1/forecast") return { status: 404, body: errorBody("Not Found") };
    if (to > (isArchive ? today : addDays(today, 15))) {
      return { status: 400, body: errorBody("Parameter 'end_date' is out of allowed range") };
    }
    const time = datesBetween(from, to);
    const rain = (wet: number, dry: number) =>
      time.map((date) => (Number(date.slice(8)) % 3 === 0 ? wet : dry));
    const measures = {
      temperature_2m_max: time.map(() => 21.2),
      temperature_2m_min: time.map(() => 11.8),
      ...(isArchive ? { precipitation_sum: rain(6.4, 0) } : { precipitation_probability_max: rain(90, 5) }),
    };
    const asked = Object.entries(measures).filter(([name]) => query.get("daily")?.split(",").includes(name));
    return {
      body: {
        latitude: Number(query.get("latitude")),
        longitude: Number(query.get("longitude")),
        daily: { time, ...Object.fromEntries(asked) },
      },
    };
  },
  empty: () => ({ daily: { time: ["2027-01-02"], temperature_2m_max: [null], temperature_2m_min: [null] } }),
  errorBody,
  longestQueue: 5,
  allowanceLeft: (requests) => requests.reduce((left, request) => left - weightOf(request), 600),
};
