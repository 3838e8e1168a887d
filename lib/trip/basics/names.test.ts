import { expect, test } from "vitest";
import { findByName } from "./names";

const names = [
  "Musée d'Orsay",
  "Louvre",
  "Eiffel Tower",
  "St Peter's Basilica",
  "Tower of London",
  "Tower Bridge",
  "Park Güell",
  "Sacré-Cœur",
];

test.each([
  ["ORSAY", "Musée d'Orsay"],
  ["the Louvre museum", "Louvre"],
  ["eifel tower", "Eiffel Tower"],
  ["saint peters", "St Peter's Basilica"],
  ["tower bridge", "Tower Bridge"],
  ["park guell", "Park Güell"],
  ["sacre coeur", "Sacré-Cœur"],
  ["Louvre tickets", "Louvre"],
  ["London Eye", undefined],
  ["dinner near the Louvre", undefined],
  ["the", undefined],
])("%s names %s", (typed, expected) => {
  expect(findByName(typed, names, (name) => [name])).toBe(expected);
});
