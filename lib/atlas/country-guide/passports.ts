import { fold } from "@/lib/trip/basics/fold";
import { findArea } from "../areas";

const NATIONALITIES = new Map(
  `american US, british GB, canadian CA, australian AU, irish IE, indian IN, chinese CN, japanese JP, korean KR,
  south korean KR, singaporean SG, malaysian MY, indonesian ID, filipino PH, philippine PH, thai TH, vietnamese VN,
  taiwanese TW, pakistani PK, bangladeshi BD, sri lankan LK, nepali NP, nepalese NP, nigerian NG, ghanaian GH, kenyan KE,
  south african ZA, egyptian EG, moroccan MA, turkish TR, israeli IL, emirati AE, saudi SA, iranian IR, russian RU,
  ukrainian UA, brazilian BR, mexican MX, argentine AR, argentinian AR, chilean CL, colombian CO, peruvian PE,
  german DE, french FR, italian IT, spanish ES, portuguese PT, dutch NL, belgian BE, austrian AT, swiss CH, swedish SE,
  norwegian NO, danish DK, finnish FI, icelandic IS, polish PL, czech CZ, slovak SK, hungarian HU, greek GR,
  romanian RO, bulgarian BG, croatian HR, slovenian SI, serbian RS, estonian EE, latvian LV, lithuanian LT, maltese MT,
  cypriot CY, kiwi NZ, eu EU`
    .split(/,\s+/)
    .map((entry) => [entry.slice(0, -3), entry.slice(-2)]),
);

/** The code of the country that issues a passport, from "Indian" or "India". "EU" stands for any member. */
export const passportCountry = (name: string): string | undefined =>
  NATIONALITIES.get(fold(name)) ?? findArea(name).find(({ kind }) => kind === "country")?.country;
