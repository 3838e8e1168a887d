import { CloudSun, Coins, MapPin, Sunrise, Sunset } from "lucide-react";
import type { Findings, StopFacts } from "@/lib/trip/facts/findings";
import { formatDay, formatDistance, formatTemperature, formatTime } from "@/lib/trip/wording/format";
import { clockMinutes, DAY_MINUTES, formatDuration } from "@/lib/trip/basics/time";
import type { Weather } from "@/lib/trip/facts/weather";
import type { Renderer, ViewProps } from "./renderer";

function Daylight({
  daylight: { sunrise, sunset, hours },
  locale,
}: Pick<StopFacts, "daylight"> & { locale: string }) {
  const start = sunrise ? clockMinutes(sunrise) : 0;
  return (
    <div className="mt-2.5">
      <svg aria-hidden className="bg-sky/20 h-1.5 w-full rounded-full">
        {/* Drawn a day earlier as well, for a sun that sets after midnight. */}
        {[start, start - DAY_MINUTES].map((from) => (
          <rect
            key={from}
            x={`${(from / DAY_MINUTES) * 100}%`}
            width={`${(hours / 24) * 100}%`}
            height="100%"
            rx="3"
            className="fill-clay/70"
          />
        ))}
      </svg>
      <p className="text-muted mt-1 flex justify-between gap-2 text-xs *:flex *:items-center *:gap-1">
        {sunrise && (
          <span>
            <Sunrise aria-hidden className="size-3.5" />
            <span className="sr-only">Sunrise</span> {formatTime(sunrise, locale)}
          </span>
        )}
        <span>{hours > 0 ? `${formatDuration(hours * 60)} of daylight` : "The sun does not rise"}</span>
        {sunset && (
          <span>
            <Sunset aria-hidden className="size-3.5" />
            <span className="sr-only">Sunset</span> {formatTime(sunset, locale)}
          </span>
        )}
      </p>
    </div>
  );
}

const clocksOf = (hours: number) =>
  hours === 0 ? "Same as home" : `${formatDuration(Math.abs(hours) * 60)} ${hours > 0 ? "ahead" : "behind"}`;

const rangeOf = ({ lowC, highC }: Weather, locale: string) =>
  `${formatTemperature(lowC, locale)} to ${formatTemperature(highC, locale)}`;

function factsOf(stop: StopFacts, locale: string) {
  const { weather, hoursAhead, distanceKm } = stop;
  return Object.entries({
    [weather?.basis === "forecast" ? "Forecast" : "Typical weather"]: weather && rangeOf(weather, locale),
    Clocks: hoursAhead !== undefined && clocksOf(hoursAhead),
    Distance: distanceKm && formatDistance(distanceKm, locale),
    Airports: stop.airports.map(({ iata }) => iata).join(", "),
    Currency: stop.currency,
    Language: stop.languages.slice(0, 3).join(", "),
    Emergency: stop.emergency,
    "Public holidays": stop.holidays
      .map(({ date, name }) => `${name}, ${formatDay(date, locale)}`)
      .join("; "),
  }).filter(([, fact]) => fact);
}

function Places({ result, locale }: ViewProps<Findings["look_up_places"]>) {
  return result.stops.map((stop, index) => (
    <div key={index} className="bg-paper rounded-lg p-3">
      <p>
        <span className="font-display me-1 text-base font-semibold">{stop.place.name}</span>{" "}
        <span className="text-muted">{stop.countryName}</span>
      </p>
      <dl className="mt-1.5 grid grid-cols-2 gap-x-3 gap-y-1.5 text-[0.8125rem]/5 @sm:grid-cols-3">
        {factsOf(stop, locale).map(([label, fact]) => (
          <div key={label}>
            <dt className="text-muted text-xs">{label}</dt>
            <dd className="font-medium">{fact}</dd>
          </div>
        ))}
      </dl>
      <Daylight daylight={stop.daylight} locale={locale} />
    </div>
  ));
}

function Forecast({ result, locale }: ViewProps<Findings["fetch_weather"]>) {
  return result.stops
    .filter(({ days }) => days.length > 0)
    .map(({ place, days }, index) => (
      <div key={index}>
        <p className="font-medium">
          {place}{" "}
          {days.some(({ basis }) => basis === "typical") && (
            <span className="text-muted font-normal">typical for the season</span>
          )}
        </p>
        <ul className="mt-1 grid grid-cols-[repeat(auto-fill,minmax(4.75rem,1fr))] gap-1.5">
          {days.map(({ date, highC, lowC, rainChance }) => (
            <li key={date} className="bg-paper text-muted rounded-lg px-1 py-1.5 text-center text-xs *:block">
              <span>{formatDay(date, locale, { weekday: "short", day: "numeric" })}</span>
              <span className="text-ink text-base font-semibold">{formatTemperature(highC, locale)}</span>
              <span>low {formatTemperature(lowC, locale)}</span>
              {rainChance !== undefined && (
                <span className="text-sky">{Math.round(rainChance * 100)}% rain</span>
              )}
            </li>
          ))}
        </ul>
      </div>
    ));
}

function Rates({ result, locale }: ViewProps<Findings["fetch_rates"]>) {
  return result.rates.map(({ from, to, rate }) => (
    <p key={from + to} className="tabular-nums">
      1 {from} = {rate.toLocaleString(locale, { maximumSignificantDigits: 4 })} {to}
    </p>
  ));
}

export const lookUpPlaces: Renderer = {
  name: "look_up_places",
  icon: MapPin,
  labels: ["Looking up the places", "Looked up the places"],
  View: Places,
};

export const fetchWeather: Renderer = {
  name: "fetch_weather",
  icon: CloudSun,
  labels: ["Fetching the weather", "Fetched the weather"],
  View: Forecast,
};

export const fetchRates: Renderer = {
  name: "fetch_rates",
  icon: Coins,
  labels: ["Fetching exchange rates", "Fetched exchange rates"],
  View: Rates,
};
