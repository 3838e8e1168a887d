import { z } from "zod";
import type { Brief, Stop } from "../brief";
import { changeBrief } from "./change-brief";
import { placeKey } from "../basics/geo";
import { statedNightsOf, stopNightsOf } from "../wishes/trip-length";
import { LIMITS } from "../limits";
import { RefusedEdit } from "../edits/refused-edit";
import type { Trip } from "../trip";
import { inPlannedOrder, nightsAt } from "./as-planned";
import { withoutBlanks } from "../basics/without-blanks";
import { changeStop, findStop } from "./find-stop";
import { madeUpFor, shareOut, stretched } from "./nights";
import { nightsSchema, placeSchema } from "../basics/values";
import { endSchema, stopSchema } from "./shared-fields";

const newStopSchema = placeSchema.describe("The new stop");
const POSITION = {
  position: z.int().min(0).optional().describe("Its position among the stops, from 0. Absent, last"),
  before: stopSchema.optional().describe("The stop that it comes just before"),
  after: stopSchema.optional().describe("The stop that it comes just after"),
};

/** For a new stop that needs a number of nights and was given none. */
const USUAL_NIGHTS = 2;

type Position = Pick<z.infer<typeof moveStopSchema>, "position" | "before" | "after">;

/** Puts a stop in its position, whether it is new or was elsewhere in the order. */
function placed(brief: Brief, stop: Stop, { position, before, after }: Position, trip?: Trip): Brief {
  const named = before ?? after;
  const anchor = named === undefined ? undefined : findStop(brief, named);
  if (anchor === stop) throw new RefusedEdit(`${stop.place.name} cannot come before or after itself.`);
  const isAnywhere = !anchor && position === undefined && !brief.stops.includes(stop);
  const ordered = isAnywhere ? brief : inPlannedOrder(brief, trip);
  const others = ordered.stops.filter((other) => other !== stop);
  const at = anchor ? others.indexOf(anchor) + Number(before === undefined) : (position ?? others.length);
  return { ...ordered, stops: others.toSpliced(at, 0, stop) };
}

const addStopSchema = z
  .object({
    op: z.literal("add_stop"),
    place: newStopSchema,
    nights: nightsSchema.optional().describe("Nights there. Absent, a fair share, or 2 if the trip grows"),
    ...POSITION,
    length: z
      .enum(["change", "keep"])
      .optional()
      .describe(
        "`change`: the trip grows by these nights. `keep`: other stops give them up. Absent, stated dates and nights all stand",
      ),
    at: endSchema,
  })
  .describe("Add a place to sleep at");

function addStop(brief: Brief, operation: z.infer<typeof addStopSchema>, trip?: Trip): Brief {
  const { place, length, at } = operation;
  if (brief.stops.length >= LIMITS.stops)
    throw new RefusedEdit(`A trip can have ${LIMITS.stops} stops at most.`);
  const total = statedNightsOf(brief);
  const [only] = brief.stops;
  // A lone stop that held all the trip's nights loses its number, so that they are shared with the new stop.
  const base =
    only && brief.stops.length === 1 && length !== "change" && total !== undefined && only.nights === total
      ? changeStop(brief, only, { nights: undefined })
      : brief;
  const needsNumber = length === "change" || stopNightsOf(base) !== undefined;
  const nights = operation.nights ?? (needsNumber ? USUAL_NIGHTS : undefined);
  const grows = length === "change" || (total === undefined && length !== "keep");
  const stop = withoutBlanks({ place, nights, addedNights: (grows && nights) || undefined });
  const added = changeBrief(placed(base, stop, operation, trip), { somewhere: null });

  const index = added.stops.indexOf(stop);
  const neighbours = [added.stops[index - 1], added.stops[index + 1]];
  if (neighbours.some((other) => other && placeKey(other.place) === placeKey(place)))
    throw new RefusedEdit(`${place.name} is a stop already.`);
  if (length === "keep") return madeUpFor(added, index, nights ?? 0);
  return length === "change" ? stretched(added, nights ?? 0, at) : added;
}

const dropStopSchema = z
  .object({
    op: z.literal("drop_stop"),
    stop: stopSchema,
    length: z
      .enum(["change", "keep"])
      .optional()
      .describe(
        "`change`: the trip loses all its nights. `keep`: other stops get them. Absent, it loses those that were added for it",
      ),
  })
  .describe("Leave a stop out");

function dropStop(brief: Brief, operation: z.infer<typeof dropStopSchema>, trip?: Trip): Brief {
  const stop = findStop(brief, operation.stop);
  const index = brief.stops.indexOf(stop);
  const nights = nightsAt(brief, stop, trip) ?? 0;
  const left = { ...brief, stops: brief.stops.toSpliced(index, 1) };
  if (left.stops.length === 0) return left;
  // If the trip's length was just the sum of its stops, the dropped stop's nights go with it.
  const isSummed = statedNightsOf(brief) === undefined && operation.length !== "keep";
  const lost = { change: nights, keep: 0, added: Math.min(nights, stop.addedNights ?? 0) }[
    operation.length ?? "added"
  ];
  if (isSummed) return left;
  const spare = stopNightsOf(left) === undefined ? 0 : nights - lost;
  return stretched(shareOut(left, spare, left.stops, left.stops[Math.max(0, index - 1)]), -lost);
}

const replaceStopSchema = z
  .object({ op: z.literal("replace_stop"), stop: stopSchema, place: newStopSchema })
  .describe("Go somewhere else instead, for the same nights");

function replaceStop(brief: Brief, operation: z.infer<typeof replaceStopSchema>, trip?: Trip): Brief {
  const stop = findStop(brief, operation.stop);
  const { place } = operation;
  if (placeKey(place) === placeKey(stop.place)) return changeStop(brief, stop, { place });
  const nights = brief.stops.length > 1 ? nightsAt(brief, stop, trip) : stop.nights;
  const isPinned = stop.nights !== undefined || statedNightsOf(brief) === undefined;
  return changeStop(brief, stop, {
    place,
    nights: isPinned ? nights : undefined,
    stay: undefined,
    arriveBy: undefined,
    presentOn: undefined,
  });
}

/** Clears the arrival date of each stop that has changed position, since that date was for the old order. */
function withoutArrivals(before: Brief, after: Brief): Brief {
  const stops = after.stops.map((stop, index) =>
    before.stops[index] === stop ? stop : withoutBlanks({ ...stop, arriveDate: undefined }),
  );
  return { ...after, stops };
}

const moveStopSchema = z
  .object({ op: z.literal("move_stop"), stop: stopSchema, ...POSITION })
  .describe("Visit one stop earlier or later");

function moveStop(brief: Brief, operation: z.infer<typeof moveStopSchema>, trip?: Trip): Brief {
  return withoutArrivals(brief, placed(brief, findStop(brief, operation.stop), operation, trip));
}

const reorderStopsSchema = z
  .object({
    op: z.literal("reorder_stops"),
    stops: z.array(stopSchema).min(1).max(LIMITS.stops).describe("In their new order; the others stay put"),
  })
  .describe("Visit stops in another order");

function reorderStops(brief: Brief, operation: z.infer<typeof reorderStopsSchema>, trip?: Trip): Brief {
  const named: Stop[] = [];
  for (const name of operation.stops) {
    // A name that is given twice means each visit in turn.
    const unused = brief.stops.filter((stop) => typeof name === "number" || !named.includes(stop));
    const stop = findStop({ stops: unused }, name);
    if (named.includes(stop)) throw new RefusedEdit(`${stop.place.name} is in the new order twice.`);
    named.push(stop);
  }
  const ordered = inPlannedOrder(brief, trip);
  const queue = [...named];
  const stops = ordered.stops.map((stop) => (named.includes(stop) && queue.shift()) || stop);
  return withoutArrivals(brief, { ...ordered, stops });
}

/** A way of getting to a stop was chosen for the journey from the stop before, and lapses when that is another. */
export function withoutStaleWays(before: Brief, after: Brief, trip?: Trip): Brief {
  if (!trip || after.anyOrder) return after;
  const journeysOf = ({ stops }: Brief) =>
    stops.map(({ place }, at) => [stops[at - 1]?.place, place].map((end) => end && placeKey(end)).join());
  const [was, now] = [journeysOf(inPlannedOrder(before, trip)), journeysOf(after)];
  const stops = after.stops.map((stop, at) =>
    stop.arriveBy && !was.includes(now[at] ?? "") ? withoutBlanks({ ...stop, arriveBy: undefined }) : stop,
  );
  return { ...after, stops };
}

export const STOP_OPERATIONS = [
  { schema: addStopSchema, apply: addStop },
  { schema: dropStopSchema, apply: dropStop },
  { schema: replaceStopSchema, apply: replaceStop },
  { schema: moveStopSchema, apply: moveStop },
  { schema: reorderStopsSchema, apply: reorderStops },
] as const;
