import { stopOnTheWayFor } from "@/lib/apply/items/write-days";
import { isIn } from "@/lib/schedule/route/departure";
import { isMainLeg } from "@/lib/schedule/route/previous";
import { least } from "@/lib/schedule/route/ways/way";
import { distanceKm } from "@/lib/trip/basics/geo";
import { findByName } from "@/lib/trip/basics/names";
import { clockMinutes, epochMs, localClock, localDate, localMinutes } from "@/lib/trip/basics/time";
import { partOfDaySchema } from "@/lib/trip/basics/values";
import { hoursOf } from "@/lib/trip/facts/opening";
import { isHeld, isLeg, minutesOf } from "@/lib/trip/items";
import type { State } from "@/lib/trip/state";
import type { Item } from "@/lib/trip/trip";
import { pointAt } from "./plausible";
import type { Given } from "./schemas";
import { endsNamed } from "./vet";

/** Time cut from a visit is missed sooner than a later start is, by this factor. */
const CUT_WEIGHT = 3;
/** Any less at the hotel may be only to leave or fetch bags. */
const REST_MINUTES = 45;

/** Where journeys and days came out other than they were written. `mostSlip` minutes lost on the way go unmentioned, unless `said` gives the time. */
export const slipsIn = (state: State, given: Given, mostSlip = 0, said = ""): string[] => [
  ...slipsInLegs(state, given),
  ...slipsInDays(state, given, mostSlip, said),
];

/** As 16:20, 16 h 20, 16.20 or 4:20, and a whole hour also as 4pm or 16 h. */
function givesTime(text: string, clock: string): boolean {
  const [hour, minutes] = [Number(clock.slice(0, 2)), clock.slice(3)];
  const rest = minutes === "00" ? "([:.]00|h\\b|h00|[ap]m)" : `[:.h] ?${minutes}`;
  return new RegExp(`\\b0?(${hour}|${hour % 12 || 12}) ?${rest}`, "i").test(text);
}

function slipsInLegs({ brief, trip }: State, { legs = [] }: Given): string[] {
  return legs.flatMap(({ leaves, ...leg }) => {
    const ends = brief && endsNamed(leg, brief, trip);
    if (!leaves || !ends) return [];
    const { from, to, isTransfer } = ends;
    const item = least(trip?.items.filter(isTransfer ? isLeg : isMainLeg) ?? [], (each) =>
      each.from && each.to ? distanceKm(each.from, from) + distanceKm(each.to, to) : Infinity,
    );
    if (!item) return [];
    const [part, clock] = [partOfDaySchema.safeParse(leaves).data, localMinutes(item.start)];
    return (part ? isIn(part, clock) : clock === clockMinutes(leaves))
      ? []
      : `${from.name} to ${to.name} leaves at ${localClock(item.start)}, not ${leaves}: bookings, offers, and the brief's departTime, returnTime and dayStart (by which nobody sets out for the station or airport) come first.`;
  });
}

function slipsInDays({ trip }: State, { days = [] }: Given, mostSlip: number, said: string): string[] {
  const all = trip?.items ?? [];
  return days.flatMap(({ date, entries = [] }) => {
    const items = all.filter(({ start }) => localDate(start) === date);
    return entries.flatMap(({ title, name = title, start, at, minutes }) => {
      const item =
        items.findLast((each) => each.title === title && localClock(each.start) <= start) ??
        items.find((each) => each.title === title);
      if (!item) {
        const same =
          stopOnTheWayFor({ title, place: pointAt(at) }, date, all) ??
          [...items, ...all].find((each) => isHeld(each) && isNamed(each, [title, name]));
        if (!same)
          return `${title} is left out of ${date}: no time is left for it there, or it has closed by then (an event needs kind event).`;
        return items.includes(same)
          ? []
          : `${title} is left out of ${date}: ${same.title} is already on ${localDate(same.start)}.`;
      }
      if (at && !item.place && item.basis !== "booked")
        return `${title} is not located: its coordinates are far from the day's stop.`;
      const slip = localMinutes(item.start) - clockMinutes(start);
      const moved = `${title} cannot start before ${localClock(item.start)} on ${date}`;
      if (slip > 0 && clockMinutes(start) < hoursOf(item.opening).opens)
        return `${moved}: it is not open yet (an event needs kind event).`;
      if (slip > (givesTime(said, start) ? 0 : mostSlip)) return `${moved}.`;
      if (minutes && item.writtenFor && CUT_WEIGHT * (minutes - minutesOf(item)) > mostSlip)
        return `${title} is cut to ${minutesOf(item)} minutes on ${date}, by its closing time or what follows.`;
      return lacksRoom(item, all)
        ? `${title} on ${date} is at the hotel, before check-in or after check-out.`
        : [];
    });
  });
}

const isNamed = ({ title, place }: Item, names: string[]) =>
  [title, place?.name ?? title].some(
    (own) =>
      findByName(own, names, (text) => [text]) ??
      names.some((name) => findByName(name, [own], (text) => [text])),
  );

function lacksRoom(item: Item, items: Item[]): boolean {
  if (!item.atStay || item.kind !== "other" || item.to || minutesOf(item) < REST_MINUTES) return false;
  const stays = items.filter(({ kind, lodged }) => kind === "stay" && !lodged);
  const at = epochMs(item.start);
  return stays.length > 0 && !stays.some(({ start, end }) => epochMs(start) <= at && at < epochMs(end));
}
