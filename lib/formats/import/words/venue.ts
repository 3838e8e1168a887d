import { findPlaces } from "@/lib/atlas/find-places";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import type { ReservationDoubt } from "../reservation";
import { candidatesFor } from "../resolve/locate";
import { type Address, addressIn, hasTown } from "./addresses";
import { notesIn, type Section, within } from "./details";
import { best, type TextSpan } from "./lines";
import { namesIn } from "./names";
import type { Finding, Page } from "./page";
import { phoneIn } from "./phones";
import type { BookingSort } from "./vocabulary/signs";

const SURE_VOTES = 3.5;
const CLEAR_LEAD = 1;
const FOOTER_LINES = 4;
const NEAR_A_STOP_KM = 60;
const WELL_KNOWN = 5.5;

/** The best known town that some words name, as "Marriott Lisbon" does. */
export function townIn(text: string): string | undefined {
  const words = text.slice(0, 200).match(/\p{L}[\p{L}'’.]*/gu) ?? [];
  const runs = words.flatMap((word, at) =>
    /^\p{Lu}/u.test(word) ? [1, 2, 3].map((length) => words.slice(at, at + length).join(" ")) : [],
  );
  return best(runs, (run) => {
    const match = findPlaces(run).find(({ via }) => via !== "code");
    return match && match.prominence > WELL_KNOWN && run.length > 3
      ? match.prominence + run.split(" ").length
      : -Infinity;
  });
}

/** Whether an address is the sender's: it is in the footer, unlabelled, and in a town that the trip does not visit. */
function isOfSender(
  { sheet, stops }: Page,
  sort: BookingSort,
  { line, written }: Address,
  name?: TextSpan,
): boolean {
  const isUnderName = sort !== "car" && name && line - name.line <= 2 && line >= name.line;
  if (
    line < sheet.lines.length - FOOTER_LINES ||
    isUnderName ||
    !sheet.dates.some(({ isInTrip }) => isInTrip)
  )
    return false;
  const towns = candidatesFor({ address: written.split(",") }, "venue");
  const isOnTheWay = towns.some(({ point }) =>
    stops.some((stop) => distanceKm(stop, point) < NEAR_A_STOP_KM),
  );
  return towns.length > 0 && !isOnTheWay && !sheet.labels[line]?.some(({ heads }) => heads);
}

/** What the place in a section is called, where it is, and how to reach it. */
export function venueIn(
  page: Page,
  sort: BookingSort,
  section: Section,
  date?: TextSpan,
): Pick<Finding, "title" | "place" | "phone" | "notes" | "doubts"> {
  const { sheet, subject = "", sender } = page;
  // The likeliest name helps to find the address, which then helps to rank the names again.
  const [likely] = namesIn(page, sort, section, date).filter(({ line }) => line > 0 || !subject);
  const found = addressIn(sheet, section, likely);
  const address = found && isOfSender(page, sort, found, likely) ? undefined : found;
  const [name, ...others] = namesIn(page, sort, section, date, address);
  const isRival = ({ text, votes }: (typeof others)[number]) =>
    name &&
    name.votes - votes < (name.votes > SURE_VOTES + 0.5 ? CLEAR_LEAD : 2 * CLEAR_LEAD) &&
    !fold(text).includes(fold(name.text)) &&
    !fold(name.text).includes(fold(text));
  // A show and its hall are on adjacent lines in either order, so two close rivals both go in the title.
  const partner =
    sort === "visit" && name
      ? others.find(
          (each) =>
            isRival(each) && name.votes - each.votes < CLEAR_LEAD && Math.abs(each.line - name.line) === 1,
        )
      : undefined;
  const parts = [name, partner].filter((each) => !!each).sort((a, b) => a.line - b.line);
  const title = name && name.votes > 0 ? parts.map(({ text }) => text).join(", ") : sender;
  const doubts: ReservationDoubt[] = [];
  if (sort !== "car" && sort !== "parking" && (!name || name.votes < SURE_VOTES || others.some(isRival)))
    doubts.push({ about: "The name", reason: "The file does not show clearly what it is called." });

  const located = sheet
    .labelsWith("venue", "pickUp")
    .filter(within(section))
    .flatMap((label) => {
      const value = label.heads && sheet.valueOf(label);
      return value ? sheet.textOf(value) : [];
    });
  const opening = sheet.lines
    .slice(section.first, section.first + 40)
    .filter(({ isProse }) => !isProse)
    .map(({ text }) => text);
  const inTown = sheet.lines
    .slice(0, 12)
    .flatMap(({ text }) => /\b(?:in|à|en|em|a) (\p{Lu}.*)/u.exec(text)?.[1] ?? []);
  const town =
    address && hasTown(address.written)
      ? undefined
      : [
          address?.written ?? "",
          ...located,
          title ?? "",
          sheet.lines[name?.line ?? -1]?.text.slice(name?.to) ?? "",
          subject,
          ...inTown,
          ...opening.filter(
            (text) => !/:/.test(text) && !page.people.some((person) => text.includes(person)),
          ),
        ]
          .map(townIn)
          .find(Boolean);
  const written = address?.written ?? located.find((text) => !/\d[:.]\d\d|20\d\d/.test(text));
  return {
    title,
    place: { name: title, written, address: town ? ["", town] : written?.split(",") },
    phone: phoneIn(sheet, section, address ?? name),
    notes: notesIn(sheet, section),
    doubts,
  };
}
