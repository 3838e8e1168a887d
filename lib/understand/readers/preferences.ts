import type { Brief } from "@/lib/trip/brief";
import { rule } from "../grammar/rule";
import { INTEREST_WORDS } from "../words/interest-words";
import { NEGATION } from "./travel";

const LIST = "<interest> ((,|and|or|nor|/|, and|, or)? <interest>){0,12}";
const DISLIKE = `(${NEGATION}|dislike*|skip*|less|fewer|drop|remove|cut|too (many|much)|enough|sick of|tired of|bored (of|by)|except|anything but|rather than|instead of|away from|isnt|arent|doesnt|zero|0)`;
const PACES: [Brief["pace"], string][] = [
  [
    "relaxed",
    `${NEGATION} (too|so|very|be|feel|want to|like|to|a){0,3} (packed|rush*|busy|hectic|intense|cram*)|less (packed|busy|rushed|hectic|intense)|too (packed|busy|much|rushed|hectic|intense) not-before(<interest>|money|walking)`,
  ],
  ["balanced", "(balanced|moderate|medium|normal|steady) (pace*|days|itinerary)|balanced"],
  [
    "relaxed",
    "relax*|slow (pace*|travel|days|down|it down)|slower|not-after(walk) slow|leisurely|laid back|chill*|easy (pace*|going|days)|easygoing|(take*|go) it (easy|slow)|unhurried|low key|gentle|lighter days",
  ],
  [
    "packed",
    "(jam|action)? packed|(fast|busy|full) (pace*|days|schedule|itinerary)|busier|as much as (possible|we can|i can)|see everything|pack (it|lots|a lot) in|intense|cram*|more (things|stuff|sights) (to do|each day|per day)?|faster pace",
  ],
];

const STANDARDS: [Brief["standard"], string][] = [
  ["middling", "mid range|midrange|3 star*|moderately priced|(nothing|not) too? (fancy|luxurious)"],
  [
    "budget",
    "not too? expensive|too expensive|less expensive|on a (tight|small|low|student)? budget not-before(of|<used>)|(tight|low|small) budget|budget (friendly|hotel*|trip|travel|option*)|shoestring|cheap|cheaper|cheaply|cheapest|affordable|inexpensive|hostel*|backpack*",
  ],
  [
    "comfortable",
    "luxury|luxurious|(4|5) star*|upscale|high end|fancy before(hotel*)|fancier|splurge|splash out|posh|(nicer|better) hotel*",
  ],
];

const WISHES = `(stroller|pushchair|pram|buggy) (accessible|access|friendly|user)?|accessible
  |(pet|dog) friendly|(with|bring*|allow*|and) (my|our|a|the)? (pet*|dog*|cat)|pets allowed?
  |vegan|vegetarian|halal|kosher|(gluten|dairy|nut) free|(coeliac|celiac)|_ (allergy|allergies)
  |(direct|nonstop|non stop) (flight* only?)?|no (layover*|stopover*|connection*|red eye*|redeye*|crowds)|(window|aisle) seat*|extra legroom
  |(#|a|no) (checked|check in|carry on)? (bag*|suitcase*)|(hand luggage|carry on) only|refundable|travel insurance
  |(non|no)? smoking|(entire|private|not shared|non shared|separate|#) (room*|bedroom*)|airbnb|apartment|villa|all inclusive|(with a|swimming) pool|(sea|ocean) view*
  |(rent*|hire*) a? car|car (rental|hire)|by (bus|coach|ferry|boat|bike)|cruise
  |(kid|kids|family) friendly|romantic
  |spring break|half term|school holidays|mardi gras|oktoberfest|carnival|cherry blossom*|northern lights`;
const CUISINE =
  "(american|chinese|french|indian|italian|japanese|korean|mediterranean|mexican|thai|greek|spanish|vietnamese|turkish|lebanese|asian)";

const LIMITED_MOBILITY = `(wheelchair|step free) (accessible|access|friendly|user)?|(limited|reduced|low|poor) mobility
  |mobility (issues|problems|scooter|is limited)|(bad|dodgy|sore) (knee*|hip*|back|leg*)|(uses|with|on|needs) a? (cane|walker|walking (stick|frame)|crutches)
  |(cant|cannot|can not|unable to|struggle* to|(doesnt|dont) before(walk (very|too)? (far|much|well))) (walk|do stairs|manage stairs|climb stairs) (very|too|that)? (far|much|long|well|a lot|long distances)?
  |(trouble|difficulty|problems) (walking|with stairs)|(not too much|less|minimal|little|not much|no|cant do much|too much|not a lot of) walking`;

export const wishRules = [
  rule(`(he|she|i|we|they)? (${LIMITED_MOBILITY})`, (match, reading) => {
    // Distances are planned for, but steps and doors are not.
    if (/wheel|stair|step|access/.test(match.words())) reading.add("otherWishes", match.text());
    reading.set({ pace: "relaxed", limitedMobility: true });
    reading.assume(`I chose a relaxed pace because of “${match.text()}”.`);
  }),
  rule(
    `${CUISINE} ((,|and|or|, and|, or) ${CUISINE}){0,6} (cuisine*|food*|dishes|meals|restaurants)`,
    (match, reading) => reading.add("otherWishes", match.text()),
  ),
  rule(`(${NEGATION} (need|want)? (a|an|to)?)? (${WISHES})`, (match, reading) =>
    reading.add("otherWishes", match.text()),
  ),
];

const REFUSES = `${NEGATION} (want|need|into|looking for|after|on|a|an|any|too|anything|really|be|to|stay in){0,4}`;

export const preferenceRules = [
  rule(`${REFUSES} (luxury|luxurious|(4|5) star*|upscale|high end|posh)`, (_, reading) =>
    reading.set({ standard: "middling" }),
  ),
  rule(`${REFUSES} (hostel*|backpack*|cheap|cheapest|shoestring|after(on a) budget)`, (match, reading) =>
    reading.add("otherWishes", match.text()),
  ),
  rule(`${REFUSES} (relax*|slow|leisurely|lazy|chill*)`, (_, reading) => reading.set({ pace: "balanced" })),
  ...PACES.map(([pace, pattern]) => rule(`(${pattern}) pace?`, (_, reading) => reading.set({ pace }))),
  ...STANDARDS.map(([standard, pattern]) => rule(pattern, (_, reading) => reading.set({ standard }))),
  ...INTEREST_WORDS.map(([interests, pattern]) =>
    rule(`(${pattern}) (stuff|things)?`, () => ({ kind: "interest", interests })),
  ),
  // "No museums, food and wine" dislikes only the museums; "no museums, churches or shops" all three.
  rule(
    `${DISLIKE} (really|very|that|too|so|a|an|big|huge|much|into|(interested|interest) in|keen on|fan* of|fans of|care (for|about)|like|want|need|enjoy|do|to|see|visit|go|any|more|the|all|on|for|stand|many){0,5} (<interest> (, <interest>){1,8} ,? (or|nor) <interest>|<interest> ((and|or|nor|/) <interest>){0,8})|<interest> ((and|or) <interest>){0,4} (no $|are boring|is boring|bore* (me|us)|(arent|isnt|are not|is not) really? ((my|our) (thing|scene|cup of tea)|for (me|us))|(dont|doesnt) interest)|(neither|nor) (is|are|do)? <interest>`,
    (match, reading) => {
      const interests = match.all("interest").flatMap((meaning) => meaning.interests);
      reading.add("dislikes", ...interests);
      reading.remove("interests", ...interests);
    },
  ),
  rule("<interest> (day|trip|tour)? (on|for)? <date>", (match, reading) => {
    const date = reading.trip && reading.dateOf(match.one("date").day);
    const title = reading
      .textOf(match.tokens().slice(0, 1))
      .replace(/^./, (initial) => initial.toUpperCase());
    return !!date && void reading.operations.push({ op: "add", title, date });
  }),
  rule(LIST, (match, reading) => {
    const interests = match.all("interest").flatMap((meaning) => meaning.interests);
    reading.add("interests", ...interests);
    reading.remove("dislikes", ...interests);
  }),
];
