import type { Meaning } from "../grammar/meaning";
import type { Match } from "../grammar/match";
import { cue, phrase, rule } from "../grammar/rule";
import { isInVocabulary } from "../grammar/pattern";
import { isFiller } from "../words/filler";
import { isEverydayWord, isOrdinaryWord } from "../words/ordinary-words";
import type { Reading } from "../reading";
import { ADULT, CHILD, CHILDREN, COMPANION, COMPANIONS, PARTNER, PEOPLE } from "../words/party-words";

const SEATS = "(<used>|round trip|return|plane|flight|airline|train|class|the|more){0,4} (ticket*|seat*)";
const COUNT = "(#|a|an|another)";
const AGES = "# ((,|and|, and|/)? #){0,7}";
const NOT_A_COUNT = `not-before(${ADULT}|${PEOPLE}|${CHILD}|${CHILDREN}|of us|star*|more|extra|room*|way)`;
const YEARS_OLD = "((year|years) old*|yo|yos|y /? o|y|years of age)";
/** Someone who is being visited is not coming along. */
const NOT_COMING =
  "not-after((shes|hes|she is|he is|visit*|see*|meet* up? with?|stay* with|to|for|without|from|at|near|of|minus|drop|remove) (my|our|a|an|some|the)? (old|best)?)";

const age = (years: number[]): Meaning => ({ kind: "age", years });
const countIn = (match: Match, name = "n") => match.number(name) ?? 1;

const isSomeOf = cue(
  "not-after(the) # of us (is|are|has|have|cant|dont|doesnt|likes|uses|needs) not-before(going|travelling|flying|planning|looking|coming|in|off|heading)",
);
const isRestated = phrase("(the|both|those) <used>");

function children(match: Match, { party }: Reading): void {
  const ages = match.all("age").flatMap(({ years }) => years);
  const twins = match.words().includes("twin");
  const count = Math.ceil(match.number("n") ?? (twins ? 2 : Math.max(1, ages.length)));
  party.children = (party.children ?? 0) + count;
  // "Two 5 year olds" gives one age for both.
  const shared = ages.length === 1 && count <= 20 && (twins || match.has("lead") || match.has("both"));
  party.ages.push(...(shared ? Array<number>(count).fill(ages[0] ?? 0) : ages));
  if (ages.length === 0 && /baby|babies|infant|newborn/.test(match.words()))
    party.ages.push(...Array<number>(Math.min(count, 20)).fill(0));
}

/** "Me and Victoria". A name has a capital, or is no ordinary word. */
function friend(match: Match, reading: Reading): false | void {
  const word = match.words();
  const looksLikeName =
    !isOrdinaryWord(word) || (/^\p{Lu}\p{Ll}/u.test(match.text()) && !isEverydayWord(word));
  if (!looksLikeName && !/^(April|May|June)$/.test(match.text())) return false;
  if ((isInVocabulary(word) || /.{4}ing$/.test(word)) && !/^(april|may|june)$/.test(word)) return false;
  reading.party.companions++;
}

/** These go before the lengths, which would take "22 month old" for a stay. */
export const ageRules = [
  rule("(# (month*|week*))? pregnant", (match, reading) => reading.add("otherWishes", match.text())),
  rule(
    `${CHILDREN} (who are)? (under|below|younger than) (the age of)? # (${YEARS_OLD}|years)?`,
    (match, reading) => reading.add("otherWishes", match.text()),
  ),
  rule(`n:# (month|months|mo|m|week|weeks) old*|after(${CHILD} (,|is|aged|of|who is)) # months`, (match) =>
    age([match.words().includes("week") ? 0 : Math.floor((match.number() ?? 0) / 12)]),
  ),
  rule(
    `(aged|ages|age) (of|are|is|,)? list:(${AGES}) ${NOT_A_COUNT} not-before(day*|night*|week*|-|_ before(<month>)) (${YEARS_OLD}|years)?`,
    (match) => age(match.numbers("list").map(Math.floor)),
  ),
  rule(`list:(# ((,|and|, and) #){0,7}) -? ${YEARS_OLD}`, (match) =>
    age(match.numbers("list").map(Math.floor)),
  ),
];

export const partyRules = [
  rule(
    `<place> before(, (my|our) ${COMPANION} $)`,
    (match, reading) => /^(for|with)$/.test(reading.symbolAt(match.span[0] - 1)) && { kind: "name" },
  ),
  rule("half 12 of us", (_, { party }) => void (party.people = 6)),
  rule("^ (grandparents|parents) before(taking|with|and)", (_, { party }) => void (party.adults = 2)),
  rule("after(and|,|with|<used>) n:# under # s", children),
  rule(
    `after((${CHILD}|${CHILDREN}|${COMPANION}) ,?) not-before(i|and) _ (and not-before(i|me|my|our) _)?`,
    (match, { capitalsMatter }) =>
      capitalsMatter &&
      /^\p{Lu}\p{Ll}+( and \p{Lu}\p{Ll}+)?$/u.test(match.text()) &&
      !match.tokens().some(({ symbol }) => symbol !== "and" && isFiller(symbol)) && { kind: "name" },
  ),
  rule(`^ (kids|kid) (,|-) n:(0|none) $`, (_, { party }) => void (party.children = 0)),
  rule(
    "(im|i am) not (going|coming|travelling) (myself|along)? $|without me",
    (_, { party }) => void (party.withoutWriter = true),
  ),
  rule(
    `after((${CHILDREN}|${CHILD}|they|# a ,? # (c|k)) (<name>|,|-|are|is|of|who (are|is)|will be|turns|both|are (coming|joining) (too|after all)?){0,2}|theyre|shes|hes|she is|he is) list:(${AGES}) ${NOT_A_COUNT} (year|years)?`,
    (match) =>
      match.numbers("list").some((years) => years < 18) &&
      match.numbers("list").every((years) => years < 40) &&
      age(match.numbers("list").map(Math.floor)),
  ),
  rule("<age> ((,|and|, and) (a|an|our|my)? <age>){1,7}", (match) =>
    age(match.all("age").flatMap(({ years }) => years)),
  ),
  rule(
    "after((im|i am|we are|were|both) (a|an)?) <age>",
    (match) => (match.one("age").years[0] ?? 0) >= 18 && undefined,
  ),
  rule(
    "(me|myself) (and|plus) n:# before($|from|to|in|on|<date>|<range>|<place>)",
    (match, { party }) => void (party.companions += countIn(match)),
  ),
  rule("(and|with|plus) another couple", (_, { party }) => void (party.companions += 2)),
  rule("^ mum (,|and) dad before(and|,|with)", (_, { party }) => void (party.adults = 2)),
  rule(
    `(add|plus|bring*)? (n:# (more|extra|additional)|another|an extra) (${ADULT}|${PEOPLE}|friend*|ticket*|seat*)|add m:${COUNT} (${ADULT}|${PEOPLE}|friend*)`,
    (match, { party, before }) => {
      party.adults = (before.adults ?? 1) + (match.number() ?? 1);
    },
  ),
  rule(
    `n:# (less|fewer) (${ADULT}|${PEOPLE})|(remove|drop|minus) ${COUNT} (${ADULT}|${PEOPLE})|((my|our)? ${COMPANION}|n:# of us) ((cant|cannot|isnt|is not|wont be|wont|is no longer) (come|coming|make it|join*)|(has|have)? (dropped|pulled) out|is staying home)`,
    (match, { party, before }) => {
      party.adults = Math.max(1, (before.adults ?? 1) - (match.number() ?? 1));
    },
  ),
  rule(
    `(no|without|leav*|leave) (the|our|my)? ${CHILDREN} (at home|behind)?|(the|our)? ${CHILDREN} (arent|are not) coming|adults only`,
    (_, { party }) => {
      party.children = 0;
    },
  ),
  rule(`n:${COUNT} ${ADULT}`, (match, { party }) => {
    party.adults = (party.adults ?? 0) + countIn(match);
  }),
  rule(`^ (adults|adult) (,|-) n:#`, (match, { party }) => void (party.adults = countIn(match))),
  rule(`^ (kids|kid) (,|-) n:# $`, (match, { party }) => void (party.children = countIn(match))),
  rule(
    "n:# a ,? m:# (c|k)",
    (match, { party }) =>
      void Object.assign(party, { adults: countIn(match), children: countIn(match, "m") }),
  ),
  rule(`n:# couples`, (match, { party }) => void (party.adults = countIn(match) * 2)),
  rule(
    `${NOT_COMING} (with|and|bring*|take*|plus|,|^) (my|our)? n:# of? (my|our)? (best|close|old|work)? ${COMPANIONS}`,
    (match, reading) => {
      // "Four friends" may count the writer; "with four friends" does not.
      if (/^(with|and|bring|tak|plus)/.test(match.words())) reading.party.companions += countIn(match);
      else reading.party.people = countIn(match);
    },
  ),
  rule(
    `(a|my|our)? (party|group|family|team) of n:# (${PEOPLE}|${COMPANIONS})?|the? n:# (of us|in (my|our|the) (group|party))|n:# (${PEOPLE}|${COMPANIONS}|${SEATS})`,
    (match, reading) => {
      // "Two of us are vegan" counts only some.
      if (isSomeOf(reading, match.span[0])) return;
      reading.party.people = match.number();
      reading.party.extra =
        /^(and|plus|with)$/.test(reading.symbolAt(match.span[1])) &&
        !/family|party|group/.test(match.words());
    },
  ),
  rule(
    `^ ${PEOPLE} ((,|-) #|# $)|number of (${PEOPLE}|ticket*|seat*) (is|,|to|will be)? #`,
    (match, { party }) => void (party.people = match.number()),
  ),
  rule(`(n:#|a|an|my|our) not-before(<age> (and|,)) lead:<age> (${CHILD}|${CHILDREN})?`, children),
  rule(`lead:<age> (${CHILD}|${CHILDREN})`, children),
  rule(
    `(${NOT_COMING}|after(for my|for our)) (n:#|a|an|another)? (young|small|little|teenage|twin)? (${CHILD}|${CHILDREN}) (<name>|,|-|are|is|of|who (are|is)|will be|turns|both:both){0,3} <age>`,
    children,
  ),
  rule(`${NOT_COMING} (my|our) (adult|grown up|grown) (son|daughter)`, (_, { party }) => {
    party.companions++;
  }),
  rule(`n:# (young|small|little|teenage)? (${CHILD}|${CHILDREN}) not-before(friendly)`, (match, reading) => {
    if (reading.party.children === countIn(match) && /kids$/.test(match.words()) && isRestated(reading))
      return;
    if (
      /^(girls|boys)$/.test(reading.symbolAt(match.span[1] - 1)) &&
      !/<used>|and|with/.test(reading.symbolAt(match.span[0] - 1))
    )
      reading.party.people = countIn(match);
    else children(match, reading);
  }),
  rule(
    `${NOT_COMING} (a|an|my|our|another|the before(baby|twins|toddler)|after(and|with)) (young|small|little|teenage|lap)? (${CHILD}|twins|twin ${CHILDREN}) not-before(friendly|trip|moon)`,
    children,
  ),
  rule(
    `(with|and|bring*|take*) (the|my|our)? (young|small|little)? (kids|grandkids|toddlers|teens|teenagers|little ones)`,
    (match, reading) => {
      if (reading.party.children || reading.before.childAges?.length || reading.before.childrenOfUnknownAge)
        return;
      reading.doubt({ about: "children", text: "How many children are coming, and how old are they?" });
    },
  ),
  rule("<age>", (match, { party }) => void party.ages.push(...match.one("age").years)),
  rule(
    `${NOT_COMING} (my|our|the|her|his|after(with|and|me ,)) (elderly|2)? (parents|grandparents|in laws)`,
    (_, { party }) => void (party.companions += 2),
  ),
  rule(
    `(${NOT_COMING}|after(for my|for) before(my? ${COMPANION} and (me|i|myself))) (my|our|her|his|the before(${PARTNER})|after(with|and|bring*) (a|one)|after(with|and|taking|bringing|me|i|myself|(me|myself|<used>) ,)|before(${COMPANION} and (i|me|myself))) (best|elderly|little|big|younger|older)? ${COMPANION} not-before(in law|from <place> not-before(to|and|-|<date>|<range>|on|for|in|$)|(will|can|is going to) (drive|drop|pick|meet|look after)|lives|who lives|says|said|recommend*|told|in|is in|there|works|wants me) |(my|our) (mum|dad|sister|brother) in law`,
    (match, { party }) => {
      // "With my husband. My husband is vegetarian" is one person.
      const who = match.words().replace(/^(my|our|the) /, "");
      if (!party.relations.has(who) || /^(a|1) /.test(who)) party.companions++;
      party.relations.add(who);
    },
  ),
  rule(
    `after(me (and|,)|me , _ (and|,)) name:_|^ name:_ before(and (i|me)|(is|will be)? (coming|joining))`,
    friend,
  ),
  rule(
    `(a|as a|for a|young|married|retired) (couple|duo) not-before(of|more|extra|hours|questions)|^ couple before($|from|in|looking|going|travelling|who|<place>)|a (pair|couple) of (${PEOPLE}|${ADULT})|both of us|us both|honeymoon|couples (trip|getaway|holiday|vacation|break)`,
    (_, { party }) => void (party.adults ??= 2),
  ),
  rule(
    "solo|alone|(by|just|only|for) myself|on my own|(just|only) me|(a single|an|one) (traveller|person|individual|passenger|ticket)|single traveller|lone traveller",
    (match, reading) => {
      if (!/^(and|,|with)$/.test(reading.symbolAt(match.span[1])) || reading.party.companions === 0)
        reading.party.people ??=
          reading.party.companions || reading.party.children || reading.party.ages.length ? undefined : 1;
    },
  ),
  rule("make (it|that) n:# before($|please|instead)", (match, reading) => {
    const count = countIn(match);
    reading.doubt({
      about: "route",
      text: `${count} travellers, or ${count} nights?`,
      choices: [`${count} travellers`, `${count} nights`],
    });
  }),
  rule(
    `(not-after(search*|look*) for|we are|were|well be|we will be|there are|theres|there will be|therell be|x) just? n:# before($|<used>|<date>|<range>|<period>|<place>|<money>|<length>|please|from|to|in|on|with|and|now|instead|at|for|under|going|travelling|flying|leaving|departing|next|this|total)`,
    (match, { party }) => countIn(match) <= 200 && void (party.people ??= countIn(match)),
  ),
];
