/** The rides between a stop and its airport. */
import { findAirport } from "@/lib/atlas/airports";
import { type LegAdvice, LEAST_AIRPORT_MINUTES } from "@/lib/trip/advice";
import { clockMinutes, localMinutes } from "@/lib/trip/basics/time";
import { clockSchema, type Place } from "@/lib/trip/basics/values";
import type { Brief } from "@/lib/trip/brief";
import { corrected } from "./advised-way";
import { asTheyGetAround } from "./getting-around";
import type { RouteHop } from "./hops";
import type { Step } from "./ways/way";

/** The hop with the rides that the party takes to and from its ticket, and with a model's corrections to them. */
export function withRides(hop: RouteHop, brief: Brief, ends: { from?: Place; to?: Place }): RouteHop {
  const [ticket] = hop.booked;
  const way = hop.way && ticket ? asTheyGetAround(hop.way, brief, ends) : hop.way;
  if (way?.main.mode !== "plane") return { ...hop, way };
  const [leftFrom, landedAt] = [way.main.from, way.main.to].map(({ iata }) => findAirport(iata ?? "")?.name);
  const between = (from?: string, to?: string) =>
    brief.advice?.legs?.find((leg) => leg.from === from && leg.to === to);
  const there = between(hop.from?.name, leftFrom);
  const before = advisedRide(way.before, there);
  const onward = between(landedAt, hop.to?.name);
  const after = advisedRide(way.after, onward);

  const leaves = clockSchema.safeParse(there?.leaves).data;
  const atAirport =
    ticket && leaves && hop.margin?.boarding === undefined
      ? before.reduce(
          (left, { minutes }) => left - minutes,
          localMinutes(ticket.start) - clockMinutes(leaves),
        )
      : 0;
  const [lands, setsOff] = [hop.booked.at(-1)?.end, clockSchema.safeParse(onward?.leaves).data];
  const alighting =
    lands && setsOff && hop.margin?.alighting === undefined ? clockMinutes(setsOff) - localMinutes(lands) : 0;
  const main = {
    ...way.main,
    ...(atAirport >= LEAST_AIRPORT_MINUTES.boarding && { boarding: atAirport }),
    ...(alighting >= LEAST_AIRPORT_MINUTES.alighting && { alighting }),
  };
  return { ...hop, way: { ...way, before, main, after } };
}

function advisedRide(steps: Step[], leg: LegAdvice | undefined): Step[] {
  const [first, last] = [steps[0], steps.at(-1)];
  if (!leg || !first || !last) return steps;
  const minutes = steps.reduce((sum, step) => sum + step.minutes, 0);
  const mode = leg.by ?? first.mode;
  return [corrected({ mode, from: first.from, to: last.to, minutes, boarding: 0, alighting: 0 }, leg)];
}
