import { type Airport, findAirport } from "@/lib/atlas/airports";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import { skiAreaAt } from "@/lib/atlas/pursuits/ski-areas";
import { fold } from "@/lib/trip/basics/fold";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { LIMITS } from "@/lib/trip/limits";
import type { Stop } from "@/lib/trip/brief";
import { inPlannedOrder } from "@/lib/trip/brief-edits/as-planned";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isNegated } from "../../words/negation";
import { having, type Mention } from "./mentions";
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

/** Once there is a trip, the words for an airport change the airport, and the stops stay as they are. */
export function changeGateways(reading: Reading): void {
  const { origin, stops } = reading.before;
  const settle = (token: Token) => {
    token.role = "aside";
    reading.spent.add(token);
  };
  for (const [index, token] of reading.tokens.entries()) {
    if (token.symbol !== "<place>" || !token.role || reading.spent.has(token) || !isAskedFor(reading, index))
      continue;
    const place = settlePlace(reading, token, false);
    if (!place) continue;
    if (isHomeFlownTo(reading, index)) {
      settle(token);
      if (!isSamePlace(place, origin)) reading.unused.push(`home to ${token.text}`);
      else reading.set({ oneWay: undefined });
      continue;
    }
    const at = reading.tokens.findIndex(
      (_, other) =>
        other > index &&
        other <= index + 5 &&
        isPassedOver(reading, other) &&
        reading.symbolAt(other) === "<place>",
    );
    const old = reading.tokens[at];
    const airport = airportOf(place);
    const iata = airport?.iata;
    const isNear = (stop?: Stop) => !!airport && !!stop && isWithinKm(stop.place, airport, LIMITS.gatewayKm);
    const isStop = !!stopNamedBy(reading, token);
    const isOut =
      isFlownHomeFrom(reading, index) ||
      (isFlownOutOf(reading, index) &&
        !!origin &&
        !isWithinKm(origin, place, LIMITS.gatewayKm) &&
        stops.some(isNear));
    const isIn =
      isCalledTheAirport(reading, index) ||
      (isFlownTo(reading, index) && (isFlownInto(reading, index) || (!!old && !stopNamedBy(reading, old))));
    const isStayedIn = reading.having("nights").some((spot) => spot.token.sentence === token.sentence);
    if ((!isOut && !isIn) || isStayedIn || isSetOutFrom(reading, index)) continue;
    if (isOut) reading.set({ oneWay: undefined });
    const travelled = inPlannedOrder(reading.brief, reading.trip).stops;
    const isLeftBehind = isOut && isStop && !isSamePlace(travelled.at(-1)?.place, place);
    if (isLeftBehind && !isNear(travelled.at(-1))) {
      token.isDoubtful = true;
      reading.change({ op: "add_stop", place, nights: 1, position: stops.length, length: "keep" }, token);
      settle(token);
      continue;
    }
    if (isStop && !isLeftBehind && !isCalledTheAirport(reading, index)) {
      if (old && !isOnlyFlownTo(reading, index)) settle(old);
      if (token.role === "from") token.role = "exit";
      continue;
    }
    const isReached = isNear(travelled.at(isOut ? -1 : 0));
    // A far place with nothing to take the place of may be a stop more.
    if (!isReached && !old) continue;
    if (isReached) reading.set({ gateways: { ...reading.brief.gateways, [isOut ? "out" : "in"]: iata } });
    else
      reading.assume(
        `${place.name} has no airport within reach of ${travelled.at(isOut ? -1 : 0)?.place.name}, so I left the flights as they were.`,
      );
    if (old) settle(old);
    // A stop that is only the airport goes, unless it is all that the trip has.
    if (isStop && !isOut && (stops.length > 1 || reading.having("to").some((spot) => spot.token !== token)))
      Object.assign(token, { role: "drop", isDoubtful: false });
    else settle(token);
  }
}

/** A place that is only flown to or home from is the trip's airport, and no stop. */
export function takeGateways(reading: Reading, mentions: Mention[]): void {
  const { trip, before } = reading;
  for (const { token, index } of trip ? [] : reading.having("aside")) {
    if (token.symbol !== "<place>" || !isFlownInto(reading, index) || !isAskedFor(reading, index)) continue;
    const airport = airportOf(settlePlace(reading, token, false));
    const isNear = ({ place }: Mention) => airport && place && isWithinKm(place, airport, LIMITS.gatewayKm);
    if (!airport || reading.spent.has(token) || !having(mentions, "to").some(isNear)) continue;
    reading.set({ gateways: { in: airport.iata } });
    reading.spent.add(token);
  }
  for (const mention of having(mentions, "to", "add", "exit", "via", "drop", "stop")) {
    const { place, token, index } = mention;
    const end = isFlownHomeFrom(reading, index) ? "out" : isFlownTo(reading, index) ? "in" : undefined;
    if (!place || !end || isNegated(reading, index) || token.sentence?.isQuestion) continue;
    const named = having(mentions, "to", "add", "stop", "more").filter(
      (other) => other !== mention && !isFlownTo(reading, other.index),
    );
    if (named.some((other) => isSamePlace(other.place, place))) continue;
    const others = [...before.stops, ...named].flatMap((stop) =>
      stop.place && !isSamePlace(stop.place, place) ? stop.place : [],
    );
    const airport = airportOf(place);
    const iata = airport?.iata;
    const near = others.filter((other) => airport && isWithinKm(other, airport, LIMITS.gatewayKm));
    const isStop = before.stops.some((stop) => isSamePlace(stop.place, place));
    const isPlainly =
      isOnlyFlownTo(reading, index) ||
      meaningOf(token, "place")?.candidates[0]?.kind === "airport" ||
      /airport/i.test(token.text);
    const isForResort = !isStop && !isSetOutFrom(reading, index) && !skiAreaAt(place) && near.every(isResort);
    if (near.length === 0 || !(isPlainly || isForResort)) continue;
    // "Fly into Heathrow, then Oxford and Bath" may still begin with London.
    if (!trip && !isForResort && !isOnlyFlownTo(reading, index) && isSetOutFrom(reading, index)) continue;
    reading.set({ gateways: { ...reading.brief.gateways, [end]: iata } });
    reading.spent.add(token);
    if (mention.role !== "drop" || !isStop) mention.role = token.role = "aside";
  }
}
