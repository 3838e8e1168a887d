import { formatClock } from "@/lib/trip/basics/time";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { Brief } from "@/lib/trip/brief";
import type { Token } from "../../grammar/meaning";
import { applyRules, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { firstCue, inClause, wordsBeside } from "./tokens";

export type Hours = NonNullable<Brief["workHours"]>[number];
export type Placed<Value> = { token: Token; value: Value };

export const CUES = {
  work: /^(conference|conf|congress|summit|convention|expo|fair|show|tradeshow|symposium|workshops?|seminar|training|course|meetings?|sessions?|offsite|office|talks|client|work|working|event|hackathon|runs|finish\w*|ends|wraps)$/,
  travel:
    /^(fly|flying|flights?|leave|leaving|arriv\w*|back|home|return\w*|trip|travel\w*|out|stay\w*|free|until|go|going|coming|heading|land\w*|off|see|visit|dinner|afterwards|after|there)$/,
};
const TIME = "(<clock>|#)";
const NO_TIME = "not-before(days|nights|people|adult*|hour*|h|of|rooms|star*|km|minutes)";

export const isAtWork = (reading: Reading, token: Token, side: "before" | "after") =>
  firstCue(wordsBeside(reading, token, side), CUES);

export function readHours(reading: Reading): Placed<Pick<Hours, "start" | "end">>[] {
  const found: Placed<Pick<Hours, "start" | "end">>[] = [];
  const keep = ([token]: Token[], from?: number, until?: number) => {
    const isOfTravel =
      token &&
      firstCue(inClause(wordsBeside(reading, token, "before", 4)), {
        ...CUES,
        travel: /^(fly|flights?|train|land\w*|arriv\w*|dinner|lunch|nap|leave|kids|aged|hotel)$/,
      }) === "travel";
    if (!token || isOfTravel || (from ?? until) === undefined || (from ?? 0) >= (until ?? Infinity))
      return false;
    found.push({
      token,
      value: withoutBlanks({
        start: from === undefined ? undefined : formatClock(from),
        end: until === undefined ? undefined : formatClock(until),
      }),
    });
    return undefined;
  };
  applyRules(reading, [
    rule("<break>", (match) => {
      const [{ label, start, end }, [token]] = [match.one("break"), match.tokens()];
      return label === "Work" && !!token && void found.push({ token, value: { start, end } });
    }),
    rule(
      `(from|between)? first:${TIME} (-|to|until|and) last:${TIME} ${NO_TIME} ((each|every) day|daily)?`,
      (match) => {
        const from = minutesIn(match.tokens("first")[0], 7);
        return (
          from !== undefined &&
          keep(match.tokens(), from, minutesIn(match.tokens("last")[0], from / 60 + 0.01))
        );
      },
    ),
    rule(`(start*|begin*|kick* off|open*) (at|from|around)? time:${TIME} ${NO_TIME}`, (match) =>
      keep(match.tokens(), minutesIn(match.tokens("time")[0], 7)),
    ),
    rule(
      `(until|extended to|(end*|finish*|wrap* up?|done|over|close*) (early|on? <date>)? (at|by|around|about)?|free (after|from)) time:${TIME} ${NO_TIME}`,
      (match) => {
        const [day] = match.tokens().filter(({ symbol }) => symbol === "<date>");
        const kept = keep(match.tokens(), undefined, minutesIn(match.tokens("time")[0], 11));
        if (day) match.span[0] = match.span[1] - 1;
        return kept;
      },
    ),
  ]);
  return found;
}
