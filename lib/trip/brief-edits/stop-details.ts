import { z } from "zod";
import type { Brief } from "../brief";
import { changeBrief } from "./change-brief";
import { distanceKm } from "../basics/geo";
import { RefusedEdit } from "../edits/refused-edit";
import { withoutBlanks } from "../basics/without-blanks";
import { changeStop, findStop } from "./find-stop";
import { nameSchema, pointSchema, travelModeSchema } from "../basics/values";
import { addressSchema } from "../basics/address";
import { stopSchema } from "./shared-fields";

/** A hotel further out than this is a stop of its own. */
export const FARTHEST_STAY_KM = 60;

const setLegSchema = z
  .object({
    op: z.literal("set_leg"),
    to: stopSchema.optional().describe("The stop that the leg reaches. Absent, the way home"),
    way: travelModeSchema.nullable().describe("Null leaves it to the scheduler"),
  })
  .describe("Say how one leg is travelled");

function setLeg(brief: Brief, { to, way }: z.infer<typeof setLegSchema>): Brief {
  if (to !== undefined) return changeStop(brief, findStop(brief, to), { arriveBy: way ?? undefined });
  if (way && brief.oneWay) throw new RefusedEdit("The trip is one way, so it has no journey home.");
  return changeBrief(brief, { returnBy: way });
}

const setStaySchema = z
  .object({
    op: z.literal("set_stay"),
    stop: stopSchema.optional().describe("The stop. Absent, the only one, or the one nearest to `place`"),
    name: nameSchema.nullable().describe("A hotel or a district. Null leaves it to the scheduler"),
    place: pointSchema.optional().describe("Where it is. Absent, it is looked up by its name"),
    address: addressSchema.optional().describe("If the traveller gave it"),
  })
  .describe("Say where to stay, without a booking");

function setStay(brief: Brief, { stop: named, name, place, address }: z.infer<typeof setStaySchema>): Brief {
  const [nearest] = place
    ? brief.stops.toSorted((a, b) => distanceKm(a.place, place) - distanceKm(b.place, place))
    : brief.stops.filter(() => brief.stops.length === 1);
  const stop = named === undefined ? nearest : findStop(brief, named);
  if (!stop) throw new RefusedEdit("Say which stop the stay is at.");
  const km = place ? Math.round(distanceKm(stop.place, place)) : 0;
  if (km > FARTHEST_STAY_KM)
    throw new RefusedEdit(`${name} is too far from ${stop.place.name} to stay at. Add it as a stop instead.`);
  return changeStop(brief, stop, {
    stay: name === null ? undefined : withoutBlanks({ name, place, address }),
  });
}

export const STOP_DETAIL_OPERATIONS = [
  { schema: setLegSchema, apply: setLeg },
  { schema: setStaySchema, apply: setStay },
] as const;
