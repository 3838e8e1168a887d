import type { Brief } from "@/lib/trip/brief";
import { meaningOf } from "../grammar/meaning";
import { applyRules, rule } from "../grammar/rule";
import type { Intent } from "../learned/labels";
import { BELIEF, type Sentence } from "../learned/sentence";
import type { NamedSpot, Reading } from "../reading";
import { isNegated, NEGATION } from "../words/negation";
import { agreeing } from "./bind";
import { changeMobility, deniesALimit } from "./mobility";

/** Wishes that need no value: the intent is all there is to them. Of those that share a field, the likeliest wins. */
const SETTINGS: [Intent, Partial<Brief>][] = [
  ["relaxed", { pace: "relaxed" }],
  ["balanced", { pace: "balanced" }],
  ["packed", { pace: "packed" }],
  ["cheaper", { standard: "budget" }],
  ["midrange", { standard: "middling" }],
  ["fancier", { standard: "comfortable" }],
  ["mobility", { limitedMobility: true }],
  ["work", { forWork: true }],
  ["already_there", { alreadyThere: true }],
];

const BARE_CABINS = [
  [/business|flat/, "business"],
  [/1th/, "first"],
  [/premium/, "premium_economy"],
] as const;

const LEAST_FOR_A_TASTE = 0.15;
const LEAST_FOR_A_WISH = 0.22;
const LEAST_BESIDE_ANOTHER = 0.33;

/** Things that travellers ask for and that no field holds. Each is kept in their own words. */
const OTHER_WISHES = `(stroller|pushchair|pram|buggy|wheelchair|step free) (accessible|access|friendly|user)?|no (stairs|steps)
  |(pet|dog) friendly|(with|bring*|allow*|and) (my|our|a|the)? (pet*|dog*|cat)|pets allowed?
  |vegan|vegetarian|halal|kosher|(gluten|dairy|nut) free|(coeliac|celiac)|_ (allergy|allergies)
  |(direct|nonstop|non stop) (flight* only?)?|no (layover*|stopover*|connection*|crowds)|(window|aisle) seat*|extra legroom
  |(#|a|no) (checked|check in|carry on)? (bag*|suitcase*)|(hand luggage|carry on) only|refundable|(non|no)? smoking
  |(entire|private|not shared|separate|#) (room*|bedroom*)|airbnb|apartment|villa|all inclusive|(with a|swimming) pool
  |by (bus|coach|ferry|boat|bike)|(hotel*|room*) (under|below|max|up to|around) <money> <used>?
  |spring break|half term|school holidays|cherry blossom*|northern lights|<airline>`;

/** The shape of the journey. These words are plain enough for rules, and the learned reader has only to allow them. */
export const journeyRules = [
  ...agreeing(
    ["round_trip"],
    [
      rule(
        "not a? (1 way|oneway)|round trip|roundtrip|return (trip|ticket*) not-before(on|<date>)|there and back",
        (_, reading) => reading.set({ oneWay: reading.before.oneWay ? false : undefined }),
      ),
    ],
  ),
  ...agreeing(
    ["one_way"],
    [
      rule(
        "1 way not-before(or (another|the other))|oneway|single ticket|no return|(not|wont be?) (coming back|returning)",
        (match, reading) => !isNegated(reading, match.span[0]) && setOneWay(reading),
      ),
    ],
  ),
  rule("<cabin>", (match, reading) => {
    const sentence = match.tokens()[0]?.sentence;
    const isRemark =
      !!sentence &&
      (sentence.isQuestion ||
        sentence.belief("none") > Math.max(BELIEF.likely, sentence.belief("cabin", "plan")));
    return (
      !isRemark && !isNegated(reading, match.span[0]) && reading.set({ cabin: match.one("cabin").cabin })
    );
  }),
  // Where the sentence is surely about the cabin, a bare word names it.
  rule(
    "business|first|premium|coach|regular|standard|normal|lie flat|flat bed*|the (back|cheap seats)",
    (match, reading) => {
      const isMeant = (match.tokens()[0]?.sentence?.belief("cabin") ?? 0) >= BELIEF.sure;
      const cabin = BARE_CABINS.find(([words]) => words.test(match.words()))?.[1] ?? "economy";
      const isSaid = reading.brief.cabin !== reading.before.cabin || cabin === reading.before.cabin;
      return isMeant && !isSaid && !isNegated(reading, match.span[0]) && reading.set({ cabin });
    },
  ),
  ...agreeing(
    ["cabin"],
    [
      rule("any (seating|seat)? (class|cabin) (will do|is (fine|ok)|works)", (_, reading) =>
        reading.set({ cabin: undefined }),
      ),
    ],
  ),
  rule("(im|i am|were|we are)? already (there|here|in town)|staycation", (_, reading) =>
    reading.set({ alreadyThere: true }),
  ),
  rule("in? any order|whatever order|order (doesnt|does not) matter|best order", (_, reading) =>
    reading.set({ anyOrder: true }),
  ),
  rule("in (that|this) order", (_, reading) => reading.set({ anyOrder: undefined })),
];

const setOneWay = (reading: Reading) =>
  reading.set({ oneWay: true, returnDate: undefined, returnTime: undefined });

const otherWishRules = agreeing(
  ["other_wish", "mobility", "transport"],
  [
    rule(
      `(${NEGATION} (need|want|like)? (a|an|to)?)? (${OTHER_WISHES})`,
      (match, reading) =>
        !deniesALimit(match.tokens()[0]?.sentence) && reading.wish("otherWishes", match.text()),
    ),
  ],
);

/** "Two things a day is plenty." */
const mostSightsRules = agreeing(
  ["relaxed", "balanced"],
  [
    rule(
      "not-after(least|<used> least) (# (or|to|-))? n:# (big|main|major)? (thing*|sight*|activity|activities|attraction*|stop*|visit*) (max|maximum|at most)? ((a|per|each) day|daily|<used>|<length>)",
      (match, reading) => {
        const most = match.number("n") ?? 0;
        if (
          !/ (day|daily)$/.test(
            match
              .tokens()
              .flatMap(({ symbol, words }) => words ?? symbol)
              .join(" "),
          ) ||
          most < 1 ||
          most > 4
        )
          return false;
        reading.set({ mostSights: most, ...(most <= 3 && { pace: "relaxed" }) });
      },
    ),
  ],
);

/** Pace, standard, mobility, tastes, and whatever else is wished for. */
export function changeWishes(reading: Reading): void {
  const isOfOneDay =
    reading.having("light", "free").length > 0 ||
    (reading.means("light_day", "fuller_day") && reading.having("on").length > 0);
  // These are easily put right and lose nothing, so they need less belief than a change to the route or the dates.
  const wishesIn = (sentence: Sentence) =>
    sentence.ranked.filter(
      (intent, at) =>
        sentence.belief(intent) >= (at === 0 ? LEAST_FOR_A_WISH : LEAST_BESIDE_ANOTHER) &&
        !(intent === "mobility" && deniesALimit(sentence)) &&
        // On a walking holiday, a "walker" is no walking frame.
        !(intent === "mobility" && reading.brief.purpose === "hiking" && !sentence.means(intent)),
    );
  for (const intent of reading.sentences.flatMap((sentence) =>
    sentence.isQuestion ? [] : wishesIn(sentence).toReversed(),
  )) {
    const fields = SETTINGS.find(([each]) => each === intent)?.[1];
    const isSure =
      !fields?.alreadyThere ||
      (reading.means(intent) &&
        reading.having("from").length === 0 &&
        reading.brief.origin === reading.before.origin);
    if (!fields || !isSure || (fields.pace && isOfOneDay)) continue;
    // A fuller pace lifts the count of sights that went with the slower one.
    reading.set(fields.pace && fields.pace !== "relaxed" ? { ...fields, mostSights: undefined } : fields);
  }
  applyRules(reading, mostSightsRules);
  changeMobility(reading);
  if (reading.trip && reading.sentences.some((each) => each.belief("one_way") >= BELIEF.sure))
    setOneWay(reading);
  if (reading.before.oneWay && reading.means("round_trip")) reading.set({ oneWay: false });

  // In a first message, to name a kind of thing is to want it.
  for (const { token, index } of reading.trip ? [] : reading.having("aside"))
    if (
      token.symbol === "<interest>" &&
      token.sentence?.means("likes", "plan") &&
      !isNegated(reading, index) &&
      (token.roles?.get("like") ?? 0) > LEAST_FOR_A_TASTE
    )
      token.role = "like";
  const interestsOf = ({ token }: NamedSpot) => meaningOf(token, "interest")?.interests ?? [];
  const liked = reading.having("like").flatMap(interestsOf);
  for (const spot of reading.having("like", "dislike")) {
    const { token } = spot;
    // "No skiing tomorrow" is not a wish to ski no more.
    const isForADay = reading.symbolAt(spot.index + 1) === "<date>";
    reading.isDoubtful ||= !!reading.trip && token.role === "dislike" && isForADay;
    if (token.role === "like") reading.wish("interests", ...interestsOf(spot));
    else {
      // "Blues, not jazz" refuses a part of what is liked, which only their own words can hold.
      const disliked = interestsOf(spot).filter((interest) => !liked.includes(interest));
      if (disliked.length < interestsOf(spot).length) reading.wish("otherWishes", `No ${token.text}`);
      reading.wish("dislikes", ...disliked);
    }
  }
  const wishes = reading.brief.otherWishes;
  applyRules(reading, otherWishRules);
  const unheld = reading
    .meaning("other_wish")
    .find((sentence) => reading.wordsOf(sentence).tokens.some((token) => !reading.spent.has(token)));
  if (unheld && reading.trip && reading.operations.length === 0 && wishes === reading.brief.otherWishes)
    reading.wish("otherWishes", reading.textOf(reading.wordsOf(unheld).tokens).replace(/[.!?]$/, ""));
}
