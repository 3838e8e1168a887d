/** The whole party, where a message says who is going. */
import { count, listOf } from "@/lib/trip/wording/words";
import { cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { type Counts, countsOf, type Named, type People, sum } from "./counts";

const isBesides = cue("after(<people> ,? (and|plus|with))|after(with|plus) <people> , for");
const isOnly = cue("after((just|only) (us|the|us the)?) <people> $");
const isBesideWriter = cue(
  "after((me|myself) (and|plus))|(<people>|#) and (i|me|myself) not-before(would|want|need|am|have|was)",
);
export const isWholeParty = phrase("just|only|now|instead|actually");
const isWithWriter = cue(
  "after(with|and|bring*|take*|plus|me ,)|<people> (and (i|me|myself)|is|are|will)|after(my|our)",
);
const countsOneAdult = phrase(
  "(im|i am) <people>|(me|myself|i) (and|with|plus)|and (i|me|myself)|single (mum|dad|parent)|(im|i am|ill|i will) _{0,2} (with|bring*|take*)",
);
/** "Grandparents taking two kids" is how they introduce themselves. */
const areTheWriters = ({ tokens: [first, second] }: Reading) =>
  /^(grand)?parents$/i.test(first?.text ?? "") && !/^(and|are|want)$/.test(second?.symbol ?? "");
const staysBehind = phrase("(i|im|i am|(i|im) _{1,4} but) (wont|will not|not) be? (go*|travel*|come*|join*)");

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
export function stated(reading: Reading, named: Named[]): Counts {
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
    // Naming a companion, as in "my wife loves art", does not shrink the party.
    if (reading.before.adults && !isWholeParty(reading))
      return { adults: Math.max(companions + 1, reading.before.adults), ...young };
    return {
      adults: companions + Number(!staysBehind(reading) && !areTheWriters(reading)),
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
export function withOtherAges(reading: Reading, counts: Counts, named: Named[]): Counts {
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
