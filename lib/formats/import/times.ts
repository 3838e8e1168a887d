import type { Booking } from "@/lib/trip/booking";
import {
  addDays,
  addMinutes,
  DAY_MINUTES,
  epochMs,
  formatDate,
  localClock,
  zonedTime,
} from "@/lib/trip/time";
import { inZone, instantOf, isWrittenIn, statedZone } from "./moment";
import type { Doubt, Moment, Reservation } from "./reservation";

const USUAL_CHECK_OUT = "11:00";

type Times = Pick<Booking, "start" | "end" | "date"> & { doubts: Doubt[] };

/** The zones of the places where it starts and ends, as far as they are known. */
export type Zones = { start?: string; end?: string };

function timeOf(
  moment: Moment | undefined,
  own: string | undefined,
  other: string | undefined,
  doubts: Doubt[],
) {
  if (!moment?.clock) return undefined;
  const doubt = (reason: string) => doubts.push({ about: "The time zone", reason });
  if (own) {
    const time = inZone(moment, own);
    if (moment.unknownZone)
      doubt(`“${moment.unknownZone}” is not a known zone, so its times are taken as local.`);
    if (moment.offset && isWrittenIn(moment, own) === false)
      doubt(`The file's ${moment.clock} is by another zone's clock. It is ${localClock(time)} in ${own}.`);
    return time;
  }
  const stated = statedZone(moment);
  if (stated) return inZone(moment, stated);
  const zone = other ?? (instantOf(moment) === undefined ? undefined : "UTC");
  doubt(
    zone
      ? `The file does not show which zone is local, so its time is given in ${zone}.`
      : `The file gives neither a zone nor a known place for ${moment.clock}, so only the date is kept.`,
  );
  return zone && inZone(moment, zone);
}

/** Hotels write a date as its midnight, in any zone. Read as an instant, it could fall on the day before. */
const hotelTime = (moment: Moment | undefined) =>
  moment?.clock === "00:00" ? { date: moment.date } : moment;

export function timesOf(reservation: Reservation, zones: Zones): Times {
  const { kind, minutes } = reservation;
  const [from, until] = [reservation.start, reservation.end].map((each) =>
    kind === "stay" ? hotelTime(each) : each,
  );
  const doubts: Doubt[] = [];
  const start = timeOf(from, zones.start, zones.end, doubts);
  let end = timeOf(until, zones.end, zones.start, doubts);
  if (start && minutes && !until) end = addMinutes(start, minutes, zones.end);
  // An event with no length is a reminder of its start.
  if (start && end && epochMs(start) === epochMs(end)) end = undefined;

  const lastDate =
    until?.date ?? (from && minutes ? addDays(from.date, Math.ceil(minutes / DAY_MINUTES)) : undefined);
  if (kind === "stay" && !end && lastDate && lastDate !== from?.date) {
    end = zonedTime(lastDate, USUAL_CHECK_OUT, zones.end ?? (from && statedZone(from)) ?? "UTC");
    const reason = `It is taken to be the usual ${USUAL_CHECK_OUT}, on ${formatDate(lastDate)}.`;
    doubts.push({ about: "The check-out time", reason });
  } else if (!start && from && lastDate && lastDate > addDays(from.date, 1)) {
    doubts.push({ about: "The later days", reason: "It lasts several days, and only the first is added." });
  }
  return { start, end, date: start ? undefined : (from?.date ?? (end ? undefined : until?.date)), doubts };
}
