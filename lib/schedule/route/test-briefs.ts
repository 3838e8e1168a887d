import { Temporal } from "temporal-polyfill";
import { findAirport } from "@/lib/atlas/airports";
import { resolvePlace } from "@/lib/atlas/resolve-place";
import type { Brief, Stop } from "@/lib/trip/brief";
import type { Place, Point } from "@/lib/trip/basics/values";
import { pointOf } from "./ways/way";

/** What the tests of routes, budgets and suggestions share. */
export const now = Temporal.ZonedDateTime.from("2027-01-02T09:00:00-08:00[America/Los_Angeles]");

export function place(name: string): Place {
  const choice = resolvePlace(name);
  if (choice.kind !== "found") throw new Error(`${name} is ${choice.kind}`);
  return choice.place;
}

export function airport(iata: string): Point {
  const found = findAirport(iata);
  if (!found) throw new Error(`${iata} is unknown`);
  return pointOf(found);
}

export function briefOf(
  origin: string | undefined,
  stops: (string | Stop)[],
  rest: Partial<Brief> = {},
): Brief {
  return {
    ...(origin && { origin: place(origin) }),
    stops: stops.map((stop) => (typeof stop === "string" ? { place: place(stop) } : stop)),
    ...rest,
  };
}
