import { remembered } from "../basics/remembered";

const FAHRENHEIT_REGIONS = new Set(["US", "BS", "BZ", "KY", "PR", "PW"]);
const MILE_REGIONS = new Set(["US", "GB", "PR"]);
const KM_IN_A_MILE = 1.609344;

const regionOf = remembered((locale) => new Intl.Locale(locale).maximize().region ?? "");

const dateFormat = remembered((key) => {
  const [locale, options]: [string, Intl.DateTimeFormatOptions] = JSON.parse(key);
  return new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
});

/** Reads the wall clock as if it were UTC, so that the browser's own zone can never shift a date. */
const formatWallClock = (wallClock: string, locale: string, options: Intl.DateTimeFormatOptions) =>
  dateFormat(JSON.stringify([locale, options])).format(new Date(`${wallClock}Z`));

/** "Tue 5 Jan", from a date or a zoned time. */
export function formatDay(
  date: string,
  locale: string,
  options: Intl.DateTimeFormatOptions = { weekday: "short", day: "numeric", month: "short" },
): string {
  return formatWallClock(`${date.slice(0, 10)}T00:00`, locale, options);
}

/** "08:30" or "8:30 AM", from a zoned time or a clock time. */
export function formatTime(time: string, locale: string): string {
  const clock = time.includes("T") ? time.slice(11, 16) : time;
  return formatWallClock(`2000-01-01T${clock}`, locale, { timeStyle: "short" });
}

export function formatTemperature(celsius: number, locale: string): string {
  return FAHRENHEIT_REGIONS.has(regionOf(locale))
    ? `${Math.round(celsius * 1.8 + 32)}°F`
    : `${Math.round(celsius)}°C`;
}

export function formatDistance(km: number, locale: string): string {
  const [value, unit] = MILE_REGIONS.has(regionOf(locale)) ? [km / KM_IN_A_MILE, "mi"] : [km, "km"];
  return `${value.toLocaleString(locale, { maximumFractionDigits: value < 10 ? 1 : 0 })} ${unit}`;
}
