import type { Brief, TravelMode } from "@/lib/trip/brief";
import { rule } from "../grammar/rule";
import { sideOf } from "../merge/date-mentions";

export const NEGATION =
  "(no|not|never|without|avoid*|dont|wont|cant|cannot|hate*|rather not|scared of|afraid of)";
const CABIN = "(economy|coach|premium economy|premium|business|first)";
const AIRLINE = `(ryanair|easyjet|lufthansa|klm|emirates|qantas|jetblue|wizz air?|vueling|iberia|etihad|aer lingus|westjet|finnair|jal
  |virgin (atlantic|australia)|air (france|canada|india|new zealand|china|asia|europa)|cathay pacific|(south african|all nippon|_) (airlines|airways))`;

const CABINS: [Brief["cabin"], string][] = [
  [
    "premium_economy",
    "premium (economy|eco|class|cabin|seat*)|economy (plus|premium)|prem (economy|eco)|after(fly*|in|to|make it) premium",
  ],
  [
    "economy",
    "economy|coach class|after(in|fly*) coach|main cabin|cattle class|standard class|(^|after(adult*|people|way|trip|<date>|<range>)) coach $",
  ],
  [
    "business",
    "business (class|cabin|seat*|fare*|ticket*)|after(fly*|in|upgrade* (me|us|it)? to|make it|switch to|change to) business not-before(trip|meeting*|district)|^ business before($|please|instead|for|one way)",
  ],
  [
    "first",
    "first (class|cabin) not-before(hotel*|service|food|restaurant*|experience)|after(fly*|upgrade* (me|us|it)? to) first before($|please|instead)|after(in) first $",
  ],
];

const mode = (by: TravelMode) => ({ kind: "mode", mode: by }) as const;
const BETWEEN =
  "(once (were|we are|im|i am|we get|i get|we arrive)? there|between (the? (cities|stops|places)|them)|in between|within <area>|while there|around|internally|inside <area>)";

/** These go before the places, because airlines are named after them. */
export const carrierRules = [
  rule(`(any|specific|particular|which|what|other|the|different|all|no|some|of) (airline|airlines)`),
  rule(
    `(${NEGATION} (with|on|fly*)?)? ${AIRLINE}|after(with|on|fly*|prefer*) (ana|ba|sas|delta|united|southwest|spirit|frontier) not-before(states|kingdom|arab)`,
    (match, reading) => reading.add("otherWishes", match.text()),
  ),
];

/** So do these: there is a town called Economy. */
export const cabinRules = [
  rule(`either? ${CABIN} class? or ${CABIN} class?`),
  rule(`(not|no|instead of|rather than|from) in? ${CABIN} class?`),
  ...CABINS.map(([cabin, pattern]) => rule(`(${pattern}) class?`, () => ({ kind: "cabin", cabin }))),
  rule("after(<cabin> ,? (no|wait|sorry|actually|make it|i mean|,){1,4}) (business|first) $", (match) => ({
    kind: "cabin",
    cabin: match.words() === "business" ? "business" : "first",
  })),
];

export const travelRules = [
  rule(`${NEGATION} (afford|want|need|to|fly|pay for|do|in){1,3} <cabin>`),
  rule("<cabin>", (match, reading) => reading.set({ cabin: match.one("cabin").cabin })),
  rule(
    "not (a? one way|oneway)|round trip|roundtrip|return (trip|ticket*|flight*|journey) not-before(on|is|should|<date>|for <date>|to <date>|in the|from|leaves|at)|two way|both ways|there and back",
    (_, reading) => reading.set({ oneWay: reading.before.oneWay ? false : undefined }),
  ),
  rule(
    "one way not-before(or (another|the other))|oneway|no return (flight|ticket)?|not (coming back|returning)|dont need a return|single ticket",
    (_, reading) => reading.set({ oneWay: true, returnDate: undefined, returnTime: undefined }),
  ),
  rule(
    `(im|i am|were|we are|ill be|well be)? already (there|here|in town)|(im|i am|were|we are) (there|here) (already|now)|(i|we) live (there|here)|staycation|(no|dont need|do not need) (any|a)? (flight*|travel|transport) (needed|required)|(dont|do not) need (any|a)? flight*`,
    (_, reading) => reading.set({ alreadyThere: true }),
  ),
  rule(
    "in? any order|whatever order|order (doesnt|does not) matter|best order|(optimise|optimize) the order",
    (_, reading) => reading.set({ anyOrder: true }),
  ),
  rule(
    "(swap|switch|reverse|flip) the? (origin|departure|from) and the? (destination|arrival|to)",
    (_, reading) => {
      const {
        origin,
        stops: [stop, other],
      } = reading.brief;
      return !!origin && !!stop && !other && reading.set({ origin: stop.place, stops: [{ place: origin }] });
    },
  ),
  rule(
    `not-after(${NEGATION} (a|the|any|want|like){0,2}) (red eye|redeye|overnight flight|after(back|home|return*|fly*) overnight) back:(home|back)?`,
    (match, reading) =>
      reading.set({
        [match.has("back") || sideOf(reading, match.span[0]) === "return" ? "returnTime" : "departTime"]:
          "night",
      }),
  ),
  rule("in (that|this) order", (_, reading) => reading.set({ anyOrder: false })),
  rule(
    `${NEGATION} (want to|like|be|to|a|any|have|need|rent*|hire|self|planning|on){0,4} (drive*|car|cars) (myself|ourselves)?`,
    (match, reading) => reading.add("otherWishes", match.text()),
  ),
  rule(
    `${NEGATION} (want to|like|be|to|a|any|take|taking|via|by|involve|travel*|using|more){0,4} (fly*|flight*|plane*|air) not-before(before|after|longer|over|more|with|at|on|in|early|late|too|overnight|via|through|into|<used>|<cabin>|<clock>|<date>|from|to|out|until|yet|booked) ,? between:${BETWEEN}?|flight free|overland`,
    (match, reading) => {
      const { travelBy } = reading.brief;
      if (match.has("between")) reading.set({ betweenStopsBy: "train" });
      else if (travelBy === undefined || travelBy === "plane") reading.set({ travelBy: "train" });
    },
  ),
  rule(`(instead of|rather than) (the|a)? (train*|flying|driving)`),
  rule(
    `${NEGATION} (like|want|to|take|taking|go|travel|by|the|a|any){0,4} (train*|rail)|(loves|likes|obsessed with|mad about) trains`,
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
    "by (plane|air)|after(rather|prefer to|prefer|lets) fly* not-before(from|to|out|on|in|<used>|with)|fly* before(instead|there instead|between)",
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
