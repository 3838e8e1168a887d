import ICAL from "ical.js";
import { z } from "zod";
import { daysBetween } from "@/lib/trip/basics/time";
import { UID_SUFFIX } from "../../export/calendar";
import { type Component, parseCalendars, propertyOf, textOf } from "./calendar-syntax";
import { definedOffset, namedZone } from "./calendar-zones";
import { spanOf } from "./event-kind";
import { readEventText } from "./event-text";
import { giveWay } from "../give-way";
import { readMoment, readOffset } from "../moment";
import { readOwnEvent } from "./own-event";
import {
  CANCELLED,
  checkCount,
  type ImportContext,
  type Found,
  type Moment,
  type Reservation,
} from "../reservation";

const geoSchema = z.tuple([z.number().min(-90).max(90), z.number().min(-180).max(180)]);
const LONGEST_DURATION_MINUTES = 400 * 1440;

function momentOf(event: Component, name: string, calendar: Component): Moment | undefined {
  const moment = readMoment(textOf(event, name));
  if (!moment?.clock) return moment;
  if (textOf(event, "x-microsoft-cdo-alldayevent") === "TRUE" && moment.clock === "00:00")
    return { date: moment.date };
  const tzid = propertyOf(event, name)?.[1].tzid;
  if (moment.offset !== undefined || typeof tzid !== "string") return moment;
  const zone = namedZone(tzid.slice(0, 100));
  if (zone) return /^(Etc\/)?(UTC|GMT)$/.test(zone) ? { ...moment, offset: 0 } : { ...moment, zone };
  const definition = calendar[2].find((part) => part[0] === "vtimezone" && textOf(part, "tzid") === tzid);
  const named = /^\(?((?:GMT|UTC) ?[+-][\d:]{1,5})\)?$/i.exec(tzid)?.[1]?.replace(" ", "");
  const offset = (definition && definedOffset(definition, moment)) ?? readOffset(named ?? "");
  return offset === undefined ? { ...moment, unknownZone: tzid.slice(0, 100) } : { ...moment, offset };
}

function minutesOf(event: Component): number | undefined {
  const duration = textOf(event, "duration") ?? "";
  if (!/^\+?P(\d+W)?(\d+D)?(T(\d+H)?(\d+M)?(\d+S)?)?$/.test(duration) || !/\d/.test(duration))
    return undefined;
  const minutes = Math.round(ICAL.Duration.fromString(duration).toSeconds() / 60);
  return minutes <= LONGEST_DURATION_MINUTES ? minutes : undefined;
}

/** Apple keeps a place's position in a property of its own. */
function coordinatesOf(event: Component) {
  const written = textOf(event, "x-apple-structured-location") ?? textOf(event, "location") ?? "";
  const numbers = /^(?:geo:)?(-?\d+\.\d+)\\?, ?(-?\d+\.\d+)/.exec(written)?.slice(1).map(Number);
  const geo = geoSchema.safeParse(propertyOf(event, "geo")?.[3] ?? numbers).data;
  return geo && { lat: geo[0], lon: geo[1] };
}

function refusalOf(event: Component, calendar: Component): string | undefined {
  const status = textOf(event, "status")?.toUpperCase();
  const cancelled =
    status === "CANCELLED" ||
    textOf(calendar, "method")?.toUpperCase() === "CANCEL" ||
    /^\W?(cancell?ed|storniert|abgesagt|annulée?|cancelad[oa])\b/i.test(textOf(event, "summary") ?? "");
  if (cancelled) return CANCELLED;
  if (status === "TENTATIVE" && textOf(event, "uid")?.endsWith(UID_SUFFIX))
    return "It is part of a Tripwright plan, and not a booking.";
  if (propertyOf(event, "rrule") ?? propertyOf(event, "rdate"))
    return "It repeats, so it is not one booking. Add the occasion that you want by hand.";
  if (propertyOf(event, "dtend") && !readMoment(textOf(event, "dtend")))
    return "Its end is not a valid time.";
  return undefined;
}

/** Prefers the description's date and time to an all-day event's, which has no time and may be a day off. */
const statedOver = (own: Moment | undefined, stated: Moment | undefined) =>
  stated && !own?.clock && Math.abs(daysBetween(own?.date ?? stated.date, stated.date)) <= 1 ? stated : own;

function readEvent(event: Component, calendar: Component, context: ImportContext): Reservation {
  const attendees = event[1].filter(([name]) => name === "attendee").map(([, { cn }]) => cn);
  const [start, end] = [momentOf(event, "dtstart", calendar), momentOf(event, "dtend", calendar)];
  const read = readEventText(
    {
      summary: textOf(event, "summary") ?? "",
      location: textOf(event, "location") ?? "",
      description: textOf(event, "description") ?? "",
      category: textOf(event, "categories") ?? "",
      coordinates: coordinatesOf(event),
      span: spanOf(start, end),
      days: [start?.date, end?.date],
    },
    { ...context, today: start?.date ?? context.today },
  );
  const url = textOf(event, "url");
  const reservation = {
    ...read,
    start: statedOver(start, read.start),
    end: statedOver(end, read.end),
    minutes: minutesOf(event),
    uid: textOf(event, "uid"),
    source: "calendar" as const,
    isChange: sequenceOf(event) > 0,
    links: url ? [{ label: "Your booking", url }] : [],
    people: [...read.people, ...attendees.filter((name) => typeof name === "string")],
    refused: refusalOf(event, calendar),
  };
  return reservation.uid?.endsWith(UID_SUFFIX) ? readOwnEvent(event, reservation) : reservation;
}

const sequenceOf = (event: Component) => Number(propertyOf(event, "sequence")?.[3] ?? 0);

/** Whether an event is the all-day banner that trip organiser apps add over a whole trip. */
function isHeading({ kind, start, end, reference, exported }: Reservation, all: Reservation[]): boolean {
  if (
    kind !== "visit" ||
    reference ||
    exported ||
    !start ||
    start.clock ||
    !end ||
    daysBetween(start.date, end.date) < 2
  )
    return false;
  return all.some(
    (other) =>
      other.kind !== "visit" && other.start && other.start.date >= start.date && other.start.date <= end.date,
  );
}

export async function readCalendar(bytes: Buffer, context: ImportContext): Promise<Found> {
  const events = (await parseCalendars(bytes)).flatMap((calendar) =>
    calendar[2].filter(([name]) => name === "vevent").map((event) => ({ event, calendar })),
  );
  checkCount(events.length);
  const versions = events.map(({ event }) => ({ uid: textOf(event, "uid"), sequence: sequenceOf(event) }));
  const latest = events.filter((_, index) => {
    const { uid, sequence = 0 } = versions[index] ?? {};
    return !uid || !versions.some((other) => other.uid === uid && other.sequence > sequence);
  });
  const reservations: Reservation[] = [];
  for (const { event, calendar } of latest) {
    await giveWay();
    reservations.push(readEvent(event, calendar, context));
  }
  const headings = reservations.filter((each) => isHeading(each, reservations));
  return {
    reservations: reservations.filter((each) => !headings.includes(each)),
    unread: headings.map(({ title = "" }) => ({
      what: title,
      reason: "It is the heading of a trip, and not a booking.",
    })),
  };
}
