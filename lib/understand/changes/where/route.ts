import { describePlace } from "@/lib/atlas/resolve-place";
import { cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { dayFor } from "../days/trip-days";
import { askWithinAreas } from "./areas";
import { askWhatFor, changeStops, DAY_TRIP_KM, kmFromStops } from "./changed-stops";
import { setStops } from "./first-stops";
import { stopsImpliedBySights } from "./implied-stops";
import { having, type Mention, saysOr } from "./mentions";
import { correctNamesakes } from "./namesakes";
import { chooseOrigin } from "./origin";
import { isSamePlace } from "./settle-place";

const FARTHEST_DAY_TRIP_KM = 500;
const saysForTheDay = phrase("day|daytrip|excursion|outing|<length>|<date>");
const isFlownThrough = phrase("fly*|flight*|plane*|connect*|layover*|airport|fare*|ticket*|by way of");
const isDrivenThrough = cue(
  "after((<mode>|<used>) ,? (from? <place>)? to <place> ,? (via|through|along) the? (<place> (,|and) the?){0,4})",
);

/** "Vienna or Budapest" is the traveller's choice to make. */
function askWhich(reading: Reading, rivals: Mention[]): void {
  const second = rivals.find(({ index }, at) => at > 0 && saysOr(reading, index));
  const first = second && rivals[rivals.indexOf(second) - 1];
  if (!first?.place || !second?.place) return;
  reading.doubt({
    about: "place",
    text: `Which shall I plan for: ${first.place.name} or ${second.place.name}?`,
    choices: [first.place, second.place].map(describePlace),
    gap: { start: first.token.start, end: second.token.end },
  });
  first.place = second.place = undefined;
}

function addOuting(reading: Reading, mention: Mention): void {
  const { place, token } = mention;
  const name = place?.name ?? token.text;
  const date = dayFor(reading, mention, [mention]);
  if (!reading.trip) return reading.change({ op: "add_wish", list: "mustSee", name, date });
  if (
    place &&
    (kmFromStops(reading, place) > FARTHEST_DAY_TRIP_KM ||
      (!saysForTheDay(reading) && kmFromStops(reading, place) > DAY_TRIP_KM))
  )
    return askWhatFor(reading, place);
  reading.change({ op: "day_trip", name, place: place && { name, lat: place.lat, lon: place.lon }, date });
}

/** Applies the message's places to the origin and the stops. */
export function changeRoute(reading: Reading, mentions: Mention[], isByRoad: boolean): void {
  const { before } = reading;
  // A flight home that is spoken of later does not make a flight of the drive.
  const isOverland = ({ index }: Mention) =>
    (isByRoad || reading.line.symbols.has("<mode>")) &&
    (!isFlownThrough(reading) || isDrivenThrough(reading, index));
  correctNamesakes(reading, mentions);
  const origin = chooseOrigin(reading, mentions);
  askWhich(reading, having(mentions, "from"));
  if (origin?.place) reading.set({ origin: origin.place, alreadyThere: undefined }, origin.token);

  const goesNowhereElse = reading.brief.stops.length === 0 && having(mentions, "to", "here").length === 0;
  for (const mention of having(mentions, "to"))
    if (before.stops.length === 0 && isDrivenThrough(reading, mention.index)) mention.isOnTheWay = true;
  for (const mention of having(mentions, "via", "outing", "home")) {
    if (mention.role === "home")
      mention.role = isSamePlace(mention.place, reading.brief.origin) ? "aside" : "exit";
    else if (goesNowhereElse || (mention.role === "via" && isOverland(mention))) mention.isOnTheWay = true;
    else if (mention.role === "via") reading.wish("otherWishes", `via ${mention.token.text}`);
    if (mention.isOnTheWay) mention.role = before.stops.length === 0 ? "to" : "add";
    // A day trip from home is the whole trip.
    if (goesNowhereElse && mention.token.role === "outing") reading.set({ nights: 0 });
  }
  askWithinAreas(reading, mentions);

  const places = mentions.filter(({ token }) => token.symbol === "<place>");
  askWhich(reading, having(places, "to", "add"));
  if (reading.brief.stops.length > 0) changeStops(reading, places);
  else setStops(reading, having(places, "to", "here", "exit"));
  if (
    goesNowhereElse &&
    reading.brief.stops.length === 0 &&
    !reading.brief.somewhere &&
    reading.doubts.length === 0
  )
    setStops(reading, stopsImpliedBySights(reading));
  for (const mention of having(mentions, "outing")) addOuting(reading, mention);
  if (having(places, "here").length > 0 && !origin && (!before.origin || reading.means("already_there")))
    reading.set({ alreadyThere: true, origin: undefined });
}
