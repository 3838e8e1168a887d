import { LEG_SOURCE } from "@/lib/schedule/route/advised-items";
import { isIn } from "@/lib/schedule/route/departure";
import { endOfParts } from "@/lib/schedule/route/parts";
import { isMainLeg } from "@/lib/schedule/route/previous";
import { least } from "@/lib/schedule/route/ways/way";
import { SHIP } from "@/lib/trip/advice";
import { distanceKm } from "@/lib/trip/basics/geo";
import { clockMinutes, localClock, localMinutes } from "@/lib/trip/basics/time";
import { partOfDaySchema } from "@/lib/trip/basics/values";
import { isLeg, minutesOf } from "@/lib/trip/items";
import type { State } from "@/lib/trip/state";
import type { Item } from "@/lib/trip/trip";
import { isCalling } from "@/lib/trip/wishes/call";
import type { Given } from "./schemas";
import { endsNamed } from "./vet";

type GivenLeg = NonNullable<Given["legs"]>[number];

function leavesAsAsked(leaves: string, { start }: Item): boolean {
  const [part, clock] = [partOfDaySchema.safeParse(leaves).data, localMinutes(start)];
  return part ? isIn(part, clock) : clock === clockMinutes(leaves);
}

/** The fields of a correction that the trip does not show. */
function untaken({ by, minutes, note, title, price, via }: GivenLeg, item: Item, items: Item[]): string[] {
  const isTaken = item.source === LEG_SOURCE;
  const mode = item.kind === "flight" ? "plane" : item.mode;
  const isByCar = [by, mode].every((each) => each === "car" || each === "taxi");
  const lost = {
    by: by && mode && by !== mode && !isByCar,
    minutes: minutes && minutes !== minutesOf(item) && !endOfParts(item, items),
    note: note && !item.note?.includes(note),
    title: title && title !== item.title,
    price: price && (!isTaken || mode === "plane"),
    via: via?.length && !endOfParts(item, items),
  };
  return Object.entries(lost).flatMap(([field, isLost]) => (isLost ? field : []));
}

/** Where a leg is not as it was corrected. Unless `isStrict`, only what changes the timetable counts. */
export function slipsInLegs({ brief, trip }: State, { legs = [] }: Given, isStrict: boolean): string[] {
  const items = trip?.items ?? [];
  return legs.flatMap((leg) => {
    const ends = brief && endsNamed(leg, brief, trip);
    if (!ends) return [];
    const { from, to, isTransfer } = ends;
    // The two rides of a port day may share both their points.
    const isThatWay = ({ id }: Item) =>
      (from.name !== SHIP || id.startsWith("leg:ship:")) && (to.name !== SHIP || id.endsWith(":ship"));
    const item = least(items.filter(isTransfer ? isLeg : isMainLeg).filter(isThatWay), (each) => {
      const end = endOfParts(each, items) ?? each.to;
      return each.from && end ? distanceKm(each.from, from) + distanceKm(end, to) : Infinity;
    });
    const name = `${from.name} to ${to.name}`;
    if (!item) return isStrict ? `${name} is no journey of this trip.` : [];
    const lost = untaken(leg, item, items).filter(
      (field) => isStrict || ["by", "minutes", "via"].includes(field),
    );
    const reason = isCalling(brief)
      ? "a layover's two rides have no stops, and move with retime"
      : item.basis === "estimate"
        ? "the brief's travelBy, betweenStopsBy, arriveBy, departTime and returnTime come first, another way needs minutes, and a flight takes no price or number"
        : "it is booked or quoted, so use a tip";
    const isLate = leg.leaves && !leavesAsAsked(leg.leaves, item);
    const faults = [
      ...(lost.length > 0 ? [`ignores ${lost.join(", ")}`] : []),
      ...(isLate ? [`leaves at ${localClock(item.start)}, not ${leg.leaves}`] : []),
    ];
    return faults.length > 0 ? `${name} ${faults.join(" and ")}: ${reason}.` : [];
  });
}
