import { applyToBrief } from "@/lib/trip/brief-edits/apply-to-brief";
import { recheck } from "@/lib/trip/checks/check";
import { editTrip } from "@/lib/trip/edits/edit";
import { type EditOperation, isOperation } from "@/lib/trip/group/edit-operations";
import { isItemOperation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import { formatDate } from "@/lib/trip/basics/time";

function inWords(operation: EditOperation, { trip }: State): string | undefined {
  const named = "itemId" in operation && trip?.items.find(({ id }) => id === operation.itemId);
  const title = named ? named.title : "the trip";
  switch (operation.op) {
    case "tick": {
      const line = trip?.toBook?.find(({ id }) => id === operation.id)?.title ?? "a booking";
      return operation.done ? `Tick off ${line}` : `Untick ${line}`;
    }
    case "add":
      return `Add ${operation.title}${operation.date ? ` on ${formatDate(operation.date)}` : ""}`;
    case "remove":
      return `Remove ${title}`;
    case "move":
      return `Move ${title} to ${formatDate(operation.date)}`;
    case "retime":
      return `Start ${title} at ${operation.start}`;
    case "pin":
      return `${operation.pinned ? "Pin" : "Unpin"} ${title}`;
    case "swap_days":
      return `Swap ${formatDate(operation.first)} and ${formatDate(operation.second)}`;
    case "note":
      return `Note on ${title}: ${operation.text || "none"}`;
    case "book":
      return `Save the booking ${operation.booking.title}${operation.booking.reference ? ` (ref. ${operation.booking.reference})` : ""}`;
    case "set_expense":
      return `Record ${operation.paid.amount} ${operation.paid.currency} for ${operation.what}`;
    case "drop_expense":
      return "Take out an expense";
    case "vote":
      return `Vote on ${operation.sight ?? "the proposal"}`;
    default:
      return undefined;
  }
}

/** An edit in words, if it is small enough to wait for a connection. One that plans the trip anew is not. */
export function describeSmallEdit(operations: EditOperation[], state: State): string | undefined {
  const words = operations.map((operation) => inWords(operation, state));
  return words.every(Boolean) ? words.join(" · ") : undefined;
}

function applied(state: State, operation: EditOperation): State {
  const { brief, trip } = state;
  if (!brief || !trip || !isOperation(operation)) return state;
  try {
    if (isItemOperation(operation))
      return { ...state, trip: recheck(brief, editTrip(brief, trip, operation)) };
    if (operation.op === "tick" || operation.op === "note")
      return { ...state, brief: applyToBrief(brief, [operation], trip) };
  } catch (error) {
    // The edit is just not previewed: the server also has the guide, and may still accept it.
    if (!(error instanceof RefusedEdit)) throw error;
  }
  return state;
}

/** The state with as much of the waiting edits as the page can work out alone. */
export function withWaiting(state: State, operations: EditOperation[]): State {
  if (operations.length === 0 || !state.trip) return state;
  // Drops the last stored edit's list of changes, which does not describe the waiting edits.
  const { changes: _, ...trip } = state.trip;
  return operations.reduce(applied, {
    ...state,
    trip: { ...trip, notices: { ...trip.notices, changes: undefined } },
  });
}
