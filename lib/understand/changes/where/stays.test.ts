import { expect, it } from "vitest";
import { converse, inShort, planned } from "@/test/conversation";

it.each([
  [
    "A loop of Slovenia by car, starting and ending in Ljubljana, June 12-20, flying from Manchester. Must sees are Lake Bled, Postojna cave and a couple of nights at the coast in Piran.",
    "Ljubljana, Lake Bled, Piran, Ljubljana",
  ],
  [
    "A 10 day loop of Portugal by car from 3 May, starting in Lisbon, flying from Leeds. Must sees are Sintra, Evora and Coimbra.",
    "Lisbon, Sintra, Évora, Coimbra",
  ],
  ["Chicago 3-6 May from Denver, a hotel in the Loop, and a day trip to Milwaukee", "Chicago"],
])("sleeps in the towns of a loop: %s", (text, to) => {
  expect(inShort(converse([text]).brief).to).toBe(to);
});

it.each([
  ["Ljubljana", "Add Piran as a stop", "Piran"],
  ["Lisbon", "add Sintra as a stop", "Sintra"],
  ["Florence", "Can you add Siena as another stop?", "Siena"],
  ["Kyoto", "Add Nara as an overnight stop", "Nara"],
  ["Chobe", "Add 2 nights at Victoria Falls", "Victoria Falls"],
])("makes a stop of a day trip from %s: %s", (stop, text, added) => {
  const { brief } = converse([text], planned(`${stop} 10-17 May from London`));
  expect(inShort(brief).to).toBe(`${stop}, ${added}`);
});
