import { GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { fittedRoutes } from "@/lib/schedule/classic-routes";
import { countriesOf, countrySheet } from "@/lib/schedule/country-sheets";
import { isEntryLink } from "@/lib/schedule/trip-links";
import { type CountryFact, FACT_LABELS } from "@/lib/trip/facts/practical";
import type { CountryTopic } from "@/lib/trip/dialogue/topic";
import type { Link } from "@/lib/trip/basics/values";
import { paragraphs, plain, section } from "../../../wording/wording";
import { routeInWords, routesArea } from "../classic-route";
import type { BuiltInAnswer, Asked } from "./asked";

const NOWHERE = "I can tell you that once I know where you are going.";

function countriesAsked({ topic, brief }: Asked): string[] {
  const named = topic.country ?? topic.place?.country;
  return named ? [named] : countriesOf(brief);
}

const fact =
  (name: CountryFact): BuiltInAnswer =>
  (asked) => {
    const sheets = countriesAsked(asked).map((country) => countrySheet(country));
    if (sheets.length === 0) return NOWHERE;
    return paragraphs(
      ...sheets.map(
        (sheet) =>
          `**${FACT_LABELS[name]} in ${plain(sheet.name)}.** ${plain(sheet.facts[name] ?? "My guide does not say.")}`,
      ),
      sheets.some(({ facts }) => facts[name]) && `Source: ${GUIDE_SOURCE}.`,
    );
  };

const linkList = (links: Link[]) => links.map(({ label, url }) => `- [${plain(label)}](<${url}>)`).join("\n");

function entryRules(asked: Asked): string {
  const { brief, trip, topic } = asked;
  const countries = countriesAsked(asked).filter(
    (country) => topic.country ?? country !== brief.origin?.country,
  );
  if (countries.length === 0) return brief.stops.length > 0 ? "This trip crosses no border." : NOWHERE;
  if (!brief.passports?.length)
    return paragraphs(
      "Entry rules depend on your passport and change often. Say which you hold, as in “we have Indian passports”, and I will give a hint where I have one.",
      linkList(trip?.links?.filter(isEntryLink) ?? []),
    );
  return paragraphs(
    ...countries
      .map((country) => countrySheet(country, brief.passports))
      .flatMap(({ name, entry }) => [
        section(`Entering ${plain(name)}`, entry?.hints),
        linkList(entry?.links ?? []),
      ]),
  );
}

function routes({ brief, topic, trip }: Asked): string {
  const area = routesArea(brief, topic.country ?? topic.place?.country);
  if (!area) return NOWHERE;
  const lines = fittedRoutes(area, brief).map(routeInWords);
  // With a trip, the others follow as choices.
  if (trip && lines.length > 1)
    return `My model-written guide has ${lines.length} classic routes for ${plain(area)}.`;
  return (
    section("Classic routes, from my model-written guide", lines) ??
    `My guide has no routes for ${plain(area)}.`
  );
}

export const COUNTRY_ANSWERS: Record<CountryTopic, BuiltInAnswer> = {
  plugs: fact("plugs"),
  tipping: fact("tipping"),
  water: fact("water"),
  paying: fact("paying"),
  driving: fact("driving"),
  passes: fact("passes"),
  etiquette: fact("etiquette"),
  emergency: fact("emergency"),
  "entry-rules": entryRules,
  routes,
};
