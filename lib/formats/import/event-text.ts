import type { Coordinates } from "@/lib/trip/geo";
import { oneLine } from "../one-line";
import { readJourney } from "./event-journey";
import { labelled, wordsPattern } from "./labels";
import type { Reservation } from "./reservation";

export type EventText = {
  summary: string;
  location: string;
  description: string;
  category: string;
  coordinates?: Coordinates;
};

const LONGEST = { line: 300, description: 5000 };

const REFERENCE =
  /(?:(?:booking|confirmation|reservation|order)(?: (?:reference|ref|number|no|code|id))?|record locator|reference|\bref|\bpnr|buchungs(?:code|nummer)|auftragsnummer|réservation|référence|localizador|prenotazione)\.?(?: is)?[ :#]{1,4}([a-z\d][a-z\d.-]{2,28}[a-z\d])(?![\p{L}\d:])/giu;
const PEOPLE =
  "passengers?(?: names?)?|travell?ers?|guests?(?: names?)?|name|passagier|reisender?|passager|pasajero";

const HIRE = wordsPattern(
  "car (?:hire|rental)|(?:hire|rental) car|mietwagen|parking|check-?in opens|online check-?in|reminder",
);
const MEAL = wordsPattern(
  "breakfast|brunch|lunch|dinner|supper|table|restaurante?|ristorante|abendessen|dîner|cena|meal",
);
const OUTING = wordsPattern(
  "tour|concert|show|tickets?|museum|meeting|conference|drinks|spa|party|wedding|visit",
);
const STAY = wordsPattern(
  "stay|h[oô]tel|hostel|inn|resort|guest ?house|b&b|airbnb|apartments?|lodging|accommodation|ryokan|aufenthalt|unterkunft|séjour|estancia|soggiorno",
);
/** "Check-in: Hotel Lis" marks one end of a stay, and says nothing of the other. */
const STAY_END = /^check[- ]?(in|out)\b(?: at| from| to| of)?[ :–-]*/i;

/** A code in capitals or with a digit: "Booking confirmed" holds none. */
function referenceIn(text: string): string | undefined {
  const codes = [...text.matchAll(REFERENCE)].map(([, code = ""]) => code);
  const isCode = (code: string) =>
    /\d/.test(code) || (/^[A-Z]{5,8}$/.test(code) && !/^(NUMBER|DETAILS|STATUS)$/.test(code));
  return (
    codes.find((code) => isCode(code) && !/^\d{4}-\d\d-\d\d$/.test(code)) ?? /^#(\w{4,30})/.exec(text)?.[1]
  );
}

function kindOf({ summary, description, category }: EventText): Reservation["kind"] {
  if (/^stay\b/i.test(summary) || STAY_END.test(summary) || category === "stay") return "stay";
  if (MEAL.test(summary) || MEAL.test(category)) return "meal";
  if (OUTING.test(summary)) return "visit";
  if (STAY.test(summary) || STAY.test(category)) return "stay";
  if (/check-?in\b/i.test(description) && /check-?out\b/i.test(description)) return "stay";
  return /party (size|of)|table for/i.test(description) ? "meal" : "visit";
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
  const place = { name: location.split(",")[0], address: location.split(","), coordinates };
  if (HIRE.test(summary)) return { ...common, kind: "other", place };
  const journey = readJourney(event);
  if (journey) return { ...common, ...journey };
  const address = location ? place.address : (labelled(description, "address|adresse")[0]?.split(",") ?? []);
  return {
    ...common,
    kind: kindOf(event),
    title: summary.replace(/^stay at /i, ""),
    place: { ...place, address },
  };
}

export function stayEndOf(title = ""): { end: "in" | "out"; hotel: string } | undefined {
  const match = STAY_END.exec(title);
  return match
    ? { end: /in/i.test(match[1] ?? "") ? "in" : "out", hotel: title.slice(match[0].length) }
    : undefined;
}
