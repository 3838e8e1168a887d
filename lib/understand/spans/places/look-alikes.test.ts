import { expect, it } from "vitest";
import { converse, inShort } from "@/test/conversation";

it.each([
  [
    "First time in Madrid! We have booked the Hotel Regina on Calle de Alcala for 11-14 March, flying from Leeds",
    "Madrid",
  ],
  ["Paris 3-6 May from Leeds, we have a flat on Rue de Rennes", "Paris"],
  ["Milan 3-6 May from Leeds, staying on Via Torino", "Milan"],
  ["Barcelona 3-6 May from Leeds, sleeping near Carrer de Girona", "Barcelona"],
  ["London 3-6 May from Oslo, we have a room on Liverpool Road", "London"],
  ["Toronto 3-6 May from Boston. We want to go to the ROM", "Toronto"],
  ["Toronto 3-6 May from Boston, and then the AGO", "Toronto"],
  ["BOS to ROM 3-6 May", "Rome"],
  ["From Boston to the LAX airport 3-6 May", "Los Angeles"],
])("tells a town from a street or an abbreviation: %s", (text, to) => {
  const { brief, question } = converse([text]);
  expect([inShort(brief).to, question?.about]).toEqual([to, undefined]);
});

it("flies nobody to Rome for having seen the ROM", () => {
  const text =
    "I live in Toronto and my mum is coming over for the day this Saturday. She's done the CN Tower and the ROM already.";
  expect(inShort(converse([text]).brief).to).not.toContain("Rome");
});
