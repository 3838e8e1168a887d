import { LIMITS } from "@/lib/trip/limits";
import { countIn, type Match } from "../../grammar/match";
import type { MeaningOf } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { cue, rule } from "../../grammar/rule";
import { ADULT, CHILD, CHILDREN, COMPANION, COMPANIONS, PEOPLE } from "../../words/party-words";
import { COUNTED } from "../when/date-words";
import { friendRules } from "./names";

type People = MeaningOf<"people">;

const WHOSE = "(my|our|his|her|their|the)";
const QUALITY = anyOf(
  "more|extra|further|new|additional|other|fellow|less|fewer|best|close|closest|old|good|dear|lovely|work|uni|college|school|female|male",
  "school (age|aged)|young|small|little|wee|tiny|teenage|twin|lap|elderly|big|younger|older|youngest|eldest|oldest|baby|adult|grown up?|single|married|retired",
);
const COUNT = `(${WHOSE}|another)? (n:#|pair:(a (couple|pair) of)|one:(a|an))? (of ${WHOSE})? ${QUALITY}{0,2}`;
export const THINGS =
  "(room*|bag*|suitcase*|bed*|dog*|cat*|pet*|stop*|dollar*|meal*|sight*|thing*|flight*|museum*|place*|minute*|attraction*)";
const SEATS = "(round trip|return|1 way|plane|flight|airline|train|class){0,3} (ticket*|seat*)";
const BEFORE_AGES = "(<name>|,|-|s|are|is|of|who (are|is|has)|will be|turns|whos|just|turned|both){0,4}";

const people = (are: People["are"], count?: number, more?: Partial<People>): People => ({
  kind: "people",
  are,
  count,
  ...more,
});

const deniesIt = cue("after((not|wont|no longer) (be|going|travelling){0,2})");

function countOf(match: Match, isSingular: boolean): number | undefined {
  const count = match.number("n") ?? (match.has("pair") ? 2 : isSingular ? 1 : undefined);
  return count && Math.ceil(count);
}

function children(match: Match): People {
  const ages = match.all("age").flatMap(({ years }) => years);
  const isTwins = match.words().includes("twin");
  if (/\b(adult|grown)\b/.test(match.words()))
    return people("companions", countOf(match, match.has("child")));
  const count =
    countOf(match, match.has("child")) ??
    (isTwins || match.words().startsWith("both ")
      ? 2
      : match.words().includes("triplet")
        ? 3
        : ages.length || undefined);
  // "Two 5 year olds" gives one age for both.
  const isShared =
    ages.length === 1 &&
    (count ?? 0) <= 20 &&
    (isTwins || match.has("lead") || match.words().includes("both"));
  return people("children", count, {
    ages: isShared ? Array<number>(count ?? 1).fill(ages[0] ?? 0) : ages,
    isCounted: match.has("n"),
  });
}

/** Everyone who is named or counted. Whether they are coming is their role. */
export const peopleRules = [
  rule("^ (adults|adult) ((,|-) n:#|n:# $)|n:# a before(,? # (c|k))", (match) =>
    people("adults", match.number("n")),
  ),
  rule("^ (kids|kid) (,|-) n:# $|after(<people> ,?) n:# (c|k)|^ (kids|kid) (,|-) <age>", (match) =>
    match.has("n") || match.one("age").years[0] === 0
      ? people("children", match.number("n") ?? 0, { isCounted: true })
      : false,
  ),
  rule(
    `^ ${PEOPLE} ((,|-) n:#|n:# $)|number of (${PEOPLE}|ticket*|seat*) (is now|is|,|to|will be|(has)? (changed|increased|dropped) to)? n:#`,
    (match) => people("everyone", match.number("n")),
  ),
  rule(`(no|without|0) (the|our|my|any)? (${CHILDREN}|kid)|adults only`, () =>
    people("children", 0, { isCounted: true }),
  ),
  rule(
    `n:# (of (us|them|whom|which|those|the (#|${PEOPLE}|${ADULT})))? (is|are) (actually|really)? (a|an)? (child:${CHILD}|${CHILDREN}) (,? <age>)?`,
    (match) => ({ ...children(match), isAmong: true }),
  ),
  rule("(our|my) # , # (, #){0,3} and # not-before(_)", (match) => {
    const [count, ...ages] = match.numbers();
    return count === ages.length && people("children", count, { ages, isCounted: true });
  }),
  rule(`(a|the) #th (${COMPANION}|${PEOPLE}|${ADULT}|teacher|chaperone|engineer)`, () =>
    people("companions", 1),
  ),
  rule(`n:# (member*)? of (the|my|our) (group|party|${ADULT}|${PEOPLE})`, (match) =>
    people("companions", countIn(match)),
  ),
  rule("^ mum (,|and) dad before(and|,|with)", () => people("adults", 2)),
  rule(`after((mum|dad|parent|parents) of) n:# not-before(${CHILDREN}|${CHILD}|${COUNTED}|<age>)`, (match) =>
    people("children", match.number("n"), { isCounted: true, ages: [] }),
  ),
  rule("a? single (mum|dad|parent)", () => people("adults", 1)),
  rule(`${WHOSE} <age> ${COMPANION}`, () => people("companions", 1)),
  rule(
    `(${WHOSE} n:#?|n:#|a|an) not-before(<age> (and|,)) lead:<age> (${CHILD}|${CHILDREN})?|lead:<age> (${CHILD}|${CHILDREN})|${WHOSE}? twin lead:<age>`,
    children,
  ),
  rule(
    `(n:#|a couple of) (girls|boys|lads|guys) before($|all|both|going|from|to|looking|on|want*|in|total|flying|heading) not-after((and|with|our|my|<people> ,?) # _)`,
    (match) => people("everyone", match.number("n") ?? 2),
  ),
  rule(
    `(all|both of?)? ${COUNT} (child:${CHILD}|${CHILDREN}) not-before(friendly|trip|moon|weekend|in law) (${BEFORE_AGES} <age>)?`,
    children,
  ),
  rule(
    `(a|my|our)? (party|group|family|team|total|delegation|household|crew|choir|class|gang|squad) of n:# (${PEOPLE}|${COMPANIONS})? not-before(${ADULT}|day*|night*)`,
    (match) => people("everyone", match.number("n"), { isWhole: true }),
  ),
  rule(`${COUNT} couples`, (match) => match.has("n") && people("adults", countIn(match) * 2)),
  rule(`n:# before((round trip|return|1 way)? <cabin> ${SEATS})`, (match) =>
    people("everyone", countIn(match)),
  ),
  rule("(another|a second) couple|the couple before(we|who|from)|1 of the couples|(1|the other) couple", () =>
    people("companions", 2),
  ),
  rule(`${COUNT} ${ADULT} not-before(${COMPANION}|${COMPANIONS})`, (match) =>
    people("adults", countOf(match, match.has("one") || match.words().includes("another"))),
  ),
  rule(`(n:#|a|an|another) (other|fellow) (${PEOPLE}|${ADULT})`, (match) =>
    people("companions", countIn(match)),
  ),
  rule(
    `the? n:# (more|less)? (of (us|them)|in (my|our|the) (group|party))|(us|we) n:# not-before(${COUNTED}|${ADULT}|${COMPANIONS}|${CHILDREN})|the? (both|pair) of us|us both|after(we are in|were in) n:# $`,
    (match) => people("everyone", match.number("n") ?? 2),
  ),
  rule(
    `(n:#|another|a|an|pair:(a (couple|pair) of)) ${QUALITY}? (${PEOPLE}|${SEATS})`,
    (match) =>
      // "A ticket to Rome" counts nobody.
      (match.has("n") || !/ticket|seat/.test(match.words())) && people("everyone", countOf(match, true)),
  ),
  rule(`${WHOSE}? (elderly|2)? (parents|grandparents|in laws)|${WHOSE} folks`, () => people("companions", 2)),
  rule(`${COUNT} ${COMPANION} (in law)? <name>?`, (match) => people("companions", countOf(match, true))),
  rule(`both of? ${WHOSE}? ${COMPANIONS}`, () => people("companions", 2)),
  rule(`not-before(others) ${COUNT} ${COMPANIONS}`, (match) => people("companions", countOf(match, false))),
  rule(
    `after((with|and|bring*|take*) (my|our)?) n:# (of my)? not-before(${COUNTED}|${THINGS}) name:_`,
    (match) =>
      countIn(match) <= LIMITS.travellers &&
      /...[^s]s$/.test(match.words("name")) &&
      people("companions", countIn(match)),
  ),
  rule(
    anyOf(
      "(a|young|married|retired|(we are|were) (a|an) _{1,2}) (couple|duo) not-before(of not-before(<place>)|more|extra|hours|questions)|(^|after(,|we are|were)) couple before($|<used>|from|in|looking|going|travelling|who|<place>|,|fly*|drive*|driving|coming|heading|staying|visiting|based|living|planning|celebrating|want*|on|with|aged)",
      "honeymoon* not-before(for)|newlyweds|couples (trip|getaway|holiday|vacation|break)|(our|wedding) #th? wedding? anniversary",
    ),
    () => people("adults", 2, { isImplied: true }),
  ),
  rule(
    "solo|alone|unaccompanied|me , myself and i|myself only|party of 1|(by|just|only|for) myself not-before(and|,|plus)|on my own|(just|only) be? me not-before(and|plus|, (my|the|and))|(lone|single) traveller",
    (match, reading) =>
      deniesIt(reading, match.span[0]) ? { kind: "used" } : people("everyone", 1, { isImplied: true }),
  ),
  rule("(my|our|the) (eldest|oldest|youngest) not-before(_{0,1} <age>)", () =>
    people("children", 1, { ages: [] }),
  ),
  ...friendRules,
  rule("<age>", (match) => people("children", undefined, { ages: match.one("age").years, isImplied: true })),
];
