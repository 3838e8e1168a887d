const FAHRENHEIT_REGIONS = new Set(["US", "BS", "BZ", "KY", "PR", "PW"]);
const MILE_REGIONS = new Set(["US", "GB", "PR"]);
const KM_IN_A_MILE = 1.609344;

// Making an Intl object costs far more than using one, and a long trip formats hundreds of values.
const regions = new Map<string, string>();
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** The server formats for whichever locale a request names. */
const MOST_REMEMBERED = 200;

function regionOf(locale: string): string {
  if (regions.size > MOST_REMEMBERED) regions.clear();
  const region = regions.get(locale) ?? new Intl.Locale(locale).maximize().region ?? "";
  regions.set(locale, region);
  return region;
}

/** Reads the wall clock as if it were UTC, so that the browser's own zone can never shift a date. */
function formatWallClock(wallClock: string, locale: string, options: Intl.DateTimeFormatOptions): string {
  if (dateFormats.size > MOST_REMEMBERED) dateFormats.clear();
  const key = locale + JSON.stringify(options);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
  dateFormats.set(key, format);
  return format.format(new Date(`${wallClock}Z`));
}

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
