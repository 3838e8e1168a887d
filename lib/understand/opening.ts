import { destinationFor } from "@/lib/atlas/guide/guide";
import { mapInSteps, type Steps } from "@/lib/steps";
import { findByName } from "@/lib/trip/basics/names";
import { addDays, datesBetween, daysBetween } from "@/lib/trip/basics/time";
import type { Brief } from "@/lib/trip/brief";
import { occasionOf } from "@/lib/trip/edits/occasions";
import { LIMITS } from "@/lib/trip/limits";
import type { Operation } from "@/lib/trip/operations";
import type { Trip } from "@/lib/trip/trip";
import { nightsOf } from "@/lib/trip/wishes/trip-length";
import { datedSessions } from "@/lib/trip/wishes/work";
import { type DayWish, dayWishesIn } from "./day-wishes";
import { tokenise } from "./grammar/tokens";
import { wishesNotDone } from "./not-done";
import { readingMessage, readMessage } from "./read-message";
import { type Context, Reading } from "./reading";
import { readValues } from "./spans/read-spans";

/** Each wish is read by itself, and the rest of the message once or twice more. */
const LONGEST_DIVIDED = 4000;
const MOST_WISHES = 16;
const OF_THE_DAYS = /^(dayStart|dayEnd|breaks|pace|mostSights|drivingHours|limitedMobility|stepFree)$/;

/** The days that a brief will have, with nothing in them. A follow-up needs no more than that to be read. */
function sketchOf(brief: Brief): Trip | undefined {
  const sessions = datedSessions(brief);
  const from =
    brief.departDate ?? brief.stops[0]?.arriveDate ?? (sessions[0] && addDays(sessions[0].date, -1));
  const nights = nightsOf(brief);
  const to =
    brief.returnDate ?? (from && nights !== undefined ? addDays(from, nights + 1) : sessions.at(-1)?.date);
  if (!from || !to || to < from || daysBetween(from, to) > LIMITS.days) return undefined;
  return { items: [], problems: [], days: datesBetween(from, to).map((date) => ({ date })) };
}

const fillsADay = (operation: Operation) =>
  /^(add|day_trip|note)$/.test(operation.op) ||
  (operation.op === "book" && /^(meal|other)$/.test(operation.booking.kind)) ||
  (operation.op === "add_wish" && operation.list === "mustSee");

const isOfTheDays = (operation: Operation) =>
  fillsADay(operation) ||
  /^(mark_day|limit_day)$/.test(operation.op) ||
  (operation.op === "add_wish" && operation.list !== "otherWishes") ||
  (operation.op === "update_brief" &&
    Object.keys(operation.changes).every((field) => OF_THE_DAYS.test(field)));

/** What the scheduler knows goes in the brief, so that the first plan is made around it. */
function asWish(operation: Operation, { stops }: Brief): Operation {
  if (operation.op === "day_trip")
    return { op: "add_wish", list: "mustSee", name: operation.name, date: operation.date };
  if (operation.op !== "add" || operation.kind) return operation;
  if (!operation.date)
    return { op: "add_wish", list: "mustSee", name: operation.title, start: operation.start };
  const known = stops.flatMap(({ place }) => destinationFor(place) ?? []);
  const sights = known.flatMap((each) => [...each.sights, ...each.dayTrips]);
  const sight = findByName(operation.title, sights, ({ name, aliases = [] }) => [name, ...aliases]);
  const { date, start } = operation;
  return sight ? { op: "add_wish", list: "mustSee", name: sight.name, date, start } : operation;
}

/** Reads some words of a first message as they would be read once its trip was on screen. */
function followUp(words: string, { brief: whole, context }: Reading, trip: Trip) {
  const brief = { ...whole, workHours: undefined, venue: undefined };
  const reading = readMessage(words, brief, { now: context.now, state: { brief, trip } });
  // A town that is wished for near the trip is a day out, which is the first thing that a follow-up offers.
  const offered = reading.doubts[0]?.options?.[0]?.operations?.filter(({ op }) => op === "day_trip") ?? [];
  return { reading, operations: [...reading.operations, ...offered].filter(isOfTheDays) };
}
type FollowUp = ReturnType<typeof followUp>;

/** Words that are after all about the route, the dates or the work are read with the rest. */
function isOfTheTrip(
  { reading, operations }: FollowUp,
  { isAtWork, isOnward }: DayWish,
  { workHours }: Brief,
): boolean {
  const namesAPlace = reading.tokens.some(({ symbol }) => /^<(place|area)>$/.test(symbol));
  if (isOnward && namesAPlace && !/\bday\b/i.test(reading.text)) return true;
  if (operations.some(fillsADay)) return false;
  if (isAtWork || (workHours && operations.every(({ op }) => op !== "limit_day"))) return true;
  const isRouted = reading.operations.some(({ op }) => /stop|nights/.test(op));
  return operations.length === 0 && (isRouted || (namesAPlace && reading.asks.length === 0));
}

function takeIn(opening: Reading, { reading, operations }: FollowUp): void {
  for (const operation of operations) opening.change(asWish(operation, opening.brief));
  opening.asks.push(...reading.asks.filter(({ about }) => operations.length === 0 && about !== "other"));
  if (operations.length > 0) for (const sentence of reading.assumed) opening.assume(sentence);
  else if (reading.asks.length === 0) opening.notDone.push(reading.text.slice(0, 160));
}

/** Spaces take the place of what is cut, so that a question can still point into the message. */
const without = (text: string, cuts: DayWish[]) =>
  cuts.reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    text,
  );

const wordsAt = (text: string, { start, end }: DayWish) =>
  text.slice(start, end).replace(/^(\W|(and|but|so|plus|then)\b)+/i, "");

function* readingApart(text: string, before: Brief, context: Context): Steps<Reading | undefined> {
  const values = new Reading(text, tokenise(text), before, context);
  readValues(values);
  const wishes = dayWishesIn(values.tokens).slice(0, MOST_WISHES);
  const rest = wishes.length > 0 && (yield* readingMessage(without(text, wishes), before, context));
  const trip = rest && !rest.foreign && sketchOf(rest.brief);
  if (!trip) return undefined;
  const read = yield* mapInSteps(wishes, (wish) => ({ wish, ...followUp(wordsAt(text, wish), rest, trip) }));
  const apart = read.filter((each) => !isOfTheTrip(each, each.wish, rest.brief));
  const cuts = apart.map(({ wish }) => wish);
  const opening =
    apart.length < read.length ? yield* readingMessage(without(text, cuts), before, context) : rest;
  opening.written = text;
  yield* takeInLeftovers(opening);
  for (const each of apart) takeIn(opening, each);
  return opening;
}

/** A clause that asked for something and came to nothing may still work as a follow-up. */
function* takeInLeftovers(opening: Reading): Steps<void> {
  const trip = sketchOf(opening.brief);
  for (const clause of yield* wishesNotDone(opening)) {
    const read = trip && followUp(/^(an?|some|the) /i.test(clause) ? `Add ${clause}` : clause, opening, trip);
    // A guess at a bare name would only be reported as missing.
    const isKnown = read?.operations.some((each) => each.op !== "add" || occasionOf(each.title));
    if (read && isKnown) takeIn(opening, read);
    (isKnown ? opening.done : opening.notDone).push(clause);
  }
}

/**
 * A first message is a trip, and the follow-ups that came with it. Its wishes for single days are taken out, so that
 * their places, days and hours are not taken for the trip's, and are read once the rest has given the trip its dates.
 */
export function* readingOpening(text: string, before: Brief, context: Context): Steps<Reading> {
  const apart = text.length <= LONGEST_DIVIDED && (yield* readingApart(text, before, context));
  if (apart) return apart;
  const whole = yield* readingMessage(text, before, context);
  yield* takeInLeftovers(whole);
  return whole;
}
