import type { Money } from "@/lib/trip/basics/values";

const SIGNS = new Map(
  Object.entries({
    "€": "EUR",
    euro: "EUR",
    euros: "EUR",
    "£": "GBP",
    "₹": "INR",
    "₩": "KRW",
    "฿": "THB",
    "₺": "TRY",
    円: "JPY",
    zł: "PLN",
    kč: "CZK",
    ft: "HUF",
    us$: "USD",
    r$: "BRL",
    a$: "AUD",
    au$: "AUD",
    c$: "CAD",
    ca$: "CAD",
    nz$: "NZD",
    s$: "SGD",
    hk$: "HKD",
    mx$: "MXN",
  }),
);
/** A sign that several currencies share means the one whose code the text gives, or else the first where that is safe. */
const SHARED = new Map([
  [
    "$",
    {
      codes: /\b(?:USD|CAD|AUD|NZD|MXN|SGD|HKD|ARS|CLP|COP)\b/,
      usual: "USD",
      unless:
        /canad|australia|zealand|m[eé]xico|singapore|hong kong|argentin|chile|colombia|\b(?:NSW|VIC|QLD|GST|HST|ON|BC|QC)\b/i,
    },
  ],
  ["¥", { codes: /\b(?:JPY|CNY)\b/, usual: "JPY", unless: /china|beijing|shanghai/i }],
  ["kr", { codes: /\b(?:NOK|SEK|DKK|ISK)\b/, usual: undefined, unless: /^/ }],
]);
const CODES = new Set(Intl.supportedValuesOf("currency"));

const UNIT = String.raw`(?<![A-Za-z])(?:[A-Z]{0,2}\$|[A-Z]{3}|[Ee]uros?|zł|Kč|Ft|kr)(?![A-Za-z])|[€£₹₩฿₺円¥]`;
const AMOUNT = String.raw`(?<![\d.,])(\d{1,3}(?:[ ,.'’]\d{3}){1,3}|\d{1,9})(?:[.,](\d\d?))?(?!\d)`;
const BEFORE = new RegExp(String.raw`(${UNIT})\.?\)?:?\s{0,40}${AMOUNT}`, "g");
const AFTER = new RegExp(String.raw`${AMOUNT}(?:,-)? ?(${UNIT})`, "g");

function currencyOf(unit: string, whole: string): string | undefined {
  const shared = SHARED.get(unit);
  if (shared) return shared.codes.exec(whole)?.[0] ?? (shared.unless.test(whole) ? undefined : shared.usual);
  return CODES.has(unit) ? unit : SIGNS.get(unit.toLowerCase());
}

/** The first sum in some words. `whole` is the text that they are from. */
export function moneyIn(words: string, whole: string): Money | undefined {
  const sums = [
    ...[...words.matchAll(BEFORE)].map(({ 1: unit, 2: units, 3: cents, index }) => ({
      unit,
      units,
      cents,
      index,
    })),
    ...[...words.matchAll(AFTER)].map(({ 1: units, 2: cents, 3: unit, index }) => ({
      unit,
      units,
      cents,
      index,
    })),
  ].sort((a, b) => a.index - b.index);
  for (const { unit = "", units = "", cents = "0" } of sums) {
    const currency = currencyOf(unit, whole);
    if (currency) return { amount: Number(`${units.replace(/\D/g, "")}.${cents}`), currency };
  }
  return undefined;
}
