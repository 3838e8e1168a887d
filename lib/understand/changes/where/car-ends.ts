/** Where a hire car is picked up and given back, or a round begins and ends. */
import { distanceKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { LIMITS } from "@/lib/trip/limits";
import { meaningOf } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { placesCalled } from "../../spans/places/look-up";
import { isNegated } from "../../words/negation";
import { isBothEnds } from "./first-stops";
import { settlePlace } from "./settle-place";

type CarEnds = { first?: Place; last?: Place; isRound?: true };

const SAME_TOWN_KM = 30;
const IT = "(it|(the|our|a|my) (hire|rental)? (car|van|campervan|camper|motorhome|rental))";
const PICK_UP = `((pick*|collect*|rent*|hire*|get*) up? ${IT} up?|pick* up|pickup)`;
const GIVE_BACK = `((drop*|return*|give*|hand*|bring*) (off|back)? ${IT} (off|back){0,2}|drop* off|dropoff)`;
const isPickedUpAt = cue(`after(${PICK_UP} (on? <date>)? (in|at|from))`);
const isGivenBackAt = cue(`after(${GIVE_BACK} (on? <date>)? (in|at|to))`);
const isBothAt = cue(`after(${PICK_UP} (and|/) (${GIVE_BACK}|return*) (in|at))`);
const isGivenBackThere = phrase(
  `(${GIVE_BACK}|return*) (there|(in|at|to) the same (place|airport|spot))|(drop*|give*|bring*) ${IT} back not-before(in|at|to)`,
);
const isKeptUntil = cue(`after(${IT} (until|till|through))`);
const speaksOfACar = phrase("car|van|campervan|camper|motorhome|rental|self drive*|road trip*");

/** Read before the words for the car are claimed. In a follow-up, such a place is no new destination. */
export function readCarEnds(reading: Reading): CarEnds {
  const ends: CarEnds = {};
  const hasCar = speaksOfACar(reading) || reading.before.gettingAround === "hire_car";
  for (const [index, token] of reading.tokens.entries()) {
    if (hasCar && token.role === "go" && isKeptUntil(reading, index)) token.role = "back";
    if (token.symbol !== "<place>" || isNegated(reading, index) || token.sentence?.isQuestion) continue;
    const isRound = !!reading.trip && reading.before.stops.length > 1 && isBothEnds(reading, index);
    const isBoth = isRound || (hasCar && isBothAt(reading, index));
    const isLast = isBoth || (hasCar && isGivenBackAt(reading, index));
    const isFirst = isBoth || (hasCar && isPickedUpAt(reading, index));
    const named = (isFirst || isLast) && settlePlace(reading, token, false);
    if (!named) continue;
    const isAirport = meaningOf(token, "place")?.candidates[0]?.kind === "airport";
    const town = isAirport && placesCalled(named.name).find((match) => isSameTown(match.place, named));
    const place = town ? town.place : named;
    if (isRound) ends.isRound = true;
    if (isFirst) ends.first = place;
    if (isLast || isGivenBackThere(reading)) ends.last = place;
    if (reading.trip) token.role = "aside";
    for (const word of reading.tokens.slice(Math.max(0, index - 4), index + 1))
      if (word === token || (!word.meaning && word.sentence === token.sentence)) reading.spent.add(word);
    const day = reading.tokens.slice(index + 1, index + 3).find(({ symbol }) => symbol === "<date>");
    if (isFirst && day && !reading.trip && reading.having("go").length === 0)
      Object.assign(day, { role: "go", isDoubtful: false });
  }
  return ends;
}

const isSameTown = (a: Place | undefined, b: Place) => !!a && distanceKm(a, b) < SAME_TOWN_KM;

/** The route begins where the car is picked up and ends where it is given back, unless that is home. */
export function followCarEnds(reading: Reading, { first, last, isRound }: CarEnds): void {
  const { origin, classicRoute, stops } = reading.brief;
  if (stops.length === 0 || stops.length > LIMITS.stops - 2) return;
  const isAway = (place?: Place): place is Place => !!place && !isSameTown(origin, place);
  const isAt = (at: number, place: Place) => isSameTown(reading.brief.stops.at(at)?.place, place);
  if (classicRoute && !reading.trip) {
    if (isAway(last) && !isAt(-1, last) && !isAt(0, last))
      reading.assume(
        `This route does not end at ${last.name}. To go on there, say “drop the car in ${last.name}”.`,
      );
    return;
  }
  if (isRound && first && origin) {
    const isFlown = reading.trip?.items.some(({ kind }) => kind === "flight");
    const isStop = stops.some(({ place }) => isSameTown(place, first));
    if (isSameTown(origin, first))
      return reading.assume(`The trip starts and ends in ${first.name} already.`);
    if (!isFlown && !isStop && origin.country === first.country) return reading.set({ origin: first });
    reading.assume(
      `You still travel to ${first.name} from ${origin.name}. If not, say “from ${first.name}”.`,
    );
  }
  const put = (place: Place, position: number, isSecondVisit: boolean) => {
    const stop = reading.brief.stops.findIndex((each) => isSameTown(each.place, place));
    // A car may be hired for only part of a trip, and then must not change the order of the stops.
    if (stop >= 0 && !isSecondVisit)
      return reading.brief.anyOrder && !reading.trip
        ? reading.change({ op: "move_stop", stop, position })
        : undefined;
    if (reading.trip) return reading.change({ op: "add_stop", place, nights: 1, position, length: "keep" });
    const added = reading.brief.stops.toSpliced(position, 0, { place, nights: 1 });
    reading.set({ stops: added, anyOrder: undefined });
  };
  if (isAway(first) && !isAt(0, first)) {
    const stop = stops.findIndex(({ place }) => isSameTown(place, first));
    if (isRound && stop >= 0) reading.change({ op: "move_stop", stop, position: 0 });
    else if (isRound || !reading.trip) put(first, 0, false);
  }
  if (isAway(last) && !isAt(-1, last)) put(last, reading.brief.stops.length, isAt(0, last));
}
