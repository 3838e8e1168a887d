import type { Meaning } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { cue, rule } from "../../grammar/rule";
import { ADULT, CHILD, CHILDREN, COMPANION, PEOPLE } from "../../words/party-words";
import { MONTH } from "../when/date-words";

const NEARLY = "(only|just|nearly|almost|about|actually|now|still|turning)";
const AGES = `# (and a half)? ((,|and|, and|/)? ${NEARLY}? # (and a half)?){0,7}`;
const NOT_A_COUNT = `not-before(of? ${MONTH}|${ADULT}|${PEOPLE}|${CHILD}|${CHILDREN}|of us|star*|more|extra|room*|way)`;
const YEARS_OLD = "((year|years) old*|yo|yos|y /? o|y|years of age)";

const BEFORE_AGES =
  "(<name>|,|-|s|are|is|of|who (are|is|has)|just|whos|will be|turns|turned|both|are (coming|joining) (too|after all)?)";

const ONE_OF_US =
  "((but)? 1 (of (us|them|whom|which))?|(the|my|our)? (youngest|oldest|eldest|younger|older) (1|kid|son|daughter)? |the other 1?)";

const isFormLabel = cue("after(^ kids ,) # $");

const age = (years: number[]): Meaning => ({ kind: "age", years });

/** These go before the lengths, which would take "22 month old" for a stay. */
export const ageRules = [
  rule(
    `after(${CHILDREN} ,? (aged|ages|are)? ,?) years:(# ((,|and) #){0,5}) (,|and) months:# months old?`,
    (match) => age([...match.numbers("years"), Number(match.number("months")) / 12].map(Math.floor)),
  ),
  rule(
    `(aged|ages|range*) (between|from|ranging from) # (and|to|-) #|ages # to #`,
    (match, reading) => void reading.unused.push(match.text()),
  ),
  rule("# (month*|week*) before(pregnant)"),
  rule(
    `after(${CHILDREN}) (who? are)? (both|all)? (under|below|younger than) (the age of)? # (${YEARS_OLD}|years)?`,
    (match, reading) => void reading.unused.push(match.text()),
  ),
  rule(
    `n:# (month|months|mo|m|week|weeks) old*|after((${CHILD} (,|is|aged|of|,? who is|,? whos){1,2}|shes|hes|she is|he is) ${NEARLY}?) # months`,
    (match) => age([match.words().includes("week") ? 0 : Math.floor((match.number() ?? 0) / 12)]),
  ),
  rule(
    `(aged|ages|age) (of|are|is|,)? list:(${AGES}) ${NOT_A_COUNT} not-before(day*|night*|week*|-) (${YEARS_OLD}|years)?`,
    (match) => age(match.numbers("list").map(Math.floor)),
  ),
  rule(`list:(# (and a half)? ((,|and|, and) #){0,7}) -? ${YEARS_OLD}`, (match) =>
    age(match.numbers("list").map(Math.floor)),
  ),
];

/** Numbers that only the child beside them shows to be ages. */
export const bareAgeRules = [
  rule(
    anyOf(
      `after((${CHILDREN}|${CHILD}|they|# a ,? # (c|k)) ${BEFORE_AGES}{0,4}|theyre|shes|hes|she is|he is|who is|whos) (also|both)? ${NEARLY}? list:(${AGES}) ${NOT_A_COUNT} (year|years)?`,
      `${ONE_OF_US} just? (is|will be|turns|turned) ${NEARLY}? list:(# (and a half)?) ${NOT_A_COUNT} (year|years)?`,
    ),
    (match, reading) => {
      const years = match.numbers("list").map(Math.floor);
      // On a form, "Children: 2" counts them.
      if (
        years.length === 1 &&
        (years[0] ?? 0) < 5 &&
        reading.tokens[match.span[0] - 1]?.text === ":" &&
        isFormLabel(reading, match.span[0])
      )
        return false;
      // "Two kids, 20 June" is no age, but "my son is 19" is.
      const isStated = /^(is|whos|turns|turned|be)$/.test(reading.symbolAt(match.span[0] - 1));
      return (isStated || years.some((each) => each < 18)) && years.every((each) => each < 40) && age(years);
    },
  ),
  rule(`${ONE_OF_US} (is|will be|turns) ${NEARLY}? before(<age>)`),
  rule(`after(${COMPANION}) of # before($|is|will|comes|joins) ${NOT_A_COUNT}`, (match) => {
    const years = Number(match.number());
    return years < 18 && age([years]);
  }),
  rule("whos before(<age>)"),
  rule(`after(${COMPANION} ,) # $`, (match) => Number(match.number()) >= 40 && undefined),
  rule("after(<age> ,? not) # $"),
  rule(
    "(shes|hes|she is|he is|im|i am|both|whos|who is) n:# before($|and|but|so)|both? in (our|my|his|her|their) (early|mid|late)? (n:# s|twenties|thirties|forties|fifties|sixties|seventies|eighties)",
    (match) => (match.number("n") ?? 18) >= 18 && undefined,
  ),
  rule("<age> ((,|and|, and) (a|an|our|my)? <age>){1,7}", (match) =>
    age(match.all("age").flatMap(({ years }) => years)),
  ),
  rule(
    "after((im|i am|we are|were|both) (a|an)?) <age>",
    (match) => (match.one("age").years[0] ?? 0) >= 18 && undefined,
  ),
];
