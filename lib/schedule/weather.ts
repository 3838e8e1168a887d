import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { placeKey } from "@/lib/trip/basics/geo";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { monthOf } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";
import type { Weather } from "@/lib/trip/facts/weather";
import { type Advice, adviceAt, MODEL_SOURCE } from "@/lib/trip/advice";

const DAYS_A_MONTH = 30.4;

/** The forecast, else the guide's typical month, else what a provider or a model calls typical. */
export function weatherFor(
  place: Place,
  date: string,
  live?: LiveData,
  advice?: Advice,
): Weather | undefined {
  const found = live?.weather?.[placeKey(place)]?.filter((weather) => weather.date === date) ?? [];
  const advised = adviceAt(place, advice)?.weather;
  return (
    found.find(({ basis }) => basis === "forecast") ??
    typicalWeather(place, date) ??
    found[0] ??
    (advised && { date, basis: "typical", ...advised, source: MODEL_SOURCE })
  );
}

function typicalWeather(place: Place, date: string): Weather | undefined {
  const climate = destinationFor(place)?.weather;
  if (!climate) return undefined;
  const [highC, lowC, rainyDays] = [climate.highC, climate.lowC, climate.rainyDays].map(
    (months) => months[monthOf(date) - 1],
  );
  if (highC === undefined || lowC === undefined || rainyDays === undefined) return undefined;
  const rainChance = Math.min(1, Math.round((rainyDays / DAYS_A_MONTH) * 100) / 100);
  return { date, basis: "typical", highC, lowC, rainChance, source: GUIDE_SOURCE };
}
