import { findAirport } from "@/lib/atlas/airports";
import type { Match } from "../grammar/match";
import type { Meaning } from "../grammar/meaning";
import { anyOf } from "../grammar/pattern";
import { cue, rule } from "../grammar/rule";
import type { Reading } from "../reading";
import { CURRENCY_NAMES } from "../words/currency-words";
import { isOrdinaryWord } from "../words/ordinary-words";
import { COUNTED, MONTH } from "./when/date-words";

const CODES = new Set(Intl.supportedValuesOf("currency"));
const COMMON = CURRENCY_NAMES.flatMap(([, codes]) => codes.split(" "));
const SCALES = new Map(
  Object.entries({ k: 1e3, thousand: 1e3, grand: 1e3, m: 1e6, million: 1e6, lakh: 1e5, lakhs: 1e5 }),
);
/** "2 500 €" groups its thousands with a space. */
const AMOUNT = `amount:(# group:#?) half:(and a half)? scale:(${[...SCALES.keys()].join("|")})?`;

function amountIn(match: Match): number | undefined {
  const [whole = "", group] = match.words("amount").split(" ");
  if (group !== undefined && !(/^\d{3}(\.\d\d)?$/.test(group) && /^\d{1,3}$/.test(whole))) return undefined;
  return (
    Math.round(
      (Number(whole + (group ?? "")) + (match.has("half") ? 0.5 : 0)) *
        (SCALES.get(match.words("scale")) ?? 1) *
        100,
    ) / 100
  );
}

const currency = (codes: string): Meaning => ({
  kind: "money",
  amount: Number.NaN,
  currencies: codes.split(" "),
});

function money(match: Match): Meaning | false {
  const amount = amountIn(match);
  const signs = match.all("money");
  if (amount === undefined || signs.some((sign) => !Number.isNaN(sign.amount))) return false;
  // In "$900 CAD", the more exact of the two counts.
  const [currencies = match.words("scale").startsWith("lakh") ? ["INR", "PKR", "LKR", "NPR", "BDT"] : []] =
    signs.map((sign) => sign.currencies).sort((a, b) => a.length - b.length);
  return { kind: "money", amount, currencies };
}

const BESIDE_A_NUMBER = (name: string) =>
  `(after(# (and a half)? (${[...SCALES.keys()].join("|")})?) (${name})|(${name}) before(#))`;

const datedAfter = cue(`_ # of? ${MONTH}`);

/** MAD is Madrid as well as the dirham: it is the airport in a route, and before a date. */
function isAnAirport(match: Match, reading: Reading): boolean {
  const { start, end } = match.tokens()[0] ?? { start: 0, end: 0 };
  const isInRoute =
    /\b[A-Z]{3} ?(?:[-–→>]|to) ?$/.test(reading.text.slice(Math.max(0, start - 10), start)) ||
    /^ ?(?:[-–→>]|to) ?[A-Z]{3}\b(?! ?\d{3})/.test(reading.text.slice(end, end + 12));
  const followsNumber = /^\d/.test(reading.symbolAt(match.span[0] - 1));
  return (
    !!findAirport(match.text()) && (isInRoute || (!followsNumber && !!datedAfter(reading, match.span[0])))
  );
}

export const moneyRules = [
  rule("sign:a <dollar> before(#)", (match) => /^A\$$/.test(match.text()) && currency("AUD")),
  // In "we r 5", the "r" is no rand.
  ...CURRENCY_NAMES.map(([name, codes]) =>
    rule(`not-after(we) ${BESIDE_A_NUMBER(name)}`, () => currency(codes)),
  ),
  rule(BESIDE_A_NUMBER("_") + "|_ before(<money> #)", (match, reading) => {
    const code = match.words().toUpperCase();
    if (isAnAirport(match, reading)) return false;
    // "Try", "all" and the "Lak" of Khao Lak are codes too, and count only in capitals.
    const isAWord = isOrdinaryWord(match.words())
      ? !/^(cad|rub)$/.test(match.words())
      : !COMMON.includes(code) && !/^\d/.test(reading.symbolAt(match.span[0] - 1));
    const isInCapitals = match.text() === code && !/^(ALL|TOP)$/.test(code);
    return CODES.has(code) && (!isAWord || isInCapitals) && currency(code);
  }),
  rule(
    `<money>{1,2} (# k? (-|to) <money>?)? ${AMOUNT} not-before(${COUNTED.replace("|<money>", "").replace("|way|k|n|d", "")}) (<money> not-before(#))?`,
    (match, reading) =>
      // In "2000€ 5 May" the sign belongs to the number that it touches.
      !(/^\d/.test(reading.symbolAt(match.span[0] - 1)) && !/\S\d/.test(match.text().slice(0, 5))) &&
      money(match),
  ),
  rule(`<money> amount:# scale:(k|grand)?`, (match) => /^\S+\d/.test(match.text()) && money(match)),
  rule(`(# k? (-|to)|between # k? and)? ${AMOUNT} <money>`, money),
  rule(
    `after((budget|budgets) (is|of|to|at|,|would be|will be|is now|now)? (about|around|under|max|up to|only|just)?|spend* (about|around|up to)?) (# k? (-|to))? ${AMOUNT} not-before(${COUNTED})`,
    (match) => (amountIn(match) ?? 0) >= 50 && money(match),
  ),
  rule(
    `${AMOUNT} before(budget|total|max|to (spend|play with|work with)|all in|each|per person|pp)`,
    (match) => (amountIn(match) ?? 0) >= 100 && money(match),
  ),
  rule(
    `after(under|max|maximum|up to|less than|below|more than) ${AMOUNT} not-before(km|miles|m|metres|meters|steps)`,
    (match) => (amountIn(match) ?? 0) >= 200 && money(match),
  ),
  rule(
    anyOf(
      `after(budget (up|down)? by|budget _{1,3} to|(stretch|go up|afford) to?|saved up?|(hotel*|room*) (under|below|max|up to|around|about)) ${AMOUNT} not-before(${COUNTED})`,
      `${AMOUNT} before(enough|(more|extra|less)? (to|off|from|in) (the|my|our) budget|(a|per) (day|night|head))`,
    ),
    (match) => (amountIn(match) ?? 0) >= 20 && money(match),
  ),
  rule("a grand before($|each|total|max|or|for|all|per|pp)", () => ({
    kind: "money",
    amount: 1000,
    currencies: [],
  })),
  rule("amount:# half:(and a half)? scale:(k|grand|lakh|lakhs) not-before(run|race|walk|hike|steps)", money),
];
