import type { TravelMode } from "@/lib/trip/brief";
import { anyOf } from "../grammar/pattern";
import { rule } from "../grammar/rule";
import { NEGATION } from "../words/negation";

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

export const vehicleRules = [
  rule(
    `${NEGATION} (want to|like|be|to|a|any|have|need|rent*|hire|self|planning|on){0,4} (drive*|car|cars) (myself|ourselves)?`,
    (match, reading) => reading.add("otherWishes", match.text()),
  ),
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
  rule(
    anyOf(
      `${NEGATION} (like|want|to|take|taking|go|travel|by|the|a|any){0,4} (train*|rail)`,
      "(loves|likes|obsessed with|mad about) trains",
    ),
    (match, reading) => reading.add("otherWishes", match.text()),
  ),
  rule(
    "(by|via|on the|take* (the|a)|using)? (high speed|bullet|night|sleeper)? (train*|rail|railway|eurostar|shinkansen|amtrak|interrail*|eurail) not-before(station|museum|spotting)",
    () => mode("train"),
  ),
  rule(
    "road trip|roadtrip|(by|in (my|our|the|a) own?) (rental|hire)? car|self drive*|drive* not-before(me|us|him|her)|by road",
    () => mode("car"),
  ),
  rule(
    anyOf(
      "by (plane|air)",
      "after(rather|prefer to|prefer|lets) fly* not-before(from|to|out|on|in|<used>|with)",
      "fly* before(instead|there instead|between)",
    ),
    () => mode("plane"),
  ),
];

/** These need the places. */
export const modeRules = [
  rule(
    `<mode> (only|travel)? ${BETWEEN}|(get* around|between (the? (cities|stops)|them)) <mode>`,
    (match, reading) => reading.set({ betweenStopsBy: match.one("mode").mode }),
  ),
  rule("<mode> before(back|home)|after(back|home|return*) <mode>", (match, reading) =>
    reading.set({ returnBy: match.one("mode").mode }),
  ),
];
