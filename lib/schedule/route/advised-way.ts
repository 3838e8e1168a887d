import type { Advice, LegAdvice } from "@/lib/trip/advice";
import { clockMinutes } from "@/lib/trip/basics/time";
import { type PartOfDay, partOfDaySchema } from "@/lib/trip/basics/values";
import { isIn } from "./departure";
import type { RouteHop } from "./hops";
import { chooseWay } from "./ways/choose-way";
import { only, type Step, type Way } from "./ways/way";

const MORNING_DRIVE = 9 * 60;
/** From the door of the stay: a model's time is that of the ride, and leaves out the way to the station or the pier. */
const BOARDING_MINUTES = { train: 40, bus: 40, ferry: 45, car: 0, taxi: 0 };

/** The hop as a model has corrected it. A way or a time of day that the traveller asked for stands. */
export function advisedHop(hop: RouteHop, advice: Advice | undefined): RouteHop {
  const { from, to, asked } = hop;
  const leg = advice?.legs?.find((each) => each.from === from?.name && each.to === to?.name);
  if (!leg || !from || !to || !hop.way) return hop;
  const by = leg.by ?? ((leg.fromAirport ?? leg.toAirport) ? "plane" : undefined);
  const isAsAsked = by === asked || (asked === "car" && by === "taxi");
  if (asked && by && !isAsAsked && (asked === "plane" || by === "plane" || asked === "car")) return hop;

  const [start, end] = [
    leg.fromAirport ? { ...from, airports: [leg.fromAirport] } : from,
    leg.toAirport ? { ...to, airports: [leg.toAirport] } : to,
  ];
  const ours = by === "plane" || by === "train" || by === "car" ? chooseWay(start, end, by).way : hop.way;
  // A model times a journey by land from town to town, changes included, so it replaces all of our steps.
  const road = by === "taxi" || by === "bus" ? chooseWay(start, end, "car").way.main : undefined;
  const minutes = leg.minutes ?? (road?.mode === "car" && ours.main.mode !== by ? road.minutes : undefined);
  const way: Way =
    by && by !== "plane" && minutes
      ? only({ mode: by, from, to, minutes, boarding: BOARDING_MINUTES[by], alighting: 0 })
      : ours;
  if (by && way.main.mode !== by) return hop;
  return {
    ...hop,
    way: { ...way, main: corrected(way.main, leg) },
    rival: undefined,
    ...(hop.part ? within(hop.part, leaving(leg)) : leaving(leg)),
  };
}

const within = (part: PartOfDay, { clock }: Pick<RouteHop, "clock">) =>
  clock !== undefined && isIn(part, clock) ? { clock } : {};

function leaving({ leaves, by }: LegAdvice): Pick<RouteHop, "part" | "clock"> {
  if (!leaves) return {};
  const part = partOfDaySchema.safeParse(leaves).data;
  if (!part) return { clock: clockMinutes(leaves) };
  return part === "morning" && by === "car" ? { part, clock: MORNING_DRIVE } : { part };
}

export function corrected(step: Step, leg: LegAdvice): Step {
  const via = step.mode === "plane" ? undefined : leg.via;
  return {
    ...step,
    minutes: (via ?? []).reduce((sum, { minutes }) => sum + minutes, leg.minutes ?? step.minutes),
    ...(step.mode === "plane" && leg.connections !== undefined && { connections: leg.connections }),
    advice: { ...leg, via },
  };
}
