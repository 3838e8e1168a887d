import type { Brief } from "@/lib/trip/brief";
import { anyOf } from "../grammar/pattern";
import { rule } from "../grammar/rule";
import { NEGATION } from "../words/negation";

const CABIN = "(economy|coach|premium economy|premium|business|first)";
export const AIRLINE = `(ryanair|easyjet|lufthansa|klm|not-after(arab) emirates|qantas|jetblue|wizz air?|vueling|iberia|etihad|aer lingus|westjet|finnair|jal
  |virgin (atlantic|australia)|air (france|canada|india|new zealand|china|asia|europa)|cathay pacific|(south african|all nippon|_) (airlines|airways))`;

const CABINS: [Brief["cabin"], string][] = [
  [
    "premium_economy",
    "^ premium before($|please|instead)|premium (economy|eco|class|cabin|seat*)|economy (plus|premium)|prem (economy|eco)|after(fly*|in|to|make it) premium|after(prefer*|want|like) premium $",
  ],
  [
    "economy",
    anyOf(
      "not-after(local|world|global|gig) economy|coach class|after(in|fly*|back to) coach|main cabin",
      "cattle class|standard class",
      "(^|after(adult*|people|way|trip|<date>|<range>)) coach $",
    ),
  ],
  [
    "business",
    anyOf(
      "business (class|cabin|seat*|fare*|ticket*)|after(<range>|<date>) business before($|#)",
      "after(fly*|in|upgrade* (me|us|it)? to|make it|switch to|change to) not-after((im|am|are|were) in) business not-before(trip|meeting*|district)",
      "after(try|prefer|go with?|(what|how) about|rather have) business before($|please|instead|for #|on <date>)",
      "^ business before($|please|instead|for|one way)",
    ),
  ],
  [
    "first",
    anyOf(
      "first (class|cabin) not-before(hotel*|service|food|restaurant*|experience)",
      "after(fly*|upgrade* (me|us|it)? to) first before($|please|instead)",
      "after(in) first $",
    ),
  ],
];

/** These go before the places: airlines are named after them, and there is a town called Economy. */
export const cabinRules = [
  rule(`(any|specific|particular|which|what|other|the|different|all|no|some|of) (airline|airlines)`),
  rule(
    anyOf(
      `(${NEGATION} (with|on|fly*)?)? ${AIRLINE}`,
      "after(with|on|fly*|prefer*) (ana|ba|sas|delta|united|southwest|spirit|frontier|american|continental) not-before(states|kingdom|arab)",
    ),
    () => ({ kind: "airline" }),
  ),
  rule(`either? ${CABIN} class? or ${CABIN} class?`),
  rule(`(not|no|instead of|rather than|from) in? ${CABIN} class?`),
  ...CABINS.map(([cabin, pattern]) => rule(`(${pattern}) class?`, () => ({ kind: "cabin", cabin }))),
  rule("after(<cabin> ,? (no|wait|sorry|actually|make it|i mean|,){1,4}) (business|first) $", (match) => ({
    kind: "cabin",
    cabin: match.words() === "business" ? "business" : "first",
  })),
];
