import { z } from "zod";
import { clockMinutes, epochMs, offsetMinutes, zonedAt, zonedTime, zoneOf } from "./time";

const ZONED_TIME =
  /^(?<dateTime>(?<date>.{10})T(?<clock>\d\d:\d\d)[\d:.]*(?<offset>Z|[+-]\d\d:\d\d)?)\[(?<zone>[^\]]+)\]$/;
const dateTimeSchema = z.iso.datetime({ local: true, offset: true });

/**
 * Countries change their clocks' rules, and each browser and each Node knows its own edition of them. A time that
 * was written under another edition must still be read, or the whole trip would be lost.
 */
const EDITIONS_DIFFER_BY_MINUTES = 60;

export const timeZoneSchema = z.string().refine((zone) => {
  try {
    return !Number.isNaN(offsetMinutes(zone, 0));
  } catch {
    return false;
  }
}, "Expected a time zone such as Europe/Lisbon");

/** How far ahead of UTC a zoned time says that its clocks are, in minutes. */
export const offsetOf = (time: string) => (time[19] === "-" ? -1 : 1) * clockMinutes(time.slice(20));

/** How far a time's own offset is from the one that its zone has here. */
export function minutesOffZone(time: string): number {
  return Math.abs(offsetOf(time) - offsetMinutes(zoneOf(time), epochMs(time)));
}

/** One spelling, because `time.ts` reads these strings by position. */
function spelled(text: string): string | undefined {
  const { dateTime = "", date = "", clock = "", offset, zone = "" } = ZONED_TIME.exec(text)?.groups ?? {};
  const seconds = dateTime[16] === ":" ? dateTime.slice(16, 19) : ":00";
  const time = `${date}T${clock}${seconds}${offset ?? ""}`;
  if (!dateTimeSchema.safeParse(time).success || !timeZoneSchema.safeParse(zone).success) return undefined;
  if (!offset) return zonedTime(date, clock, zone);
  if (offset === "Z") return zonedAt(Date.parse(time), zone);
  return minutesOffZone(`${time}[${zone}]`) <= EDITIONS_DIFFER_BY_MINUTES ? `${time}[${zone}]` : undefined;
}

/** Without an offset, the zone gives it. */
export const zonedTimeSchema = z
  .string()
  .refine(spelled, {
    error: "Expected a time such as 2027-01-05T08:00:00-08:00[America/Los_Angeles]",
    abort: true,
  })
  .overwrite((time) => spelled(time) ?? time);
