import { formatClock } from "@/lib/trip/basics/time";
import { anyOf } from "../../grammar/pattern";
import { rule } from "../../grammar/rule";
import { minutesIn } from "./clocks";
import { MONTH } from "./date-words";

const TIME = "(<clock>|#)";
const BREAK = "(nap*|sleeps|siesta*|rest|break|work*|meeting*|call*|prayer*|downtime|conference)";
const LABELS: [RegExp, string][] = [
  [/^(nap|sleeps)/, "Nap"],
  [/^(work|meeting|call|conference)/, "Work"],
  [/^prayer/, "Prayer"],
];

/** This goes before the dates, which would take "naps 1-3" for a range. */
export const breakRule = rule(
  anyOf(
    `what:${BREAK} (time|is|are|from|between|at|around|every (day|afternoon|morning)|daily|each day|usually|,|about){0,4} first:${TIME} (-|to|and|until) last:${TIME} not-before(of? ${MONTH}|days|nights|weeks) ((every|each|in the) (afternoon*|morning*|day))?`,
    `first:${TIME} (-|to) last:${TIME} is? for? what:${BREAK}`,
  ),
  (match) => {
    const start = minutesIn(match.tokens("first")[0], 7);
    const end = minutesIn(match.tokens("last")[0], (start ?? 0) / 60 + 0.01);
    if (start === undefined || end === undefined || end <= start) return false;
    const label = LABELS.find(([words]) => words.test(match.words("what")))?.[1] ?? "Rest";
    return { kind: "break", label, start: formatClock(start), end: formatClock(end) };
  },
);
