import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { once } from "@/lib/trip/basics/once";
import { type CountryFile, countryFileSchema } from "./schema";

/** The file of the routes that belong to no one country. */
export const ACROSS_BORDERS = "across-borders";

/** Next copies the files into a deployment because it can read this path. */
const read = (name: string) =>
  readFileSync(path.join(process.cwd(), "lib/atlas/country-guide/countries", `${name}.json`), "utf8");

const files = once(
  () =>
    new Map(
      readdirSync(path.join(process.cwd(), "lib/atlas/country-guide/countries"))
        .filter((file) => file.endsWith(".json"))
        .map((file) => path.basename(file, ".json"))
        .map((name) => [name, once(() => countryFileSchema.parse(JSON.parse(read(name))))]),
    ),
);

export const coveredCountries = () =>
  [...files().keys()].filter((name) => name !== ACROSS_BORDERS).map((name) => name.toUpperCase());

/** By the country's ISO code. A file is opened when it is first asked for. */
export const countryFile = (code: string): CountryFile | undefined => files().get(code.toLowerCase())?.();
