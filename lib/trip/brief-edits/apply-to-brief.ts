import type { Brief } from "../brief";
import type { Operation } from "../operations";
import type { Trip } from "../trip";
import { BRIEF_OPERATIONS } from "./brief-operations";
import { withinDates } from "./dated-wishes";
import { withImplied } from "./implied";
import { STOP_OPERATIONS, withoutStaleWays } from "./stops";

type Apply = (brief: Brief, operation: Operation, trip?: Trip) => Brief;

/** Each is only ever given an operation of its own name. */
const BY_NAME = new Map<string, Apply>(
  BRIEF_OPERATIONS.map(({ schema, apply }) => [schema.shape.op.value, apply as Apply]),
);
const REROUTING = new Set<string>(STOP_OPERATIONS.map(({ schema }) => schema.shape.op.value));

/**
 * The brief after those of the operations that are about it, in order. Nothing is planned.
 * `trip` supplies the dates, nights and order that the scheduler chose where the brief gives none.
 * An operation that makes no sense throws `RefusedEdit`.
 */
export function applyToBrief(brief: Brief | undefined, operations: Operation[], trip?: Trip): Brief {
  const before = brief ?? { stops: [] };
  const after = operations.reduce((each, next) => {
    const edited = BY_NAME.get(next.op)?.(each, next, trip) ?? each;
    return REROUTING.has(next.op) ? withoutStaleWays(each, edited, trip) : edited;
  }, before);
  // Dated wishes are pruned once, at the end: moving a night between stops shortens the trip between the two steps.
  return after === before ? before : withinDates(before, withImplied(before, after));
}
