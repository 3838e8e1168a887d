import { z } from "zod";
import { linkSchema } from "../basics/values";

export const COUNTRY_FACTS = [
  "plugs",
  "tipping",
  "water",
  "paying",
  "driving",
  "passes",
  "etiquette",
  "emergency",
] as const;

export type CountryFact = (typeof COUNTRY_FACTS)[number];

export const FACT_LABELS: Record<CountryFact, string> = {
  plugs: "Plugs",
  tipping: "Tipping",
  water: "Tap water",
  paying: "Paying",
  driving: "Driving",
  passes: "Passes",
  etiquette: "Etiquette",
  emergency: "Emergencies",
};

export const countrySheetSchema = z.object({
  name: z.string(),
  /** A fact that is missing is unknown. */
  facts: z.partialRecord(z.enum(COUNTRY_FACTS), z.string()),
  /** Set where some known facts were left out, so that a missing one does not mean unknown. */
  isAbridged: z.boolean().optional(),
  /** A dated hint for each of the brief's passports, and where to confirm it. */
  entry: z.object({ hints: z.array(z.string()), links: z.array(linkSchema) }).optional(),
  source: z.string(),
});

export type CountrySheet = z.infer<typeof countrySheetSchema>;

export const PACKING_HEADING = "What to pack";
export const sheetHeading = ({ name }: CountrySheet) => `${name}: the practical side`;

export const sheetLines = ({ entry, facts, source }: CountrySheet): string[] => [
  ...(entry?.hints ?? []),
  ...(entry?.links.map(({ label, url }) => `${label}: ${url}`) ?? []),
  ...COUNTRY_FACTS.flatMap((fact) => (facts[fact] ? `${FACT_LABELS[fact]}: ${facts[fact]}` : [])),
  `Source: ${source}`,
];
