import { addDays } from "@/lib/trip/basics/time";
import { readMoment } from "../moment";
import { CANCELLED, type ImportContext, type Found, type Reservation } from "../reservation";
import { notesIn } from "../words/details";
import type { Page } from "../words/page";
import { readWords } from "../words/read-words";
import { flightsInCode } from "./boarding-code";
import type { WalletPass } from "./pass";

const VEHICLES: Record<string, string> = { Air: "Flight", Train: "Train", Bus: "Bus", Boat: "Ferry" };
const GROUPS = ["headerFields", "primaryFields", "secondaryFields", "auxiliaryFields"] as const;

/** "departureTime" and "aux_dept_date" as words. */
const spelledOut = (key = "") => key.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ").toLowerCase();

/** A pass as the text that it shows, one field to a line, so that the one reader of words reads it. */
export function textOfPass(pass: WalletPass): string {
  const { boardingPass, eventTicket, generic, semantics: known, translate } = pass;
  const style = boardingPass ?? eventTicket ?? generic;
  const lineOf = ({
    key,
    label,
    value = "",
    currencyCode = "",
  }: NonNullable<typeof style>["backFields"][number]) => {
    const shown =
      label && translate(label) !== label
        ? translate(label)
        : /[a-z][A-Z]/.test(label ?? "")
          ? spelledOut(label)
          : label;
    // A label may be a station's name or a bare "Time", and then the key says which end it is.
    const side = /^(?:dep|arr|board)/.exec(spelledOut(key))?.[0];
    const isTimed = /\d[:.]\d\d/.test(value) && side && !/dep|arr|board|ab|an|gate/i.test(shown ?? "");
    const heading = isTimed
      ? { dep: "Departs", arr: "Arrives", board: "Boarding" }[side]
      : shown || spelledOut(key);
    return value && `${heading}: ${translate(value).replace(/<[^<>]*>/g, "")} ${currencyCode}`;
  };
  const [from, to] = boardingPass?.primaryFields ?? [];
  const endOf = (side: string, { label = "", value = "" }: NonNullable<typeof from>) => {
    const [name, shown] = [translate(label), translate(value)];
    if (/\d:\d\d/.test(shown))
      return `${side}: ${name}\n${side === "From" ? "Departs" : "Arrives"}: ${shown}`;
    return `${side}: ${/^[A-Z]{3,5}$/.test(shown) && !/^(?:from|to|von|nach|de|origin|destination|depart\w*|arriv\w*)$|Heading/i.test(name) ? `${name} (${shown})` : shown}`;
  };
  const [headline] = eventTicket?.primaryFields ?? [];
  const stated = {
    Event: known?.eventName,
    Venue: known?.venueName,
    Starts: known?.eventStartDate ?? known?.eventStartDateInfo?.date,
    Ends: known?.eventEndDate,
    Departs: known?.currentDepartureDate ?? known?.originalDepartureDate,
    Arrives: known?.currentArrivalDate ?? known?.originalArrivalDate,
    "Confirmation number": known?.confirmationNumber,
    Seat: known?.seats[0]?.seatNumber,
    Row: known?.seats[0]?.seatRow,
  };
  const vehicle = VEHICLES[boardingPass?.transitType?.replace("PKTransitType", "") ?? ""];
  return [
    `Your ticket: ${vehicle ?? (eventTicket ? "admission" : "")}`,
    ...(from && to ? [endOf("From", from), endOf("To", to)] : []),
    ...(headline?.value && !/\d:\d\d/.test(headline.value) ? [`Event: ${translate(headline.value)}`] : []),
    ...Object.entries(stated).map(([label, value]) => value && `${label}: ${value}`),
    ...GROUPS.flatMap((group) => (group === "primaryFields" && to ? [] : (style?.[group] ?? []).map(lineOf))),
    ...(style?.backFields ?? []).map(lineOf),
  ]
    .filter(Boolean)
    .join("\n");
}

/** Takes the flight from the bar code, which is more reliable, and its times from the pass's fields. */
function withTimes(coded: Reservation, read: Reservation | undefined, { sheet }: Page): Reservation {
  const date = coded.start?.date ?? "";
  const timeOf = (role: "departs" | "arrives") =>
    sheet.clocks.find((clock) => sheet.roleOf(clock, ["departs", "arrives", "aside"], sheet.clocks) === role);
  const { clock, offset } = timeOf("departs") ?? {};
  const start = read?.start?.clock && (clock ?? read.end) ? read.start : { date, clock, offset };
  const doubts = start.clock
    ? []
    : [{ about: "The departure", reason: "The pass gives no time of departure." }];
  if (Math.abs(Date.parse(start.date) - Date.parse(date)) > 86_400_000)
    doubts.push({ about: "The date", reason: `The pass's bar code gives ${date}.` });
  return { ...coded, start, end: start.clock ? read?.end : undefined, notes: notesIn(sheet), doubts };
}

export async function readPass(pass: WalletPass, context: ImportContext): Promise<Found> {
  const [first] = pass.relevantDates;
  const relevant = readMoment(pass.relevantDate ?? first?.date ?? first?.startDate);
  const text = textOfPass(pass);
  const letter = { text, sender: pass.organizationName, sent: relevant?.date };
  let { reservations, page } = await readWords(letter, context);
  // If the pass shows no date or no time, its relevant date (when the phone displays it) stands in.
  if (relevant && (reservations.length === 0 || (!pass.boardingPass && page.sheet.clocks.length === 0))) {
    const when =
      page.sheet.clocks.length > 0 || pass.boardingPass
        ? relevant.date
        : (pass.relevantDate ?? relevant.date);
    ({ reservations, page } = await readWords({ ...letter, text: `Date: ${when}\n${text}` }, context));
  }
  const stated = page.sheet.dates.find(({ doubt }) => !doubt)?.date;
  const expires = readMoment(pass.expirationDate);
  const code = [pass.barcode, ...pass.barcodes].map((each) => each?.message ?? "").join("\n");
  const coded = flightsInCode(
    code,
    relevant?.date ?? stated ?? (expires ? addDays(expires.date, -300) : context.today),
  );
  const [{ latitude: lat, longitude: lon } = {}] = pass.locations;
  const all =
    coded.length === 0
      ? reservations
      : coded.map((flight, index) => (index === 0 ? withTimes(flight, reservations[0], page) : flight));
  return {
    reservations: all.map((each) => ({
      ...each,
      place:
        each.place && lat !== undefined && lon !== undefined
          ? { ...each.place, coordinates: { lat, lon } }
          : each.place,
      refused: pass.voided ? CANCELLED : each.refused,
    })),
    unread: [],
  };
}
