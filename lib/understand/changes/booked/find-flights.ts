import { anyOf } from "../../grammar/pattern";
import { type Claim, cue, phrase } from "../../grammar/rule";
import type { Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { LODGING } from "../../spans/booked/hotel-names";
import { readAirportTime, withImplied } from "./at-the-airport";
import { type Flight, Flights, VEHICLES } from "./flight-details";

const AT = "at? (about|around)?";
const LANDS = "(i|we|ill|well) (will|now|actually|only){0,2} land ((in|at|from) <place>){0,2}";
const BOOKED = anyOf(
  "after(and the) <clock> (train|flight)",
  "not-after(not|nearly|almost|havent|nothing|not yet|get|to be|<sight> (tickets|tour)? (is|are)? already?) (booked|bought) not-before(off|time off|leave)",
  "flights (are|have been)? (already|all)? (paid|sorted|confirmed|reserved)",
  // A flight given with both its day and its hour is taken as booked.
  `${LANDS} (on? <date> ${AT} <clock>|${AT} <clock> on? <date>)`,
  "(my|our) (return|outbound)? flight (home|back|out)? on? <date> (is|lands|leaves|departs|arrives|goes) at? <clock>",
  "not-after(to|can|could|should|rather|can (i|we)|could (i|we)|should (i|we)) fly (out|home|back) (on? <date> at? <clock>|at? <clock> on? <date>)",
  "(have|got) (my|our|the)? (flights|(plane|train|eurostar|ferry) tickets)",
  "(my|our) (return|outbound)? (flight*|train|ferry) (home|back)? (is|are|lands|leaves|departs|arrives|gets in|land|leave|arrive)",
);
const saysBooked = phrase(
  anyOf(
    "<flight>",
    `${BOOKED} not-before((a|the|my|our)? (<hotel>|hotel|table|airbnb|tour|room|apartment|<sight>)) not-after(hotel (is)? booked)`,
  ),
);
/** Once the trip has its dates, the hour is enough. */
const givesAnHour = phrase(`not-after(if|can|could|should) (${LANDS}|(i|we) fly (home|back)) ${AT} <clock>`);
const opensFlight = cue(
  anyOf(
    `<flight>|${BOOKED}`,
    "(flight*|(train*|eurostar|ferry|bus) (tickets)? (is|are)? already? booked|fly*|return*|land*|arrive*|depart*|outbound|inbound|home|back|coming back|get* (in|into))",
  ),
);
const carriesOn = cue(", (out|leave*|going|<date>|<clock>|<flight>|<place> (to|-) <place>|from <place>)");
const leavesTheSubject = cue(".|want|plan|visit|see|staying|spend|then|need");

/** "Booked" in a sentence that names lodging and no vehicle is about the lodging. */
const namesABed = phrase(`<hotel>|${LODGING}`);
const namesAVehicle = phrase(`<flight>|flight*|fly*|plane|land*|${[...VEHICLES.keys()].join("|")}`);

/** Splits the clauses that speak of flights into flights, and claims them. */
function findFlights(reading: Reading): Flight[] {
  const flights = new Flights(reading);
  const claims: Claim[] = [];
  let isOfFlights = false;
  const ofBeds = reading.sentences.filter((sentence) => {
    const words = namesABed(reading) && reading.wordsOf(sentence);
    return words && namesABed(words) && !namesAVehicle(words);
  });
  const isOfABed = (sentence?: Sentence) => !!sentence && ofBeds.includes(sentence);
  for (const [index, token] of reading.tokens.entries()) {
    const endsClause =
      token.symbol === "," && !carriesOn(reading, index) && !reading.tokens[index + 2]?.hyphenated;
    if (endsClause || leavesTheSubject(reading, index)) isOfFlights = false;
    if (opensFlight(reading, index)) isOfFlights = true;
    if (!isOfFlights || reading.spent.has(token) || isOfABed(token.sentence)) continue;
    flights.steer(index);
    if (flights.take(token, index)) claims.push({ span: [index, index + 1], meaning: { kind: "used" } });
    // A third place is no longer the flight's.
    else if (token.symbol === "<place>") isOfFlights = false;
  }
  const { found } = flights;
  if (found.length > 0) reading.claim(claims);
  return found;
}

const mentionsChange = phrase(
  anyOf(
    "(flight*|train) (has|was|got|is|been|now){0,2} (moved|delayed|changed|rescheduled|pushed)",
    "(now|flight) (lands|arrives|leaves|departs)",
  ),
);

/** "Booked" alone may be about a ticket, a table or a tour, so a journey needs one of these words too. */
const speaksOfAJourney = phrase(
  `<flight>|flight*|fly*|airline|plane|land*|arrive*|depart*|return|outbound|get* in|take* off|<place> (to|-)? <place>|from <place>|${[...VEHICLES.keys()].join("|")}`,
);

/** Once a journey is booked, a clock time for it can only be that booking's. */
const retimesJourney = phrase(
  "(land*|arrive*|arrival|get* in|depart*|departure|take* off|flight|return|train) _{0,4} <clock>",
);

/** Reads flights that are already booked. They become bookings once the route is known, which gives their zones. */
export function readBookedFlights(reading: Reading): Flight[] {
  const implied = readAirportTime(reading);
  return withImplied(reading, tellsOfBookings(reading) ? findFlights(reading) : [], implied);
}

function tellsOfBookings(reading: Reading): boolean {
  if (!speaksOfAJourney(reading)) return false;
  const isDated = reading.trip ? reading.brief.stops.length > 0 : reading.line.symbols.has("<range>");
  const hasJourney = reading.before.bookings?.some(({ kind }) => kind === "flight" || kind === "ground");
  return (
    saysBooked(reading) ||
    mentionsChange(reading) ||
    (isDated && givesAnHour(reading)) ||
    (!!hasJourney && retimesJourney(reading))
  );
}
