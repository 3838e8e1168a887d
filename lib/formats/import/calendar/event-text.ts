import type { Coordinates } from "@/lib/trip/basics/geo";
import { oneLine } from "../../one-line";
import { readJourney } from "./event-journey";
import { kindOf, type EventSpan } from "./event-kind";
import { labelled, wordsPattern } from "../labels";
import type { ImportContext, Reservation } from "../reservation";
import { notesIn, priceIn, seatIn, WHOLE } from "../words/details";
import { pageOf } from "../words/page";
import { type DocumentPeriod, periodsIn, STAY } from "../words/periods";
import { phoneIn } from "../words/phones";
import { plainOf } from "../words/phrases";
import { doubtsOfReference, labelledReference } from "../words/references";
import { servicesIn } from "../words/services";
import type { LabelRole } from "../words/vocabulary/labels";
import { PARTY } from "../words/vocabulary/names";

export type EventText = {
  summary: string;
  location: string;
  description: string;
  category: string;
  coordinates?: Coordinates;
  span?: EventSpan;
  days: [first?: string, last?: string];
};

const STAY_ROLES: LabelRole[] = ["checkIn", "checkOut", "arrives", "departs", "aside"];
const LONGEST = { line: 300, description: 5000 };

const PEOPLE =
  "passengers?(?: names?)?|travell?ers?|guests?(?: names?)?|name|passagier|reisender?|passager|pasajero";

/** Reminders, parking and car hire mention a journey or a place, but are not journeys or visits. */
const ERRAND = wordsPattern(
  "(?:car|vehicle) (?:hire|rental|pick.?up|return|drop.?off)|(?:hire|rental|pick.?up|return|drop.?off) car|mietwagen|parking|check-?in opens|online check-?in|check[- ]?in for (?:your )?flight|reminder",
);
/** "#41877 Leeds to York", or "Loft by the river (HM4XK29QZT)". */
const BARE_REFERENCE = /(?<=^#)\w{4,30}|(?<=^.*\()(?=[A-Z]*\d)[A-Z][A-Z\d]{8,19}(?=\)\n)/;

const TABLE_AT = /^(?:your )?(?:reservation|réservation|reserva|reservierung|prenotazione|reservering)\b/i;

/** More than a bare name, and neither a link, an email address nor coordinates. */
const isAddress = (text: string) => /[,\d]/.test(text) && /\p{L}/u.test(text) && !/:\/\/|\S@\S/.test(text);

/** What an event's words say of it. A calendar has no fields for flights or rooms, so senders write prose. */
export function readEventText(given: EventText, context: ImportContext): Reservation {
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
  const page = pageOf({ subject: summary, text: description }, context);
  const { sheet } = page;
  const reference =
    labelledReference(page.references) ?? BARE_REFERENCE.exec(`${summary}\n${description}`)?.[0];
  const unread = reference ? [] : doubtsOfReference(sheet, undefined, []);
  const common = {
    title: summary,
    reference,
    price: priceIn(sheet),
    seat: seatIn(sheet),
    phone: phoneIn(sheet, WHOLE),
    notes: notesIn(sheet),
    people: labelled(description, PEOPLE).flatMap((names) => names.split(/[,;&]| and /)),
  };
  const [stated] = labelled(description, "address|adresse");
  const written = [location, stated].find((text) => text && isAddress(text));
  const place = { name: location.split(",")[0], address: location.split(","), written, coordinates };
  if (ERRAND.test(summary)) return { ...common, kind: "other", place, doubts: unread };
  const journey = readJourney(
    event,
    servicesIn(page).find(({ vehicle }) => vehicle === "Flight"),
  );
  // An unclear kind is reported only if there is a reference: without one, the event is likely the traveller's own.
  const unclear = reference
    ? [{ about: "The kind", reason: "The file does not show clearly what was booked." }]
    : unread;
  if (journey) return { ...common, ...journey, doubts: journey.vehicle === "Journey" ? unclear : unread };
  const address = location ? place.address : (stated?.split(",") ?? []);
  const told = kindOf(event);
  const kind =
    told ??
    ((TABLE_AT.test(summary) || PARTY.test(plainOf(summary))) && event.span === "hours" ? "meal" : "visit");
  const hourOf = (date: string | undefined, roles: LabelRole[]) => {
    const { clock } =
      sheet.clocks.find((each) => roles.includes(sheet.roleOf(each, STAY_ROLES, sheet.clocks) ?? "aside")) ??
      {};
    return date && clock ? { date, clock } : undefined;
  };
  const [first, last] = event.days;
  const hours = { start: hourOf(first, ["checkIn", "arrives"]), end: hourOf(last, ["checkOut", "departs"]) };
  const { start, end }: Partial<typeof hours | DocumentPeriod> =
    kind === "stay" ? (periodsIn(page, STAY.sure)[0] ?? hours) : {};
  return {
    ...common,
    kind,
    doubts: told ? unread : unclear,
    start,
    end,
    title: summary.replace(/^(?:stay|reservation) at /i, ""),
    place: { ...place, address },
  };
}
