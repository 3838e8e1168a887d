import { partyOf } from "@/lib/trip/wishes/party";
import type { Reading } from "../reading";
import { countsOf, type Named, namedAs, sum } from "./party/counts";
import { settlePeopleRoles } from "./party/roles";
import { isWholeParty, stated, withOtherAges } from "./party/stated";
import { inferAdults } from "./party/unstated";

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

/** Adds up who is coming. */
export function changeParty(reading: Reading): void {
  const { before, trip } = reading;
  settlePeopleRoles(reading);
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
