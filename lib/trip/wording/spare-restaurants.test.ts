import { expect, test } from "vitest";
import { placeKey } from "../basics/geo";
import { spareRestaurants } from "./spare-restaurants";

test("lists the places to eat that no day uses, at the stops that the trip still has", () => {
  const place = { name: "Leipzig", country: "DE", lat: 51.34, lon: 12.37 };
  const places = [
    { key: placeKey(place), eatIn: [{ name: "Zill's Tunnel" }, { name: "Kaiserbad", why: "By the canal." }] },
    { key: "dropped", eatIn: [{ name: "Elsewhere" }] },
  ];
  const trip = { items: [{ title: "Lunch: Zill’s Tunnel" }] };
  expect(spareRestaurants(trip, { stops: [{ place }], advice: { places } })).toEqual([
    "Kaiserbad: By the canal.",
  ]);
});
