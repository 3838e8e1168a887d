import { expect, it } from "vitest";
import { distanceKm } from "@/lib/trip/basics/geo";
import { place } from "../test-briefs";
import { chooseWay } from "./choose-way";
import { railMap } from "./rail-map";

it.each([
  ["London", "Paris", undefined, "train"],
  ["LHR", "CDG", undefined, "plane"],
  ["Tokyo", "Kyoto", undefined, "train"],
  ["Helsinki", "Tallinn", undefined, "ferry"],
  ["Naples, Italy", "Capri", undefined, "ferry"],
  ["Toronto", "Montreal", "train", "train"],
  ["Toronto", "Amsterdam", "train", "plane"],
  ["Barcelona", "Mallorca", "train", "ferry"],
  ["Seoul", "Beijing", "train", "plane"],
  ["Panama City, Panama", "Bogota", "car", "plane"],
  ["Cusco", "Machu Picchu", undefined, "train"],
  ["Split", "Dubrovnik", "train", "bus"],
])("goes from %s to %s, asked for %s, by %s", (from, to, asked, mode) => {
  expect(chooseWay(place(from), place(to), asked).way.main.mode).toBe(mode);
});

it.each([
  ["Los Angeles", "Sydney", false],
  ["Manchester, England", "Lisbon", false],
  ["Sydney", "Nadi", false],
  ["Johannesburg", "Mauritius", false],
  ["Madrid", "Wellington", true],
  ["Delhi", "Lahore", true],
  ["Denver", "Florence", true],
])("expects a connection from %s to %s: %s", (from, to, connects) => {
  expect(chooseWay(place(from), place(to)).way.main.connections > 0).toBe(connects);
});

it("spreads a long drive over days", () => {
  expect(chooseWay(place("Los Angeles"), place("New York"), "car").way.main.nights).toBe(4);
});

it("finds every listed station in the atlas, at a distance that its train can cover", () => {
  const speeds = railMap().stations.flatMap((station) =>
    station.trains.map(({ to, minutes }) => (distanceKm(station, to) / minutes) * 60),
  );
  expect(Math.max(...speeds)).toBeLessThan(300);
});
