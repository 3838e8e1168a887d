import { finish, type Steps } from "@/lib/steps";
import type { Brief } from "@/lib/trip/brief";
import { alternativeRules } from "./changes/alternatives";
import { readAnchorChanges, readAnchors } from "./changes/anchors/anchors";
import { readAsks, readVerdict } from "./changes/asks";
import { agreeing } from "./changes/bind";
import { bookingChangeRules } from "./changes/booked/changes";
import { readBookedFlights } from "./changes/booked/find-flights";
import { mergeBookedFlights, routeFromFlights } from "./changes/booked/flights";
import { hotelDatesRule, hotelRules } from "./changes/booked/hotels";
import { changeBudget } from "./changes/budget";
import { readDatedPlans } from "./changes/days/activities";
import { readEasyGoing } from "./changes/days/easy-going";
import { changeHours } from "./changes/days/hours";
import { readPurposeDays } from "./changes/days/purpose-days";
import { readThatDay } from "./changes/days/that-day";
import { changeDays, findDaysMeant } from "./changes/days/whole-days";
import { fillGaps } from "./changes/fill-gaps";
import { changeModes, modeRules } from "./changes/modes";
import { changeParty } from "./changes/party";
import { readPassports } from "./changes/passports";
import { changePurpose } from "./changes/purpose";
import { changeByFactor, changeByStep } from "./changes/relative";
import { changeRoads, isByRoad, readRoadWishes } from "./changes/roads";
import { changeSights } from "./changes/sights";
import { readOpenDestination } from "./changes/somewhere";
import { askTravelTime, travelTimeRule } from "./changes/when/times-of-day";
import { changeDates } from "./changes/when/timing";
import { moveBase, readSingleNights, spendSingleNights } from "./changes/where/beds";
import { followCarEnds, readCarEnds } from "./changes/where/car-ends";
import { readGateways } from "./changes/where/gateways";
import { takeListedRoute } from "./changes/where/listed-route";
import { readMentions } from "./changes/where/mentions";
import { changeNights, stopPositions } from "./changes/where/nights";
import { heedPlainWords } from "./changes/where/plain-words";
import { changeRoute } from "./changes/where/route";
import { ownUpToUnknownWishes } from "./changes/where/unknown-wishes";
import { changeWishes, journeyRules } from "./changes/wishes";
import { applyRules } from "./grammar/rule";
import { tokenise } from "./grammar/tokens";
import { markDoubts } from "./learned/doubts";
import { interpret } from "./learned/interpret";
import type { Intent } from "./learned/labels";
import { type Context, Reading } from "./reading";
import { askBetweenRivals, weighRivals } from "./second-reading";
import { readSpans } from "./spans/read-spans";
import { translate } from "./words/languages";
import { readMishaps } from "./changes/mishaps/mishaps";

/** The order matters: the budget needs the party and the dates, and a day's wishes need the dates. */
function* readChanges(reading: Reading): Steps<void> {
  readPassports(reading);
  readThatDay(reading);
  readAnchorChanges(reading);
  readMishaps(reading);
  readEasyGoing(reading);
  readAsks(reading);
  readDatedPlans(reading);
  yield;
  const settleAnchors = readAnchors(reading);
  yield;
  fillGaps(reading);
  findDaysMeant(reading);
  const carEnds = readCarEnds(reading);
  const roads = readRoadWishes(reading);
  changePurpose(reading);
  const settlePurposeDays = readPurposeDays(reading);
  readOpenDestination(reading);
  applyRules(reading, [...bookingChangeRules, hotelDatesRule, ...alternativeRules]);
  const flights = readBookedFlights(reading);
  applyRules(reading, [
    ...journeyRules,
    ...agreeing(["transport"], modeRules),
    ...agreeing(["travel_time"], [travelTimeRule]),
  ]);

  yield;
  heedPlainWords(reading);
  readGateways(reading);
  takeListedRoute(reading);
  const singleNights = readSingleNights(reading);
  if (reading.trip) moveBase(reading);
  const mentions = readMentions(reading);
  yield;
  changeRoute(reading, mentions, isByRoad(roads));
  routeFromFlights(reading, flights);
  followCarEnds(reading, carEnds);
  const stops = stopPositions(reading, mentions);
  changeModes(reading, stops);
  changeRoads(reading, roads);
  changeNights(reading, mentions);
  yield;
  changeByFactor(reading);
  changeDates(reading, stops);
  mergeBookedFlights(reading, flights);
  if (!reading.trip) moveBase(reading);
  spendSingleNights(reading, singleNights);
  yield;
  changeParty(reading);
  settleAnchors();
  changeHours(reading);
  yield;
  changeSights(reading);
  settlePurposeDays();
  changeDays(reading);
  applyRules(reading, agreeing(["booked", "other_wish", "dates"], hotelRules));
  yield;
  changeBudget(reading);
  changeWishes(reading);
  ownUpToUnknownWishes(reading);
  changeByStep(reading);
  askTravelTime(reading);
  readVerdict(reading);
}

/**
 * Reads one message against a brief. Rules find its values, the learned reader gives each sentence its intents and each
 * value its role, and those become operations. `supposed` is an intent to read it as having.
 */
export function* readingMessage(
  text: string,
  before: Brief,
  context: Context,
  supposed?: Intent,
): Steps<Reading> {
  const tokens = tokenise(text);
  const language = translate(tokens);
  const reading = new Reading(text, language === "other" ? [] : tokens, before, context);
  if (language === "other") {
    reading.doubt({
      about: "language",
      text: "Without a model I can read English and simple Spanish. Could you say that in English, or use the form?",
    });
    return reading;
  }
  reading.foreign = language === "spanish";
  yield* readSpans(reading);
  yield* interpret(reading, supposed);
  const rivals = supposed ? [] : weighRivals(reading, (rival) => finish(readChanges(rival)));
  markDoubts(reading);
  yield* readChanges(reading);
  askBetweenRivals(reading, rivals);
  return reading;
}

/** For a text that is known to be short. */
export const readMessage = (...given: Parameters<typeof readingMessage>) => finish(readingMessage(...given));
