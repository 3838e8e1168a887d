import { isDeepStrictEqual } from "node:util";
import type { Event } from "@/lib/transcript/transcript";
import type { State } from "@/lib/trip/state";
import { groupAfter } from "./authorship";
import type { ThreadHistory } from "./thread-history";

/**
 * The event that takes the thread to a new state, or nothing where it is the same.
 * A run's first change to an existing trip is marked, so that one undo takes the whole run back.
 */
export function stateEvent(history: ThreadHistory, next: State, undo = false): Event | undefined {
  const current = history.state;
  // Changed fields go through JSON, to match what the log will give back. Unchanged ones keep their identity.
  const stored = <Value>(value: Value): Value =>
    value === undefined ? value : JSON.parse(JSON.stringify(value));
  const fields = (["brief", "trip", "question", "suggestions"] as const).map((field) => {
    const value = next[field] === current[field] ? current[field] : stored(next[field]);
    const isSame = isDeepStrictEqual(value, current[field]);
    return { field, value: isSame ? current[field] : value, isSame };
  });
  const changed = fields.filter(({ isSame }) => !isSame).map(({ field }) => field);
  const changesPlan = changed.includes("trip") || changed.includes("brief");
  const group = groupAfter(history, { next, changesPlan, undo });
  if (changed.length === 0 && group === current.group && !undo) return undefined;

  const snapshot = Object.fromEntries(
    [...fields, { field: "group", value: stored(group) }].flatMap(({ field, value }) =>
      value === undefined ? [] : [[field, value]],
    ),
  );
  const hadTrip = history.transcript.live?.edit ? current.trip : history.stateLastSeen.trip;
  const undoable = hadTrip && !history.hasChanged && changesPlan;
  const metadata = undo ? { undo } : undoable && { undoable: true };
  return { type: "STATE_SNAPSHOT", snapshot, ...(metadata && { metadata }) };
}
