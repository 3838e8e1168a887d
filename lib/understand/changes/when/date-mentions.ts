import { type SaidDay, meaningOf, type Token } from "../../grammar/meaning";
import { cue, roles } from "../../grammar/rule";
import type { Role } from "../../learned/labels";
import type { Reading } from "../../reading";
import { isNegated } from "../../words/negation";
import { datesAt } from "../days/trip-days";
import { firstDayOf } from "./dated-days";

export type DateRole = "depart" | "return" | "arrive" | "present" | "leave";
export type Bound = "by" | "before" | "from" | "after" | "around";
export type DateMention = {
  day: SaidDay;
  token: Token;
  role: DateRole;
  stop?: number;
  ranged?: boolean;
  bound?: Bound;
};

const boundOf = roles<Bound>([
  [
    "by",
    "after((no|not) later than|on or before|not after|by|latest (is|by|on)?)|<date> (at the latest|or (earlier|before|sooner))",
  ],
  [
    "from",
    "after((no|not) (earlier|sooner) than|on or after|(not|cant|cannot) _{0,2} before)|<date> (at the earliest|or (later|after))",
  ],
  ["before", "after(before|earlier than)"],
  ["after", "after(after|later than)"],
  ["around", "after(around|not-after(what about|how about) about)|<date> (ish|or so|give or take)"],
]);
const leavesStop = cue("after(((leave*|depart*) from?|out of) <place> on?|<place> until)");
const followsPlace = cue("after(<place> (on|from|by|for|,|-|until|is)? (<length> (from|on|,)?)?)");
const leadsToPlace = cue("(<date>|<range>) (in|at|,|-)? <place>");
const SIDES = new Map<Role | undefined, DateRole>([
  ["go", "depart"],
  ["back", "return"],
  ["arrive", "arrive"],
  ["be", "present"],
]);

/** "The 16th instead of the 15th" names the end that it replaces. */
const replacesReturn = (reading: Reading) =>
  !!reading.before.returnDate &&
  reading
    .having("aside")
    .some(
      (spot) =>
        spot.token.symbol === "<date>" &&
        isNegated(reading, spot.index) &&
        datesAt(reading, spot)[0] === reading.before.returnDate,
    );

/** Each date that bears on the trip's own, with the stop that it stands beside. A range gives two. */
export function readDateMentions(reading: Reading, stops: Map<number, number>): DateMention[] {
  const all = reading.having("go", "back", "arrive", "be").filter(({ token }) => token.symbol !== "<period>");
  // Beside a range, a lone day from another sentence is hardly the trip's own.
  const range = all.find(({ token }) => token.symbol === "<range>" && token.role === "go");
  const dated = all.filter(({ token }) => firstDayOf(token)?.month);
  const hasBothEnds = dated.length > 1 || dated.some(({ token }) => token.symbol === "<range>");
  // Beside the trip's dates, "Monday to Wednesday" is some of its days.
  const isWithin = (token: Token) =>
    hasBothEnds && token.role === "go" && token.symbol === "<range>" && !firstDayOf(token)?.day;
  const spots = all.filter(
    ({ token }) =>
      !isWithin(token) &&
      (!range ||
        token.symbol === "<range>" ||
        token.role === "be" ||
        token.sentence === range.token.sentence),
  );
  const [first, second] = spots;
  // With two return dates and no departure, the first is taken as the departure.
  if (
    first &&
    second?.token.role === "back" &&
    !reading.before.departDate &&
    spots.every(({ token }) => token.role === "back")
  )
    first.token.role = "go";
  const datesLead = !!first && !followsPlace(reading, first.index) && leadsToPlace(reading, first.index);
  const { departDate, returnDate } = reading.before;
  const answersReturn =
    reading.wasAsked("return") &&
    !!departDate &&
    !returnDate &&
    spots.length === 1 &&
    reading.having("length").length === 0;

  function stopAt(index: number, role: DateRole): number | undefined {
    const [behind, ahead] = [-1, 1].map((step) =>
      stops.get(
        [1, 2, 3, 4]
          .map((distance) => index + step * distance)
          .find((near) => reading.symbolAt(near) === "<place>") ?? -1,
      ),
    );
    if (datesLead && leadsToPlace(reading, index)) return ahead;
    if (role === "present" || role === "arrive") return behind ?? ahead;
    return followsPlace(reading, index) ? behind : undefined;
  }

  const hasOwnDates = spots.some(({ token }) => token.role === "go" || token.role === "back");
  return spots.flatMap(({ token, index }): DateMention[] => {
    const role =
      answersReturn || (spots.length === 1 && replacesReturn(reading))
        ? "return"
        : (SIDES.get(token.role) ?? "depart");
    const [range, stop] = [meaningOf(token, "range"), stopAt(index, role)];
    // An event's days are the trip's only where it has no others.
    if (range && role === "present" && (hasOwnDates || departDate)) return [];
    if (range)
      return [
        { day: range.first, token, stop, role: "depart", ranged: true },
        { day: range.last, token, stop, role: "return", ranged: true },
      ];
    // In "I fly on the 7th and home on 11", a bare number is a day of the month.
    const day = meaningOf(token, "date")?.day ?? { day: Number(token.symbol) };
    if (
      (day.day ?? 0) > 39 ||
      (day.ofTrip !== undefined && role !== "return") ||
      (!token.meaning && spots.length === 1 && !departDate)
    )
      return [];
    const leaves = stop !== undefined && leavesStop(reading, index);
    return [{ day, token, stop, bound: boundOf(reading, index), role: leaves ? "leave" : role }];
  });
}
