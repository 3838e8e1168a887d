import { z } from "zod";
import { lineSchema } from "./advice";
import { BRIEF_OPERATIONS } from "./brief-edits/brief-operations";
import { INTERESTS } from "./wishes/interests";
import { LIMITS } from "./limits";
import { clockSchema, dateSchema, moneySchema, nameSchema, pointSchema } from "./basics/values";
import { addressSchema } from "./basics/address";
import { planDaysSchema } from "./written/plan-schema";
import { stepFreeSchema } from "./facts/sight";

const itemId = z.string().max(300).describe("The id of an item of the trip");
const again = z
  .boolean()
  .optional()
  .describe("Of a date that is lived twice across the date line: true for the second time");
const title = nameSchema.describe("A sight's name, or anything else to make time for");
const place = pointSchema.optional().describe("Where it is. Absent, it is looked up by its name");

/** Changes to the days. Dates and clock times are local to the item. */
export const itemOperationSchemas = [
  z
    .object({
      op: z.literal("add"),
      title,
      date: dateSchema.optional().describe("Absent, the day that suits it best"),
      again,
      start: clockSchema.optional().describe("Absent, a time that suits it"),
      minutes: z.int().min(5).max(1440).optional().describe("How long it takes"),
      kind: z.enum(["visit", "meal", "other"]).optional().describe("`other` is an activity with no place"),
      place,
      address: addressSchema.optional().describe("If the traveller gave it"),
    })
    .describe("Add something to a day"),
  z.object({ op: z.literal("remove"), itemId }).describe("Take an item out, for good"),
  z
    .object({
      op: z.literal("move"),
      itemId,
      date: dateSchema.describe("The day to move it to"),
      again,
      beforeId: itemId
        .nullish()
        .describe("The item to put it before. Absent, where it fits best; null, last"),
    })
    .describe("Move an item to another day, or within its day"),
  z
    .object({
      op: z.literal("retime"),
      itemId,
      start: clockSchema.describe("Its new start"),
      end: clockSchema.optional().describe("Absent, it lasts as long as before"),
    })
    .describe("Give an item a time of its own"),
  z
    .object({ op: z.literal("pin"), itemId, pinned: z.boolean().describe("False lets it move again") })
    .describe("Hold an item where it is"),
  z
    .object({
      op: z.literal("swap_days"),
      first: dateSchema.describe("One day"),
      second: dateSchema.describe("The other day"),
    })
    .describe("Exchange the plans of two days"),
] as const;

export const WAYS_TO_AN_ENTRY = [
  "walk",
  "taxi",
  "driver",
  "car",
  "transit",
  "train",
  "bus",
  "ferry",
  "bike",
] as const;

const entrySchema = z.object({
  title: nameSchema.describe("As it is shown. That of a planned item takes the item over"),
  name: nameSchema.optional().describe("The name to look it up by, if not the title"),
  start: clockSchema.describe("It starts later where the way there needs that"),
  exact: z.boolean().optional().describe("It keeps its start, whatever that breaks"),
  event: z
    .boolean()
    .optional()
    .describe("It happens at its start or not at all, whatever the visiting hours"),
  minutes: z.int().min(5).max(1440).optional().describe("How long it takes"),
  kind: z.enum(["visit", "meal", "other"]).optional().describe("Absent, a visit"),
  place,
  atStay: z.boolean().optional().describe("It happens where the traveller is staying"),
  endsAt: pointSchema.optional().describe("Where a one-way walk or ride ends"),
  by: z
    .enum(WAYS_TO_AN_ENTRY)
    .optional()
    .describe("How it is reached from the entry before, or from the stay"),
  travelMinutes: z.int().min(1).max(300).optional().describe("How long that takes"),
  fare: moneySchema.optional().describe("What that costs the whole party"),
  hours: z.object({ opens: clockSchema, closes: clockSchema }).optional().describe("In place of a source's"),
  stepFree: stepFreeSchema.optional().describe("In place of a source's"),
  note: lineSchema.optional().describe("Why, or what to know"),
  each: moneySchema.optional().describe("Its price for one traveller"),
  bookBy: dateSchema.optional().describe("The day by which to book it"),
  ifWet: lineSchema.optional().describe("What to do instead if it rains"),
});

/** Changes to the days that the scheduler works out, and makes through those above. */
export const dayOperationSchemas = [
  z
    .object({
      op: z.literal("day_trip"),
      name: nameSchema.describe("The town, island or park to go to"),
      place,
      date: dateSchema.optional().describe("Absent, the day that suits it best"),
    })
    .describe("Go somewhere for the day, from the nearest stop"),
  z
    .object({
      op: z.literal("swap"),
      itemId,
      title: title.optional().describe("What takes its place. Absent, the best sight not yet planned"),
      place,
      like: z.enum(INTERESTS).optional().describe("Without a title: the kind of sight wanted"),
      isGone: z
        .boolean()
        .optional()
        .describe("It is sold out or shut, so it goes even if nothing can take its place"),
    })
    .describe("Put something else in an item's place"),
  z
    .object({
      op: z.literal("delay"),
      minutes: z.int().min(1).max(LIMITS.delayMinutes).describe("How late"),
      itemId: itemId.optional().describe("The flight, train or outing that is late"),
      date: dateSchema.optional().describe("Without an item: the day that runs late. Absent, today"),
    })
    .describe("Something is late, and what follows it gives way"),
  z
    .object({
      op: z.literal("write_days"),
      days: z
        .array(z.object({ date: dateSchema, entries: z.array(entrySchema).max(20) }))
        .max(LIMITS.days)
        .describe("Each day with all of its visits and meals"),
      keepsChosen: z
        .boolean()
        .optional()
        .describe("What was placed by hand stays, as bookings and pins always do"),
    })
    .describe("Lay whole days down as they are written"),
  z
    .object({
      op: z.literal("write_plan"),
      days: planDaysSchema.describe("Every day, from the trip's first"),
    })
    .describe("Make the trip's days those of the traveller's own plan, with nothing moved or added"),
  z
    .object({ op: z.literal("fix"), date: dateSchema.optional().describe("Only this day's problems") })
    .describe("Take the smallest remedy of every problem that an edit can mend"),
] as const;

// Spelt out, because inferring it would need the type of a trip, whose remedies are operations.
const briefOperationSchemas: (typeof BRIEF_OPERATIONS)[number]["schema"][] = BRIEF_OPERATIONS.map(
  ({ schema }) => schema,
);

/** Every way of changing a trip, for the page, the built-in planner and a model alike. */
export const operationSchema = z.discriminatedUnion("op", [
  ...itemOperationSchemas,
  ...dayOperationSchemas,
  ...briefOperationSchemas,
  z.object({ op: z.literal("undo") }).describe("Go back to before the last change"),
]);

export type ItemOperation = z.infer<(typeof itemOperationSchemas)[number]>;
export type BriefOperation = z.infer<(typeof briefOperationSchemas)[number]>;
export type Operation = z.infer<typeof operationSchema>;
/** An operation that changes the plan in hand, where `undo` goes back to an earlier one. */
export type Change = Exclude<Operation, { op: "undo" }>;
export type OperationOf<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;

export const isItemOperation = (operation: Operation): operation is ItemOperation =>
  itemOperationSchemas.some(({ shape }) => shape.op.value === operation.op);

export const isBriefOperation = (operation: Operation): operation is BriefOperation =>
  briefOperationSchemas.some(({ shape }) => shape.op.value === operation.op);

/** Whether a batch lays down a pasted plan, which is a whole trip and cannot be taken in part. */
export const isPaste = (operations: readonly Operation[]) => operations.some(({ op }) => op === "write_plan");
