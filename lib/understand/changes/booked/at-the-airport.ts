import { findAirport } from "@/lib/atlas/airports";
import { DAY_MINUTES, formatClock, localClock } from "@/lib/trip/basics/time";
import { isCalling } from "@/lib/trip/wishes/call";
import { meaningOf, type Token } from "../../grammar/meaning";
import { applyRules, rule } from "../../grammar/rule";
import { isPutAsAQuestion } from "../../learned/plain-cues";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { isNegated } from "../../words/negation";
import type { Flight } from "./flight-details";

const BEFORE_A_FLIGHT_MINUTES = 120;

/** "Rome airport", "Heathrow" and "FCO" are all read as their towns. */
function isAnAirport(token: Token): boolean {
  const { name, airports = [] } = meaningOf(token, "place")?.candidates[0]?.place ?? {};
  const text = token.text.toLowerCase();
  const isCalledSo = (iata: string) => !!findAirport(iata)?.name.toLowerCase().includes(text);
  return (
    text.includes("airport") ||
    airports.includes(token.text) ||
    (!name?.toLowerCase().includes(text) && airports.some(isCalledSo))
  );
}

/** A time to be at the airport tells of a flight, and is no end to the day. Returns the flight that it implies. */
export function readAirportTime(reading: Reading): Flight | undefined {
  let flight: Flight | undefined;
  if (isCalling(reading.brief)) return undefined;
  const atTheAirport = rule(
    "after(at|reach|get* (back)? to) the? (<place>? airport|named:<place>) (on? <date>)? (by|before|for|at) time:(<clock>|#) not-before(days|nights|people)",
    (match) => {
      const [[time], [named]] = [match.tokens("time"), match.tokens("named")];
      const minutes = minutesIn(time, 7);
      const { tokens, line } = reading.wordsOf(time?.sentence);
      const isOtherMatter = /\b(land|arriv|pick|meet|collect|get in|gets in)/.test(line.text);
      if (minutes === undefined || (named && !isAnAirport(named)) || isOtherMatter) return false;
      const opening = reading.tokens.findIndex(({ sentence }) => sentence === time?.sentence);
      if (
        time?.sentence?.isQuestion ||
        isPutAsAQuestion(reading, opening) ||
        isNegated(reading, match.span[0])
      )
        return false;
      const [date, other] = tokens.filter(({ symbol }) => symbol === "<date>");
      const day = other ? undefined : meaningOf(date, "date")?.day;
      const { departDate } = reading.brief;
      const home = !day || !departDate || reading.dateOf(day) !== departDate;
      const leaves = Math.min(minutes + BEFORE_A_FLIGHT_MINUTES, DAY_MINUTES - 1);
      flight = { home, from: { clock: { kind: "clock", minutes: leaves, exact: true } }, to: {} };
      if (date && day && (reading.trip ?? date.role === "on"))
        Object.assign(date, { role: "aside", isDoubtful: false });
      const intents = time?.sentence?.intents ?? [];
      intents.splice(0, Infinity, ...intents.filter((each) => !/^(early_|late_|travel_time)/.test(each)));
      for (const intent of ["early_finish", "early_start"] as const) time?.sentence?.beliefs.delete(intent);
      return undefined;
    },
  );
  applyRules(reading, [atTheAirport]);
  return flight;
}

/** A flight's own time comes before the one that is implied for it. */
export function withImplied(reading: Reading, flights: Flight[], implied: Flight | undefined): Flight[] {
  if (!implied?.from.clock || flights.some(({ from }) => from.clock)) return flights;
  const id = implied.home ? "flight-home" : "flight-out";
  const booked = reading.brief.bookings?.find((booking) => booking.id === id)?.start;
  reading.assume(
    booked
      ? `The ride to the airport is timed for your flight at ${localClock(booked)}. Tell me if that has changed.`
      : `I took your flight to leave at ${formatClock(implied.from.clock.minutes)}, two hours after you are at the airport. Tell me if it is another time.`,
  );
  return booked ? flights : [...flights, implied];
}
