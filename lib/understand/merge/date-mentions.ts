import type { PartOfDay } from "@/lib/trip/values";
import { type Day, meaningOf, type Token } from "../grammar/meaning";
import { cue, phrase, roles } from "../grammar/rule";
import { hasUnreadWords } from "../ignored-words";
import { minutesFrom, partAt } from "../readers/clocks";
import { PART, partOfDay } from "../readers/dates";
import type { Reading } from "../reading";

export type DateRole = "depart" | "return" | "arrive" | "present" | "leave" | "old";
export type Bound = "by" | "before" | "from" | "after" | "around";
export type DateMention = {
  day: Day;
  token: Token;
  role?: DateRole;
  stop?: number;
  ranged?: boolean;
  bound?: Bound;
};

const BETWEEN =
  "(on|the|by|for|to|is|be|will|should|at|in|around|about|date|day|of|flight*|trip|ticket*|it|,|<used>|<clock>|<mode>|<place>|from|home|again|early|late|me|us|there|sometime|journey|leg|instead|before|after|(no|not) (later|earlier) than|latest|morning|afternoon|evening|night)";
const RETURN = "(return*|back|home|extend*|until|through|end*|finish*|inbound|check* out)";
const DEPART =
  "(leave*|depart*|departure|start*|begin*|out|outbound|going|go|fly*|set* off|take* off|onward|check* in)";
const UNABLE =
  "((cant|cannot|unable to|dont want to|not) (fly|travel|go|leave|do|make|free|available)|busy|working)";
const WHEN = `(<date>|<clock>|<shift>|${PART})`;

export const sideOf = roles<DateRole>([
  [
    "old",
    `after((not|instead of|rather than|except|${UNABLE}) on?) ${WHEN}|${WHEN} (doesnt|does not|wont) work|after(move*|change*|switch*|push*|shift*) ${WHEN} to <date>|after((move*|change*|switch*|push*|shift*) _{0,3} from) <date> to`,
  ],
  [
    "return",
    `after(not-after(push*|move*|push it|move it|put it) ${RETURN} ${BETWEEN}{0,6})|<date> is ((my|our|the) return|when _{1,4} (back|return))|${WHEN} (return|flight* (home|back)) not-before(on|<date>|the)`,
  ],
  [
    "present",
    `after((be|being) (in|at) <place> ${BETWEEN}{0,2}|(wedding|married|graduation|funeral|conference|meeting|concert|party|event|game|birthday|match) ${BETWEEN}{0,4})|<date> (must|has to|needs to) be in <place>`,
  ],
  ["arrive", `after((arrive*|arrival|land*|get* (to|in|there)|reach*) ${BETWEEN}{0,4})`],
  [
    "depart",
    `after(${DEPART} ${BETWEEN}{0,6})|<date> is ((my|our|the) departure|when _{1,3} (leave|go|depart))|${WHEN} (departure|start)`,
  ],
]);
const boundOf = roles<Bound>([
  [
    "by",
    "after((no|not) later than|on or before|not after|by|latest (is|by|on)?)|<date> (at the latest|or (earlier|before|sooner))",
  ],
  [
    "from",
    "after((no|not) (earlier|sooner) than|on or after|not before)|<date> (at the earliest|or (later|after))",
  ],
  ["before", "after(before|earlier than)"],
  ["after", "after(after|later than)"],
  ["around", "after(around|not-after(what about|how about) about)|<date> (ish|or so|give or take)"],
]);
const hasSeveralDates = ({ line }: Reading) => line.text.split("<date>").length > 2;
const isSubject = cue(
  "<date> (is|was|be|looks|seems|sounds|has|should|will|can) not-before(be? (better|best|easier|cheaper|the (new|start)))",
);
const hasRange = phrase("<range>");
/** With no other date, "going back to Boston from Denver on the 9th" is the way out. */
const goesBackTo = cue("after((back|home|return*) to <place> from <place> on?)");
const leavesStop = cue("after((leave*|depart*) <place> on?|<place> until)");
const followsPlace = cue("after(<place> (on|from|by|for|,|-|until|is)? (<length> (from|on|,)?)?)");
const leadsToPlace = cue("(<date>|<range>) (in|at|,|-)? <place>");

/** Each date of the message, with what its neighbours say that it is. A range gives two. */
export function readDateMentions(reading: Reading, stops: Map<number, number>): DateMention[] {
  const dated = reading.tokens.findIndex(({ symbol }) => symbol === "<date>" || symbol === "<range>");
  const planned = !!reading.before.returnDate && !reading.replacesStops;
  const answersReturn =
    reading.wasAsked("return") &&
    !!reading.before.departDate &&
    !reading.before.returnDate &&
    !hasSeveralDates(reading);
  const editsDays = reading.operations.length > 0 || reading.wishes.length > 0;
  const datesLead = dated >= 0 && !followsPlace(reading, dated) && leadsToPlace(reading, dated);
  return reading.tokens.flatMap((token, index): DateMention[] => {
    const [date, range] = [meaningOf(token, "date"), meaningOf(token, "range")];
    if (!date && !range) return [];
    const near = (step: number) =>
      [1, 2, 3, 4].map((distance) => stops.get(index + step * distance)).find((at) => at !== undefined);
    const role =
      (goesBackTo(reading, index) && !reading.before.departDate && !hasSeveralDates(reading)
        ? "depart"
        : sideOf(reading, index)) ?? (answersReturn && date ? "return" : undefined);
    const stop =
      datesLead && leadsToPlace(reading, index)
        ? near(1)
        : followsPlace(reading, index) || role === "present"
          ? (near(-1) ?? (role === "present" ? near(1) : undefined))
          : undefined;
    if (role === "old") return [];
    const bound = boundOf(reading, index);
    // "Cooking class on Wednesday" must not move a trip that has its dates.
    const inPassing =
      (planned && (hasUnreadWords(reading, index) || (editsDays && !range) || isSubject(reading, index))) ||
      (!!date && hasRange(reading) && role !== "present") ||
      date?.day.ofTrip !== undefined;
    if (inPassing && (!role || role === "present") && stop === undefined) {
      reading.unused.push(token.text);
      return [];
    }
    if (range) {
      return [
        { day: range.first, token, stop, role: "depart", ranged: true },
        { day: range.last, token, stop, role: "return", ranged: true },
      ];
    }
    return date
      ? [
          {
            day: date.day,
            token,
            bound,
            stop,
            role: stop !== undefined && leavesStop(reading, index) ? "leave" : role,
          },
        ]
      : [];
  });
}

const aboutTravel = cue(
  `after(flight* _{0,4} ,) ${PART}|${PART} (flight*|departure*|<mode>|return)|after((${DEPART}|${RETURN}|flight*|<date>|<range>) ${BETWEEN}{0,5}) not-after(good) ${WHEN}`,
);

const isRefused = cue("after(before|after|by|(no|not|avoid|dont|cant|never|hate) _{0,6})");

/** Times of day that stand apart from a date: "a morning flight", "back around 6pm". */
export function readTimesOfDay(reading: Reading): { departTime?: PartOfDay; returnTime?: PartOfDay } {
  const times: { departTime?: PartOfDay; returnTime?: PartOfDay } = {};
  for (const [index, token] of reading.tokens.entries()) {
    const clock = meaningOf(token, "clock");
    const part = clock
      ? partAt(minutesFrom(6, clock))
      : /^(morning|afternoon|evening|night)$/.test(token.symbol)
        ? partOfDay(token.symbol)
        : undefined;
    if (!part) continue;
    const start =
      reading.symbolAt(index - 1) === "<date>"
        ? index - 1
        : reading.symbolAt(index - 2) === "<date>"
          ? index - 2
          : reading.symbolAt(index - 3) === "<date>"
            ? index - 3
            : index;
    const side = sideOf(reading, index) ?? sideOf(reading, start);
    if (isRefused(reading, index) || side === "arrive" || side === "present" || !aboutTravel(reading, index))
      continue;
    times[side === "return" ? "returnTime" : "departTime"] = part;
    reading.spent.add(token);
    if (clock)
      reading.assume(
        `I took ${token.text} as “${part === "night" ? "at night" : `in the ${part}`}”: I estimate journeys, and have no timetable.`,
      );
  }
  return times;
}
