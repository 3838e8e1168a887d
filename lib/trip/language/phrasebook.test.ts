import { expect, test } from "vitest";
import { formatDay, formatTime } from "../wording/format";
import { formatMoney } from "../basics/money";
import { keepsValues, localeFor, phrasing } from "./phrasebook";

const start = "2027-03-05T15:30:00+01:00[Europe/Rome]";
const trip = { items: [{ kind: "visit", title: "St. Peter's", start, end: start }], problems: [] };
const briefWith = (phrases, language = "es") => ({ stops: [], advice: { language, phrases } });

test.each(["en-GB", "en-US", "es-ES", "de-CH", "fr-FR", "ja-JP", "ar-EG", "pt-BR", "sv-SE"])(
  "a text has the same patterns in %s",
  (locale) => {
    const patterns = [];
    const phrase = phrasing(trip, briefWith([]), locale, (pattern) => patterns.push(pattern));
    const text = `Book St. Peter's by ${formatDay(start, locale)}. It opens at ${formatTime(start, locale)} · 2 nights`;
    expect(phrase(text)).toBe(text);
    expect(patterns).toEqual([
      "Book {name1} by {date2}.",
      "St. Peter's",
      "It opens at {time1}",
      "{n1} nights",
    ]);
  },
);

test.each(["en-GB", "en-US", "es-ES", "de-DE", "ja-JP"])("a sum is one value in %s", (locale) => {
  const phrase = phrasing(trip, briefWith([["About {n1} each.", "{n1} por persona."]]), locale);
  for (const currency of ["EUR", "USD", "JPY", "NOK"]) {
    const sum = formatMoney({ amount: 12_300, currency }, locale);
    expect(phrase(`About ${sum} each.`)).toBe(`${sum} por persona.`);
  }
});

test("values change places, names are translated, and what the phrasebook lacks stays", () => {
  const phrases = [
    ["{n1} min to {name2}.", "{name2}まで{n1}分。"],
    ["St. Peter's", "サン・ピエトロ"],
  ];
  expect(phrasing(trip, briefWith(phrases, "ja"), "ja")("20 min to St. Peter's. Go early.")).toBe(
    "サン・ピエトロまで20分。 Go early.",
  );
});

test("a translation must hold each value once", () => {
  const translations = ["{n2} {n1}", "{n1}", "{n1} {n2} {n2}", "{n1} {n3}"];
  expect(translations.map((each) => keepsValues("{n1} of {n2}", each))).toEqual([true, false, false, false]);
});

test("dates take the trip's language, and units keep the reader's region", () => {
  expect(formatDay(start, localeFor(briefWith([]), "en-US"), { month: "long" })).toBe("marzo");
  expect(localeFor(briefWith([]), "en-US")).toMatch(/-US$/);
  expect([localeFor(briefWith([]), "es-MX"), localeFor(briefWith([], "en"), "de")]).toEqual(["es-MX", "de"]);
});
