import { atlasFile } from "./files";
import { once } from "@/lib/trip/basics/once";

export type Country = {
  code: string;
  name: string;
  currency: string;
  languages: string[];
  continent: string;
  emergency?: string;
  /** Its name in its own language and in a few others. */
  aliases: string[];
};

export const allCountries = once((): Country[] =>
  atlasFile("countries")
    .rows()
    .map(([code = "", name = "", currency = "", languages, continent = "", emergency, ...aliases]) => ({
      code,
      name,
      currency,
      languages: languages ? languages.split(",") : [],
      continent,
      ...(emergency && { emergency }),
      aliases,
    })),
);

const byCode = once(() => new Map(allCountries().map((country) => [country.code, country])));

export function findCountry(code: string): Country | undefined {
  return byCode().get(code.toUpperCase());
}
