import { formatDuration } from "@/lib/trip/basics/time";
import { agendaOf, type Entry } from "@/lib/trip/day/agenda";
import { isDriven } from "@/lib/trip/day/driving";
import { isOuting, minutesOf } from "@/lib/trip/items";
import type { State } from "@/lib/trip/state";
import type { Hop } from "@/lib/trip/trip";
import type { Given } from "./schemas";

const driven = (hop?: Hop) => (hop && isDriven(hop.mode) ? hop.minutes : 0);

/** A day's least time in the car. The way back to the stay is not shown, but is as long as the way out less the hops since. */
function minutesInTheCar(entries: Entry[]): number {
  let [total, fromStay, isOut] = [0, 0, false];
  for (const { item, phase, back } of entries) {
    if (phase === "end" || item.kind === "stay") continue;
    if (!isOuting(item)) {
      total += fromStay + (isDriven(item.mode) ? minutesOf(item) : 0);
      [fromStay, isOut] = [0, false];
      continue;
    }
    const hop = driven(item.approach);
    total += hop;
    fromStay = back ? driven(back.hop) : fromStay > 0 ? Math.max(0, fromStay - hop) : isOut ? 0 : hop;
    isOut = true;
  }
  return total + fromStay;
}

/** The written days whose hops take them over the traveller's limit on driving. The checker counts only journeys and day trips. */
export function slipsInDriving({ brief, trip }: State, { days = [] }: Given): string[] {
  const hours = brief?.drivingHours;
  if (!trip || !hours) return [];
  return agendaOf(trip).flatMap(({ date, entries }) => {
    const minutes = minutesInTheCar(entries);
    return minutes > hours * 60 && days.some((day) => day.date === date && day.entries?.length)
      ? `${date} has ${formatDuration(minutes)} in the car with its hops, over their limit of ${hours} h. Cut some, or tell them.`
      : [];
  });
}
