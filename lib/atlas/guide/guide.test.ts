import { describe, expect, it } from "vitest";
import { destinationFor, destinations } from "./guide";

describe("destinationFor", () => {
  it.each([
    ["Lower Manhattan", 40.7143, -74.006, "New York"],
    ["Shinjuku", 35.6895, 139.6917, "Tokyo"],
    ["Miami Beach", 25.7907, -80.13, "Miami"],
    ["Palma", 39.5694, 2.6502, "Mallorca"],
    ["Ubud", -8.5098, 115.2654, "Bali"],
    ["Faro", 37.0187, -7.9272, "Algarve"],
    ["Rethymno", 35.3655, 24.4823, "Crete"],
    ["Menton", 43.7765, 7.5044, "French Riviera"],
    ["Florence, though it is in Tuscany,", 43.7792, 11.2463, "Florence"],
  ])("takes %s for its destination", (_, lat, lon, name) => {
    expect(destinationFor({ lat, lon })?.name).toBe(name);
  });

  it.each([
    ["Newark", 40.7357, -74.1724],
    ["Kawasaki", 35.5308, 139.703],
    ["Oakland", 37.8044, -122.2708],
    ["Livorno", 43.5443, 10.3262],
    ["Mataram, on Lombok,", -8.5833, 116.1167],
    ["Ayamonte, in Spain,", 37.2133, -7.4081],
  ])("leaves %s a place of its own", (_, lat, lon) => {
    expect(destinationFor({ lat, lon })).toBeUndefined();
  });

  it("keeps a region to its own country", () => {
    expect(destinationFor({ lat: 36.69, lon: 28.04, country: "TR" })).toBeUndefined();
    expect(destinationFor({ lat: 36.09, lon: 28.09, country: "GR" })?.name).toBe("Rhodes");
  });

  it("finds every destination from its own centre", () => {
    expect(destinations.map((destination) => destinationFor(destination)?.name)).toEqual(
      destinations.map((destination) => destination.name),
    );
  });
});
