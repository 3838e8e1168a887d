import path from "node:path";
import { entryHint } from "@/lib/atlas/country-guide/entry-rules";
import { countryFile, coveredCountries } from "@/lib/atlas/country-guide/files";
import { readCsv } from "./guide-reference";

const tally = (name: string, of: number, differing: string[]) =>
  `${name}: ${of - differing.length} of ${of}${differing.length > 0 ? `. Not: ${differing.join(", ")}` : ""}`;

/** The fact sheets and the entry hints beside independent tables. */
export async function evaluateCountries(folder: string): Promise<string[]> {
  const table = (name: string) => readCsv(path.join(folder, "data/countries", name));
  const sheets = (await table("plugs-and-driving-side.csv")).flatMap(
    ({ iso2 = "", driving_side, plugs = "" }) => {
      const facts = countryFile(iso2)?.facts;
      return facts ? { code: iso2, facts, side: driving_side, plugs: plugs.split(" ") } : [];
    },
  );
  const check = (name: string, agrees: (sheet: (typeof sheets)[number]) => boolean) =>
    tally(
      name,
      sheets.length,
      sheets.filter((sheet) => !agrees(sheet)).map(({ code }) => code),
    );

  const hints = (await table("passport-index-tidy-iso2.csv")).flatMap(
    ({ Passport = "", Destination = "", Requirement = "" }) => {
      const hint = Passport !== Destination && entryHint(Passport, Destination);
      return hint ? { pair: `${Passport} to ${Destination} (${Requirement})`, hint, Requirement } : [];
    },
  );
  // The table's "eta" and "visa on arrival" are counted with no visa: neither needs an application to a consulate.
  const needsVisa = (hint: string) => /(?<!eVisitor )visa is needed before/.test(hint);
  const differing = hints.filter(({ hint, Requirement }) =>
    /^A visa is needed:|bought on arrival/.test(hint)
      ? !/visa on arrival|e-visa/.test(Requirement)
      : needsVisa(hint) !== /visa required|e-visa|no admission/.test(Requirement),
  );
  const routes = coveredCountries().map((code) => countryFile(code)?.routes.length ?? 0);
  return [
    `${routes.length} fact sheets; ${routes.filter(Boolean).length} countries with routes`,
    check("Same driving side", ({ facts, side }) => facts.drivesOn === side),
    check("Same plug types", ({ facts, plugs }) => facts.plugs.join() === plugs.toSorted().join()),
    check("No plug type that the reference lacks", ({ facts, plugs }) =>
      facts.plugs.every((plug) => plugs.includes(plug)),
    ),
    tally(
      "Entry hints that agree on whether a visa is needed",
      hints.length,
      differing.map(({ pair }) => pair),
    ),
  ];
}
