import { type Call, LONGEST_CALL_HOURS, spanOfCall } from "@/lib/trip/wishes/call";
import { DAY_MINUTES, formatClock } from "@/lib/trip/basics/time";
import { meaningOf, type Token } from "../../grammar/meaning";
import { applyRules, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { clock, minutesIn } from "../../spans/when/clocks";
import { firstCue, inClause, spansOf, wordsBeside } from "./tokens";

const ENDS = {
  arrives: /^(land|arriv|dock|berth|touch|disembark|ashore$|gets?$|inbound|eta$|arr$|from$|between$)/,
  leaves:
    /^(leave|leaving|depart|next$|onward|connect|out$|outbound|take|takeoff|aboard|board|onboard|back$|sail|until$|second$|2th$|dep$|etd$|fly|return)/,
};
const TIME = "(<clock>|#)";
/** All aboard is called this long before a ship sails. */
const BEFORE_SAILING_MINUTES = 30;

/** "8-5" and "arrive 0820" are times only because a call is being spoken of. */
const bareTimeRules = [
  rule(
    `not-after(<date>|for|aged|kids) # before((-|to|until|and) ${TIME} not-before(hour*|h|people|adult*|years|kids|days|nights))|after(${TIME} (-|to|until)) # not-before(hour*|h|people|adult*|years|kids|days|nights)`,
    (match) => clock(match.text()),
  ),
  rule(
    "after(at|by|around|about|until|land*|arriv*|arrive*|depart*|leave*|aboard is?|dock*|sail*|out|dep|arr|is now|instead of) # not-before(hour*|h|people|adult*|of|days|nights)",
    (match) => clock(match.text()),
  ),
  rule("after(at|by|land*|arrive*|depart*|leave*) hour:# h minute:#", (match) =>
    clock(`${match.text("hour")}:${match.text("minute")}`),
  ),
];

export const readBareTimes = (reading: Reading) => applyRules(reading, bareTimeRules);

/** The lengths in hours that a message gives. */
export function readHours(reading: Reading): number[] {
  const hours: number[] = [];
  readBareTimes(reading);
  applyRules(reading, [
    rule(
      "(# (-|to|or))? n:# half:(and a half)? -? (hour*|h) (and? minutes:# (m|min*|minute*|not-before(adult*|people|of|kids))|more:(and a half))?",
      (match) => {
        const minutes = match.has("half") || match.has("more") ? 30 : (match.number("minutes") ?? 0);
        hours.push((match.number("n") ?? 0) + minutes / 60);
      },
    ),
    rule("<length>", (match) => {
      const [count, unit = ""] = match.tokens()[0]?.words ?? [];
      if (unit.startsWith("h")) hours.push(Number(count));
      return unit.startsWith("h") && undefined;
    }),
  ]);
  return hours.filter((length) => length > 0 && length <= LONGEST_CALL_HOURS);
}

export function endOf(reading: Reading, token: Token): keyof typeof ENDS | undefined {
  const before = wordsBeside(reading, token, "before", 7);
  const sinceLast = before.includes("<clock>") ? before.slice(0, before.indexOf("<clock>")) : before;
  const after = inClause(wordsBeside(reading, token, "after", 2));
  // In "off at 9 and back by 4", what follows is said of the next time.
  const isOfTheNext = after.includes("<clock>") || after[0] === "and";
  return firstCue(inClause(sinceLast), ENDS) ?? (isOfTheNext ? undefined : firstCue(after, ENDS));
}

/** The times of one call among these clocks: by the words beside each, or else in their order. */
export function timesAmong(
  reading: Reading,
  clocks: Token[],
  { by, ...known }: Call,
): Pick<Call, "arrives" | "leaves"> {
  const ends = clocks.map((token) => endOf(reading, token));
  const loose = clocks.filter((_, at) => !ends[at]);
  const cued = (end: keyof typeof ENDS) => clocks.filter((_, at) => ends[at] === end);
  const isOnlyEnd =
    loose.length === 1 &&
    (reading.wasAsked("onward") || (by === "ship" && (minutesIn(loose[0], 6) ?? 0) >= 15 * 60));
  const first = cued("arrives")[0] ?? (isOnlyEnd ? undefined : loose.shift());
  const lasts = [...cued("leaves"), ...loose, ...cued("arrives").slice(1)];
  const from = minutesIn(first, 5);
  const earliest = (from ?? spanOfCall({ by, ...known }).from ?? 12 * 60) / 60 + 0.01;
  const isSailing = (token: Token) => {
    const words = [
      ...inClause(wordsBeside(reading, token, "before", 5)),
      ...inClause(wordsBeside(reading, token, "after", 2)),
    ];
    return by === "ship" && !words.some((word) => /^(aboard|board|onboard|back|by)$/.test(word));
  };
  const last = (by === "ship" ? lasts.find((token) => !isSailing(token)) : undefined) ?? lasts[0];
  // A flight at "15:20" and one at "2:30" are both as written, unless that would be before landing.
  const said = minutesIn(last, meaningOf(last, "clock") && earliest >= 20 ? 0 : earliest);
  const until =
    said !== undefined && last && isSailing(last)
      ? (said + DAY_MINUTES - BEFORE_SAILING_MINUTES) % DAY_MINUTES
      : said;
  if (until !== said && said !== undefined && until !== undefined)
    reading.assume(
      `I took ${formatClock(said)} as the time of sailing, with all aboard at ${formatClock(until)}.`,
    );
  return {
    ...(from !== undefined && { arrives: formatClock(from) }),
    ...(until !== undefined && { leaves: formatClock(until) }),
  };
}

export const clocksIn = (reading: Reading) => spansOf(reading, "<clock>");
