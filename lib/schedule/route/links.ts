import type { Brief } from "@/lib/trip/brief";
import type { Coordinates } from "@/lib/trip/basics/geo";
import { partyOf } from "@/lib/trip/wishes/party";
import type { Link } from "@/lib/trip/basics/values";
import { count } from "@/lib/trip/wording/words";
import type { Mode } from "./ways/way";

const link = (label: string, address: string, query: Record<string, string> | string[][]): Link => ({
  label,
  url: `${address}?${new URLSearchParams(query)}`,
});

/** With `back`, a return ticket, which is often far cheaper than two singles. */
export function flightLinks(brief: Brief, from: string, to: string, date: string, back?: string): Link[] {
  const { adults, childAges } = partyOf(brief);
  const cabin = brief.cabin ?? "economy";
  const children = childAges.length === 1 ? "1 child" : `${childAges.length} children`;
  const words = [
    `Flights from ${from} to ${to} on ${date}`,
    back ? `returning ${back}` : "one way",
    `for ${count(adults, "adult")}${childAges.length ? ` and ${children}` : ""}`,
    `${cabin.replace("_", " ")} class`,
  ];
  const days = [date, back ?? []].flat().map((day) => day.slice(2).replaceAll("-", ""));
  const path = [from, to, ...days].map((part) => encodeURIComponent(part.toLowerCase())).join("/");
  return [
    link("Google Flights", "https://www.google.com/travel/flights", { q: words.join(" ") }),
    link("Skyscanner", `https://www.skyscanner.net/transport/flights/${path}/`, {
      rtn: back ? "1" : "0",
      adultsv2: String(adults),
      ...(childAges.length > 0 && { childrenv2: childAges.join("|") }),
      cabinclass: cabin.replace("_", ""),
    }),
  ];
}

export function stayLinks(brief: Brief, where: string, checkin: string, checkout: string): Link[] {
  const { adults, childAges, rooms } = partyOf(brief);
  const search = {
    ss: where,
    checkin,
    checkout,
    group_adults: String(adults),
    // The site takes no room without an adult in it.
    no_rooms: String(Math.min(rooms, adults)),
    group_children: String(childAges.length),
  };
  const ages = childAges.map((age) => ["age", String(age)]);
  return [
    link("Booking.com", "https://www.booking.com/searchresults.html", [...Object.entries(search), ...ages]),
  ];
}

export function directionLinks(from: Coordinates, to: Coordinates, mode: Mode): Link[] {
  return [
    link("Google Maps", "https://www.google.com/maps/dir/", {
      api: "1",
      origin: `${from.lat},${from.lon}`,
      destination: `${to.lat},${to.lon}`,
      travelmode: mode === "car" || mode === "taxi" ? "driving" : "transit",
    }),
  ];
}
