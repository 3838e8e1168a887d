import { type Booking, USUAL_CHECK_OUT } from "@/lib/trip/booking";
import {
  addDays,
  addMinutes,
  DAY_MINUTES,
  epochMs,
  formatDate,
  localClock,
  zonedTime,
} from "@/lib/trip/basics/time";
import { inZone, instantOf, isWrittenIn, statedZone } from "../moment";
import type { ReservationDoubt, Reservation } from "../reservation";

type Times = Pick<Booking, "start" | "end" | "date" | "endIsGuessed"> & { doubts: ReservationDoubt[] };

/** The zones of its two ends, and the one that the trip is in on its date, as far as they are known. */
type Zones = { start?: string; end?: string; trip?: string };

function timeOf(reservation: Reservation, end: "start" | "end", zones: Zones, doubts: ReservationDoubt[]) {
  const moment = reservation[end];
  if (!moment?.clock) return undefined;
  // Hotels write a date as its midnight, in any zone. Read as an instant, it could fall on the day before.
  if (reservation.kind === "stay" && moment.clock === "00:00") return undefined;
  const doubt = (reason: string) => doubts.push({ about: "The time zone", reason });
  const own = zones[end];
  if (own) {
    const time = inZone(moment, own);
    // Calendars keep times in any zone, but markup is meant to give local ones.
    const isSuspect = reservation.source === "markup" && (moment.offset !== 0 || reservation.kind === "stay");
    if (moment.unknownZone)
      doubt(`“${moment.unknownZone}” is not a known zone, so its times are taken as local.`);
    else if (isSuspect && localClock(time) !== moment.clock)
      doubt(`The file's ${moment.clock} is by another zone's clock. It is ${localClock(time)} in ${own}.`);
    return time;
  }
  const flies = reservation.kind === "flight";
  const nearby = zones.start ?? zones.end ?? zones.trip;
  const stated = statedZone(moment);
  if (stated && nearby && !flies && isWrittenIn(moment, nearby)) return inZone(moment, nearby);
  if (stated && (flies || !nearby)) return inZone(moment, stated);
  // The other end of a flight says nothing about this end's clock.
  const zone = instantOf(moment) === undefined ? (flies ? undefined : nearby) : (nearby ?? "UTC");
  doubt(
    zone
      ? `The file does not show which zone is local, so its time is given in ${zone}.`
      : `The file gives neither a zone nor a known place for ${moment.clock}, so that time is left out.`,
  );
  return zone && inZone(moment, zone);
}

export function timesOf(reservation: Reservation, zones: Zones): Times {
  const { kind, minutes, start: from, end: until } = reservation;
  const doubts: ReservationDoubt[] = [];
  const start = timeOf(reservation, "start", zones, doubts);
  let end = timeOf(reservation, "end", zones, doubts);
  if (start && minutes && !until) end = addMinutes(start, minutes, zones.end);
  // An event with no length is a reminder of its start.
  if (start && end && epochMs(start) === epochMs(end)) end = undefined;

  const lastDate =
    until?.date ?? (from && minutes ? addDays(from.date, Math.ceil(minutes / DAY_MINUTES)) : undefined);
  const endIsGuessed = kind === "stay" && !end && lastDate && lastDate !== from?.date;
  if (endIsGuessed) {
    end = zonedTime(
      lastDate,
      USUAL_CHECK_OUT,
      zones.end ?? zones.trip ?? (from && statedZone(from)) ?? "UTC",
    );
    const reason = `It is taken to be the usual ${USUAL_CHECK_OUT}, on ${formatDate(lastDate)}.`;
    doubts.push({ about: "The check-out time", reason });
  } else if (!start && from && lastDate && lastDate > addDays(from.date, 1)) {
    doubts.push({ about: "The later days", reason: "It lasts several days, and only the first is added." });
  }
  return {
    start,
    end,
    ...(endIsGuessed && { endIsGuessed }),
    date: start ? undefined : (from?.date ?? (end ? undefined : until?.date)),
    doubts,
  };
}
