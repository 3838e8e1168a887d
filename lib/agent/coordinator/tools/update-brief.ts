import { z } from "zod";
import { applying, finishInTurns, type Steps } from "@/lib/apply/apply";
import { withTrip } from "@/lib/apply/first-plan";
import { languageSchema } from "@/lib/trip/advice";
import { bookingsWith } from "@/lib/trip/brief-edits/bookings-with";
import type { BriefChanges } from "@/lib/trip/brief";
import type { State } from "@/lib/trip/state";
import { FIELDS } from "@/lib/trip/wishes/fields";
import type { AgentRun } from "../../agent-run";
import { weighChange } from "../../dialogue/weigh-change";
import { locateNames } from "../../locate-names";
import { defineTool, jsonSchema, type ToolSpec } from "../../tool-calls/tool";
import { unansweredCalls } from "../progress";
import { planningContext, publish } from "../publish";
import { changeResult, replySchema } from "./change-result";
import { isUndated, readBookings } from "./plain-booking";
import { plainBriefSchema, resolvePlainBrief } from "./plain-brief";
import { fromArrival } from "./without-origin";

const schema = plainBriefSchema.extend({
  language: languageSchema.optional().describe("The traveller's, if not English: es, ja, pt-BR"),
  outline: z
    .string()
    .optional()
    .describe(
      "Your design, which all specialists follow: where to sleep, how and when each journey goes with its stops, and each date's theme",
    ),
  propose: z.boolean().optional().describe("A what-if: changes nothing"),
  reply: replySchema,
});

// Fields that can be given in another way are left out, since a schema costs tokens on every request.
const offered = schema
  .omit({
    notes: true,
    lightDays: true,
    freeDays: true,
    wetDays: true,
    dayLimits: true,
    asWritten: true,
    indoorsOnly: true,
    returnBy: true,
    anyOrder: true,
    classicRoute: true,
    window: true,
  })
  .extend({
    // A model is never shown the points of saved places.
    mustSee: z
      .array(schema.shape.mustSee.unwrap().element.omit({ saved: true }))
      .optional()
      .describe(FIELDS.mustSee.description),
  });

const stopsWithoutCalls = z
  .array(schema.shape.stops.unwrap().element.omit({ call: true }))
  .optional()
  .describe(FIELDS.stops.description);

function* drafting(run: AgentRun, changes: BriefChanges): Steps<State> {
  const context = planningContext(run);
  const { state } = yield* applying(run.history.state, [{ op: "update_brief", changes }], context);
  return yield* withTrip(state, context);
}

export const updateBrief = defineTool({
  name: "update_brief",
  description:
    "Record what the traveller wants, and plan or revise the trip. Fields left out stay; a list replaces the old one.",
  // A field under a name of the model's own would be lost, and the model would report it as recorded.
  schema: schema.strict(),
  // No `reply` is offered for a first trip, since the model must see the trip before answering.
  offered: offered.omit({ propose: true, reply: true }),
  async run(
    { propose, language, outline, reply: _reply, bookings: booked = [], ...given },
    run: AgentRun,
    unread,
  ) {
    const { state: before } = run.history;
    const { changes, question, assumed = [] } = resolvePlainBrief(given, before.brief);
    const draft =
      booked.some(isUndated) || (booked.length > 0 && changes.stops)
        ? await finishInTurns(drafting(run, fromArrival(changes, run)))
        : before;
    const { bookings, leftOut } = readBookings(booked, draft);
    if (bookings.length > 0) changes.bookings = bookingsWith(before.brief, bookings);
    if (language) changes.advice = { ...before.brief?.advice, language };
    if (outline && !before.trip)
      changes.advice = { ...(changes.advice ?? before.brief?.advice), isDesigned: true };
    // An origin that was given and not found is asked about.
    if (!given.origin || changes.origin) Object.assign(changes, fromArrival(changes, run));
    const how = { propose: propose && before.trip !== undefined };
    const located = await locateNames(before, [{ op: "update_brief", changes }], planningContext(run), run);
    const { state, tried, result } = await finishInTurns(weighChange(run, before, located, how));
    const planned = await finishInTurns(withTrip(state, planningContext(run)));
    const ask = question ?? planned.question;
    publish(run, { ...planned, question: ask });

    // Where later calls of this step will change the trip again, their results describe it.
    const isLast = unansweredCalls(run).every(({ name }) => name === "update_brief");
    return {
      ...result,
      ready: !ask,
      ask: ask && { question: ask.text, choices: ask.choices },
      assumed: assumed.length > 0 ? assumed : undefined,
      refused: [unread, leftOut, result.refused ?? []].flat().join(" ") || undefined,
      ...(isLast && result.applied && changeResult(before, planned)),
      ...(tried && changeResult(before, tried)),
    };
  },
});

/** `update_brief` as offered once there is a trip: it can propose a change, but not ask for destinations. */
export const reviseBrief: ToolSpec = {
  name: updateBrief.name,
  description: updateBrief.description,
  parameters: jsonSchema(offered.omit({ somewhere: true })),
};

/**
 * `update_brief` as offered just after the first trip is shown. The wishes are recorded by then, so it only corrects
 * the route, the dates or a refused booking.
 */
export const mendFirstBrief = (withBookings: boolean, withCall: boolean): ToolSpec => ({
  name: updateBrief.name,
  description: updateBrief.description,
  parameters: jsonSchema(
    offered
      .pick({
        origin: true,
        stops: true,
        departDate: true,
        returnDate: true,
        departTime: true,
        returnTime: true,
        language: true,
        clear: true,
        ...(withBookings && { bookings: true }),
      })
      .extend(withCall ? {} : { stops: stopsWithoutCalls }),
  ),
});
