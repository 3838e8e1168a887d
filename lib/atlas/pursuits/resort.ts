import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import type { Destination } from "../guide/destination";
import { listIn, positionIn } from "../table";

/** Somewhere that people go to for one thing. One that the guide covers has its way in there. */
export type Resort = Coordinates &
  Pick<Destination, "name" | "country" | "aliases" | "airports" | "wayIn"> & { radiusKm: number };

/** A seat in a shared transfer, and one in a light aircraft. */
const FARE_USD_AN_HOUR = { bus: 24, plane: 260, driver: 22 };

/** A way in is "GVA bus 180": where from, by what, and the minutes. `driver` is a car that comes with one. */
function wayIn(text: string): Resort["wayIn"][number] {
  const [, from = "", by = "", minutes] = /^(.+) (\w+) (\d+)$/.exec(text) ?? [];
  const way = { from, minutes: Number(minutes) };
  if (by !== "bus" && by !== "plane" && by !== "driver")
    return { ...way, by: by === "train" ? "train" : "car" };
  return {
    ...way,
    by: by === "driver" ? "car" : by,
    usd: Math.round((FARE_USD_AN_HOUR[by] * way.minutes) / 60),
  };
}

/** The cells that every table of resorts begins with: country, names, position and ways in. */
export function resortOf([country = "", names, position, ways]: string[], radiusKm: number): Resort {
  const [name = "", ...aliases] = listIn(names);
  const listed = listIn(ways).map(wayIn);
  const airports = [...new Set(listed.map(({ from }) => from).filter((from) => /^[A-Z]{3}$/.test(from)))];
  return { country, name, aliases, ...positionIn(position), radiusKm, wayIn: listed, airports };
}

export const resortAround = <Kind extends Resort>(place: Coordinates, resorts: Kind[]) =>
  resorts
    .filter((resort) => Math.abs(resort.lat - place.lat) < 2 && distanceKm(place, resort) <= resort.radiusKm)
    .sort((a, b) => distanceKm(place, a) - distanceKm(place, b))[0];
