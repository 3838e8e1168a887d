/**
 * Model-written: parks that charge at the gate, in US dollars. Country | name | position | radius | the fee | what it is
 * for: a car's week, or an adult's day | `dear` where a visitor from abroad pays more.
 */
import type { Coordinates } from "@/lib/trip/basics/geo";
import { rowsIn } from "../table";
import { type Resort, resortAround, resortOf } from "./resort";

const TABLE = `
US | Zion | 37.25 -112.98 | 14 | 35 | car | dear
US | Bryce Canyon | 37.61 -112.17 | 12 | 35 | car | dear
US | Grand Canyon | 36.06 -112.08 | 28 | 35 | car | dear
US | Yosemite | 37.78 -119.58 | 35 | 35 | car | dear
US | Yellowstone | 44.60 -110.55 | 55 | 35 | car | dear
US | Grand Teton | 43.77 -110.70 | 22 | 35 | car | dear
US | Glacier | 48.68 -113.75 | 35 | 35 | car | dear
US | Rocky Mountain | 40.35 -105.68 | 17 | 35 | car | dear
US | Acadia | 44.34 -68.24 | 12 | 35 | car | dear
US | Sequoia | 36.60 -118.75 | 30 | 35 | car | dear
US | Arches | 38.72 -109.57 | 13 | 30 | car
US | Canyonlands | 38.40 -109.86 | 14 | 30 | car
US | Capitol Reef | 38.28 -111.24 | 10 | 20 | car
US | Death Valley | 36.45 -116.87 | 45 | 30 | car
US | Joshua Tree | 33.97 -116.12 | 22 | 30 | car
US | Olympic | 47.90 -123.70 | 35 | 30 | car
US | Mount Rainier | 46.83 -121.72 | 20 | 30 | car
US | Shenandoah | 38.53 -78.43 | 25 | 30 | car
CA | Banff | 51.33 -115.90 | 50 | 9 | adult
CA | Jasper | 52.75 -117.90 | 50 | 9 | adult
`;

/** One pass covers every federal park for a car and all in it. A visitor from abroad without one pays extra at some. */
export const US_PASS_USD = { resident: 80, visitor: 250, surcharge: 100 };

export type Park = Resort & { feeUsd: number; isByCar: boolean; isDearForVisitors: boolean };

const PARKS = rowsIn(TABLE).map(([country = "", name = "", position = "", km, fee, per, dear]): Park => ({
  ...resortOf([country, name, position], Number(km)),
  feeUsd: Number(fee),
  isByCar: per === "car",
  isDearForVisitors: dear === "dear",
}));

export const parkCalled = (name: string) => PARKS.find((park) => name === `${park.name} National Park`);

export const parkAt = (place: Coordinates) => resortAround(place, PARKS);
