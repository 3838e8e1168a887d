import { stopOnTheWayFor } from "@/lib/apply/items/write-days";
import { findByName } from "@/lib/trip/basics/names";
import { clockMinutes, epochMs, localClock, localDate, localMinutes } from "@/lib/trip/basics/time";
import { hoursOf } from "@/lib/trip/facts/opening";
import { isHeld, minutesOf } from "@/lib/trip/items";
import type { State } from "@/lib/trip/state";
import type { Item } from "@/lib/trip/trip";
import { type Brief } from "@/lib/trip/brief";
import { pointAt } from "./plausible";
import type { Given } from "./schemas";
import { slipsInDriving } from "./driving-slips";
import { slipsInLegs } from "./leg-slips";

/** A minute cut from a visit counts as this many minutes of a later start. */
const CUT_WEIGHT = 3;
/** A shorter stop at the hotel may be only to leave or fetch bags, and is not counted as a rest. */
const REST_MINUTES = 45;
/** A longer walk that the writer did not ask for is a slip. */
const LONGEST_UNASKED_WALK_MINUTES = 45;

type GivenEntry = NonNullable<NonNullable<Given["days"]>[number]["entries"]>[number];

/** Where journeys and days came out other than they were written. `mostSlip` minutes lost on the way go unmentioned. */
export const slipsIn = (state: State, given: Given, mostSlip = 0): string[] => [
  ...slipsInLegs(state, given, mostSlip === 0),
  ...slipsInDays(state, given, mostSlip),
  ...slipsInDriving(state, given),
];

/** Why the way to an entry is not the one written, or should not be. */
function faultOfWay({ by, travel, title }: GivenEntry, { approach, place }: Item, brief?: Brief): string[] {
  if (!place && (by ?? travel) && !approach)
    return [`${title} has no \`at\`, so its way needs both by and travel.`];
  if (!approach) return [];
  if (travel && approach.minutes !== travel)
    return [
      `${title} is too far from the place before for ${travel} minutes: ${approach.minutes} are shown.`,
    ];
  if (!by && approach.mode === "walk" && approach.minutes > LONGEST_UNASKED_WALK_MINUTES)
    return [`${title} is a walk of ${approach.minutes} minutes. Give its by.`];
  return approach.mode === "walk" && approach.minutes > (brief?.walkMinutes ?? Infinity)
    ? [`${title} is a walk of ${approach.minutes} minutes, over their limit of ${brief?.walkMinutes}.`]
    : [];
}

function slipsInDays({ brief, trip }: State, { days = [] }: Given, mostSlip: number): string[] {
  const all = trip?.items ?? [];
  return days.flatMap(({ date, entries = [] }) => {
    const items = all.filter(({ start }) => localDate(start) === date);
    return entries.flatMap((entry) => {
      const { title, name = title, start, at, minutes } = entry;
      const isInAirport = brief?.advice?.tips?.some(
        ({ writtenOn, note }) => writtenOn === date && note?.startsWith(`${start} ${title}`),
      );
      if (isInAirport) return [];
      const item =
        items.findLast((each) => each.title === title && localClock(each.start) <= start) ??
        items.find((each) => each.title === title);
      if (!item) {
        const same =
          stopOnTheWayFor({ title, place: pointAt(at) }, date, all) ??
          [...items, ...all].find((each) => isHeld(each) && isNamed(each, [title, name]));
        if (!same)
          return `${title} is left out of ${date}: no time is left for it there, or it has closed by then (see hours, and kind event).`;
        if (!items.includes(same))
          return `${title} is left out of ${date}: ${same.title} is already on ${localDate(same.start)}.`;
        return Math.abs(localMinutes(same.start) - clockMinutes(start)) > mostSlip ? keptAt(same) : [];
      }
      if (at && !item.place && item.basis !== "booked")
        return `${title} is not located: its coordinates are far from the day's stop.`;
      const slip = localMinutes(item.start) - clockMinutes(start);
      const moved = `${title} cannot start before ${localClock(item.start)} on ${date}`;
      if (slip > 0 && clockMinutes(start) < hoursOf(item.opening).opens)
        return `${moved}: it is not open yet (see hours, and kind event).`;
      if (Math.abs(slip) > mostSlip && (!item.writtenFor || item.pinned)) return keptAt(item);
      const faults = faultOfWay(entry, item, brief);
      if (faults.length > 0) return faults.map((fault) => `On ${date}, ${fault}`);
      if (slip > mostSlip)
        return `${moved}${entry.travel ? "" : " (give by and travel if the way is quicker)"}.`;
      if (minutes && item.writtenFor && CUT_WEIGHT * (minutes - minutesOf(item)) > mostSlip)
        return `${title} is cut to ${minutesOf(item)} minutes on ${date}, by its closing time or what follows.`;
      return lacksRoom(item, all)
        ? `${title} on ${date} is at the hotel, before check-in or after check-out.`
        : [];
    });
  });
}

const keptAt = ({ title, start }: Item) =>
  `${title} stays at ${localClock(start)} on ${localDate(start)}: it is booked, pinned or on a journey.`;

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
