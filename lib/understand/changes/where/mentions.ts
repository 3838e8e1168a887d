import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import type { Stop } from "@/lib/trip/brief";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import { type Role, ROLES, sortOf } from "../../learned/labels";
import { additions } from "../../learned/whole-message";
import type { Reading, NamedSpot } from "../../reading";
import { saysLoop } from "../../spans/places/circuits";
import { isNegated } from "../../words/negation";
import { isSamePlace, settlePlace } from "./settle-place";

export type Mention = NamedSpot & { role: Role; place?: Place; isOnTheWay?: boolean };

export const having = (mentions: Mention[], ...wanted: Role[]) =>
  mentions.filter(({ role }) => wanted.includes(role));
export const stopIndex = (stops: Stop[], { place }: Mention) =>
  stops.findIndex((stop) => isSamePlace(stop.place, place));

/** With no destination in the message, a place that is this likely to be one fills the gap. */
const LEAST_FOR_A_GAP = 0.06;

const SURE_DESTINATION = 0.85;
const SIGHT_KM = 30;

export const saysOr = cue(
  "after(<place> (or|vs|versus) (maybe|to|from)?|maybe <place> ,? maybe|wants <place> ,? but? i want|(torn|decide|deciding|choose|choosing) between <place> and)",
);
const visitsSomeone = phrase("(visit|see) (him|her|them)|to visit $|(go|going) back");
const namesTheOrigin = phrase("origin|(departure|starting) (city|airport|point)");
/** "Valencia it is. Liverpool, 2-6 Oct." */
const headsTheDetails = cue("^ <place> , (<range>|<date>)");
const corrects = phrase("instead|actually|make it|meant|sorry|rather");
const isDriven = cue(
  "after((do|doing|<mode>|<used>|tour*|ride|riding|plan*) (of|on|along|round|around)? the?)",
);
const speaksOfADay = phrase("day|daytrip|excursion|outing|<length>");
const isPutOff = phrase("but|(another|next) (time|trip|year)|some day|someday|1 day");
const isLedTo = cue("after(to|not-after(live|based|im|am|are|were) in|visit*)");

/** Whether a name on its own answers "where from?". */
function answersWhereFrom(reading: Reading, { index }: NamedSpot): boolean {
  const { origin, stops, somewhere, alreadyThere } = reading.before;
  const isLacking = !origin && !alreadyThere && (stops.length > 0 || !!somewhere);
  const isAwaited = reading.wasAsked("origin") || !reading.context.state.suggestions?.length;
  return (
    namesTheOrigin(reading) || (isLacking && isAwaited && !corrects(reading) && !isLedTo(reading, index))
  );
}

/** Whoever asks for the cruise at Milford Sound is not giving up the stop that it sails from. */
function isSightWantedAt(reading: Reading, { token, place }: Mention): boolean {
  if (token.sentence?.means("drop_stop", "destination")) return false;
  return reading
    .having("see", "move", "keep")
    .flatMap((spot) => sightsCalled(meaningOf(spot.token, "sight")?.name ?? ""))
    .some(({ destination }) => place && isWithinKm(destination, place, SIGHT_KM));
}

/** The learned reader does not see the trip, which rules out some roles and settles others. */
function inLightOfTrip(reading: Reading, mention: Mention): Role {
  const { before, trip } = reading;
  const { role, token } = mention;
  const isStop = stopIndex(before.stops, mention) >= 0;
  if (before.stops.length === 0) return /^(stop|more|less|add)$/.test(role) ? "to" : role;
  if (isStop && role === "from") return before.origin && !token.sentence?.means("origin") ? "stop" : role;
  if (isStop && role === "drop" && isSightWantedAt(reading, mention)) return "stop";
  if (isStop) return /^(add|outing|via|home)$/.test(role) ? "stop" : role;
  if (!/^(stop|more|less)$/.test(role)) return role;
  if (!trip) return "to";
  return role !== "less" && token.sentence?.means("nights", "add_stop", "longer") ? "add" : "aside";
}

export const isCircuit = (token: Token) => meaningOf(token, "area")?.areas[0]?.kind === "circuit";

/** A doubtful destination gives way to a sure one in another sentence. With none at all, the likeliest aside fills the gap. */
function weighDestinations(reading: Reading, names: Token[]): void {
  const shareOf = (token: Token) => (token.roles?.get("to") ?? 0) + (token.roles?.get("stop") ?? 0);
  const negated = new Set(
    reading.having("aside").flatMap(({ token, index }) => (isNegated(reading, index) ? token : [])),
  );
  const wanted = names.filter(({ role }) => role === "to" || role === "add");
  // A continent or a country leaves room for the towns in it, and so does the airport that is flown into.
  const sure = wanted.filter(
    (token) =>
      shareOf(token) >= SURE_DESTINATION &&
      token.symbol === "<place>" &&
      reading.symbolAt(reading.tokens.indexOf(token) - 1) !== "into",
  );
  const heard = new Set([...sure.map(({ sentence }) => sentence), ...reading.derived(additions)]);
  for (const token of wanted.filter((each) => !isCircuit(each)))
    if (sure.length > 0 && !heard.has(token.sentence)) token.role = "aside";
  const [likeliest] = names
    .filter((token) => token.role === "aside" && !negated.has(token))
    .toSorted((a, b) => shareOf(b) - shareOf(a));
  // Whoever gives dates and names one place besides home has somewhere in mind.
  const isDated = reading.having("go").some(({ token }) => token.symbol !== "<period>");
  const isOnlyOne = isDated && names.filter(({ role }) => role === "aside").length === 1;
  const isOpen = reading.sentences.some((each) =>
    isOnlyOne ? each.belief("somewhere") > SURE_DESTINATION : each.means("somewhere"),
  );
  const isGap = names.every(({ role }) => /^(aside|from|drop)$/.test(role ?? "")) && !isOpen;
  const least = isOnlyOne ? LEAST_FOR_A_GAP / 6 : LEAST_FOR_A_GAP;
  if (isGap && likeliest && (shareOf(likeliest) >= least || visitsSomeone(reading))) likeliest.role = "to";
}

const countryOf = ({ token }: NamedSpot) => meaningOf(token, "place")?.candidates[0]?.place.country;
const isBeenTo = phrase("live*|been|already|last (time|year)|before|skip*|avoid*");

/** The atlas knows what the words do not say: a game reserve is slept at, and so are the towns listed for a loop of their country. */
function weighStays(reading: Reading, names: NamedSpot[]): void {
  const countries = names.flatMap((spot) => (spot.token.role === "to" ? (countryOf(spot) ?? []) : []));
  for (const spot of names) {
    const { token, index } = spot;
    const place = meaningOf(token, "place")?.candidates[0]?.place;
    if (!place || !/^(outing|aside)$/.test(token.role ?? "") || isNegated(reading, index)) continue;
    const words = reading.wordsOf(token.sentence);
    const isSafari = token.role === "outing" && !!reserveAt(place) && !speaksOfADay(words);
    const isOnLoop =
      saysLoop(reading) &&
      countries.includes(place.country) &&
      !isBeenTo(words) &&
      !isPutOff(words) &&
      !/\bday.?(trip|out)|excursion/i.test(reading.textOf(words.tokens));
    if (isSafari || isOnLoop) token.role = "to";
  }
}

/** With a destination and no origin, the place that heads the details, or that the writer is said to be in, fills the gap. */
function weighOrigins(reading: Reading, names: NamedSpot[]): void {
  const roles = names.map(({ token }) => token.role);
  if (reading.before.origin || !roles.includes("to") || roles.includes("from") || roles.includes("here"))
    return;
  const [first, ...later] = names.filter(({ token }) => token.role === "to");
  const jotted = later.find(
    ({ token, index }) => token.sentence !== first?.token.sentence && headsTheDetails(reading, index),
  );
  if (jotted) return void (jotted.token.role = "from");
  const shareOf = ({ token }: NamedSpot) => (token.roles?.get("from") ?? 0) + (token.roles?.get("here") ?? 0);
  const [likeliest] = names
    .filter(
      ({ token, index }) =>
        token.role === "aside" && token.symbol === "<place>" && reading.symbolAt(index - 1) === "in",
    )
    .toSorted((a, b) => shareOf(b) - shareOf(a));
  if (likeliest && shareOf(likeliest) >= LEAST_FOR_A_GAP) likeliest.token.role = "from";
}

/** The places and areas that play a part in the message. */
export function readMentions(reading: Reading): Mention[] {
  const names = reading.having("aside", ...ROLES.place).filter(({ token }) => sortOf(token) === "place");
  const [only, other] = names;
  if (only && !other && !reading.trip && !/^(drop|here)$/.test(only.token.role ?? "")) {
    if (
      (only.token.role === "to" || reading.tokens.length <= 4 || reading.wasAsked("origin")) &&
      answersWhereFrom(reading, only)
    )
      only.token.role = "from";
  }
  // "We'd like 2 nights there" is not the length of the whole trip.
  for (const { token, index } of reading.before.stops.length > 1 ? reading.having("length") : [])
    if (reading.symbolAt(index + 1) === "there" && names.some((name) => name.index < index))
      token.role = "nights";
  if (reading.before.stops.length === 0) {
    // "Flying home to Leeds from Malaga" is one journey, and no trip that ends so.
    if (only?.token.role === "home" && other?.token.role === "exit" && names.length === 2)
      [only.token.role, other.token.role] = ["to", "from"];
    const tokens = names.map(({ token }) => token);
    for (const { token, index } of names)
      if (isCircuit(token) && isDriven(reading, index) && !isNegated(reading, index))
        Object.assign(token, { role: "to", isDoubtful: false });
    weighDestinations(reading, tokens);
    weighStays(reading, names);
    weighOrigins(reading, names);
    // "We thought of London, Paris and Rome, but have dropped Rome."
    for (const { token, index } of names.filter(
      (spot) => spot.token.role === "drop" && !spot.token.isDoubtful,
    ))
      for (const other of names)
        if (other.index < index && other.token.role === "to" && other.token.text === token.text)
          other.token.role = "aside";
  }
  const playing = names.filter(({ token }) => token.role !== "aside");
  return playing.flatMap((spot) => {
    const role = spot.token.role ?? "aside";
    // An ambiguous name is not asked about where it is only a connection, or a place that is not wanted.
    const matters =
      role !== "via" &&
      !(role === "drop" && reading.before.stops.length === 0) &&
      role !== "stop" &&
      role !== "outing";
    const place =
      spot.token.symbol === "<place>"
        ? settlePlace(reading, spot.token, matters || (!reading.trip && role === "stop"))
        : undefined;
    const mention = { ...spot, role, place };
    mention.role = spot.token.role = inLightOfTrip(reading, mention);
    return mention.role === "aside" ? [] : mention;
  });
}
