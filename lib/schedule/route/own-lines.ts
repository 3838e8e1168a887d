/** The costs that belong to no one item, each a line of the budget. */
import type { Brief } from "@/lib/trip/brief";
import type { Item } from "@/lib/trip/trip";
import { count } from "@/lib/trip/wording/words";
import { parkFees, skiHire } from "../purpose/costs";
import { driverHire, hireSpells, hireUsd, isOneWay } from "./car-hire";
import type { Pricing } from "./prices";

export type OwnLine = { name: string; usd: number; basis: string };

function carLines(brief: Brief, items: Item[], { party }: Pricing): OwnLine[] {
  const spells = hireSpells(brief, items);
  const days = spells.reduce((sum, spell) => sum + spell.days, 0);
  const driver = driverHire(brief, items, party);
  return [
    {
      name: "Car hire",
      usd: spells.reduce((sum, spell) => sum + hireUsd(spell, party), 0),
      basis: `${count(days, "day")} with basic cover${spells.some(isOneWay) ? ", and a fee for leaving the car elsewhere" : ""}`,
    },
    { name: "Car and driver", usd: driver.usd, basis: `${count(driver.days, "day")}, with fuel and tolls` },
  ];
}

export const ownLines = (brief: Brief, items: Item[], pricing: Pricing): OwnLine[] =>
  [...carLines(brief, items, pricing), skiHire(items, pricing), parkFees(brief, items, pricing)].filter(
    ({ usd }) => usd > 0,
  );
