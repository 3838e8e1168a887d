import { z } from "zod";
import { placeKey } from "@/lib/trip/basics/geo";
import { addDays, datesBetween, daysBetween } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";
import { type Weather, weatherSchema } from "@/lib/trip/facts/weather";
import { consult } from "./consult";
import { type Fetched, type Provider, type ProviderContext, ProviderFailure } from "./provider";
import type { Request } from "./request";

type Stay = { place: Place; from: string; to: string; today: string };

const SOURCE = { label: "Weather data by Open-Meteo.com", url: "https://open-meteo.com/" };
const FORECAST_DAYS = 16;
const PAST_YEARS = 3;
/** Three years of one date are too few for an average, so this many days on either side are included. */
const NEIGHBOURING_DAYS = 4;
const ARCHIVE_DELAY_DAYS = 7;
const RAINY_MM = 1;

const openMeteo = (baseUrl: string): Provider => ({
  name: "Open-Meteo",
  baseUrl,
  deadlineMs: 6000,
  // Half of the free tier's limits, since the forecast and the archive each have their own count here.
  limits: [
    { requests: 300, seconds: 60 },
    { requests: 2500, seconds: 3600 },
    { requests: 5000, seconds: 86_400 },
  ],
  // Open-Meteo serves one request at a time per IP address, so more would only queue there and use up our deadline.
  atOnce: 1,
});

/** Open-Meteo counts ten variables over two weeks as one request, and we ask for three. */
const weightOf = (days: number) => Math.ceil((days / 14) * (3 / 10));

const series = z.array(z.number().nullable());
const replySchema = z.object({
  daily: z.object({
    time: z.array(z.iso.date()),
    temperature_2m_max: series,
    temperature_2m_min: series,
    precipitation_probability_max: series.optional(),
    precipitation_sum: series.optional(),
  }),
});

/** The days that have both temperatures. `rain` is in the unit of the measure asked for. */
async function readDays(
  request: Request,
  path: string,
  place: Place,
  rain: "precipitation_probability_max" | "precipitation_sum",
  range: { forecast_days: number } | { start_date: string; end_date: string },
) {
  const { daily } = await request(path, {
    reply: replySchema,
    weight: weightOf(
      "forecast_days" in range ? range.forecast_days : daysBetween(range.start_date, range.end_date) + 1,
    ),
    query: {
      latitude: place.lat.toFixed(2),
      longitude: place.lon.toFixed(2),
      timezone: "auto",
      daily: `temperature_2m_max,temperature_2m_min,${rain}`,
      ...range,
    },
  });
  return daily.time.flatMap((date, day) => {
    const [highC, lowC] = [daily.temperature_2m_max[day], daily.temperature_2m_min[day]];
    return typeof highC === "number" && typeof lowC === "number"
      ? [{ date, highC, lowC, rain: daily[rain]?.[day] ?? undefined }]
      : [];
  });
}

/** The forecast for those days of a stay that it reaches. */
export async function fetchWeather(
  { place, from, to, today }: Stay,
  context: ProviderContext,
): Promise<Fetched<Weather[]>> {
  if (daysBetween(today, from) >= FORECAST_DAYS)
    return { ok: false, reason: "It is too early for a forecast" };
  const forecast = await consult(openMeteo(context.settings.OPEN_METEO_URL), context, {
    // The whole window is asked for, so that one reply serves any dates.
    key: `forecast:${placeKey(place)}`,
    schema: z.array(weatherSchema),
    keepSeconds: 3600,
    async ask(request) {
      const days = await readDays(request, "/v1/forecast", place, "precipitation_probability_max", {
        forecast_days: FORECAST_DAYS,
      });
      const value = days.map(({ date, highC, lowC, rain }): Weather => ({
        date,
        basis: "forecast",
        highC: Math.round(highC),
        lowC: Math.round(lowC),
        ...(rain !== undefined && { rainChance: Math.min(1, Math.max(0, rain / 100)) }),
        source: SOURCE.label,
      }));
      return { value, source: SOURCE };
    },
  });
  if (!forecast.ok) return forecast;
  const value = forecast.value.filter(({ date }) => date >= from && date <= to);
  return value.length > 0
    ? { ...forecast, value }
    : { ok: false, reason: "Open-Meteo has no forecast for these dates" };
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The average of the same dates in the last few years. */
export function fetchTypicalWeather(
  { place, from, to, today }: Stay,
  context: ProviderContext,
): Promise<Fetched<Weather[]>> {
  return consult(openMeteo(context.settings.OPEN_METEO_ARCHIVE_URL), context, {
    key: `typical:${placeKey(place)}:${from}:${to}`,
    schema: z.array(weatherSchema),
    keepSeconds: 30 * 86_400,
    async ask(request) {
      const latest = Math.max(
        1,
        Math.ceil((daysBetween(today, to) + NEIGHBOURING_DAYS + ARCHIVE_DELAY_DAYS) / 365),
      );
      const past: Awaited<ReturnType<typeof readDays>> = [];
      for (let yearsAgo = latest; yearsAgo < latest + PAST_YEARS; yearsAgo++) {
        const shift = Math.round(yearsAgo * 365.25);
        const range = {
          start_date: addDays(from, -shift - NEIGHBOURING_DAYS),
          end_date: addDays(to, NEIGHBOURING_DAYS - shift),
        };
        const days = await readDays(request, "/v1/archive", place, "precipitation_sum", range);
        past.push(...days.map((day) => ({ ...day, date: addDays(day.date, shift) })));
      }
      const value = datesBetween(from, to).flatMap((date): Weather[] => {
        const like = past.filter((day) => Math.abs(daysBetween(day.date, date)) <= NEIGHBOURING_DAYS);
        if (like.length === 0) return [];
        const rainy = like.flatMap(({ rain }) => (rain === undefined ? [] : [Number(rain >= RAINY_MM)]));
        return [
          {
            date,
            basis: "typical",
            highC: Math.round(mean(like.map((day) => day.highC))),
            lowC: Math.round(mean(like.map((day) => day.lowC))),
            ...(rainy.length > 0 && { rainChance: Number(mean(rainy).toFixed(2)) }),
            source: SOURCE.label,
          },
        ];
      });
      if (value.length === 0) throw new ProviderFailure(`Open-Meteo has no records for ${place.name}`);
      return { value, source: SOURCE };
    },
  });
}
