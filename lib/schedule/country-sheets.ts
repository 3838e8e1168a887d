import { findCountry } from "@/lib/atlas/countries";
import { entryHint, officialEntryLink, RULES_DATE } from "@/lib/atlas/country-guide/entry-rules";
import { countryFacts } from "@/lib/atlas/country-guide/facts";
import { passportCountry } from "@/lib/atlas/country-guide/passports";
import { destinations, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { Brief } from "@/lib/trip/brief";
import type { CountrySheet } from "@/lib/trip/facts/practical";
import { drives, localRide } from "./route/getting-around";
import { TRAVEL_CENTRE } from "./trip-links";

/** A city is a day trip from this far, so its pass may be of use. */
const PASS_KM = 80;

function hintFor(passport: string, country: string, hasTips: boolean): string {
  const issuer = passportCountry(passport);
  if (issuer === country) return `${passport} passport: this is its own country.`;
  const hint = issuer && entryHint(issuer, country);
  return hint
    ? `${passport} passport: ${hint} (A model-written hint, as of ${RULES_DATE}. Rules change, so confirm it.)`
    : `${passport} passport: ${hasTips ? "confirm the entry rules before you go" : "I do not know the rules, so look them up"}.`;
}

/** A model's tips may give entry rules that our own table lacks. */
export function countrySheet(country: string, passports: string[] = [], hasTips = false): CountrySheet {
  const links = [
    officialEntryLink(country) ?? [],
    { label: "IATA Travel Centre", url: TRAVEL_CENTRE },
  ].flat();
  return {
    name: findCountry(country)?.name ?? country,
    facts: countryFacts(country),
    ...(passports.length > 0 && {
      entry: { hints: passports.map((each) => hintFor(each, country, hasTips)), links },
    }),
    source: GUIDE_SOURCE,
  };
}

export const countriesOf = ({ stops }: Brief) => [...new Set(stops.map(({ place }) => place.country))];

/** The words on passes, less each sentence that is only about places which the trip does not visit. */
function passesFor(passes: string, country: string, { stops }: Brief): string | undefined {
  const places = destinations.filter((each) => each.country === country);
  const isOfUse = (sentence: string) => {
    const named = places.filter(({ name }) => sentence.includes(name));
    return (
      named.length === 0 || named.some((each) => stops.some(({ place }) => isWithinKm(place, each, PASS_KM)))
    );
  };
  return (
    passes
      .split(/(?<=\.) /)
      .filter(isOfUse)
      .join(" ") || undefined
  );
}

/** A sheet for each country of the trip but the one that it starts from. */
export const countrySheets = (brief: Brief): CountrySheet[] =>
  countriesOf(brief)
    .filter((country) => country !== brief.origin?.country)
    .map((country) => {
      const sheet = countrySheet(country, brief.passports, !!brief.advice?.tips?.length);
      const { driving, passes } = sheet.facts;
      const mayDrive = drives(brief) || brief.stops.some(({ place }) => localRide(place, brief) === "car");
      const facts = withoutBlanks({
        ...sheet.facts,
        driving: mayDrive ? driving : undefined,
        passes: passes && passesFor(passes, country, brief),
      });
      return { ...sheet, facts };
    });
