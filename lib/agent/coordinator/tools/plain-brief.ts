import { z } from "zod";
import { airportAt } from "@/lib/atlas/find-airports";
import { briefSchema, type Brief, type BriefChanges } from "@/lib/trip/brief";
import { joinerSchema } from "@/lib/trip/wishes/anchors";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { LIMITS } from "@/lib/trip/limits";
import type { Question } from "@/lib/trip/dialogue/question";
import { moneySchema, nameSchema, type Place } from "@/lib/trip/basics/values";
import { stopSchema } from "@/lib/trip/wishes/essentials";
import { FIELDS } from "@/lib/trip/wishes/fields";
import { atSchema } from "../../advice/schemas";
import { ToolError } from "../../tool-calls/tool";
import { locate, plainBookingSchema } from "./plain-booking";
import { readPlace } from "./plain-place";

const placeText = nameSchema.describe("In English, with its state or country");
const plainStopSchema = stopSchema.omit({ addedNights: true }).extend({
  place: placeText,
  at: atSchema.optional().describe("[lat, lon] of where to sleep, for a park, village or small town"),
  nights: stopSchema.shape.nights.describe("Nights there: 4 full days take 5"),
  stay: nameSchema.optional().describe("A hotel or district. If theirs already: a booking, or hosted"),
});

const { amount, currency } = moneySchema.shape;

/** The brief as a model gives it: places as text. */
export const plainBriefSchema = briefSchema
  .omit({ delays: true, ticked: true, votes: true, advice: true })
  .extend({
    origin: placeText.optional().describe("Home, in English"),
    nights: briefSchema.shape.nights.describe(
      "Without returnDate: nights from leaving home, one on a plane included",
    ),
    stops: z.array(plainStopSchema).max(LIMITS.stops).optional().describe(FIELDS.stops.description),
    gateways: z
      .object({ in: nameSchema.optional(), out: nameSchema.optional() })
      .optional()
      .describe(FIELDS.gateways.description),
    budget: z
      .object({ amount: amount.describe("The sum"), currency: currency.describe("Such as EUR") })
      .optional()
      .describe(FIELDS.budget.description),
    joiners: z
      .array(joinerSchema.extend({ from: placeText }))
      .max(LIMITS.joiners)
      .optional()
      .describe(FIELDS.joiners.description),
    bookings: z
      .array(plainBookingSchema)
      .max(50)
      .optional()
      .describe("Already booked by the traveller; added to the earlier ones"),
    clear: z.array(z.string().pipe(briefSchema.keyof())).optional().describe("Names of fields to unset"),
  });

type PlainBrief = Omit<z.infer<typeof plainBriefSchema>, "bookings">;
export type Resolved = { changes: BriefChanges; question?: Question; assumed?: string[] };

/** A place that is unknown or ambiguous is left out, and becomes the question. All else is kept. */
export function resolvePlainBrief(sent: PlainBrief, brief: Brief | undefined): Resolved {
  const given = withoutPlaceholders(sent);
  const { origin, stops, joiners, gateways, clear = [], ...rest } = given;
  const known = [brief?.origin, ...(brief?.stops ?? []).map(({ place }) => place)].filter((place) => !!place);
  const cleared = Object.fromEntries(clear.map((field) => [field, null]));
  const assumed: string[] = [];
  const resolved: Resolved = { changes: { ...supersededFields(given), ...cleared, ...rest }, assumed };

  const find = (text: string, at?: number[]): Place | undefined => {
    const read = readPlace(text, at, known);
    if ("question" in read) {
      resolved.question ??= read.question;
      return undefined;
    }
    if (read.assumed) assumed.push(read.assumed);
    known.push(read.place);
    return read.place;
  };

  const from = origin === undefined ? undefined : find(origin);
  if (from) resolved.changes.origin = from;
  if (joiners?.length)
    resolved.changes.joiners = joiners.flatMap((joiner) => {
      const home = find(joiner.from);
      return home ? { ...joiner, from: home } : [];
    });
  const found = stops?.flatMap(({ at, ...stop }) => {
    const place = find(stop.place, at);
    if (!place) return [];
    const was = brief?.stops.find((other) => other.place === place);
    const stay = stop.stay === undefined || stop.stay === was?.stay?.name ? was?.stay : { name: stop.stay };
    return [withoutBlanks({ ...stop, place, stay, addedNights: was?.addedNights })];
  });
  if (found && (found.length > 0 || stops?.length === 0)) resolved.changes.stops = found;
  if (gateways)
    resolved.changes.gateways = withoutBlanks({
      in: airportCode(gateways.in, known),
      out: airportCode(gateways.out, known),
    });
  return resolved;
}

/** An airport by its code, its name or its town. */
function airportCode(text: string | undefined, stops: Place[]): string | undefined {
  if (!text) return undefined;
  const { point } = locate(text, true, stops);
  const code = point.iata ?? airportAt(point)?.iata;
  if (!code) throw new ToolError(`No airport is known at "${text}". Give its code.`);
  return code;
}

/** Some models fill in every field, with zero or an empty list where the traveller said nothing. */
function withoutPlaceholders(sent: PlainBrief): PlainBrief {
  const { stops, budget, nights, window, departDate, returnDate, somewhere } = sent;
  const isOpen = !!somewhere && Object.values(somewhere).flat().some(Boolean);
  const isStay = (returnDate ?? "") > (departDate ?? "") || !!nights;
  const hasNoNights = isStay && stops?.every((stop) => !stop.nights);
  const fields = {
    ...sent,
    stops:
      stops?.length || isOpen
        ? stops?.map((stop) => (hasNoNights ? { ...stop, nights: undefined } : stop))
        : undefined,
    somewhere: stops?.length ? undefined : somewhere,
    budget: budget?.amount ? budget : undefined,
    nights: returnDate && (departDate || !nights) ? undefined : nights,
    window: departDate ? undefined : window,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** Two ways of saying the same thing cannot both stand, and a model rarely thinks to clear the old one. */
function supersededFields({
  departDate,
  returnDate,
  nights,
  window,
  oneWay,
  stops,
}: PlainBrief): BriefChanges {
  return {
    ...(departDate && { window: null }),
    ...(returnDate && { nights: null, oneWay: null }),
    ...((nights !== undefined || oneWay) && { returnDate: null }),
    ...(window && { departDate: null, returnDate: null }),
    ...(stops?.length && { somewhere: null }),
  };
}
