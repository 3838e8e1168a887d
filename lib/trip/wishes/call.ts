import { z } from "zod";
import { addDays, clockMinutes, DAY_MINUTES, formatClock } from "../basics/time";
import { clockSchema, nameSchema } from "../basics/values";

export const LONGEST_CALL_HOURS = 48;

/** Some hours at a stop, between two flights or off a ship. */
export const callSchema = z.object({
  by: z.enum(["plane", "ship"]),
  arrives: clockSchema.optional().describe("Lands or docks"),
  leaves: clockSchema.optional().describe("Onward flight, or all aboard"),
  hours: z.number().positive().max(LONGEST_CALL_HOURS).optional().describe("Its length"),
  exitMinutes: z.int().min(10).max(360).optional().describe("For passport control and bags"),
  headsBack: clockSchema.optional().describe("Leaves town sooner than it must"),
  port: nameSchema.optional().describe("Where the ship docks"),
  bags: z.boolean().optional().describe("Bags must be collected"),
  domestic: z.boolean().optional().describe("No passport control"),
});

export type Call = z.infer<typeof callSchema>;

type Calling = { stops?: { call?: Call; arriveDate?: string }[]; departDate?: string };

/** The trip is nothing but layovers or days in port, and so has no journey from home and no hotel. */
export const isCalling = ({ stops = [] }: Calling) => stops.length > 0 && stops.every(({ call }) => call);

/** A stop with no date of its own is called at on the day after the one before. */
export function datesOfCalls({ stops = [], departDate }: Calling): (string | undefined)[] {
  const dates: (string | undefined)[] = [];
  for (const { arriveDate } of stops) {
    const last = dates.at(-1);
    dates.push(dates.length === 0 ? (departDate ?? arriveDate) : (arriveDate ?? (last && addDays(last, 1))));
  }
  return dates;
}

/** In minutes after the midnight before arriving, as far as two of its start, end and length tell. */
export function spanOfCall({ arrives, leaves, hours }: Call): { from?: number; until?: number } {
  const length = hours && Math.round(hours * 60);
  const end = leaves === undefined ? undefined : clockMinutes(leaves);
  const counted = end !== undefined && length ? (end - length + 2 * DAY_MINUTES) % DAY_MINUTES : undefined;
  const from = arrives === undefined ? counted : clockMinutes(arrives);
  if (from === undefined || end === undefined)
    return { from, until: from !== undefined && length ? from + length : end };
  // The length is a round figure, so it only tells on which day the end falls.
  const days = Math.max(end > from ? 0 : 1, Math.round((from + (length ?? 0) - end) / DAY_MINUTES));
  return { from, until: end + days * DAY_MINUTES };
}

/** The call with a new time at one end or both. The other end stays where it was, though only the length gave it. */
export function withTimes(call: Call, times: Pick<Call, "arrives" | "leaves">): Call {
  const { from, until } = spanOfCall(call);
  if (from === undefined || until === undefined || !(times.arrives ?? times.leaves))
    return { ...call, ...times };
  const { hours: _length, ...rest } = call;
  const moved = { ...rest, arrives: formatClock(from), leaves: formatClock(until % DAY_MINUTES), ...times };
  if (until - from < DAY_MINUTES) return moved;
  // Clock times alone cannot express a call of a day or more, so `hours` is stored too.
  const span = spanOfCall({ ...moved, hours: (until - from) / 60 });
  return {
    ...moved,
    hours: Math.min(LONGEST_CALL_HOURS, ((span.until ?? until) - (span.from ?? from)) / 60),
  };
}
