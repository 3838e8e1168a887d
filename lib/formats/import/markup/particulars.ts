import { readMoment } from "../moment";
import type { Reservation, Site } from "../reservation";
import type { Node } from "./things";

export type Particulars = Omit<Reservation, "people">;

function writtenAddress(address: Node): string | undefined {
  const part = (name: string) => address.get(name).text;
  const street = part("streetAddress");
  if (!street) return address.text;
  const town = [part("postalCode"), part("addressLocality")].filter(Boolean).join(" ");
  return [street, town, part("addressRegion"), part("addressCountry")].filter(Boolean).join(", ");
}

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
    written: writtenAddress(address),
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

/** The what, where and when of each type of reservation. Adds the times that it cannot read to `unclear`. */
export function particularsOf(
  type: string,
  node: Node,
  subject: Node,
  unclear: string[],
): Particulars | undefined {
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
