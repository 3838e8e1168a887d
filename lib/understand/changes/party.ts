import { LIMITS } from "@/lib/trip/limits";
import type { OperationOf } from "@/lib/trip/operations";
import { partyOf } from "@/lib/trip/wishes/party";
import { count, listOf } from "@/lib/trip/wording/words";
import { meaningOf, type MeaningOf, type Token } from "../grammar/meaning";
import { cue, phrase } from "../grammar/rule";
import type { Role } from "../learned/labels";
import type { Reading, NamedSpot } from "../reading";
import { isNegated } from "../words/negation";
import { PARTNER } from "../words/party-words";

type People = MeaningOf<"people">;
type Named = NamedSpot & People;
type Counts = Omit<OperationOf<"change_party">, "op" | "how">;

export const ADULTS_UNKNOWN =
  "You did not say how many adults you are. Tell me, and I will price it for all of you.";
const ADULT_AGE = 18;
/** Words that all but give an age, and would be badly served by the age that is assumed of any other child. */
const AGES_BY_WORD = [
  { word: /baby|babies|infant|newborn/i, years: 0, inWords: "the baby to be under one year old" },
  { word: /toddler/i, years: 2, inWords: "the toddler to be two years old" },
];

const isBesides = cue("after(<people> ,? (and|plus|with))|after(with|plus) <people> , for");
const isOnly = cue("after((just|only) (us|the|us the)?) <people> $");
const isBesideWriter = cue(
  "after((me|myself) (and|plus))|(<people>|#) and (i|me|myself) not-before(would|want|need|am|have|was)",
);
const isWholeParty = phrase("just|only|now|instead|actually");
const isWithWriter = cue(
  "after(with|and|bring*|take*|plus|me ,)|<people> (and (i|me|myself)|is|are|will)|after(my|our)",
);
const countsOneAdult = phrase(
  "(im|i am) <people>|(me|myself|i) (and|with|plus)|and (i|me|myself)|single (mum|dad|parent)|(im|i am|ill|i will) _{0,2} (with|bring*|take*)",
);

const isPartner = new RegExp(`\\b${PARTNER}$`);
const staysBehind = phrase("(i|im|i am|(i|im) _{1,4} but) (wont|will not|not) be? (go*|travel*|come*|join*)");

const sum = (all: People[]) => all.reduce((total, { count = 1 }) => total + count, 0);

/** A bare number counts everyone, or as many as join or leave. */
function namedAs(reading: Reading, role: Role): Named[] {
  // A bare number that is in doubt, or too large, is more likely something else.
  const spots = reading
    .having(role)
    .filter(({ token }) => token.meaning ?? (!token.isDoubtful && Number(token.symbol) <= LIMITS.travellers));
  const all = spots.map((spot): Named => ({
    ...spot,
    ...(meaningOf(spot.token, "people") ?? {
      kind: "people",
      are: "everyone",
      count: Math.ceil(Number(spot.token.symbol)),
    }),
  }));
  // "With my husband. My husband is vegetarian" is one person.
  const who = ({ token }: Named) => token.words?.filter((word) => !/^(my|our|the)$/.test(word)).join();
  return all.filter((each, at) =>
    each.isPronoun
      ? at === 0 && role !== "with" && all.every(({ isPronoun }) => isPronoun)
      : /^an? /i.test(each.token.text) || !all.slice(0, at).some((other) => who(other) === who(each)),
  );
}

function childrenAmong(reading: Reading, named: Named[]): { count?: number; ages: number[] } {
  const groups = named.filter(({ are }) => are === "children");
  const [plain, loose] = [
    groups.filter(({ isImplied }) => !isImplied),
    groups.filter(({ isImplied }) => isImplied),
  ];
  // "Three kids: two boys and a girl" counts them twice.
  const [first, ...rest] = plain.filter(({ count }) => count !== undefined);
  const counted =
    first &&
    rest.length > 0 &&
    first.isCounted &&
    sum(rest) === first.count &&
    /kids/.test(first.token.words?.join() ?? "")
      ? [first]
      : first
        ? [first, ...rest]
        : [];
  const ages = [...plain, ...loose].flatMap((group) => group.ages ?? []);
  for (const { token, count = 1, ages: own } of counted) {
    const kind =
      ages.length < sum(counted) && !own?.length && AGES_BY_WORD.find(({ word }) => word.test(token.text));
    if (!kind) continue;
    ages.push(...Array<number>(Math.min(count, LIMITS.travellers)).fill(kind.years));
    reading.assume(`I took ${kind.inWords}.`);
  }
  return { count: counted.length + ages.length > 0 ? Math.max(sum(counted), ages.length) : undefined, ages };
}

/** The people of one role as counts. A child of 19 is an adult. */
function countsOf(reading: Reading, named: Named[]): Counts & { grownUp: number } {
  const { count, ages } = childrenAmong(reading, named);
  const childAges = ages.filter((years) => years < ADULT_AGE);
  const grownUp = named.some(({ are, isImplied }) => are === "children" && !isImplied)
    ? ages.length - childAges.length
    : 0;
  const children =
    count === undefined || (count === ages.length - childAges.length - grownUp && count > 0)
      ? undefined
      : count - (ages.length - childAges.length);
  return { children, childAges: childAges.length > 0 ? childAges : undefined, grownUp };
}

/** "Six adults (three couples)", "two couples and a friend, five adults": a whole beside its parts is the whole. */
function countedOnce(reading: Reading, groups: Named[]): Named[] {
  const isCouples = ({ token }: Named) => !!token.words?.includes("couples");
  const isAdded = (group?: Named) => !!group && /^(and|plus|with)$/.test(reading.symbolAt(group.index - 1));
  const whole = groups.find((group, at) => {
    const parts = groups.filter((other) => other !== group);
    if (isCouples(group) || isAdded(group) || (at === 0 && isAdded(parts[0]))) return false;
    return parts.some(isCouples)
      ? sum([group]) >= sum(parts)
      : at === 0 && parts.length > 1 && group.count === sum(parts);
  });
  return whole ? [whole] : groups;
}

/** The party as the message states it. What it leaves out stands. */
function stated(reading: Reading, named: Named[]): Counts {
  const { grownUp, children, childAges } = countsOf(reading, named);
  const of = (are: People["are"]) =>
    named.filter((each) => each.are === are && (each.count !== undefined || are === "companions"));
  const plainly = (all: Named[]) => all.filter(({ isImplied }) => !isImplied);
  // "Four friends" may count the writer; "with four friends" does not.
  const isAll = (each: Named) =>
    /^(\d|two|three|four|five|six|seven|eight)/i.test(each.token.text) &&
    !/ of (my|our) /i.test(each.token.text) &&
    !isWithWriter(reading, each.index);
  const companions = sum(of("companions").filter((each) => !isAll(each))) + grownUp;
  // "Six people, two of us vegan": the larger count is the whole.
  const totals = [...plainly(of("everyone")), ...of("companions").filter(isAll)];
  const [total] = totals.toSorted((a, b) =>
    reading.trip ? b.index - a.index : (b.count ?? 0) - (a.count ?? 0),
  );
  // "Six adults. We are three couples" counts them twice.
  const adults = countedOnce(
    reading,
    plainly(of("adults")).filter(({ token }, _, [first]) => token.sentence === first?.token.sentence),
  );
  const young = { children, childAges };
  if (adults.length > 0) {
    const further = of("companions").filter(
      ({ index }) =>
        /^(and|plus)$/.test(reading.symbolAt(index - 1)) && adults.some((each) => each.index === index - 2),
    );
    if (adults.some(({ index }) => isOnly(reading, index)) && !named.some(({ are }) => are === "children"))
      young.children = 0;
    const count =
      sum(adults) +
      sum(further) +
      grownUp +
      Number(adults.length === 1 && isBesideWriter(reading, adults[0]?.index ?? 0));
    return {
      adults: count,
      ...young,
      people: children === undefined && (total?.count ?? 0) > count ? total?.count : undefined,
    };
  }
  if (total?.count) {
    const count = total.count + Number(isBesideWriter(reading, total.index));
    const areExtra =
      !total.isWhole &&
      named.some(
        ({ are, index }) =>
          are === "children" && isBesides(reading, index) && Math.abs(index - total.index) <= 3,
      );
    return areExtra || count <= (children ?? 0) ? { adults: count, ...young } : { people: count, ...young };
  }
  if (companions > 0) {
    // "My wife loves art" does not send the rest of a party home.
    if (reading.before.adults && !isWholeParty(reading))
      return { adults: Math.max(companions + 1, reading.before.adults), ...young };
    return {
      adults: companions + Number(!staysBehind(reading)),
      ...young,
      children: children ?? (reading.trip && !named.some(({ are }) => are === "children") ? 0 : undefined),
    };
  }
  const [implied] = [...of("adults"), ...of("everyone")];
  if (implied?.are === "everyone" && !named.some(({ are }) => are === "children")) return { people: 1 };
  const isAlone =
    named.some(({ are }) => are === "children") &&
    countsOneAdult(reading) &&
    (!reading.before.adults || isWholeParty(reading));
  return { adults: implied?.count ?? (isAlone ? 1 : undefined), ...young };
}

/** "The youngest is 5, not 4" corrects one age, and leaves nobody at home. */
function withOtherAges(reading: Reading, counts: Counts, named: Named[]): Counts {
  const { childAges: known = [], childrenOfUnknownAge: unknown = 0 } = reading.before;
  const given = counts.childAges ?? [];
  const said = counts.children ?? 0;
  if (
    said === 0 ||
    said >= known.length + unknown ||
    named.some(({ isCounted }) => isCounted) ||
    counts.people
  )
    return counts;
  const all = { ...counts, children: known.length + unknown };
  if (given.length <= unknown) return { ...all, childAges: [...known, ...given] };
  const corrected = /\b(younge(st|r)|little one)\b/i.test(reading.text)
    ? Math.min(...known)
    : /\b(olde|elde)(st|r)\b/i.test(reading.text)
      ? Math.max(...known)
      : undefined;
  if (corrected !== undefined)
    return { ...all, childAges: known.with(known.indexOf(corrected), given[0] ?? corrected) };
  if (given.some((years) => !known.includes(years)))
    reading.doubt({
      about: "children",
      text: `I have ${count(known.length, "child", "children")}, aged ${listOf(known.map(String))}. What are all their ages?`,
    });
  return { adults: counts.adults };
}

function changeBy(reading: Reading, how: "join" | "leave", named: Named[]): void {
  const { grownUp, children, childAges } = countsOf(reading, named);
  // "Their cousin is coming, she's 7" is one child, and no adult beside her.
  const aged = named.filter(({ isImplied, ages }) => isImplied && ages?.length).length;
  const isOneChild = aged === 1 && named.length === 2 && named[0]?.are === "companions" && children === 1;
  const adults = isOneChild ? 0 : sum(named.filter(({ are }) => are !== "children")) + grownUp;
  const areAll = how === "leave" && children === undefined && named.some(({ are }) => are === "children");
  const { childAges: ages = [], childrenOfUnknownAge = 0 } = reading.brief;
  const counts = {
    adults,
    children: areAll ? ages.length + childrenOfUnknownAge : Math.min(children ?? 0, 1000),
    childAges,
  };
  if (adults + counts.children > 0)
    reading.change(
      { op: "change_party", how, ...counts },
      ...named.filter(({ isImplied }) => !isImplied).map(({ token }) => token),
    );
  else if (named.length > 0 && how === "join") askAboutChildren(reading);
}

const askAboutChildren = (reading: Reading) =>
  reading.doubt({ about: "children", text: "How many children are coming, and how old are they?" });

/** Nobody was counted, but "we" beside a partner, a honeymoon or children is two. */
function inferAdults(reading: Reading, hasChildren: boolean): void {
  const areSeveral = /\b(we|our|us)\b|\b(oh|dh|dw) and i\b/i.test(reading.text.replaceAll(/\bUS\b/g, ""));
  const spoken = reading.having("aside").filter(({ index }) => !isNegated(reading, index));
  const isPair = spoken.some(({ token }) => {
    const { are, count } = meaningOf(token, "people") ?? {};
    return (
      (count === 2 && are !== "children" && are !== "companions") ||
      isPartner.test(token.words?.join(" ") ?? "")
    );
  });
  // "Honeymoon!" needs no "we".
  const isOccasion = spoken.some(
    ({ token }) => /^honeymoon/i.test(token.text) && !token.sentence?.isQuestion,
  );
  if (isOccasion || (areSeveral && (isPair || (hasChildren && /\b(we|our)\b/i.test(reading.text))))) {
    reading.change({ op: "change_party", how: "set", adults: 2 });
    reading.assume("I counted two adults.");
  } else if (/\b(we|our)\b/i.test(reading.text)) reading.assume(ADULTS_UNKNOWN);
}

const namesAChild = ({ tokens }: Reading) =>
  tokens.some((token) => {
    const people = meaningOf(token, "people");
    return people?.are === "children" && !people.isImplied;
  });

const isLeftAtHome = phrase(
  "(stay*|left|leave*|leaving|be) _{0,2} (home|behind|with)|(not|arent|isnt|wont) be? (come*|coming|go*|join*|travel*)|without|last (time|year)",
);

/** "A family of four. The kids are 6 and 9": a total that is larger than the children includes them. */
function hasRoomFor(reading: Reading, total: Token, children: Token): boolean {
  const [all, young] = [meaningOf(total, "people"), meaningOf(children, "people")];
  return (
    all?.are === "everyone" &&
    (!young?.isImplied || !!total.words?.includes("family")) &&
    (all.count ?? 0) > (young?.ages?.length ?? 0) &&
    !isLeftAtHome(reading.wordsOf(children.sentence))
  );
}

/** Adds up who is coming. */
export function changeParty(reading: Reading): void {
  const { before, trip } = reading;
  for (const { token, index } of reading.having("aside", "with", "join", "out")) {
    const people = meaningOf(token, "people");
    // "My son's best friend" is one person.
    if (reading.symbolAt(index + 1) === "s" && reading.symbolAt(index + 2) === "<people>")
      token.role = "aside";
    // An age is of whoever it follows, and with no party yet there is none to join.
    if (
      people?.ages?.length &&
      people.isImplied &&
      (token.role === "aside" || (token.role === "with" && !!trip)) &&
      (!trip || token.sentence?.mayMean("party"))
    )
      token.role =
        reading.having("join", "out").find((other) => other.token.sentence === token.sentence)?.token.role ??
        "with";
    // In a life story, an age is nobody's who travels.
    if (!trip && people?.isImplied && people.ages?.length && token.isDoubtful && !namesAChild(reading))
      token.role = "aside";
    if (token.role === "join" && !trip && !before.adults) token.role = "with";
    if (token.role === "out" && !trip && !before.adults) token.role = "aside";
    if (people?.count === 0) token.role = "with";
    // Children who are in the party cannot join it: "I'm taking the kids by myself".
    const hasChildren = !!before.childAges?.length || !!before.childrenOfUnknownAge;
    if (
      token.role === "join" &&
      hasChildren &&
      people?.are === "children" &&
      !people.count &&
      !people.ages?.length
    )
      token.role = "with";
    // Children with their ages, beside a count of everyone, are among them.
    if (
      !trip &&
      token.role === "aside" &&
      people?.ages?.length &&
      reading
        .having("with")
        .some((other) => other.token.sentence === token.sentence || hasRoomFor(reading, other.token, token))
    )
      token.role = "with";
  }
  const [named, joining, leaving] = [
    namedAs(reading, "with").filter(
      ({ isImplied, token }) => !(trip && isImplied) || token.sentence?.mayMean("party"),
    ),
    namedAs(reading, "join"),
    namedAs(reading, "out"),
  ];
  const counts = withOtherAges(reading, stated(reading, named), named);
  if (before.adults && named.some(({ isAmong }) => isAmong) && !counts.adults)
    counts.people ??= partyOf(before).size;
  const isRestated =
    (counts.people ?? counts.adults) !== undefined && named.some(({ are }) => are !== "companions");
  const ofChildren = (all: Named[]) =>
    isRestated ? (counts.children === undefined ? all.filter(({ are }) => are === "children") : []) : all;
  // "He's not coming" may be about someone who never was.
  for (const { token } of leaving.filter(({ isPronoun }) => isPronoun))
    token.isDoubtful ||= !reading.having("aside").some((other) => other.token.symbol === "<people>");
  changeBy(reading, "join", ofChildren(joining));
  changeBy(reading, "leave", ofChildren(leaving));
  if (
    Object.values(counts).some((value) => value !== undefined) &&
    (isRestated || joining.length + leaving.length === 0 || isWholeParty(reading))
  )
    reading.change({ op: "change_party", how: "set", ...counts }, ...named.map(({ token }) => token));

  const { adults, childAges, childrenOfUnknownAge: unaged = 0 } = reading.brief;
  const hasChildren = !!childAges?.length || unaged > 0;
  if (
    !hasChildren &&
    named.some(({ are, count, ages }) => are === "children" && count === undefined && !ages?.length) &&
    !counts.people
  )
    askAboutChildren(reading);
  if (unaged > (before.childrenOfUnknownAge ?? 0))
    reading.assume(
      `I don't know ${unaged === 1 ? "one child's age" : "the children's ages"}; tell me, and I will fit the days to them.`,
    );
  if (!hasChildren && (adults ?? 0) > 2 && named.some(({ token }) => token.words?.includes("family")))
    reading.assume(`I counted all ${adults} of you as adults. If there are children, tell me their ages.`);
  if (before.stops.length === 0 && reading.brief.stops.length > 0 && !adults && counts.people === undefined)
    inferAdults(reading, hasChildren);
}
