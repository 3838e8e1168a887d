import { finish, mapInSteps, type Steps } from "@/lib/steps";
import { anyOf } from "../grammar/pattern";
import { applyRules, rule } from "../grammar/rule";
import type { Reading } from "../reading";
import { INTEREST_WORDS } from "../words/interest-words";
import { mendTypos } from "../words/typos";
import { flightNumberRules } from "./booked/flight-numbers";
import { hotelNameRule } from "./booked/hotel-names";
import { cabinRules } from "./cabins";
import { applyCorrections } from "./corrections";
import { drivingRules } from "./driving";
import { moneyRules } from "./money";
import { ageRules, bareAgeRules } from "./people/ages";
import { nameRules } from "./people/names";
import { peopleRules } from "./people/people";
import { readCircuits } from "./places/circuits";
import { readPlaces } from "./places/read-places";
import { joinSplitNames, readRoadsideSights } from "./places/whole-names";
import { pronounRules, settlePronouns } from "./references";
import { describedSightRules } from "./sights/described-sights";
import { shieldEateryNames } from "./sights/eatery-names";
import { readSights } from "./sights/known-sights";
import { activityRules, ownPlanRules } from "./sights/own-plans";
import { readListedTowns, readProperNames, readQuotedNames, readUnknownNames } from "./sights/proper-names";
import { breakRule } from "./when/breaks";
import { clockRules } from "./when/clocks";
import { dateRules } from "./when/dates";
import { feastRules } from "./when/feasts";
import { fromNowRules } from "./when/from-now";
import { lengthRules } from "./when/lengths";

/** These go first: "see you tomorrow" and "happy new year" hold no dates. */
const pleasantryRule = rule(
  anyOf(
    "good (morning|afternoon|evening)|(happy|merry) (new year|christmas|easter)|(see you|talk|speak) (tomorrow|later|soon)",
    "after(^ (dear|hi|hey|hello|thanks|thank you|morning|greetings) ,?) (guys|friends|colleagues|folks|people|ladies|mate|buddy|fellow travellers) before($|i|im|we)",
    "have a (nice|good|great|lovely) (day|weekend|week|evening|night)",
  ),
);

/** The more particular a phrase, the earlier it is read: "22 month old" before "22 months". */
const VALUE_RULES = [
  ...pronounRules,
  ...drivingRules,
  ...moneyRules,
  ...flightNumberRules,
  ...clockRules,
  breakRule,
  ...ageRules,
  ...dateRules,
  ...lengthRules,
  ...fromNowRules,
  hotelNameRule,
  ...activityRules,
  ...cabinRules,
];

const interestRules = INTEREST_WORDS.map(([interests, pattern]) =>
  rule(`(${pattern}) (stuff|things|buff*|lover*|fan|fans|nerd*|geek*|scene)?`, () => ({
    kind: "interest",
    interests,
  })),
);

function* readingValues(reading: Reading, readersOfNames: ((reading: Reading) => void)[]): Steps<void> {
  if (!reading.foreign) mendTypos(reading.tokens);
  reading.rewrite(reading.tokens);
  applyRules(reading, [pleasantryRule, ...feastRules]);
  yield* mapInSteps(readersOfNames, (read) => read(reading));
  yield* mapInSteps(VALUE_RULES, (each) => applyRules(reading, [each]));
}

export const readValues = (reading: Reading) => finish(readingValues(reading, []));

export function readTravellersAndTastes(reading: Reading): void {
  applyCorrections(reading);
  applyRules(reading, [
    ...describedSightRules,
    ...ownPlanRules,
    ...nameRules,
    ...bareAgeRules,
    ...peopleRules,
    ...interestRules,
  ]);
}

/** Finds the values in a message, and says nothing yet of what they are to the trip. */
export function* readSpans(reading: Reading): Steps<void> {
  yield* readingValues(reading, [
    shieldEateryNames,
    readCircuits,
    readQuotedNames,
    readSights,
    readRoadsideSights,
    readProperNames,
  ]);
  yield* readPlaces(reading);
  yield* mapInSteps(
    [joinSplitNames, readListedTowns, readTravellersAndTastes, readUnknownNames, settlePronouns],
    (read) => read(reading),
  );
}
