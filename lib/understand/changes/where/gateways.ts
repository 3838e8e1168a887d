import { type Airport, findAirport } from "@/lib/atlas/airports";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import { skiAreaAt } from "@/lib/atlas/pursuits/ski-areas";
import { fold } from "@/lib/trip/basics/fold";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { LIMITS } from "@/lib/trip/limits";
import { inPlannedOrder } from "@/lib/trip/brief-edits/as-planned";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import { ROLES } from "../../learned/labels";
import type { NamedSpot, Reading } from "../../reading";
import { isAskedFor, stopNamedBy } from "./plain-words";
import { isSamePlace, settlePlace } from "./settle-place";

const FLY = "(fly*|flight*|land*|arrive*)";
const isFlownTo = cue(
  `after(${FLY} (direct|<used>)? (from? <place>)? (to|into|in to|in|at|-|via) the?) <place> not-before(for? <length>)`,
);
const isFlownHomeFrom = cue(
  "after((fly*|flight*) (home|back) (to <place>)? (on? <date>)? (from|out of)|(fly*|flight*) _{0,2} <place> ,? and? (home|back|out) (from|of))",
);
const isCalledTheAirport = cue(
  "<place> (is|was) (just|only)? (the|our|my|for the) (arrival)? (airport|flight*)|<place> (is|was) (just|only) where (we|i) (land|fly*)|after(use) <place> as (the|our) airport",
);
const isOnlyFlownTo = cue(`after((only|just) ${FLY} _ _?)`);
const isFlownInto = cue(`after(${FLY} (direct|<used>)? (into|in to|in|at|via))`);
const isFlownOutOf = cue("after((fly*|flight*|leave*|depart*) out of)");
const isHomeFlownTo = cue("after((fly*|flight*) (home|back) (from <place>)? to)");
const isPassedOver = cue("after(<place> ,? (instead of|rather than|not) (into|to|from|out of|in|at)?)");
const isSetOutFrom = cue(
  "<place> ,? and? (then|spend*|stay*|for) not-before(<mode>|a? (transfer|coach|bus))",
);

/** Nobody who names a ski resort or a game reserve means to spend half of the week at its airport. */
const isResort = (place: Place) => !!(skiAreaAt(place) ?? reserveAt(place));

/** A town's busiest airport may be a neighbouring city's: Beauvais has its own, beside Charles de Gaulle. */
function airportOf(place: Place | undefined) {
  const airports = place?.airports.flatMap((iata) => findAirport(iata) ?? []) ?? [];
  const isNamed = ({ name, city }: Airport) => !!place && fold(`${name} ${city}`).includes(fold(place.name));
  return airports.find(isNamed) ?? airports[0];
}

type End = "in" | "out";

function setAside(reading: Reading, token: Token): void {
  token.role = "aside";
  reading.spent.add(token);
}

const flyBy = (reading: Reading, end: End, { iata }: Airport) =>
  reading.set({ gateways: { ...reading.brief.gateways, [end]: iata } });

const serves = (airport: Airport | undefined, place: Place | undefined) =>
  !!airport && !!place && isWithinKm(place, airport, LIMITS.gatewayKm);

/** Once there is a trip, plain words for an airport change the airport. Returns whether these were such. */
function changeAirport(reading: Reading, { token, index }: NamedSpot, place: Place): boolean {
  const { origin, stops } = reading.before;
  const old = reading.tokens
    .slice(index + 1, index + 6)
    .find(({ symbol }, at) => symbol === "<place>" && isPassedOver(reading, index + 1 + at));
  const airport = airportOf(place);
  const isStop = !!stopNamedBy(reading, token);
  const isOut =
    isFlownHomeFrom(reading, index) ||
    (isFlownOutOf(reading, index) &&
      !!origin &&
      !isWithinKm(origin, place, LIMITS.gatewayKm) &&
      stops.some((stop) => serves(airport, stop.place)));
  const isIn =
    isCalledTheAirport(reading, index) ||
    (isFlownTo(reading, index) && (isFlownInto(reading, index) || (!!old && !stopNamedBy(reading, old))));
  const isStayedIn = reading.having("nights").some((spot) => spot.token.sentence === token.sentence);
  if ((!isOut && !isIn) || isStayedIn || isSetOutFrom(reading, index)) return false;
  if (isOut) reading.set({ oneWay: undefined });
  const nearest = inPlannedOrder(reading.brief, reading.trip).stops.at(isOut ? -1 : 0)?.place;
  const isReached = serves(airport, nearest);
  const isLeftBehind = isOut && isStop && !isSamePlace(nearest, place);
  if (isLeftBehind && !isReached) {
    token.isDoubtful = true;
    reading.change({ op: "add_stop", place, nights: 1, position: stops.length, length: "keep" }, token);
    setAside(reading, token);
    return true;
  }
  if (isStop && !isLeftBehind && !isCalledTheAirport(reading, index)) {
    if (old && !isOnlyFlownTo(reading, index)) setAside(reading, old);
    if (token.role === "from") token.role = "exit";
    return false;
  }
  // A far place with nothing to take the place of may be a stop more.
  if (!isReached && !old) return false;
  if (airport && isReached) flyBy(reading, isOut ? "out" : "in", airport);
  else
    reading.assume(
      `${place.name} has no airport within reach of ${nearest?.name}, so I left the flights as they were.`,
    );
  if (old) setAside(reading, old);
  // A stop that is only the airport goes, unless it is all that the trip has.
  if (isStop && !isOut && (stops.length > 1 || reading.having("to").some((spot) => spot.token !== token)))
    Object.assign(token, { role: "drop", isDoubtful: false });
  else setAside(reading, token);
  return true;
}

/** Whether a place that is flown to or home from is there only to reach the others. */
function isOnlyAnAirport(reading: Reading, { token, index }: NamedSpot, place: Place): boolean {
  const named = reading
    .having("to", "add", "stop", "more")
    .filter(
      (other) =>
        other.token !== token && other.token.symbol === "<place>" && !isFlownTo(reading, other.index),
    )
    .flatMap((other) => settlePlace(reading, other.token, false) ?? []);
  if (named.some((other) => isSamePlace(other, place))) return false;
  const near = [...reading.before.stops.map((stop) => stop.place), ...named].filter(
    (other) => !isSamePlace(other, place) && serves(airportOf(place), other),
  );
  if (near.length === 0 || token.role === "from") return false;
  if (token.role === "aside") return !reading.trip && isFlownInto(reading, index);
  if (isOnlyFlownTo(reading, index)) return true;
  // "Fly into Heathrow, then Oxford and Bath" may still begin with London.
  if (meaningOf(token, "place")?.candidates[0]?.kind === "airport" || /airport/i.test(token.text))
    return !!reading.trip || !isSetOutFrom(reading, index);
  return (
    !stopNamedBy(reading, token) && !isSetOutFrom(reading, index) && !skiAreaAt(place) && near.every(isResort)
  );
}

/** A place that is only flown to or home from is the trip's airport, and no stop. */
export function readGateways(reading: Reading): void {
  for (const spot of reading.having("aside", ...ROLES.place)) {
    const { token, index } = spot;
    if (token.symbol !== "<place>" || reading.spent.has(token) || !isAskedFor(reading, index)) continue;
    const end = isFlownHomeFrom(reading, index) ? "out" : isFlownTo(reading, index) ? "in" : undefined;
    const place = (reading.trip ?? end) && settlePlace(reading, token, false);
    if (!place) continue;
    if (reading.trip && isHomeFlownTo(reading, index)) {
      setAside(reading, token);
      if (isSamePlace(place, reading.before.origin)) reading.set({ oneWay: undefined });
      else reading.unused.push(`home to ${token.text}`);
      continue;
    }
    if (reading.trip && changeAirport(reading, spot, place)) continue;
    const airport = airportOf(place);
    if (!end || !airport || !isOnlyAnAirport(reading, spot, place)) continue;
    flyBy(reading, end, airport);
    if (token.role === "drop" && stopNamedBy(reading, token)) reading.spent.add(token);
    else setAside(reading, token);
  }
}
