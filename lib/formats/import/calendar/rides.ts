import { addDays, epochMs, localClock, localDate, zonedTime } from "@/lib/trip/basics/time";
import type { ReservedRide } from "../reservation";

const MOST_RIDES = 12;
/** "ab 10:26 Köln Hbf - Gleis 6 (ICE 16)", in any of the languages of Europe's timetables. */
const CALL = /^\W*[\p{L}¹]{1,5}\.? (\d\d:\d\d) (.+)$/u;
/** "Leeds (LDS) to York (YRK), dep 12:40, arr 13:04". */
const WHOLE_RIDE = /^(?:.*: )?(.+?) to (.+), dep (\d\d:\d\d), arr (\d\d:\d\d)$/;
const NUMBER = /\(([A-Za-z]\w{0,4}?) ?(\d{1,6})\)$/;
const NUMBER_LINE = /^([A-Z]\w{0,4}) (\d{1,6})\b/;

const stationIn = (text: string) =>
  text
    .replace(NUMBER, "")
    .replace(/ [-–—▷](?: .*)?$| ?\([A-Z]{3}\)/, "")
    .trim();

/** The rides that a description's timetable lists. A walk between platforms has no times, and is passed over. */
export function ridesIn(description: string): ReservedRide[] {
  const lines = description.split("\n");
  const rides: ReservedRide[] = [];
  for (let index = 0; index < lines.length && rides.length <= MOST_RIDES; index++) {
    const [before = "", line = "", next = ""] = [lines[index - 1], lines[index], lines[index + 1]];
    const whole = WHOLE_RIDE.exec(line);
    const [leaving, arriving] = [CALL.exec(line), CALL.exec(next)];
    const [from, to, leaves, arrives] = whole?.slice(1) ?? [
      leaving?.[2],
      arriving?.[2],
      leaving?.[1],
      arriving?.[1],
    ];
    if (!from || !to || !leaves || !arrives) continue;
    const number = (NUMBER.exec(from) ?? NUMBER_LINE.exec(before))?.slice(1).join(" ");
    rides.push({ from: stationIn(from), to: stationIn(to), leaves, arrives, number });
    if (!whole) index++;
  }
  return rides.length > MOST_RIDES ? [] : rides;
}

/** A timetable gives no dates: each clock is the next such time after the one before. */
export function nextTime(after: string, clock: string, zone: string): string {
  const times = [-1, 0, 1].map((days) => zonedTime(addDays(localDate(after), days), clock, zone));
  return (
    times.find((time) => epochMs(time) >= epochMs(after)) ??
    zonedTime(localDate(after), localClock(after), zone)
  );
}
