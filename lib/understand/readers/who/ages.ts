import type { Meaning } from "../../grammar/meaning";
import { rule } from "../../grammar/rule";
import { ADULT, CHILD, CHILDREN, PEOPLE } from "../../words/party-words";

const AGES = "# ((,|and|, and|/)? #){0,7}";
const NOT_A_COUNT = `not-before(${ADULT}|${PEOPLE}|${CHILD}|${CHILDREN}|of us|star*|more|extra|room*|way)`;
const YEARS_OLD = "((year|years) old*|yo|yos|y /? o|y|years of age)";

const BEFORE_AGES =
  "(<name>|,|-|are|is|of|who (are|is)|will be|turns|both|are (coming|joining) (too|after all)?)";

const age = (years: number[]): Meaning => ({ kind: "age", years });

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

/** Numbers that only the child beside them shows to be ages. */
export const bareAgeRules = [
  rule(
    `after((${CHILDREN}|${CHILD}|they|# a ,? # (c|k)) ${BEFORE_AGES}{0,2}|theyre|shes|hes|she is|he is) list:(${AGES}) ${NOT_A_COUNT} (year|years)?`,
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
];
