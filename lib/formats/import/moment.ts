import { offsetMinutes, epochMs, zonedAt, zonedTime } from "@/lib/trip/basics/time";
import { clockSchema, dateSchema } from "@/lib/trip/basics/values";
import type { Moment } from "./reservation";

const MINUTE_MS = 60_000;
const OFFSET = /^(?:Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?(?::\d\d)?)?$/i;
const DATE_TIME =
  /^((?:19|2\d)\d\d)-?(\d\d)-?(\d\d)(?:[T ]+(\d\d?):?(\d\d)(?::?\d\d(?:\.\d+)?|:)? ?([AP]M)? ?([^[]*)(?:\[.*)?|T::)?$/i;

/** "Z", "+01:00" or "-0800", in minutes. */
export function readOffset(text: string): number | undefined {
  const match = text === "" ? null : OFFSET.exec(text);
  if (!match) return undefined;
  const minutes = Number(match[2] ?? 0) * 60 + Number(match[3] ?? 0);
  return match[1] === "-" ? -minutes : minutes;
}

/** ISO 8601, with the slips that confirmations make: a space for the T, "+0:00", "3:00 PM". */
export function readMoment(text: string | undefined): Moment | undefined {
  const [, year, month, day, hours, minutes, half, suffix = ""] = DATE_TIME.exec(text?.trim() ?? "") ?? [];
  const date = dateSchema.safeParse(`${year}-${month}-${day}`).data;
  if (!date || !hours) return date ? { date } : undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const clock = clockSchema.safeParse(`${String(hour).padStart(2, "0")}:${minutes}`).data;
  const offset = readOffset(suffix);
  return clock && (offset !== undefined || suffix === "") ? { date, clock, offset } : undefined;
}

/** Undefined for a date alone, and for a clock that no zone is given for. */
export function instantOf(moment: Moment | undefined): number | undefined {
  if (!moment?.clock) return undefined;
  const { date, clock, offset, zone } = moment;
  if (offset !== undefined) return Date.parse(`${date}T${clock}Z`) - offset * MINUTE_MS;
  return zone ? epochMs(zonedTime(date, clock, zone)) : undefined;
}

/** Whether the file wrote the time by the clocks of this zone. UTC says nothing about where it happens. */
export function isWrittenIn(moment: Moment | undefined, zone: string): boolean | undefined {
  const instant = instantOf(moment);
  if (!moment || instant === undefined || moment.offset === 0) return undefined;
  return offsetMinutes(zone, instant) === (moment.offset ?? offsetMinutes(moment.zone ?? zone, instant));
}

/** The zone that the file itself gives. A bare offset becomes a zone with no summer time, where there is one. */
export function statedZone({ zone, offset }: Moment): string | undefined {
  if (zone || !offset || offset % 60 !== 0 || offset < -720 || offset > 840) return zone;
  return `Etc/GMT${offset > 0 ? "-" : "+"}${Math.abs(offset) / 60}`;
}

export function inZone(moment: Moment, zone: string): string {
  const instant = instantOf(moment);
  return instant === undefined ? zonedTime(moment.date, moment.clock ?? 0, zone) : zonedAt(instant, zone);
}
