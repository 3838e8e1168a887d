import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { nightsOf } from "@/lib/trip/wishes/trip-length";
import { count } from "@/lib/trip/wording/words";
import { meaningOf } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import type { Role } from "../../learned/labels";
import type { Reading } from "../../reading";
import { daysIn } from "../../spans/when/lengths";
import { lengthAt } from "../where/nights";
import type { Ends } from "./assign-dates";

const SHIFTS: Partial<Record<Role, { sign: number; only?: "start" }>> = {
  later: { sign: 1 },
  earlier: { sign: -1 },
  leave_later: { sign: 1, only: "start" },
  leave_earlier: { sign: -1, only: "start" },
};

const isAtTheStart = phrase("(at|to|from|on|off) the (start|beginning|front)");
const isAtBothEnds = phrase("(each|either|both) (side*|end*)");
export const keepsReturn = phrase(
  "keep* (the|our|my) same? (return|end|flight (home|back))|(return|end) (date|flight)? (is|should|can|to|will)? (stay*|remain*|as it is|the same|unchanged|unaffected|stands|fixed)|same (return|end|flight home)|(back|home|return*) (on|at)? the same|still (come|coming|fly|flying)? (back|home|return*)",
);

function askHowMuch(reading: Reading, sign: number): void {
  const options = [1, 2, 3].map((nights): Choice => ({
    label: `${count(nights, "night")} ${sign > 0 ? "more" : "less"}`,
    operations: [{ op: "set_length", by: sign * nights }],
  }));
  reading.doubt(ask("return", `How much ${sign > 0 ? "longer" : "shorter"} shall I make the trip?`, options));
}

/** "A week later", "one more night", "lose the last day". An end that the message gives outright is not moved again. */
export function shiftDates(reading: Reading, given: Ends & { nights?: number }): void {
  const spots = reading.having("longer", "shorter", "later", "earlier", "leave_later", "leave_earlier");
  if (!(reading.before.departDate ?? reading.before.window ?? nightsOf(reading.before))) return;
  const isResized = given.back !== undefined || given.nights !== undefined;
  for (const spot of spots.filter(({ token }) => !reading.spent.has(token))) {
    const { token } = spot;
    const length = lengthAt(spot);
    const days = Math.min(daysIn(length), 3650);
    const shift = SHIFTS[token.role ?? "aside"];
    if (shift && !given.depart) {
      const by =
        length.unit === "month"
          ? { months: shift.sign * Math.round(length.count) }
          : { days: shift.sign * days };
      const movesBoth =
        spots.length > 1 && !!spots.find((other) => /^(longer|shorter)$/.test(other.token.role ?? ""));
      const only = keepsReturn(reading) || movesBoth ? "start" : shift.only;
      if (!spots.some((other) => other.index < spot.index && other.token.role === token.role))
        reading.change({ op: "shift_dates", ...by, only }, token);
    } else if (!shift && !isResized && !given.depart) {
      const words = reading.wordsOf(token.sentence);
      const start = isAtTheStart(words) ? "start" : undefined;
      if (!spots.some((other) => other.index < spot.index && other.token.role === token.role))
        for (const at of isAtBothEnds(words) ? (["start", undefined] as const) : ([start] as const))
          reading.change({ op: "set_length", by: token.role === "longer" ? days : -days, at }, token);
    }
  }

  const [sentence] = reading.meaning("longer", "shorter");
  if (
    !sentence ||
    spots.length > 0 ||
    isResized ||
    given.depart ||
    reading.operations.length + reading.doubts.length > 0
  )
    return;
  const sign = sentence.belief("longer") > sentence.belief("shorter") ? 1 : -1;
  const ofTrip = reading
    .wordsOf(sentence)
    .tokens.map((token) => meaningOf(token, "date")?.day.ofTrip)
    .find(Boolean);
  if (sign < 0 && Math.abs(ofTrip ?? 0) === 1)
    reading.change({ op: "set_length", by: -1, at: ofTrip === 1 ? "start" : undefined });
  else askHowMuch(reading, sign);
}
