import type { FlightOffer } from "@/lib/trip/facts/live-data";
import { addDays, epochMs, localDate, zonedAt, zonedTime, MINUTE_MS } from "@/lib/trip/basics/time";
import { chooseDeparture, type Wishes } from "./departure";
import type { RouteHop } from "./hops";
import { checkOutOf } from "./nights";
import { minutesOf, type Step, stepsOf, type Way } from "./ways/way";

export type Ride = { step: Step; start: string; end: string; isMain: boolean };

/** A hop on the clock. */
export type Journey = {
  hop: RouteHop;
  /** The day of the calendar that it takes. */
  date: string;
  rides: Ride[];
  /** From door to door. */
  leave: string;
  arrive: string;
  /** Of its main step. */
  departs: string;
  lands: string;
  offer?: FlightOffer;
};

/** Lays the steps of a way around the instant at which its main step leaves. */
export function journeyAt(hop: RouteHop, way: Way, departure: number): Journey {
  const leave = departure - (minutesOf(way.before) + way.main.boarding) * MINUTE_MS;
  let at = leave;
  const rides = stepsOf(way).map((step) => {
    const start = at + step.boarding * MINUTE_MS;
    at += minutesOf([step]) * MINUTE_MS;
    return {
      step,
      start: zonedAt(start, step.from.timeZone),
      end: zonedAt(start + step.minutes * MINUTE_MS, step.to.timeZone),
      isMain: step === way.main,
    };
  });
  const departs = zonedAt(departure, way.main.from.timeZone);
  const leaveTime = zonedAt(leave, (hop.from ?? way.main.from).timeZone);
  return {
    hop,
    date: hop.booked.length > 0 ? checkOutOf(leaveTime) : localDate(departs),
    rides,
    leave: leaveTime,
    arrive: zonedAt(at, (hop.to ?? way.main.to).timeZone),
    departs,
    lands: zonedAt(departure + way.main.minutes * MINUTE_MS, way.main.to.timeZone),
  };
}

const FREE_FROM = { morning: "08:00", afternoon: "13:00", evening: "17:00", night: "21:00" };
const FREE_UNTIL = { morning: "11:00", afternoon: "16:00", evening: "20:00", night: "22:30" };

/** Where the trip begins or ends at a stop, the journey is just a moment. */
function standstill(hop: RouteHop, date: string, { notBefore }: Wishes): Journey {
  const zone = (hop.role === "out" ? hop.to : hop.from)?.timeZone ?? "UTC";
  const clock = hop.role === "out" ? FREE_FROM[hop.part ?? "morning"] : FREE_UNTIL[hop.part ?? "night"];
  const time = zonedAt(Math.max(notBefore, epochMs(zonedTime(date, clock, zone))), zone);
  return { hop, date: localDate(time), rides: [], leave: time, arrive: time, departs: time, lands: time };
}

/** The journey on a date, or on the first day after it on which there is still time to leave. */
export function layJourney(hop: RouteHop, date: string, wishes: Wishes): Journey {
  const { way, booked } = hop;
  if (!way) return standstill(hop, date, wishes);
  if (booked[0]) return journeyAt(hop, way, epochMs(booked[0].start));
  const today = localDate(zonedAt(wishes.notBefore, way.main.from.timeZone));
  for (let day = date < today ? today : date; ; day = addDays(day, 1)) {
    const departure = chooseDeparture(way, day, wishes);
    if (departure !== undefined) return journeyAt(hop, way, departure);
  }
}
