import type { Coordinates } from "@/lib/trip/basics/geo";
import { localDate } from "@/lib/trip/basics/time";
import type { ImportContext, ReservationDoubt, Reservation } from "../reservation";
import { peopleIn, type Section } from "./details";
import { type Letter, openLetter } from "./letter";
import type { TextSpan } from "./lines";
import { type Reference, referencesIn } from "./references";
import { Sheet } from "./sheet";
import { americanOf, nightsIn, type Status, statusesOf, weighSorts, type SignWeights } from "./signs";
import { supersededIn } from "./superseded";

/** All that is known of a text before any booking is looked for in it. */
export type Page = Omit<Letter, "text"> & {
  sheet: Sheet;
  weights: SignWeights;
  statuses: Set<Status>;
  nights?: number;
  people: string[];
  references: Reference[];
  stops: Coordinates[];
  /** References and people's names, which could pass for flight numbers and towns. */
  taken: TextSpan[];
  isSuperseded: (value: TextSpan) => boolean;
};

/** A booking in a text, and the lines that are about it. */
export type Finding = Omit<Reservation, "people"> & { doubts: ReservationDoubt[]; section: Section };

export function pageOf(letter: Letter, { today, sojourns }: ImportContext): Page {
  const { lines, ...envelope } = openLetter(letter);
  const plain = lines.map((line) => line.plain).join("\n");
  const [first, last] = [sojourns[0], sojourns.at(-1)];
  const nights = nightsIn(plain);
  const sheet = new Sheet(lines, {
    today,
    sent: envelope.sent,
    trip: first && last && [localDate(first.arrive), localDate(last.leave)],
    nights,
    american: americanOf(plain),
  });
  const statuses = statusesOf(lines);
  const people = peopleIn(sheet);
  const references = referencesIn(sheet);
  return {
    ...envelope,
    sheet,
    statuses,
    nights,
    references,
    stops: sojourns.map(({ place }) => place),
    weights: weighSorts(sheet),
    people: people.map(({ name }) => name),
    taken: [...people, ...references.filter(({ certainty }) => certainty > 1)],
    isSuperseded: statuses.has("changed") ? supersededIn(sheet) : () => false,
  };
}
