/** What parks charge at the gate, and what skiers hire. Each is counted once, however many items call for it. */
import { type Park, parkAt, US_PASS_USD } from "@/lib/atlas/pursuits/parks";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import type { Brief } from "@/lib/trip/brief";
import { daysBetween, localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { count, listOf } from "@/lib/trip/wording/words";
import { costLevel } from "../route/costs";
import type { OwnLine } from "../route/own-lines";
import type { Pricing } from "../route/prices";
import { spotAt } from "../route/ways/spots";
import { payers } from "./outings";

/** Skis, boots and a helmet for a day, at price level 1. */
export const SKI_HIRE_USD = 30;
const SEATS = 7;

const sum = (numbers: number[]) => numbers.reduce((all, each) => all + each, 0);

export function skiHire(items: Item[], pricing: Pricing): OwnLine {
  const days = items.filter(({ purpose }) => purpose === "ski");
  const levels = days.map(({ place }) => (place ? costLevel(spotAt(place).country) : 1));
  return {
    name: "Ski hire",
    usd: SKI_HIRE_USD * sum(levels) * payers(pricing, 0.6),
    basis: `skis or a board, boots and a helmet for ${count(days.length, "day")}; lessons are extra`,
  };
}

function gateFees(brief: Brief, items: Item[], pricing: Pricing) {
  const days = new Map<Park, Set<string>>();
  for (const { kind, place, start } of items) {
    const park = kind === "visit" && place && parkAt(place);
    if (park) days.set(park, (days.get(park) ?? new Set<string>()).add(localDate(start)));
  }
  const { adults, size } = pricing.party;
  const parks = [...days.keys()];
  const byCar = parks.filter(({ isByCar }) => isByCar);
  const isVisitor = !!brief.origin && brief.origin.country !== "US";
  const cars = Math.ceil(size / SEATS);
  const atGates = sum(
    byCar.map(
      ({ feeUsd, isDearForVisitors }) =>
        feeUsd * cars + (isVisitor && isDearForVisitors ? US_PASS_USD.surcharge * adults : 0),
    ),
  );
  const pass = US_PASS_USD[isVisitor ? "visitor" : "resident"] * cars;
  const daily = [...days].map(([{ feeUsd, isByCar }, dates]) => (isByCar ? 0 : feeUsd * adults * dates.size));
  return {
    names: parks.map(({ name }) => name),
    usd: Math.min(atGates, pass) + sum(daily),
    hasPass: pass < atGates,
  };
}

export function parkFees(brief: Brief, items: Item[], pricing: Pricing): OwnLine {
  const gates = gateFees(brief, items, pricing);
  // A reserve charges for each 24 hours.
  const stays = items.flatMap(({ kind, place, start, end }) => {
    const reserve = kind === "stay" && place && reserveAt(place);
    return reserve ? { reserve, days: daysBetween(localDate(start), localDate(end)) } : [];
  });
  const names = new Set([...gates.names, ...stays.map(({ reserve }) => reserve.name)]);
  const days = sum(stays.map((stay) => stay.days));
  return {
    name: "Park fees",
    usd: gates.usd + sum(stays.map((stay) => stay.reserve.feeUsd * stay.days)) * payers(pricing, 0.4),
    basis: `entry to ${listOf([...names])}${days > 0 ? `, for each person for ${count(days, "day")}` : ""}${gates.hasPass ? ", with one America the Beautiful pass, which costs less than paying at each gate" : ""}`,
  };
}
