import { moneySchema } from "@/lib/trip/basics/values";
import { giveWay } from "../give-way";
import { markupIn } from "./markup";
import { type Particulars, particularsOf } from "./particulars";
import { CANCELLED, checkCount, type Found, type Reservation } from "../reservation";
import { type Node, reservationsAmong } from "./things";

const LINKS = { url: "Your booking", modifyReservationUrl: "Change the booking", checkinUrl: "Check in" };

function priceOf(node: Node): Pick<Reservation, "price" | "doubts"> {
  const total = node.get("totalPrice", "price");
  const written = total.get("price").text ?? total.text;
  if (!written) return {};
  const currency = (total.get("priceCurrency").text ?? node.get("priceCurrency").text)?.toUpperCase();
  // Does not match "1.234" or "1,234", which mean a thousand in some countries and about one in others.
  const digits = /^\D{0,4}((?:\d{1,3}(?:[ ,.]\d{3})+(?=[.,]\d\d\b))|\d+)(?:[.,](\d\d?))?\D{0,4}$/.exec(
    written,
  );
  const amount = digits ? Number(`${digits[1]?.replace(/\D/g, "")}.${digits[2] ?? 0}`) : NaN;
  const price = moneySchema.safeParse({ amount, currency }).data;
  const reason = `“${written.slice(0, 40)}” is not a clear amount with a currency code.`;
  return price ? { price } : { doubts: [{ about: "The price", reason }] };
}

function readReservation(node: Node, subject: Node, particulars: Particulars, parent = node): Reservation {
  const field = (...names: string[]) => (node.get(...names).term ? node : parent).get(...names);
  const status = field("reservationStatus").term + subject.get("eventStatus").term;
  const { price, doubts = [] } = priceOf(node.get("totalPrice", "price").term ? node : parent);
  if (/Pending|Hold/i.test(status))
    doubts.push({ about: "The confirmation", reason: "It is not confirmed yet." });
  const people = [
    ...node.all("underName"),
    ...parent.all("underName"),
    node.get("reservedTicket").get("underName"),
  ];
  return {
    ...particulars,
    source: "markup",
    phone: subject.get("telephone").text?.slice(0, 100),
    seat: (
      node.get("airplaneSeat").text ?? node.get("reservedTicket").get("ticketedSeat").get("seatNumber").text
    )?.slice(0, 100),
    reference: field("reservationNumber", "reservationId").text?.slice(0, 100),
    price,
    doubts,
    links: Object.entries(LINKS).flatMap(([name, label]) =>
      node
        .all(name)
        .slice(0, 1)
        .map(({ text = "" }) => ({ label, url: text })),
    ),
    people: people.map(
      (person) =>
        person.text ?? `${person.get("givenName").text ?? ""} ${person.get("familyName").text ?? ""}`,
    ),
    refused: /Cancel/i.test(status) ? CANCELLED : particulars.refused,
  };
}

/** The schema.org reservations in an email's HTML, or in a saved page. */
export async function readPage(html: string): Promise<Found> {
  const { roots, broken, tooDeep } = await markupIn(html);
  const found: Found = { reservations: [], unread: [] };
  if (broken > 0) found.unread.push({ what: "Some booking markup", reason: "It is not valid JSON." });
  if (tooDeep) found.unread.push({ what: "The end of the page", reason: "Its tags are nested too deeply." });
  const nodes = reservationsAmong(roots);
  checkCount(nodes.length);
  for (const { node, parent } of nodes) {
    const type = node.all("@type").find(({ term }) => term.endsWith("Reservation"))?.term ?? "";
    const subjects = node.all("reservationFor");
    for (const subject of subjects.length > 0 ? subjects : [node.get("reservationFor")]) {
      await giveWay();
      const unclear: string[] = [];
      const particulars = particularsOf(type, node, subject, unclear);
      if (particulars && unclear[0])
        particulars.refused = `“${unclear[0]}” is not a time such as 2027-05-14T09:30.`;
      if (particulars) found.reservations.push(readReservation(node, subject, particulars, parent));
      else
        found.unread.push({
          what: type.slice(0, 60),
          reason: "This kind of reservation is not read. Enter it by hand.",
        });
    }
    checkCount(found.reservations.length);
  }
  return found;
}
