import { rule } from "../../grammar/rule";
import { COUNTED, isDayNumber, range, UNTIL } from "./date-words";

const CHANGES_AN_END =
  "(move*|change*|switch*|push*|shift*) (the|my|our)? (departure|return|start|end) (date|flight)?";

export const rangeRules = [
  rule("not-after(for|of|are) first:# .? - <date>", (match) => {
    const [first = 0, { day }] = [match.number("first"), match.one("date")];
    return (
      /^\d+\.? ?\W ?\d+[./]\d/.test(match.text()) &&
      first < (day.day ?? 0) &&
      range({ day: first }, { ...day, reversible: false })
    );
  }),
  rule(
    `after(^|about|it|to|from|dates ,?) the? first:# - last:# before($|instead|please)`,
    (match, reading) => {
      const [first, last] = match.numbers();
      const isOfDates = !!(reading.before.departDate ?? reading.before.window) || reading.wasAsked("dates");
      return isOfDates && isDayNumber(first) && isDayNumber(last) && range({ day: first }, { day: last });
    },
  ),
  rule(`between first:<date> and last:<date>`, (match) =>
    range(match.one("date", "first").day, match.one("date", "last").day),
  ),
  rule(
    `not-after(move*|change*|switch*|swap*|push*|shift*|${CHANGES_AN_END} from) first:<date> (${UNTIL}|2|about) last:<date>`,
    (match) => range(match.one("date", "first").day, match.one("date", "last").day),
  ),
  rule("not-after(<date>) first:<date> last:<date> not-before(<date>|<place>|return)", (match) => {
    const [first, last] = match.all("date").map(({ day }) => day);
    return !!first?.month && !!last?.month && range(first, last);
  }),
  rule(
    `<date> ${UNTIL} the? day:# not-before(${COUNTED})`,
    (match) => isDayNumber(match.number("day")) && range(match.one("date").day, { day: match.number("day") }),
  ),
  rule("first:<date> and last:<date>", (match, reading) => {
    const [first, last] = match.all("date").map(({ day }) => day);
    const isNextDay = !!first?.day && last?.day === first.day + 1;
    return isNextDay && !reading.trip && range(first, last);
  }),
  // "Mon and Tues, 3-4 May" says the same days twice.
  rule(`(<date> (and|/|,) <date>|said:<range>) ,? last:<range>`, (match) => {
    const { first, last } = match.one("range", "last");
    const [said] = match.all("range", "said");
    const [from, to] = said ? [said.first, said.last] : match.all("date").map(({ day }) => day);
    return !!from?.weekday && !from.day && !!to?.weekday && range({ ...from, ...first }, { ...to, ...last });
  }),
  rule("<date> ,? <range>", (match) => {
    const [{ day }, { first, last }] = [match.one("date"), match.one("range")];
    return !!day.weekday && !day.day && range({ ...day, ...first }, last);
  }),
];
