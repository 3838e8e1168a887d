import { countryFile } from "@/lib/atlas/country-guide/files";
import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import type { Interest } from "@/lib/trip/wishes/interests";
import type { Trip } from "@/lib/trip/trip";
import type { Weather } from "@/lib/trip/facts/weather";
import { capitalise, listOf } from "@/lib/trip/wording/words";
import { countriesOf } from "./country-sheets";

const NIGHTS_WITHOUT_LAUNDRY = 8;

const FOR_SIGHTS: [Interest, string][] = [
  ["hiking", "walking boots and a water bottle"],
  ["beaches", "swimwear"],
  ["religion", "something that covers shoulders and knees"],
];

export function clothesFor(days: Weather[]): string[] {
  if (days.length === 0) return [];
  const highs = days.map(({ highC }) => highC);
  const [warmest, coolest] = [Math.max(...highs), Math.min(...highs)];
  const low = Math.min(...days.map(({ lowC }) => lowC));
  return [
    warmest >= 22 && "light clothes",
    highs.some((high) => high >= 12 && high < 22) && "layers",
    coolest < 12 && "a warm coat",
    warmest >= 22 && "sun protection",
    coolest >= 12 && low < 16 && (low < 8 ? "a coat for the evenings" : "a jacket for the evenings"),
    low < 3 && "a hat and gloves",
    days.some(({ rainChance = 0 }) => rainChance >= 0.25) && "something for the rain",
    "comfortable shoes",
  ].filter((thing) => thing !== false);
}

const plugsOf = (country: string) => countryFile(country)?.facts?.plugs;
/** Earthed plugs of types E and F are made to fit both sockets. */
const family = (plug: string) => (plug === "E" ? "F" : plug);

function adapters(home: string, abroad: string[]): string[] {
  const own = plugsOf(home)?.map(family);
  return abroad.flatMap((country) => {
    const sockets = plugsOf(country);
    if (!sockets || own?.every((plug) => sockets.map(family).includes(plug))) return [];
    const isInDoubt = !own || sockets.some((socket) => own.includes(family(socket)));
    return `an adapter for type ${listOf(sockets)} sockets${isInDoubt ? ", unless your plugs fit" : ""}`;
  });
}

/** What the borders, the driving and the planned sights call for. */
export function gearFor(brief: Brief, { items, days = [] }: Pick<Trip, "items" | "days">): string[] {
  const home = brief.origin?.country;
  const abroad = home ? countriesOf(brief).filter((country) => country !== home) : [];
  const visits = items.filter(({ kind }) => kind === "visit");
  const planned = brief.stops
    .flatMap(({ place }) => destinationFor(place)?.sights ?? [])
    .filter(({ name }) => visits.some(({ title }) => title === name));
  const gear = [
    abroad.length > 0 && "passports",
    ...adapters(home ?? "", abroad),
    items.some(({ mode }) => mode === "car") && "your driving licence",
    ...FOR_SIGHTS.map(([tag, thing]) => {
      const sight = planned.find(({ tags }) => tags.includes(tag));
      return sight ? `${thing} (${sight.name})` : false;
    }),
    days.length > NIGHTS_WITHOUT_LAUNDRY + 1 && "a week's clothes, to wash on the way",
  ];
  return [...new Set(gear.filter((thing) => thing !== false))];
}

export const packingList = (brief: Brief, trip: Pick<Trip, "items" | "days">): string[] =>
  [...clothesFor(trip.days?.flatMap(({ weather }) => weather ?? []) ?? []), ...gearFor(brief, trip)].map(
    capitalise,
  );
