import { distanceKm } from "@/lib/trip/basics/geo";
import type { TravelMode } from "@/lib/trip/basics/values";
import { meaningOf } from "../grammar/meaning";
import { anyOf } from "../grammar/pattern";
import { cue, rule } from "../grammar/rule";
import type { Reading } from "../reading";
import { NEGATION } from "../words/negation";
import { beside } from "./bind";

const mode = (by: TravelMode) => ({ kind: "mode", mode: by }) as const;
const BETWEEN = anyOf(
  "once (were|we are|im|i am|we get|i get|we arrive)? there",
  "between (the? (cities|stops|places)|them)|in between",
  "within <area>|while there|around|internally|inside <area>",
);

/** After "don't want to fly", these show that only some flights are refused. */
const ONLY_SOME = anyOf(
  "before|after|longer|over|more|with|at|on|in|early|late|too|overnight|via|through|into",
  "<used>|<cabin>|<clock>|<date>|from|to|out|until|yet|booked",
);

export const modeRules = [
  rule(
    anyOf(
      `${NEGATION} (want to|like|be|to|a|any|take|taking|via|by|involve|travel*|using|more){0,4} (fly*|flight*|plane*|air) not-before(${ONLY_SOME}) ,? between:${BETWEEN}?`,
      "flight free|overland",
    ),
    (match, reading) => {
      const { travelBy } = reading.brief;
      if (match.has("between")) reading.set({ betweenStopsBy: "train" });
      else if (travelBy === undefined || travelBy === "plane") reading.set({ travelBy: "train" });
    },
  ),
  rule(`(instead of|rather than) (the|a)? (train*|flying|driving)`),
  rule(`${NEGATION} (like|want|to|take|taking|go|travel|by|the|a|any){0,4} (train*|rail)`, (match, reading) =>
    reading.wish("otherWishes", match.text()),
  ),
  rule("(love*|likes|obsessed with|mad about) trains|(scenic|steam|heritage|vintage) (trains|railways)"),
  rule(
    "(by|via|on the|take* (the|a)|using)? (high speed|bullet|night|sleeper)? (train*|rail|railway|eurostar|shinkansen|amtrak|interrail*|eurail) not-before(station|museum|spotting)",
    () => mode("train"),
  ),
  rule("(by|in the) car|drive* not-before(me|us|him|her)|by road", () => mode("car")),
  rule(
    anyOf(
      "by (plane|air)",
      "after(rather|prefer to|prefer|lets) fly* not-before(from|to|out|on|in|<used>|with)",
      "fly* before(instead|there instead|between)",
    ),
    () => mode("plane"),
  ),
  rule(
    `<mode> (only|travel)? ${BETWEEN}|(get* around|between (the? (cities|stops)|them)) <mode>`,
    (match, reading) => reading.set({ betweenStopsBy: match.one("mode").mode }),
  ),
  rule("<mode> before(back|home)|after(back|home|return*) <mode>", (match, reading) =>
    reading.set({ returnBy: match.one("mode").mode }),
  ),
];

/** From farther than this, "by train" is about getting around, and not about getting there. */
const FARTHEST_OVERLAND_KM = 2500;

const leadsToLeg = cue("<mode> (from <place>)? (down|up|on|over)? to <place>");
const followsLeg = cue("after(<place> (to|-) <place>|then to? <place>)");

/** A way of travelling is for one leg where it stands beside one, and otherwise for the trip. */
export function changeModes(reading: Reading, stops: Map<number, number>): void {
  for (const [index, token] of reading.tokens.entries()) {
    const way = meaningOf(token, "mode")?.mode;
    // "The train to Pisa for an afternoon" says nothing of the journeys.
    if (
      !way ||
      beside({ token, index }, reading.having("outing", "see")).some(
        (spot) => spot.index > index && spot.index <= index + 3,
      )
    )
      continue;
    const ahead = [2, 3, 4, 5]
      .map((step) => (reading.symbolAt(index + step - 1) === "to" ? stops.get(index + step) : undefined))
      .find((at) => at !== undefined);
    const isWholeChain = reading.before.stops.length === 0 && !reading.line.symbols.has("then");
    const fromHome = reading.symbolAt(index + 1) === "from" && !stops.has(index + 2);
    const leg =
      leadsToLeg(reading, index) && !fromHome
        ? ahead
        : followsLeg(reading, index) && !isWholeChain
          ? stops.get(index - 1)
          : undefined;
    const { brief } = reading;
    const abroad =
      brief.origin && brief.stops[0] && distanceKm(brief.origin, brief.stops[0].place) > FARTHEST_OVERLAND_KM;
    if (leg) reading.change({ op: "set_leg", to: leg, way });
    else if (brief.stops.length > 1 && way !== "plane" && (abroad || brief.betweenStopsBy))
      reading.set({ betweenStopsBy: way });
    else reading.set({ travelBy: way });
  }
}
