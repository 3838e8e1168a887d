import { Droplets, Thermometer } from "lucide-react";
import type { AgendaDay } from "@/lib/trip/day/agenda";
import { formatTemperature } from "@/lib/trip/wording/format";
import type { Weather } from "@/lib/trip/facts/weather";
import { Phrased } from "../parts/phrase";
import { DayRoutes } from "./day-routes";

function DayWeather({ weather, locale }: { weather: Weather; locale: string }) {
  return (
    <p title={weather.source} className="text-muted flex items-center gap-1 text-xs whitespace-nowrap">
      <Thermometer aria-hidden className="text-clay size-3.5" />
      <span className="text-ink font-medium">{formatTemperature(weather.highC, locale)}</span>/{" "}
      {formatTemperature(weather.lowC, locale)}
      {weather.rainChance !== undefined && (
        <>
          <Droplets aria-hidden className="text-sky ms-1 size-3.5" />
          <span className="sr-only">Chance of rain</span>
          {Math.round(weather.rainChance * 100)}%
        </>
      )}
      <span className="ms-1">
        <Phrased>{weather.basis}</Phrased>
      </span>
    </p>
  );
}

type Props = { day: AgendaDay; ordinal: number; label: string; locale: string };

export function DayHeader({ day, ordinal, label, locale }: Props) {
  const notes = day.notes?.join(" ");
  return (
    <header className="mb-2 flex break-inside-avoid break-after-avoid flex-wrap items-end justify-between gap-x-3 gap-y-1">
      <div className="min-w-0">
        <p className="eyebrow">
          <Phrased>{`Day ${ordinal}${day.place ? ` · ${day.place}` : ""}`}</Phrased>
          {day.again && " · again, across the date line"}
        </p>
        <h3
          suppressHydrationWarning
          tabIndex={-1}
          className="font-display text-lg font-semibold outline-none"
        >
          {label}
        </h3>
      </div>
      {day.weather && <DayWeather weather={day.weather} locale={locale} />}
      {notes && (
        <p suppressHydrationWarning className="text-muted w-full text-[0.8125rem]">
          <Phrased>{notes}</Phrased>{" "}
        </p>
      )}
      <DayRoutes day={day} />
    </header>
  );
}
