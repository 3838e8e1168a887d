import { findCountry } from "@/lib/atlas/countries";
import { entryHint, officialEntryLink, RULES_DATE } from "@/lib/atlas/country-guide/entry-rules";
import { countryFacts } from "@/lib/atlas/country-guide/facts";
import { passportCountry } from "@/lib/atlas/country-guide/passports";
import { GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import type { CountrySheet } from "@/lib/trip/facts/practical";
import { TRAVEL_CENTRE } from "./trip-links";

function hintFor(passport: string, country: string): string {
  const issuer = passportCountry(passport);
  if (issuer === country) return `${passport} passport: this is its own country.`;
  const hint = issuer && entryHint(issuer, country);
  return hint
    ? `${passport} passport: ${hint} (A model-written hint, as of ${RULES_DATE}. Rules change, so confirm it.)`
    : `${passport} passport: I do not know the rules, so look them up.`;
}

export function countrySheet(country: string, passports: string[] = []): CountrySheet {
  const links = [
    officialEntryLink(country) ?? [],
    { label: "IATA Travel Centre", url: TRAVEL_CENTRE },
  ].flat();
  return {
    name: findCountry(country)?.name ?? country,
    facts: countryFacts(country),
    ...(passports.length > 0 && { entry: { hints: passports.map((each) => hintFor(each, country)), links } }),
    source: GUIDE_SOURCE,
  };
}

export const countriesOf = ({ stops }: Brief) => [...new Set(stops.map(({ place }) => place.country))];

/** A sheet for each country of the trip but the one that it starts from. */
export const countrySheets = (brief: Brief): CountrySheet[] =>
  countriesOf(brief)
    .filter((country) => country !== brief.origin?.country)
    .map((country) => countrySheet(country, brief.passports));
