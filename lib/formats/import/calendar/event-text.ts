import type { Coordinates } from "@/lib/trip/geo";
import { oneLine } from "../../one-line";
import { readJourney } from "./event-journey";
import { kindOf, type Span } from "./event-kind";
import { labelled, wordsPattern } from "../labels";
import type { Reservation } from "../reservation";

export type EventText = {
  summary: string;
  location: string;
  description: string;
  category: string;
  coordinates?: Coordinates;
  span?: Span;
};

const LONGEST = { line: 300, description: 5000 };

const REFERENCE =
  /(?:(?:booking|confirmation|reservation|order)(?: (?:reference|ref|number|no|code|id))?|record locator|reference|\bref|\bpnr|buchungs(?:code|nummer)|auftragsnummer|réservation|référence|localizador|prenotazione)\.?(?: is)?[ :#]{1,4}(\d{3}(?: \d{3,4}){2}|[a-z\d][a-z\d.-]{2,28}[a-z\d])(?![\p{L}\d:])/giu;
const PEOPLE =
  "passengers?(?: names?)?|travell?ers?|guests?(?: names?)?|name|passagier|reisender?|passager|pasajero";

/** These name a journey or a place, and are neither. */
const ERRAND = wordsPattern(
  "car (?:hire|rental)|(?:hire|rental) car|mietwagen|parking|check-?in opens|online check-?in|check[- ]?in for (?:your )?flight|reminder",
);
/** "#41877 Leeds to York", or "Loft by the river (HM4XK29QZT)". */
const BARE_REFERENCE = /(?<=^#)\w{4,30}|(?<=^.*\()(?=[A-Z]*\d)[A-Z][A-Z\d]{8,19}(?=\)\n)/;

/** More than a bare name, and neither a link, an email address nor coordinates. */
const isAddress = (text: string) => /[,\d]/.test(text) && /\p{L}/u.test(text) && !/:\/\/|\S@\S/.test(text);

/** A code in capitals or with a digit: "Booking confirmed" holds none. */
function referenceIn(text: string): string | undefined {
  const codes = [...text.matchAll(REFERENCE)].map(([, code = ""]) => code);
  const isCode = (code: string) =>
    /\d/.test(code) || (/^[A-Z]{5,8}$/.test(code) && !/^(NUMBER|DETAILS|STATUS)$/.test(code));
  return (
    codes.find((code) => isCode(code) && !/^\d{4}-\d\d-\d\d$/.test(code)) ?? BARE_REFERENCE.exec(text)?.[0]
  );
}

/** What an event's words say of it. A calendar has no fields for flights or rooms, so senders write prose. */
export function readEventText(given: EventText): Reservation {
  const lineOf = (text: string) => oneLine(text.slice(0, LONGEST.line).replaceAll("\n", ", "));
  // Google Calendar writes descriptions as HTML.
  const lines = given.description
    .slice(0, LONGEST.description)
    .replace(/<(?:br|\/p|\/div)[^<>]*>/gi, "\n")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .split("\n");
  const event = {
    ...given,
    summary: lineOf(given.summary).replace(/^(?:(?:fwd?|updated|invitation|accepted): )+/i, ""),
    location: lineOf(given.location),
    description: lines.map(lineOf).join("\n"),
    category: lineOf(given.category),
  };
  const { summary, location, description, coordinates } = event;
  const common = {
    title: summary,
    reference: referenceIn(`${summary}\n${description}`),
    people: labelled(description, PEOPLE).flatMap((names) => names.split(/[,;&]| and /)),
  };
  const [stated] = labelled(description, "address|adresse");
  const written = [location, stated].find((text) => text && isAddress(text));
  const place = { name: location.split(",")[0], address: location.split(","), written, coordinates };
  if (ERRAND.test(summary)) return { ...common, kind: "other", place };
  const journey = readJourney(event);
  if (journey) return { ...common, ...journey };
  const address = location ? place.address : (stated?.split(",") ?? []);
  return {
    ...common,
    kind: kindOf(event),
    title: summary.replace(/^(?:stay|reservation) at /i, ""),
    place: { ...place, address },
  };
}
