import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { meaningOf } from "../grammar/meaning";
import { applyRules, phrase, rule } from "../grammar/rule";
import { type Role, sortOf } from "../learned/labels";
import type { Reading } from "../reading";
import { isNegated } from "../words/negation";

type Wish = NonNullable<Brief["somewhere"]>;

const CLIMATES: [Wish["climate"], string][] = [
  ["mild", "not too (hot|warm|cold)|mild|temperate"],
  ["warm", "warm|warmer|warmth|hot not-before(springs|air|tub)|hotter|sunny|sunshine|sun|tropical"],
  ["cold", "cold|colder|cooler|snow|snowy|wintry"],
];

export const isOpen = phrase(
  "(somewhere|anywhere|someplace) not-before(_{0,2} (to (eat|stay|sleep|drink)|for (lunch|dinner)))|surprise me",
);

function wish(reading: Reading, more: Wish): void {
  reading.set({ somewhere: { ...reading.brief.somewhere, ...more } });
}

/** On a layover, in port or at home, "what would you suggest?" asks for things to do there. */
function isTiedToItsPlace(reading: Reading): boolean {
  const isTied = (brief: Brief) => isCalling(brief) || brief.atHome === true;
  return (
    isTied(reading.brief) &&
    !(isTied(reading.before) && (isOpen(reading) || reading.means("new_trip", "destination")))
  );
}

/** Whether the traveller wants to be offered places, now or from before. If so, it reads what kind. */
export function readOpenDestination(reading: Reading): void {
  const { stops, somewhere } = reading.before;
  if (isTiedToItsPlace(reading)) return somewhere && reading.set({ somewhere: undefined });
  const asksNow =
    reading.means("somewhere") ||
    (!!somewhere && wantsOthers(reading)) ||
    (stops.length === 0 && isOpen(reading) && reading.sentences.some((each) => each.mayMean("somewhere")));
  const namesTown = reading
    .having("to", "here", "add")
    .some(({ token }) => token.symbol === "<place>" && token.role !== "here");
  if (namesTown || !(asksNow || (somewhere && stops.length === 0))) return;
  if (reading.sentences.every(({ isQuestion }) => isQuestion) && somewhere && !wantsOthers(reading)) return;
  reading.set({ somewhere: somewhere ?? {}, stops: [] });
  // Giving up a planned trip for none at all is always put to the traveller first.
  reading.isDoubtful ||= !!reading.trip && !isOpen(reading);
  for (const { token, index } of reading.having("aside", "to"))
    if (sortOf(token) === "place" && isNegated(reading, index)) token.role = "drop";
  const namesOf = (...roles: Role[]) =>
    reading
      .having(...roles)
      .flatMap(
        ({ token }) =>
          meaningOf(token, "area")?.areas[0]?.name ??
          meaningOf(token, "place")?.candidates[0]?.place.name ??
          [],
      );
  const shown = wantsOthers(reading)
    ? (reading.context.state.suggestions ?? []).map(({ place }) => place.name)
    : [];
  const not = [...new Set([...(somewhere?.not ?? []), ...namesOf("drop"), ...shown])].slice(-100);
  const [within = somewhere?.within] = namesOf("to");
  wish(reading, { within, not: not.length > 0 ? not : undefined });
  applyRules(reading, somewhereRules);
}

const wantsOthers = phrase(
  "others|(other|more) (ideas|options|places|suggestions)|else|none of (those|these|them)",
);

const FLIGHT_LIMIT =
  "(not? (more|longer|further) than|no (more|longer) than|(less|shorter) than|under|within|max|maximum|up to|at most)";

const somewhereRules = [
  rule(
    `(${FLIGHT_LIMIT} (a|an)?)? n:# -? (h|hour|hours) (flight*|flying|away|by (plane|air))? (max|or less|tops)? of:(of before(<place>))?`,
    (match, reading) => {
      const hours = match.number("n") ?? 0;
      if (hours <= 0 || hours > 48) return false;
      wish(reading, { maxFlightHours: hours });
      if (match.has("of")) match.span[1]--;
    },
  ),
  rule("(short|shorter) (haul|flight*)|nearby|nearer|closer|close by|not too far", (match, reading) => {
    wish(reading, { maxFlightHours: 4 });
    reading.assume(`I took “${match.text()}” as a flight of at most 4 hours.`);
  }),
  rule("<interest>", (match, reading) => {
    if (/ski|snowboard/i.test(match.text())) wish(reading, { climate: "cold" });
    // The word is left for the interests.
    return false;
  }),
  ...CLIMATES.map(([climate, pattern]) =>
    rule(`not:(not|no)? (${pattern}) weather?`, (match, reading) =>
      wish(reading, { climate: match.has("not") && climate !== "mild" ? "mild" : climate }),
    ),
  ),
  rule("somewhere|anywhere|someplace|surprise me|no idea"),
];
