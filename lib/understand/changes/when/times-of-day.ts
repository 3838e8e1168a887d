import { ask, type Choice } from "@/lib/trip/dialogue/question";
import type { PartOfDay } from "@/lib/trip/basics/values";
import type { MeaningOf } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { cue, phrase, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { minutesFrom, partAt } from "../../spans/when/clocks";
import { PART, partOfDay } from "../../spans/when/date-words";

const isOfTheReturn = cue(
  "after((return*|back|home|inbound) (_|<date>|<mode>|,){0,6})|(_|<clock>) (flight*|<mode>)? (return|home|back)",
);
const namesASight = phrase("<sight>");
const namesAJourney = phrase(
  "leave*|depart*|fly*|flight*|travel*|set* off|return*|back|home|arrive*|land*|<mode>",
);
const isRefusedTime = cue("after((no|not|nothing|avoid|dont|cant|never|hate) _{0,6})");
const isOfAJourney = cue(
  anyOf(
    `(${PART}|<clock>) (flight*|departure*|<mode>|return)|after(<place>) <clock> on? <date>|red eye|redeye`,
    "after((leave*|depart*|fly*|flight*|travel*|set* off|return*|back|home|<date>|<range>) (on|the|by|in|at|around|about|early|late|before|after|<place>|,|home|back|to|from|sometime){0,4})",
  ),
);

/** A limit names a part of the day only where all that it allows lies within one. */
function partAllowed(clock: MeaningOf<"clock">, limit: string): PartOfDay | undefined {
  const minutes = minutesFrom(6, clock);
  if (limit === "after") return minutes >= 17 * 60 ? partAt(minutes) : undefined;
  if (limit === "before" || limit === "by")
    return minutes <= 12 * 60 && minutes > 4 * 60 ? "morning" : undefined;
  return partAt(minutes);
}

/** The times of day to travel that stand apart from a date: "a morning flight", "back around 6pm". */
export const travelTimeRule = rule(`${PART}|<clock>|red eye|redeye`, (match, reading) => {
  const [index] = match.span;
  const [clock] = match.all("clock");
  const part = clock
    ? partAllowed(clock, reading.symbolAt(index - 1))
    : (partOfDay(match.words()) ?? "night");
  const isLimit =
    /^(start|end)$/.test(reading.tokens[index]?.role ?? "") || reading.tokens[index - 1]?.role === "on";
  if (!part || isLimit || isRefusedTime(reading, index) || !isOfAJourney(reading, index)) return false;
  // "Tickets for the Louvre on Friday at 2pm" is the time of a visit.
  const words = reading.wordsOf(reading.tokens[index]?.sentence);
  if (clock && namesASight(words) && !namesAJourney(words)) return false;
  reading.set({ [isOfTheReturn(reading, index) ? "returnTime" : "departTime"]: part });
  if (/\b(both ways|each way)\b/i.test(reading.text)) reading.set({ returnTime: part });
  if (clock)
    reading.assume(
      `I took ${match.text()} as “${part === "night" ? "at night" : `in the ${part}`}”: I estimate journeys, and have no timetable.`,
    );
});

/** "A later flight back" gives no time. */
export function askTravelTime(reading: Reading): void {
  if (!reading.trip || !reading.means("travel_time") || reading.operations.length + reading.doubts.length > 0)
    return;
  const isHome = /\b(back|home|return)/i.test(reading.text);
  const options = (["morning", "afternoon", "evening"] as const).map((part): Choice => ({
    label: `${isHome ? "Come home" : "Leave"} in the ${part}`,
    operations: [{ op: "update_brief", changes: { [isHome ? "returnTime" : "departTime"]: part } }],
  }));
  reading.doubt(ask("time", "What time of day would suit you?", options));
}
