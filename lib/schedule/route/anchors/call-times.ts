import { type Call, spanOfCall } from "@/lib/trip/wishes/call";
import { clockMinutes, DAY_MINUTES } from "@/lib/trip/basics/time";
import { LEAST_IN_TOWN_MINUTES, type Terminal } from "./terminal";

const HOUR = 60;
/** Ships stay longer where the sights are far off. */
const USUAL_CALL = {
  near: { from: 8 * HOUR, until: 17.5 * HOUR },
  far: { from: 7 * HOUR, until: 18.5 * HOUR },
};
const FAR_MINUTES = 75;
const WAKING = { from: 7.5 * HOUR, until: 23 * HOUR };
/**
 * Town is worth a visit only if the party is free by `arriveBy` and until `stayUntil`. Otherwise the sights are shut.
 */
const WORTH_GOING = { arriveBy: 21 * HOUR, stayUntil: 10 * HOUR };
const WORTH_A_BED_MINUTES = 10 * HOUR;

type Span = { from: number; until: number };

/** In minutes after the midnight before arriving. `town` is absent where there is no time to go there. */
export type CallTimes = Span & { town?: Span; isOvernight?: boolean; isAtNight?: boolean };

const lengthOf = ({ from, until }: Span) => until - from;

/** The time in town ends sooner where the traveller wants more of a margin, and never later. */
export function timesOfCall(call: Call, terminal: Terminal): CallTimes {
  const times = mostTimeAt(call, terminal);
  const { town } = times;
  if (!town || !call.headsBack) return times;
  const sooner = (town.until - clockMinutes(call.headsBack) + DAY_MINUTES) % DAY_MINUTES;
  return sooner < lengthOf(town) ? { ...times, town: { ...town, until: town.until - sooner } } : times;
}

function mostTimeAt(call: Call, { out, back, ride, rideBack = ride }: Terminal): CallTimes {
  const usual = USUAL_CALL[ride.minutes >= FAR_MINUTES ? "far" : "near"];
  const given = spanOfCall(call);
  const from = given.from ?? Math.min(usual.from, given.until ?? Infinity);
  const until =
    given.until ??
    (call.hours ? from + Math.round(call.hours * HOUR) : Math.max(usual.until, from + 6 * HOUR));
  const free = {
    from: Math.ceil((from + out + ride.minutes) / 5) * 5,
    until: Math.floor((until - back - rideBack.minutes) / 5) * 5,
  };
  if (lengthOf(free) < LEAST_IN_TOWN_MINUTES) return { from, until };

  const midnights = [0, DAY_MINUTES, 2 * DAY_MINUTES];
  const isOvernight = midnights.some(
    (midnight) => free.from <= midnight + 2 * HOUR && free.until >= midnight + 5 * HOUR,
  );
  // Only an overnight layover needs a bed in town: cruise passengers sleep on board.
  if (call.by === "plane" && isOvernight && lengthOf(free) >= WORTH_A_BED_MINUTES)
    return { from, until, town: free, isOvernight };

  const [town] = midnights
    .filter(
      (midnight) =>
        free.from <= midnight + WORTH_GOING.arriveBy && free.until >= midnight + WORTH_GOING.stayUntil,
    )
    .map((midnight) => ({
      from: Math.max(free.from, midnight + WAKING.from),
      until: Math.min(free.until, midnight + WAKING.until),
    }))
    .filter((span) => lengthOf(span) >= LEAST_IN_TOWN_MINUTES)
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  return town ? { from, until, town } : { from, until, isAtNight: true };
}
