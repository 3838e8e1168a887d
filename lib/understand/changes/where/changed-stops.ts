import { inPlannedOrder } from "@/lib/trip/brief-edits/as-planned";
import { distanceKm } from "@/lib/trip/basics/geo";
import type { Operation } from "@/lib/trip/operations";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { statedNightsOf } from "@/lib/trip/wishes/trip-length";
import type { Place } from "@/lib/trip/basics/values";
import { KEEP } from "../../choices";
import { meaningOf } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { beside } from "../bind";
import { goesFirst, goesLast, isDistrictOf, setStops } from "./first-stops";
import { having, type Mention, stopIndex } from "./mentions";
import { lengthFor, nightsAt } from "./nights";
import { insistsOn } from "./plain-words";
import { isSamePlace } from "./settle-place";

export const DAY_TRIP_KM = 150;
/** Places this near one another are often seen on one trip. */
const SAME_TRIP_KM = 500;
/** A park this near to a stop is seen from there. */
const PARK_KM = 60;
const CERTAIN_INTENT = 0.95;

const saysInstead = phrase(
  "instead|actually|rather|make (it|that)|change*|switch*|swap*|replace*|just|only|sorry|meant|no|not",
);
const saysAStop = phrase(
  "add*|including|also|too|as well|plus|and|then|stop*|squeeze|fit|tack|throw|split*|combine|route|both|in $|night*",
);
const saysToSleep = phrase("as a stop|(stay*|sleep*|camp*) (in|at|inside)");
const saysOnly = cue("after((just|only) (do|visit|stay in|stick (to|with))?)|<place> only");
const [isBefore, isAfter] = [cue("after(before)"), cue("after(after|between)")];
const reverses = phrase("reverse*|flip*|other way|opposite|backwards");
const swaps = phrase("swap|switch|flip");
const dropsByPosition = phrase("the (1th|middle|last|final) (city|stop|place|town|1)");

export const kmFromStops = ({ brief }: Reading, place: Place) =>
  Math.min(...brief.stops.map((stop) => distanceKm(stop.place, place)));

/** Where the scheduler chose the order, that is the one that the traveller has seen. */
const namesAsTravelled = ({ brief, trip }: Reading) =>
  inPlannedOrder(brief, trip).stops.map(({ place }) => place.name);

function positionOf(reading: Reading, mention: Mention, places: Mention[]) {
  const anchors = beside(mention, places).filter(
    (other) => other !== mention && stopIndex(reading.brief.stops, other) >= 0,
  );
  const before = anchors.find(({ index }) => isBefore(reading, index))?.place?.name;
  const after = anchors.find(({ index }) => isAfter(reading, index))?.place?.name;
  if (before ?? after) return after ? { after } : { before };
  if (goesFirst(reading, mention.index)) return { position: 0 };
  return goesLast(reading, mention.index) || mention.role === "exit"
    ? { position: reading.brief.stops.length }
    : undefined;
}

/** "I'd like to see Lucca" is hardly a wish to give up Rome and Florence. */
export function askWhatFor(reading: Reading, place: Place): void {
  const { name, lat, lon } = place;
  const options: Choice[] = [
    { label: `Add a day trip to ${name}`, operations: [{ op: "day_trip", name, place: { name, lat, lon } }] },
    { label: `Add ${name} as a stop`, operations: [{ op: "add_stop", place, length: "keep" }] },
    {
      label: `Go to ${name} instead`,
      operations: [{ op: "update_brief", changes: { stops: [{ place }], anyOrder: null } }],
    },
  ];
  const isNear = !!reading.trip && kmFromStops(reading, place) < DAY_TRIP_KM;
  reading.doubt(
    ask("route", `Shall I add ${name} to the trip, or go there instead?`, options.slice(isNear ? 0 : 1)),
  );
}

function addStop(reading: Reading, mention: Mention, places: Mention[]): void {
  const { place, token } = mention;
  if (!place) return;
  const spot = lengthFor(reading, mention, places);
  const nights = spot && nightsAt(spot);
  const isBesideAStop = /\bPark$/.test(place.name) && kmFromStops(reading, place) < PARK_KM;
  if (!spot && reading.trip && isBesideAStop && !saysToSleep(reading)) return void (mention.role = "outing");
  // Only the learned reader takes "I'd like to see Lucca" for a new stop, and it cannot know how near Lucca is.
  const isUnsized = !spot && !saysAStop(reading) && !positionOf(reading, mention, places);
  if (isUnsized && reading.trip && (token.isDoubtful || /\b(see|visit|go to)\b/.test(reading.line.text)))
    return askWhatFor(reading, place);
  if (!spot && reading.brief.stops.some((stop) => isDistrictOf(stop.place, place)))
    return void (mention.role = "outing");
  if (spot) reading.spent.add(spot.token);
  const total = statedNightsOf(reading.brief);
  const isDatedAnew = reading.having("go", "back", "length").length > 0;
  const grows =
    spot?.token.role === "longer" || token.sentence?.means("longer") || (nights ?? 0) >= (total ?? Infinity);
  // "Twelve nights in one city is a lot, so add Hoi An" hardly doubles the trip.
  reading.isDoubtful ||=
    !!reading.trip && nights === total && spot?.token.role === "nights" && spot.index < mention.index - 3;
  const length =
    total === undefined
      ? undefined
      : grows && !isDatedAnew && reading.having("longer").every(({ token }) => reading.spent.has(token))
        ? "change"
        : "keep";
  const position = positionOf(reading, mention, places) ?? withinLoop(reading, place);
  reading.change({ op: "add_stop", place, nights, length, ...position }, token);
}

/** A loop still ends where it began, so a new stop goes where it lengthens the way least. */
function withinLoop({ brief: { stops } }: Reading, place: Place) {
  if (stops.length < 3 || !isSamePlace(stops[0]?.place, stops.at(-1)?.place)) return undefined;
  const detours = stops.slice(1).map(({ place: next }, at) => {
    const last = stops[at]?.place ?? next;
    return distanceKm(last, place) + distanceKm(place, next) - distanceKm(last, next);
  });
  return { position: detours.indexOf(Math.min(...detours)) + 1 };
}

function replaceStops(reading: Reading, wanted: Mention[]): void {
  const { brief, trip } = reading;
  const [only, other] = wanted;
  if (wanted.some(({ place }) => !place) || !only?.place) return;
  const isPlain =
    saysInstead(reading) ||
    insistsOn(reading, only.index) ||
    (brief.stops.length === 1 && (only.token.sentence?.belief("destination") ?? 0) >= CERTAIN_INTENT) ||
    reading.having("from").length > 0 ||
    (!trip && brief.stops.length === 1);
  // "We have been to Prague. Make it Vienna" names the stop that goes.
  const [spoken, another] = brief.stops.filter(({ place }) =>
    reading.tokens.some((token) =>
      meaningOf(token, "place")?.candidates.some((each) => isSamePlace(each.place, place)),
    ),
  );
  if (!other && spoken && !another && brief.stops.length > 1)
    return reading.change({ op: "replace_stop", stop: spoken.place.name, place: only.place }, only.token);
  if (!other && !isPlain && (brief.stops.length > 1 || kmFromStops(reading, only.place) < SAME_TRIP_KM))
    return askWhatFor(reading, only.place);
  if (!other && brief.stops.length === 1)
    reading.change({ op: "replace_stop", stop: 0, place: only.place }, only.token);
  else setStops(reading, wanted);
}

function reorder(reading: Reading, named: Mention[], places: Mention[]): void {
  const names = named.flatMap(({ place }) => place?.name ?? []);
  const [order, grounds] = [namesAsTravelled(reading), named.map(({ token }) => token)];
  const moves = named.flatMap((mention) => {
    const position = positionOf(reading, mention, places);
    return position && mention.place
      ? { op: "move_stop" as const, stop: mention.place.name, ...position }
      : [];
  });
  if (moves.length > 0 && (named.length < order.length || moves.length > 1 || order.length === 2)) {
    for (const move of moves) reading.change(move, ...grounds);
  } else if (names.length === 2 && swaps(reading)) {
    reading.change(
      { op: "reorder_stops", stops: order.filter((name) => names.includes(name)).toReversed() },
      ...grounds,
    );
  } else if (new Set(names).size > 1)
    reading.change({ op: "reorder_stops", stops: [...new Set(names)] }, ...grounds);
  else if (reverses(reading) || order.length === 2)
    reading.change({ op: "reorder_stops", stops: order.toReversed() });
}

/** Drops, replaces, adds and reorders the stops of a trip that has some. */
export function changeStops(reading: Reading, places: Mention[]): void {
  const { stops, origin } = reading.before;
  const isStop = (mention: Mention) => stopIndex(stops, mention) >= 0;
  const isNew = (mention: Mention, at: number, all: Mention[]) =>
    !isStop(mention) &&
    !isSamePlace(mention.place, reading.brief.origin) &&
    !all.slice(0, at).some(({ place }) => isSamePlace(place, mention.place));
  const dropped = having(places, "drop").filter(isStop);
  const fresh = having(places, "to", "add", "exit", "here").filter(isNew);
  const kept = having(places, "to").filter(isStop);

  const [only] = stops;
  if (
    origin &&
    only &&
    stops.length === 1 &&
    places.length === 0 &&
    reverses(reading) &&
    reading.sentences.some((each) => each.mayMean("reorder", "origin"))
  ) {
    const operations: Operation[] = [
      { op: "update_brief", changes: { origin: only.place, stops: [{ place: origin }] } },
    ];
    return reading.doubt(
      ask("which", `Shall I make it a trip from ${only.place.name} to ${origin.name}?`, [
        { label: "Swap them", operations },
        { label: KEEP, operations: [] },
      ]),
    );
  }
  // "Not London, Leeds".
  if (
    fresh[0]?.place &&
    reading.brief.origin === origin &&
    having(places, "drop").some(({ place }) => isSamePlace(place, origin))
  )
    return reading.set({ origin: fresh[0].place }, fresh[0].token);
  const sole = having(places, "to", "stop", "more").find(
    (mention) =>
      isStop(mention) &&
      (saysOnly(reading, mention.index) ||
        (places.length === 1 && !dropsByPosition(reading) && mention.token.sentence?.means("drop_stop"))),
  );
  if (sole && !saysOnly(reading, sole.index)) sole.token.isDoubtful = true;
  if (
    sole &&
    dropped.length + fresh.length === 0 &&
    reading.sentences.some((sentence) => sentence.mayMean("drop_stop", "destination"))
  )
    for (const { place } of stops.filter(
      (stop) => !places.some((mention) => isSamePlace(stop.place, mention.place)),
    ))
      reading.change({ op: "drop_stop", stop: place.name }, sole.token);
  const { symbols } = reading.line;
  const position = symbols.has("1th") ? 0 : !symbols.has("middle") ? -1 : stops.length === 3 ? 1 : undefined;
  if (
    dropped.length === 0 &&
    reading.means("drop_stop") &&
    dropsByPosition(reading) &&
    position !== undefined
  )
    reading.change({ op: "drop_stop", stop: namesAsTravelled(reading).at(position) ?? 0 });

  const shortens = reading.means("shorter") && reading.having("shorter", "back", "length").length === 0;
  for (const { place, token } of dropped) {
    const together = fresh.findIndex((each) => each.token.sentence === token.sentence);
    // A new stop that is given its own position, in another sentence, does not replace the dropped one.
    const heir = together >= 0 ? together : fresh.findIndex((each) => !positionOf(reading, each, places));
    const [successor] = heir < 0 ? [] : fresh.splice(heir, 1);
    // Dropping the only stop with no replacement is put to the traveller first.
    reading.isDoubtful ||= !successor && reading.brief.stops.length === 1;
    if (!place || (successor && !successor.place)) continue;
    if (successor?.place)
      reading.change(
        { op: "replace_stop", stop: place.name, place: successor.place },
        token,
        successor.token,
      );
    else
      reading.change({ op: "drop_stop", stop: place.name, length: shortens ? "change" : undefined }, token);
  }
  const isAdded = (mention: Mention) =>
    mention.role !== "to" ||
    // What it was to replace is no stop, and the others were not given up.
    (stops.length > 1 && fresh.length === 1 && having(places, "drop").length > 0) ||
    !!positionOf(reading, mention, places) ||
    /^(then|and|also|plus)$/.test(reading.symbolAt(0));
  if (fresh.length > 0 && dropped.length === 0 && kept.length < stops.length && !fresh.some(isAdded))
    return replaceStops(reading, having(places, "to"));
  for (const mention of fresh) addStop(reading, mention, places);
  if (reading.means("reorder") && reading.brief.stops.length > 1)
    reorder(
      reading,
      having(places, "to", "stop", "exit").filter(
        ({ index }) => !isBefore(reading, index) && !isAfter(reading, index),
      ),
      places,
    );
}
