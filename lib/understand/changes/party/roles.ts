import { LIMITS } from "@/lib/trip/limits";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";

const namesAChild = ({ tokens }: Reading) =>
  tokens.some((token) => {
    const people = meaningOf(token, "people");
    return people?.are === "children" && !people.isImplied;
  });

const isLeftAtHome = phrase(
  "(stay*|left|leave*|leaving|be) _{0,2} (home|behind|with)|(not|arent|isnt|wont) be? (come*|coming|go*|join*|travel*)|without|last (time|year)",
);

const isAGuest = cue(
  "<people> (s|is|are|will be) (staying with (me|us)|visiting (me|us|for|from|on|<date>|<range>|<period>)|coming (to (stay|visit)|over|up|down)|in town)",
);
const speaksForSeveral = phrase("we|us");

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

/** The learned reader sees neither the party nor the ages, which settle some roles. */
export function settlePeopleRoles(reading: Reading): void {
  const { before, trip } = reading;
  for (const { token, index } of reading.having("aside", "with", "join", "out")) {
    const people = meaningOf(token, "people");
    // "My son's best friend" is one person.
    if (reading.symbolAt(index + 1) === "s" && reading.symbolAt(index + 2) === "<people>")
      token.role = "aside";
    // The 150 guests at a wedding are not the party, where another is named.
    if (
      (people?.count ?? 0) > LIMITS.travellers &&
      reading.having("with").some((other) => other.token.sentence !== token.sentence)
    )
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
    // With no trip yet and no child named, a doubtful age is background, and not a traveller's.
    if (!trip && people?.isImplied && people.ages?.length && token.isDoubtful && !namesAChild(reading))
      token.role = "aside";
    if (token.role === "join" && !trip && !before.adults)
      token.role =
        /^lives?$/.test(reading.symbolAt(index + 1)) && !token.sentence?.means("joiners") ? "aside" : "with";
    // "My sister is staying with me. We like art": the guest is the rest of "we".
    if (!trip && token.role === "aside" && isAGuest(reading, index) && speaksForSeveral(reading))
      Object.assign(token, { role: "with", isDoubtful: false });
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
}
