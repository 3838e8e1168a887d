import type { EventText } from "./event-text";
import { wordsPattern } from "../labels";
import type { Moment, Reservation } from "../reservation";
import { plainOf } from "../words/phrases";
import { ACTIVITY, OWN_WORDS } from "../words/vocabulary/names";
import { sortsIn } from "../words/signs";
import type { BookingSort } from "../words/vocabulary/signs";

/** "hotel hours" run from 11:00 or later to a later day's morning. An all-day event of one day has no span. */
export type EventSpan = "hours" | "days" | "hotel hours";

const MEAL = wordsPattern(
  "breakfast|brunch|lunch|dinner|supper|table|restaurante?|ristorante|abendessen|dîner|cena|meal",
);
const TABLE = wordsPattern("party (?:size|of)|table for|opentable|thefork|resy");
const OUTING = wordsPattern(
  "tour|concert|show|tickets?|museum|meeting|conference|congress|summit|festival|cruise|drinks|spa|party|wedding|visit",
);
const STAY = wordsPattern(
  "stay|h[oô]tel|hostel|inn|resort|guest ?house|b&b|bed (?:&|and) breakfast|airbnb|apartments?|lodging|accommodation|ryokan|aufenthalt|unterkunft|séjour|estancia|soggiorno",
);
const GATHERING = wordsPattern("(?:conference|meeting|wedding|party|festival) (?:at|in)");
const RESERVED = wordsPattern(
  "booking|reservation|conf|confirmation|ref|buchung|reserva|réservation|prenotazione",
);
const TRANSFER = wordsPattern("transfer|taxi|shuttle");
/** "Check-in: Hotel Lis" marks one end of a stay, and says nothing of the other. */
const STAY_END = /^check[- ]?(in|out)\b(?: at| from| to| of)?[ :–-]*/i;
const DAY_MS = 86_400_000;

export function spanOf(start: Moment | undefined, end: Moment | undefined): EventSpan | undefined {
  if (!start || !end) return undefined;
  const ms = ({ date, clock = "00:00" }: Moment) => Date.parse(`${date}T${clock}Z`);
  const days = (ms(end) - ms(start)) / DAY_MS;
  if (!start.clock || !end.clock) return days > 1 ? "days" : undefined;
  if (days < 0.5 || start.date === end.date) return "hours";
  if (start.clock >= "11:00" && end.clock <= "12:00") return "hotel hours";
  return days > 1 ? "days" : undefined;
}

/** The kind of a non-journey event, if known. Length outranks words: nights at "Hotel Tour Eiffel" are a stay. */
export function kindOf({ summary, description, category, span }: EventText): Reservation["kind"] | undefined {
  if (/^stay\b/i.test(summary) || STAY_END.test(summary) || category === "stay") return "stay";
  const namesStay = STAY.test(summary) || STAY.test(category);
  const told = sortsIn(`${summary} ${description}`);
  const speaksOf = (sort: BookingSort) => told.filter((each) => each === sort).length > told.length / 2;
  if (speaksOf("car")) return "other";
  const hasCheckOut = /check-?in\b/i.test(description) && /check-?out\b/i.test(description);
  if (span === "days" || span === "hotel hours") {
    if (GATHERING.test(summary)) return "visit";
    const isLikely = span === "hotel hours" || RESERVED.test(`${summary}\n${description}`);
    return namesStay || hasCheckOut || speaksOf("stay") || (isLikely && !OUTING.test(summary))
      ? "stay"
      : OUTING.test(summary) || speaksOf("visit")
        ? "visit"
        : undefined;
  }
  if (TRANSFER.test(summary)) return "other";
  if (ACTIVITY.test(plainOf(summary))) return "visit";
  if (MEAL.test(summary.replace(/bed (?:&|and) breakfast/i, "")) || MEAL.test(category)) return "meal";
  if (OUTING.test(summary)) return "visit";
  if (
    hasCheckOut ||
    ((namesStay || (speaksOf("stay") && OWN_WORDS.stay?.test(plainOf(summary)))) && span !== "hours")
  )
    return "stay";
  if (TABLE.test(description) || speaksOf("meal")) return "meal";
  return speaksOf("visit") || OWN_WORDS.visit?.test(plainOf(summary)) ? "visit" : undefined;
}

export function stayEndOf(title = ""): { end: "in" | "out"; hotel: string } | undefined {
  const match = STAY_END.exec(title);
  return match
    ? { end: /in/i.test(match[1] ?? "") ? "in" : "out", hotel: title.slice(match[0].length) }
    : undefined;
}
