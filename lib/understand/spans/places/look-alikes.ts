/** Words that match a place in the atlas, where their surroundings show that they are something else. */
import { anyOf } from "../../grammar/pattern";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isCapitalised, type NameInLine } from "./surroundings";

const OF = "(de|del|della|dei|di|du|des|do|da|dos|das) (la|los|las)?";
const followsStreetWord = cue(
  anyOf(
    `after((calle|carrer|rue|rua|avenida|avinguda|paseo|passeig|viale|corso|piazza|praca|quai|ulica|jalan) (${OF})?)`,
    `after((plaza|placa|place|boulevard|avenue|via) ${OF})`,
    "after((on|off|at|near) via)",
  ),
);
const isLedUpTo = cue("after((on|off|at|near|#) the?)");
const isStreetWord = cue(
  "(street|st|road|rd|avenue|ave|boulevard|blvd|lane|square|strasse) not-before(trip*|food|art)",
);

function isStreet(reading: Reading, index: number, end: number): boolean {
  return (
    followsStreetWord(reading, index) ||
    (isStreetWord(reading, end) && isLedUpTo(reading, index) && isCapitalised(reading, end))
  );
}

const isOfTravel = cue("airport*|area|region|flight*|leg|part|route|terminal|stop*|layover*|trip|hotel");
const leadsOn = cue("to|-|/");

/** "The ROM" is a museum, where "the LAX flight" and "the SFO to JFK leg" speak of airports. */
function isAbbreviation(reading: Reading, index: number, { length, meaning }: NameInLine): boolean {
  const next = reading.tokens[index + length];
  const opensPair = !!next?.hyphenated || (leadsOn(reading, index + length) && isCodeAt(reading, index + 2));
  return (
    reading.symbolAt(index - 1) === "the" &&
    isCodeAt(reading, index) &&
    length === 1 &&
    meaning.kind === "place" &&
    !meaning.candidates.some(({ place }) =>
      opensWithInitials(reading.tokens[index]?.text ?? "", place.name),
    ) &&
    !isOfTravel(reading, index + length) &&
    !opensPair
  );
}

/** "The NYC marathon" is in New York. */
const opensWithInitials = (code: string, name: string) =>
  name.includes(" ") && code.startsWith(name.replace(/\P{Lu}/gu, ""));

const isCodeAt = ({ tokens }: Reading, index: number) => /^[A-Z]{3}$/.test(tokens[index]?.text ?? "");

export const isLookAlike = (reading: Reading, index: number, name: NameInLine) =>
  isStreet(reading, index, index + name.length) || isAbbreviation(reading, index, name);
