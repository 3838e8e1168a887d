import { continents, countries, languages } from "countries-list";
import { fold } from "@/lib/trip/basics/fold";
import { credit, require, writeAtlasFile } from "./files";

type PhoneLibrary = {
  ShortNumberInfo: { getInstance(): { isEmergencyNumber(number: string, country: string): boolean } };
};

/** Mobile networks forward 112 and 911 nearly everywhere, so a country's own number comes first. */
const OWN_NUMBERS: Record<string, string> = {
  ...Object.fromEntries(
    "US CA MX PR VI GU AR CR DO EC PA UY PH JO SA FJ".split(" ").map((code) => [code, "911"]),
  ),
  ...Object.fromEntries("GB HK MO MY QA BH KE BD".split(" ").map((code) => [code, "999"])),
  JP: "110 (police), 119 (ambulance, fire)",
  TW: "110 (police), 119 (ambulance, fire)",
  CN: "110 (police), 120 (ambulance)",
  KR: "112 (police), 119 (ambulance, fire)",
  SG: "999 (police), 995 (ambulance, fire)",
  AE: "999 (police), 998 (ambulance)",
  TH: "191 (police), 1669 (ambulance)",
  VN: "113 (police), 115 (ambulance)",
  BR: "190 (police), 192 (ambulance)",
  CL: "133 (police), 131 (ambulance)",
  PE: "105 (police)",
  CO: "123",
  EG: "122 (police), 123 (ambulance)",
  MA: "19 (police), 15 (ambulance)",
  IL: "100 (police), 101 (ambulance)",
  AU: "000",
  NZ: "111",
};

const NAMES: Record<string, string> = {
  HK: "Hong Kong",
  MO: "Macao",
  MM: "Myanmar",
  PS: "Palestine",
  CD: "DR Congo",
  CG: "Republic of the Congo",
};

/** Returns every country's folded names. */
export function compileCountries(): Set<string> {
  const phone: PhoneLibrary = require("google-libphonenumber");
  const numbers = phone.ShortNumberInfo.getInstance();
  const translators = ["en", "es", "fr", "de", "it", "pt"].map(
    (language) => new Intl.DisplayNames(language, { type: "region" }),
  );
  const folded = new Set<string>();

  const rows = Object.entries(countries).map(([code, country]) => {
    const name = NAMES[code] ?? country.name;
    const aliases = new Set([
      country.name,
      country.native,
      ...translators.map((names) => names.of(code) ?? name),
    ]);
    for (const alias of aliases.add(name)) folded.add(fold(alias));
    return [
      code,
      name,
      country.currency[0] ?? "USD",
      country.languages.map((language) => languages[language].name).join(","),
      continents[country.continent],
      OWN_NUMBERS[code] ??
        ["112", "911", "999"].find((number) => numbers.isEmergencyNumber(number, code)) ??
        "",
      ...aliases,
    ];
  });
  writeAtlasFile(
    "countries",
    [credit("countries-list", "MIT"), credit("google-libphonenumber", "Apache-2.0")],
    rows,
  );
  return folded;
}
