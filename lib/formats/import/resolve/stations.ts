import { fold } from "@/lib/trip/basics/fold";
import { wordsPattern } from "../labels";

export const STATION = wordsPattern(
  "station|hbf|hauptbahnhof|bahnhof|gare|centrale?|centraal|termini|stazione|estación|hl\\.n|nádraží|st pancras|kings cross",
);

/** Main stations that tickets name without their city. */
const TERMINI = {
  "London, GB":
    "st pancras, kings cross, king s cross, euston, paddington, waterloo, victoria, liverpool street, marylebone, charing cross",
  "Paris, FR":
    "gare du nord, gare de l est, gare de lyon, gare montparnasse, montparnasse, gare d austerlitz, gare st lazare, gare de bercy, bercy",
  "New York, US": "penn station, moynihan, grand central, port authority",
  "Madrid, ES": "atocha, puerta de atocha, chamartin",
  "Lisbon, PT": "oriente, santa apolonia, sete rios",
  "Tokyo, JP": "shinagawa, shinjuku, ueno",
  "Osaka, JP": "shin osaka",
  "Rome, IT": "termini, tiburtina",
};

/** The city of a station such as "Gare de Lyon", which is not in Lyon. */
export function cityOfTerminus(name: string): string | undefined {
  const folded = fold(name).replace(
    /(?: (?:international|station|coach|train|hall|expressway|bus|terminal)){1,4}$/,
    "",
  );
  const isIt = (terminus: string) =>
    [terminus, `${terminus} station`].includes(fold(name)) || terminus === folded;
  return Object.entries(TERMINI).find(([, termini]) => termini.split(", ").some(isIt))?.[0];
}
