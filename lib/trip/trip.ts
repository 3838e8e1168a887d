import { z } from "zod";
import { windowsSchema } from "./day/window";
import { noticeSchema, remedySchema } from "./notices/schema";
import { countrySheetSchema } from "./facts/practical";
import { openingSchema, stepFreeSchema } from "./facts/sight";
import { reminderSchema } from "./facts/to-book";
import { clockSchema, dateSchema, linkSchema, moneySchema, placeSchema, pointSchema } from "./basics/values";
import { zonedTimeSchema } from "./basics/zoned-time";
import { weatherSchema } from "./facts/weather";

const noticesSchema = z.array(noticeSchema).optional();
const modeSchema = z.enum(["walk", "bike", "transit", "taxi", "car", "train", "bus", "ferry"]);
const hopSchema = z.object({
  minutes: z.number(),
  mode: modeSchema,
  /** The taxi is a car and driver, hired for the day or the trip. */
  hasDriver: z.boolean().optional(),
  /** Its mode was chosen, so no other is suggested beside it. */
  isFirm: z.boolean().optional(),
  /** For the whole party. */
  fare: moneySchema.optional(),
});

export const itemSchema = z.object({
  /** Stable across revisions. */
  id: z.string(),
  kind: z.enum(["flight", "ground", "stay", "visit", "meal", "other"]),
  title: z.string(),
  start: zonedTimeSchema,
  end: zonedTimeSchema,
  from: pointSchema.optional(),
  to: pointSchema.optional(),
  place: pointSchema.optional(),
  /** Computed by us, quoted by a provider, or given by the traveller. */
  basis: z.enum(["estimate", "offer", "booked"]),
  source: z.string(),
  flightNumber: z.string().optional(),
  /** For the whole party. */
  price: moneySchema.optional(),
  /** As given or found. Never on a shared page. */
  address: z.string().optional(),
  pinned: z.boolean().optional(),
  links: z.array(linkSchema).optional(),

  /** One line on why, or on what to know. */
  note: z.string().optional(),
  /** What `note` says, where the planner wrote it. */
  notices: noticesSchema,
  /** How a `ground` item travels. */
  mode: modeSchema.optional(),
  /** Getting here from the day's previous item, or from the stay. */
  approach: hopSchema.optional(),
  /** What its writer said of getting here. It holds for as long as the party comes `from` there. */
  way: hopSchema
    .partial()
    .extend({ from: pointSchema.pick({ lat: true, lon: true }).optional() })
    .optional(),
  /** Those of its facts that a model gave or corrected. */
  advised: z.array(z.enum(["opening", "stepFree"])).optional(),
  /** The journey each way of a day trip. */
  journey: hopSchema.optional(),
  opening: openingSchema.optional(),
  /** Absent where it is unknown. */
  stepFree: stepFreeSchema.optional(),
  /** The part of the day that it belongs in: a mealtime, daylight, sunset. */
  suits: z.object({ from: clockSchema, until: clockSchema }).optional(),
  /** One of the few sights that people come for, so it is the last to make way. */
  headline: z.boolean().optional(),
  /** Among the sights of its place, 0 for the best known. The least known is the first to make way. */
  rank: z.int().min(0).optional(),
  /** It is outdoors and unlit. */
  daylight: z.boolean().optional(),
  /** It takes the whole day, so a daily break that falls within it is taken there. */
  holdsBreaks: z.boolean().optional(),
  /** The day may set out ahead of its usual hour for it, though never before the traveller's own limit. */
  early: z.boolean().optional(),
  meal: z.enum(["lunch", "dinner"]).optional(),
  /** The must-see of the brief that it answers, in the traveller's words. */
  wish: z.string().optional(),
  /** The date and time of day that the must-see asked for when it was placed. */
  wishedFor: z.string().optional(),
  /** What the traveller chose by an edit, which a revision keeps: its day, or its time too. */
  chosen: z.enum(["day", "time"]).optional(),
  /** The traveller gave it its place in the order of its day, which a revision keeps. */
  ordered: z.boolean().optional(),
  /** The times of a booked item that the traveller did not give. */
  guessed: z.array(z.enum(["start", "end"])).optional(),
  /** A place that no source confirms. */
  unverified: z.boolean().optional(),
  /** An estimated price that is this very place's own, and so has a narrower range: a ticket, or a hotel's usual rate. */
  priceIs: z.enum(["tariff", "rate"]).optional(),
  /** It happens where the traveller is staying, and moves when the stay does. */
  atStay: z.boolean().optional(),
  /** Set on a written day, to which the scheduler adds nothing: a digest of the wishes that the day was written for. */
  writtenFor: z.string().optional(),
  /** An entry of a plan that the traveller wrote. `guessed` says whether its start is ours. */
  written: z
    .object({
      /** How long it lasts where the day has room. */
      minutes: z.number(),
      /** Its length was written, so it is never cut to fit. */
      isExact: z.boolean().optional(),
      /** How long the guide allows for it. */
      usual: z.number().optional(),
      /** Minutes to be there before it starts, as for a flight. */
      lead: z.number().optional(),
      /** It brings the party here, so nothing on its day can come before it. */
      isArrival: z.boolean().optional(),
      /** It is booked, or a way in or out, so no remedy moves it. */
      isTied: z.boolean().optional(),
      /** It belongs to its time of day, as a sunset does. */
      isBound: z.boolean().optional(),
      isOutdoors: z.boolean().optional(),
    })
    .optional(),
  /** A day on the slopes or a game drive, whose price has its own line in the budget. */
  purpose: z.enum(["ski", "safari"]).optional(),
  /** A visit between two parts of a journey. It moves with the journey. */
  onTheWay: z.boolean().optional(),
  /** A stay that the traveller is in already: nothing to pay, book or check into. */
  lodged: z.boolean().optional(),
  /** What the days are planned around. It follows from the brief, so it cannot be moved or removed. */
  anchor: z.enum(["airport", "ship", "work"]).optional(),
  /** A journey of those who join from this other place. It runs beside the party's own. */
  joiner: z.string().optional(),
  /** An offer from a provider's test mode: not a real flight. */
  testOffer: z.boolean().optional(),
  reference: z.string().optional(),
  phone: z.string().optional(),
  seat: z.string().optional(),
  /** The booking's own notes, where `note` is the planner's. */
  notes: z.string().optional(),
});

const problemSchema = noticeSchema.partial().extend({
  message: z.string(),
  itemId: z.string().optional(),
  /** The smallest changes that would solve it. */
  remedies: z.array(z.string()).optional(),
  /** The same remedies, typed. */
  choices: z.array(remedySchema).optional(),
  /** The checker's rule that it breaks; absent on a problem that planning the route met. */
  rule: z
    .enum(["overlap", "travel", "closed", "limits", "pace", "order", "bed", "must-see", "budget"])
    .optional(),
});

const daySchema = z.object({
  date: dateSchema,
  /** Where the day is spent; absent on a day wholly in the air. */
  place: z.string().optional(),
  /** What to call it where its date only stands in, as in a pasted plan with none: "Day 2", "Monday". */
  label: z.string().optional(),
  /** What shapes the day: a public holiday, a free day, rest after a flight. */
  notes: z.array(z.string()).optional(),
  notices: noticesSchema,
  weather: weatherSchema.optional(),
  /** The hours with light enough to be outdoors. */
  light: z.object({ from: clockSchema, until: clockSchema }).optional(),
});

/** What a day was planned for. A revision compares these to tell which days it may leave alone. */
const plannedForSchema = z.object({
  taste: z.string(),
  shape: z.string(),
  diets: z.string().optional(),
  room: z.object({ visits: z.number(), minutes: z.number() }),
});

/** The time at one stop, between the journey in and the journey out. */
const sojournSchema = z.object({
  place: placeSchema,
  /** Where each day starts and ends, unless it has a window. */
  base: pointSchema,
  windows: windowsSchema.optional(),
  arrive: zonedTimeSchema,
  leave: zonedTimeSchema,
  /** The traveller's clock, before which nothing is planned. It is there only while a trip under way is being changed. */
  asOf: zonedTimeSchema.optional(),
  afterLongFlight: z.boolean().optional(),
  byCar: z.boolean().optional(),
  /** A night on a long drive, in a town that the planner chose. */
  isHalt: z.boolean().optional(),
  byTaxi: z.boolean().optional(),
  /** They walk for up to three quarters of an hour before they take a ride. */
  onFoot: z.boolean().optional(),
  byBike: z.boolean().optional(),
  /** Anything beyond a few minutes on foot is driven. */
  shortWalks: z.boolean().optional(),
  /** In minutes. Anything longer is ridden. */
  longestWalk: z.number().optional(),
  hasDriver: z.boolean().optional(),
  /** Public transport there is country buses, with their waits and changes. */
  byCountryBus: z.boolean().optional(),
  plannedFor: z.record(dateSchema, plannedForSchema).optional(),
});

const rangeSchema = z.object({ low: z.number(), high: z.number() });

const budgetSchema = z.object({
  currency: moneySchema.shape.currency,
  categories: z.array(rangeSchema.extend({ name: z.string(), basis: z.string() })),
  total: rangeSchema,
  /** The categories that have no row, as nothing in them has a known price. */
  without: z.array(z.string()).optional(),
  /** Where people come from several places: what those from each pay between them. */
  shares: z.array(rangeSchema.extend({ from: z.string(), people: z.int() })).optional(),
});

const assumptionSchema = noticeSchema.partial().extend({
  /** The field of the brief that it stands in for. */
  field: z.string().optional(),
  message: z.string(),
});

export const tripSchema = z.object({
  /** In order of start. */
  items: z.array(itemSchema),
  problems: z.array(problemSchema),
  days: z.array(daySchema).optional(),
  sojourns: z.array(sojournSchema).optional(),
  /** What the traveller took out, which must not come back: a sight's id, or a meal's `mealKey`. */
  removed: z.array(z.string()).optional(),
  budget: budgetSchema.optional(),
  assumptions: z.array(assumptionSchema).optional(),
  /** Wishes that could not be honoured, each with its reason. */
  unmet: z.array(z.string()).optional(),
  /** How it differs from the revision before. */
  changes: z.array(z.string()).optional(),
  /** Why the stops come in this order, and the legs go as they do. */
  reasons: z.array(z.string()).optional(),
  /** The events and seasons that bear on it. */
  events: z.array(z.string()).optional(),
  /** What the four lists above say, line for line. */
  notices: z
    .object({ unmet: noticesSchema, changes: noticesSchema, reasons: noticesSchema, events: noticesSchema })
    .optional(),
  /** What to book, and by when. The most pressing is first. */
  toBook: z.array(reminderSchema).optional(),
  /** Practical facts about each country abroad. */
  countries: z.array(countrySheetSchema).optional(),
  /** What to take, by the weather and the plan. */
  packing: z.array(z.string()).optional(),
  /** Links for the whole trip, such as entry rules. */
  links: z.array(linkSchema).optional(),
});

export type Item = z.infer<typeof itemSchema>;
export type Hop = z.infer<typeof hopSchema>;
export type PlannedFor = z.infer<typeof plannedForSchema>;
export type TripSojourn = z.infer<typeof sojournSchema>;
export type Problem = z.infer<typeof problemSchema>;
export type Day = z.infer<typeof daySchema>;
export type Budget = z.infer<typeof budgetSchema>;
export type Assumption = z.infer<typeof assumptionSchema>;
export type Trip = z.infer<typeof tripSchema>;
