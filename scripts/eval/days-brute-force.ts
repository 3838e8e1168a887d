/** Tries every order of a day. It shares the travel model and the day's limits with the scheduler, and none of its timing or search. */
import type { Frame } from "@/lib/trip/day/frame";
import { type HopEnd, spotOf, travelMinutes } from "@/lib/trip/day/hop";
import { clockMinutes, localMinutes, minutesBetween } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";

type Call = { at?: HopEnd; start: number; end: number };

const hop = (frame: Frame, from: HopEnd, to: HopEnd) => travelMinutes(from, to, frame.ride);

function roundTrip(frame: Frame, calls: Call[]): number {
  const { base } = frame;
  const spots = [...calls, ...frame.blocks].sort((a, b) => a.start - b.start).flatMap(({ at }) => at ?? []);
  return [...spots, base].reduce((sum, to, index) => sum + hop(frame, spots[index - 1] ?? base, to), 0);
}

/** The minutes of travel in a day as it was planned, from the stay and back. */
export const travelOf = (frame: Frame, items: Item[]) =>
  roundTrip(
    frame,
    items.map((item) => ({ at: spotOf(item), start: localMinutes(item.start), end: localMinutes(item.end) })),
  );

function* orders<Thing>(things: Thing[]): Generator<Thing[]> {
  if (things.length === 0) yield [];
  for (const [index, first] of things.entries()) {
    for (const rest of orders(things.toSpliced(index, 1))) yield [first, ...rest];
  }
}

/** Infinity where no order keeps the day's limits. */
export function leastTravel(frame: Frame, items: Item[]): number {
  const { base } = frame;
  const stops = items.map((item) => ({
    at: spotOf(item) ?? base,
    minutes: minutesBetween(item.start, item.end),
    setsOut: item.early ? frame.dawn : frame.from,
    from: clockMinutes(item.suits?.from ?? "00:00"),
    until: clockMinutes(item.suits?.until ?? "23:59"),
  }));
  let least = Infinity;
  for (const order of orders(stops)) {
    const calls: Call[] = [];
    let [at, free]: [HopEnd, number] = [base, 0];
    const pauses = [...frame.blocks];
    const keepsLimits = order.every((stop) => {
      free = Math.max(free, stop.setsOut);
      const earliest = () => Math.ceil(Math.max(stop.from, free + hop(frame, at, stop.at)) / 5) * 5;
      for (let pause = pauses[0]; pause; pause = pauses[0]) {
        if (earliest() + stop.minutes + hop(frame, stop.at, pause.at ?? stop.at) <= pause.start) break;
        [at, free] = [pause.at ?? at, Math.max(free, pause.end)];
        pauses.shift();
      }
      const start = earliest();
      [at, free] = [stop.at, start + stop.minutes];
      calls.push({ at, start, end: free });
      return free <= stop.until;
    });
    if (keepsLimits && free + hop(frame, at, base) <= frame.until)
      least = Math.min(least, roundTrip(frame, calls));
  }
  // A day may set out ahead of its usual hour for a must-see that would not fit otherwise.
  const mayBend = least === Infinity && frame.earliest < frame.from && items.some(({ wish }) => wish);
  return mayBend ? leastTravel({ ...frame, from: frame.earliest }, items) : least;
}
