import type { Match } from "../grammar/match";
import { phrase, rule } from "../grammar/rule";

const HOURS = "(# (-|to|or))? (n:#|n:#/#|an) (hours|hour|h)";
const DRIVING = "(drive*|(in the|of|behind the|at the|on the) (car|wheel|road))";
const DAILY =
  "((a|per|each|/|in a|in 1|in any 1|on any|any) (single|1)? day|daily|at a (time|stretch|go)|per leg|between stops)";
const MOST = "(max|maximum|tops|at most)";

const isOfDriving = phrase("drive*|road trip|by car");

function hours(match: Match) {
  const count = Number(/\d+(\.\d+)?$/.exec(match.words("n"))?.[0] ?? 1);
  return count >= 1 && count <= 14 && ({ kind: "driving", hours: count } as const);
}

/** Hours at the wheel, read before "a day" can be taken for a length. */
export const drivingRules = [
  rule(`${HOURS} ${MOST}? (of|total)? ${DRIVING} time? ${MOST}? ${DAILY}?`, hours),
  rule(`after(${DRIVING} (_|,){0,7}) ${HOURS} ${MOST}? ${DAILY}?`, hours),
  rule(`after(road trip (_|,){0,7}) ${HOURS} ${MOST}? ${DAILY}`, hours),
  rule(
    `after(more than|max|maximum|at most|under|up to) ${HOURS} ${DAILY}`,
    (match, reading) => isOfDriving(reading) && hours(match),
  ),
];
