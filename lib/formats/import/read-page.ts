import { moneySchema } from "@/lib/trip/values";
import { markupIn } from "./markup";
import { readMoment } from "./moment";
import { CANCELLED, checkCount, type Found, type Reservation, type Site } from "./reservation";
import { type Node, reservationsAmong } from "./things";

type Particulars = Omit<Reservation, "people">;

const LINKS = { url: "Your booking", modifyReservationUrl: "Change the booking", checkinUrl: "Check in" };

function siteOf(node: Node): Site {
  const address = node.get("address");
  const fields = ["addressLocality", "addressRegion", "addressCountry"].flatMap(
    (name) => address.get(name).text ?? [],
  );
  const [lat = NaN, lon = NaN] = ["latitude", "longitude"].map((name) =>
    Number(node.get("geo").get(name).text ?? node.get(name).text),
  );
  const name = node.text;
  return {
    name,
    address: fields.length > 0 ? fields : (address.text ?? address.get("streetAddress").text)?.split(","),
    coordinates: Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? { lat, lon } : undefined,
  };
}

function airportOf(node: Node): Site {
  const site = siteOf(node);
  const code =
    node.get("iataCode").text ?? /^([A-Z]{3})$|\(([A-Z]{3})\)/.exec(site.name ?? "")?.findLast(Boolean);
  return { ...site, iata: code?.slice(0, 10) };
}

function flightNumberOf(flight: Node): string | undefined {
  const number = flight.get("flightNumber").text?.replaceAll(" ", "").toUpperCase();
  const airline = flight.get("airline", "provider").get("iataCode").text ?? "";
  return number && /^\d{1,4}[A-Z]?$/.test(number) ? airline + number : number;
}

/** Adds the times that it cannot read to `unclear`. */
function particularsOf(type: string, node: Node, subject: Node, unclear: string[]): Particulars | undefined {
  const timeIn = (owner: Node, ...names: string[]) => {
    const { text } = owner.get(...names);
    const moment = readMoment(text);
    if (text && !moment) unclear.push(text.slice(0, 40));
    return moment;
  };
  const times = {
    start: timeIn(subject, "departureTime", "departureDay"),
    end: timeIn(subject, "arrivalTime"),
  };
  const overland = (vehicle: Reservation["vehicle"], stop: string, number: string): Particulars => ({
    kind: "ground",
    vehicle,
    ...times,
    number: subject.get(number).text,
    from: siteOf(subject.get(`departure${stop}`, "departureStation")),
    to: siteOf(subject.get(`arrival${stop}`, "arrivalStation")),
  });
  const at = (kind: Reservation["kind"], place: Node, owner: Node, starts: string[], ends: string[]) => ({
    kind,
    title: subject.text,
    place: siteOf(place),
    start: timeIn(owner, ...starts),
    end: timeIn(owner, ...ends),
  });
  switch (type) {
    case "FlightReservation": {
      const [from, to] = [
        airportOf(subject.get("departureAirport")),
        airportOf(subject.get("arrivalAirport")),
      ];
      return { kind: "flight", ...times, number: flightNumberOf(subject), from, to };
    }
    case "TrainReservation":
      return overland("Train", "Station", "trainNumber");
    case "BusReservation":
      return overland("Bus", "BusStop", "busNumber");
    case "BoatReservation":
      return overland("Ferry", "BoatTerminal", "identifier");
    case "LodgingReservation":
      return at("stay", subject, node, ["checkinTime", "checkinDate"], ["checkoutTime", "checkoutDate"]);
    case "FoodEstablishmentReservation":
      return at("meal", subject, node, ["startTime"], ["endTime"]);
    case "EventReservation":
      return at("visit", subject.get("location"), subject, ["startDate"], ["endDate"]);
    case "RentalCarReservation":
      return {
        ...at("other", node.get("pickupLocation"), node, ["pickupTime"], ["dropoffTime"]),
        title: "Car hire",
      };
    default:
      return undefined;
  }
}

function priceOf(node: Node): Pick<Reservation, "price" | "doubts"> {
  const total = node.get("totalPrice", "price");
  const written = total.get("price").text ?? total.text;
  if (!written) return {};
  const currency = (total.get("priceCurrency").text ?? node.get("priceCurrency").text)?.toUpperCase();
  // "1.234" and "1,234" are a thousandfold apart from one country to the next.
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
export function readPage(html: string): Found {
  const { roots, broken, tooDeep } = markupIn(html);
  const found: Found = { reservations: [], unread: [] };
  if (broken > 0) found.unread.push({ what: "Some booking markup", reason: "It is not valid JSON." });
  if (tooDeep) found.unread.push({ what: "The end of the page", reason: "Its tags are nested too deeply." });
  const nodes = reservationsAmong(roots);
  checkCount(nodes.length);
  for (const { node, parent } of nodes) {
    const type = node.all("@type").find(({ term }) => term.endsWith("Reservation"))?.term ?? "";
    const subjects = node.all("reservationFor");
    for (const subject of subjects.length > 0 ? subjects : [node.get("reservationFor")]) {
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
