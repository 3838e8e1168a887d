import type { EventText } from "./event-text";
import { labelled } from "../labels";
import { STATION } from "../resolve/stations";
import { sortsIn, VEHICLES } from "../words/signs";

/** Where a journey starts and ends, in the event's own words. */
export type EventEnds = [from?: string, to?: string];

const FROM_TO = /(?:^| )(?:from|von|de|da|van|från|fra) (.+?),? (?:to|nach|à|a|vers|naar|para|till?) (.+)/i;
export const ARROW = /^(.+?) ?(?:->|=>|[→➞➔➜➝⇒›»>✈]\uFE0F?) ?(.+)/u;
const CODES = /\b([A-Z]{3}) ?(?:[-–—/]|to) ?([A-Z]{3})\b/;
const JOINED = /^(.+?) (?:to|nach) (.+)/;
const DASHED = /^(.+?) [-–—/] (.+)/;
const TOWARDS = /(?:^| )(?:to|nach|à|vers|naar|para) (.+)/;
const TWO_CODES = /\([A-Z]{3}\).*\([A-Z]{3}\)/;

/** What a summary says before its first place, and after its last. */
const PREAMBLE =
  /^.*(?:: |\b(?:flight|flug|vol|vuelo|volo|voo|vlucht|train|zug|tren|treno|trein|comboio|bus|ferry|trip|journey|voyage|trajet|reise|fahrt|viaje|viaggio|viagem|reis|ticket|eurostar|amtrak|flixbus)\b(?! (?:hall|station|terminal|stop)):? ?|\d\)?(?::? |$))(?:[-–] )?|^[^\p{L}]+|^\S{2,12} [-–] (?=.* )/iu;
const TRAILER =
  /(?:,? (?:[Ss]eat|[Cc]oach|[Rr]ef|[Bb]ooking|[Cc]onfirmation|[Ff]light|[Tt]rain|for|on|with|at|by)\b| [-–|] |: | ?[([][^)\]]*\d| [A-Z]{2,3} ?\d| #).*/;

const FROM_LABELS = "from|von|de|origin|depart(?:s|ure|ing)?(?: airport| station| from)?";
const TO_LABELS = "to|at|nach|à|destination|arriv(?:es|al|ing)(?: airport| station| at| in)?";

/** "Lisbon (LIS)", "Lisbon LIS", "LIS Lisbon" or "LIS". */
export const codeIn = (text = "") =>
  /\(([A-Z]{3})\)/.exec(text)?.[1] ??
  /^[A-Z]{3}$|(?<=[a-z].* )[A-Z]{3}$|^[A-Z]{3}(?= .*[a-z])/.exec(text)?.[0];

const isVehicle = (word: string) =>
  sortsIn(word).some((sort) => VEHICLES.some((each) => each === sort)) && !STATION.test(word);

function endsIn(text: string, patterns = [FROM_TO, ARROW, CODES, JOINED, DASHED]): EventEnds | undefined {
  const readings = patterns.map((pattern): EventEnds => {
    const [, from, to] = pattern.exec(text) ?? [];
    return [
      from?.replace(PREAMBLE, "").replace(/^\p{L}+ (?=\p{Lu})/u, (word) => (isVehicle(word) ? "" : word)),
      to?.replace(TRAILER, ""),
    ];
  });
  return readings.find(([from, to]) => from && to);
}

export function endsOf({ summary, location, description }: EventText): EventEnds {
  const isPlace = (value: string) => !/\d[:.]\d\d|\d{4}|@/.test(value) || codeIn(value);
  const [from, to] = [FROM_LABELS, TO_LABELS].map((labels) => labelled(description, labels).find(isPlace));
  // "To: Rome Ciampino" says more than a summary's "Flight to Rome".
  if (from && to) return [from, to];
  const coded = description.split("\n").find((line) => TWO_CODES.test(line)) ?? "";
  const towards = to ?? TOWARDS.exec(summary)?.[1]?.replace(TRAILER, "");
  return (
    endsIn(summary) ??
    endsIn(coded) ??
    endsIn(location, [FROM_TO, ARROW, CODES, JOINED]) ??
    endsIn(description, [CODES]) ?? [from ?? location.replace(/^(from|von) /i, ""), towards]
  );
}
