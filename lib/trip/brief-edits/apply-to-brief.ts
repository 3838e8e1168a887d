import type { Brief } from "../brief";
import { shiftDates, updateBrief } from "./dates";
import { withinDates } from "./dated-wishes";
import { withImplied } from "./implied";
import { setLength, setNights } from "./nights";
import { changeParty } from "./party";
import { setLeg, setStay } from "./stop-details";
import { addStop, dropStop, moveStop, reorderStops, replaceStop } from "./stops";
import { addWish, book, limitDay, markDay, removeWish, tick, writeNote } from "./wishes";
import { type BriefOperation, isBriefOperation, type Operation } from "../operations";
import type { Trip } from "../trip";

/**
 * The brief after those of the operations that are about it, in order. Nothing is planned.
 * `trip` supplies the dates, nights and order that the scheduler chose where the brief gives none.
 * An operation that makes no sense throws `RefusedEdit`.
 */
export function applyToBrief(brief: Brief | undefined, operations: Operation[], trip?: Trip): Brief {
  const before = brief ?? { stops: [] };
  const after = operations.filter(isBriefOperation).reduce((each, next) => applied(each, next, trip), before);
  // Only now, since a night taken from one stop and given to another shortens the trip in between.
  return after === before ? before : withinDates(before, withImplied(before, after));
}

function applied(brief: Brief, operation: BriefOperation, trip?: Trip): Brief {
  switch (operation.op) {
    case "update_brief":
      return updateBrief(brief, operation);
    case "book":
      return book(brief, operation);
    case "add_stop":
      return addStop(brief, operation, trip);
    case "drop_stop":
      return dropStop(brief, operation, trip);
    case "replace_stop":
      return replaceStop(brief, operation, trip);
    case "reorder_stops":
      return reorderStops(brief, operation, trip);
    case "move_stop":
      return moveStop(brief, operation, trip);
    case "set_nights":
      return setNights(brief, operation, trip);
    case "shift_dates":
      return shiftDates(brief, operation, trip);
    case "set_length":
      return setLength(brief, operation, trip);
    case "change_party":
      return changeParty(brief, operation);
    case "add_wish":
      return addWish(brief, operation);
    case "remove_wish":
      return removeWish(brief, operation);
    case "mark_day":
      return markDay(brief, operation);
    case "limit_day":
      return limitDay(brief, operation);
    case "set_leg":
      return setLeg(brief, operation);
    case "set_stay":
      return setStay(brief, operation);
    case "note":
      return writeNote(brief, operation);
    case "tick":
      return tick(brief, operation, trip);
  }
}
