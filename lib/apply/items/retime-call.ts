import { timesOfCall } from "@/lib/schedule/route/anchors/call-times";
import { takenBy, terminalOf } from "@/lib/schedule/route/anchors/terminal";
import {
  addMinutes,
  DAY_MINUTES,
  formatClock,
  localClock,
  localDate,
  clockMinutes,
} from "@/lib/trip/basics/time";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { Change } from "@/lib/trip/operations";
import { type Call, datesOfCalls, isCalling, withTimes, callSchema } from "@/lib/trip/wishes/call";
import type { Plan } from "../plan";

const IS_WAY_OUT = /^call:.*:(out|wait)$/;
const IS_RIDE_IN = /^leg:(plane|ship):/;
const IS_RIDE_BACK = /^leg:.*:(plane|ship)$/;

/** The landing and the two rides follow from a call, so a new time for any changes the call. Undefined for any other edit. */
export function retimeCall({ brief, trip }: Plan, operation: Change): Plan | undefined {
  if (!isCalling(brief) || (operation.op !== "retime" && operation.op !== "delay")) return undefined;
  const item = trip.items.find(({ id }) => id === operation.itemId);
  if (!item || ![IS_WAY_OUT, IS_RIDE_IN, IS_RIDE_BACK].some((kind) => kind.test(item.id))) return undefined;
  const dates = datesOfCalls(brief);
  const date = dates
    .flatMap((each) => (each && each <= localDate(item.start) ? each : []))
    .sort()
    .at(-1);
  const stop = brief.stops[dates.indexOf(date)];
  if (!stop?.call) return undefined;
  const start =
    operation.op === "retime" ? operation.start : localClock(addMinutes(item.start, operation.minutes));
  const withCall = (call: Call): Plan => ({
    brief: { ...brief, stops: brief.stops.map((each) => (each === stop ? { ...each, call } : each)) },
    trip,
  });
  if (IS_WAY_OUT.test(item.id)) return withCall(withTimes(stop.call, { arrives: start }));
  if (IS_RIDE_IN.test(item.id)) {
    const { from } = timesOfCall(stop.call, terminalOf(stop.place, stop.call));
    const exitMinutes = (clockMinutes(start) - from + DAY_MINUTES) % DAY_MINUTES;
    if (!callSchema.shape.exitMinutes.safeParse(exitMinutes).success)
      throw new RefusedEdit(
        `The ride into ${stop.place.name} can leave from 10 minutes to 6 hours after you arrive at ${formatClock(from)}.`,
      );
    return withCall({ ...stop.call, exitMinutes });
  }

  const { headsBack: _earlier, ...call } = stop.call;
  const terminal = takenBy(terminalOf(stop.place, call), stop.place, brief);
  const [latest, asked] = [call, { ...call, headsBack: start }].map((each) =>
    formatClock((timesOfCall(each, terminal).town?.until ?? 0) % DAY_MINUTES),
  );
  if (asked !== start)
    throw new RefusedEdit(
      `The ride back can leave once you are in ${stop.place.name}, and by ${latest} at the latest to be in time for the ${call.by === "ship" ? "ship" : "flight"}.`,
    );
  return withCall(asked === latest ? call : { ...call, headsBack: start });
}
