import { z } from "zod";
import type { Brief, Stop } from "../brief";
import { changeBrief } from "./change-brief";
import { askedNights, nightsOf, statedNightsOf, stopNightsOf } from "../wishes/trip-length";
import { LIMITS } from "../limits";
import { RefusedEdit } from "../edits/refused-edit";
import { addDays, daysBetween } from "../basics/time";
import type { Trip } from "../trip";
import { count } from "../wording/words";
import { nightsAt, plannedDates } from "./as-planned";
import { changeStop, findStop } from "./find-stop";
import { nightsSchema } from "../basics/values";
import { endSchema, stopSchema } from "./shared-fields";

const bySchema = z
  .int()
  .min(-LIMITS.days)
  .max(LIMITS.days)
  .optional()
  .describe("Nights more; negative for fewer");

type End = "start" | "end";

/** The trip's nights, as stated or else as planned. */
export function lengthOf(brief: Brief, trip?: Trip): number | undefined {
  const planned = plannedDates(trip);
  return nightsOf(brief) ?? (planned && daysBetween(planned.from, planned.to));
}

/** Moves one end of the trip, in whichever way its length was given. The stops are left to the caller. */
export function stretched(brief: Brief, by: number, at: End = "end"): Brief {
  const { departDate, returnDate, nights } = brief;
  const longer = (statedNightsOf(brief) ?? Math.max(0, -by)) + by;
  if (longer < 0) throw new RefusedEdit("That would make the trip end before it starts.");
  if (longer >= LIMITS.days)
    throw new RefusedEdit(`A trip can last ${LIMITS.days} days at most, and that would be ${longer + 1}.`);
  return changeBrief(brief, {
    ...(at === "start"
      ? { departDate: departDate && addDays(departDate, -by) }
      : { returnDate: returnDate && addDays(returnDate, by) }),
    nights: nights === undefined ? undefined : longer,
  });
}

/**
 * Hands out nights among the stops that have a number of their own, or takes them back.
 * `first` gains them all, and loses them down to one night; after that the longest stays lose first.
 */
export function shareOut(brief: Brief, by: number, among: Stop[], first?: Stop): Brief {
  const nights = new Map(among.flatMap((stop) => (stop.nights === undefined ? [] : [[stop, stop.nights]])));
  const nightsAt = (stop?: Stop) => (stop && nights.get(stop)) ?? 0;
  if (by > 0 && first && nights.has(first)) nights.set(first, nightsAt(first) + by);
  for (let owed = -by; owed > 0; owed--) {
    const giver = nightsAt(first) > 1 ? first : among.toSorted((a, b) => nightsAt(b) - nightsAt(a))[0];
    // With nothing left to give, the nights do not add up, and the traveller is asked.
    if (!giver || nightsAt(giver) <= (brief.stops.length > 1 ? 1 : 0)) break;
    nights.set(giver, nightsAt(giver) - 1);
  }
  const stops = brief.stops.map((stop) => (nights.has(stop) ? { ...stop, nights: nightsAt(stop) } : stop));
  return { ...brief, stops };
}

/** The nights that the stops ask for beyond the trip's length. One with no number needs a night. */
export const excessOf = ({ stops }: Brief, nights: number) =>
  askedNights(stops) + stops.filter((stop) => stop.nights === undefined).length - nights;

const setLengthSchema = z
  .object({
    op: z.literal("set_length"),
    nights: nightsSchema.optional().describe("The whole trip's nights: 5 days are 4 nights"),
    by: bySchema,
    at: endSchema,
  })
  .describe("Make the whole trip longer or shorter. Give `nights` or `by`");

export function setLength(
  brief: Brief,
  { nights, by, at }: Omit<z.infer<typeof setLengthSchema>, "op">,
  trip?: Trip,
): Brief {
  if ((nights ?? by) === undefined) throw new RefusedEdit("Say how many nights, or how many more or fewer.");
  const was = lengthOf(brief, trip);
  if (was === undefined) {
    if (nights === undefined) throw new RefusedEdit("The trip has no length to change yet.");
    return { ...brief, nights };
  }
  const change = nights === undefined ? (by ?? 0) : nights - was;
  const resized = stretched(nightsOf(brief) === undefined ? { ...brief, nights: was } : brief, change, at);
  const { stops } = resized;
  const owed = stopNightsOf(brief) === undefined ? Math.min(0, -excessOf(resized, was + change)) : change;
  return shareOut(resized, owed, stops, stops.at(at === "start" ? 0 : -1));
}

const setNightsSchema = z
  .object({
    op: z.literal("set_nights"),
    stop: stopSchema,
    nights: nightsSchema.optional().describe("Nights there in all"),
    by: bySchema,
    length: z
      .enum(["change", "keep"])
      .optional()
      .describe(
        "`change`: the trip's length follows. `keep`: other stops make up for it. Absent, `by` changes it and `nights` does not",
      ),
    at: endSchema,
  })
  .describe("Stay longer or shorter at one stop. Give `nights` or `by`");

function setNights(brief: Brief, operation: z.infer<typeof setNightsSchema>, trip?: Trip): Brief {
  const { by, at } = operation;
  const stop = findStop(brief, operation.stop);
  if (brief.stops.length === 1) return setLength(brief, operation, trip);
  if ((operation.nights ?? by) === undefined)
    throw new RefusedEdit(`Say how many nights in ${stop.place.name}, or how many more or fewer.`);
  const was = nightsAt(brief, stop, trip);
  const length = operation.length ?? (operation.nights === undefined ? "change" : undefined);
  if (was === undefined && operation.nights === undefined)
    return length === "change" ? setLength(brief, { by, at }, trip) : brief;

  const nights = operation.nights ?? (was ?? 0) + (by ?? 0);
  if (nights < 0) throw new RefusedEdit(`${stop.place.name} has only ${count(was ?? 0, "night")}.`);
  const change = nights - (was ?? (length === "change" ? 0 : nights));
  const addedNights =
    stop.addedNights && Math.min(nights, Math.max(0, stop.addedNights + (length === "change" ? change : 0)));
  const changed = changeStop(brief, stop, { nights, addedNights: addedNights || undefined });
  if (length === "change") return stretched(changed, change, at);
  return length === "keep" ? madeUpFor(changed, brief.stops.indexOf(stop), change) : changed;
}

/** The other stops make up for the nights that the one at `index` gained or lost. */
export function madeUpFor(brief: Brief, index: number, gained: number): Brief {
  const others = brief.stops.filter((_, at) => at !== index);
  const total = statedNightsOf(brief);
  if (others.some(({ nights }) => nights === undefined))
    return total === undefined ? brief : shareOut(brief, Math.min(0, -excessOf(brief, total)), others);
  return shareOut(brief, -gained, others, gained < 0 ? others[Math.max(0, index - 1)] : undefined);
}

export const NIGHT_OPERATIONS = [
  { schema: setLengthSchema, apply: setLength },
  { schema: setNightsSchema, apply: setNights },
] as const;
