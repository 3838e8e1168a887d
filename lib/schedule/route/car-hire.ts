/** When the party has a car, whose it is, and what hiring it costs. */
import type { Brief } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import { isLeg, isOuting } from "@/lib/trip/items";
import { noted, notice } from "@/lib/trip/notices/notice";
import type { Party } from "@/lib/trip/wishes/party";
import {
  daysBetween,
  epochMs,
  localDate,
  minutesBetween,
  DAY_MINUTES,
  sortByStart,
} from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { costLevel } from "./costs";
import { localRide } from "./getting-around";
import { nearestStop } from "./stops";
import { spotAt } from "./ways/spots";

/** A day's hire with basic cover is `base + byLevel` at price level 1. Cars cost much the same in poor countries. */
const HIRE_USD = { base: 22, byLevel: 28 };
const DRIVER_USD_A_DAY = 300;
/** Wages fall faster than other prices do. */
const WAGE_POWER = 1.7;
const ONE_WAY = { fromKm: 100, usd: 60, usdPerKm: 0.15, mostUsd: 500, abroadUsd: 500 };
const SEATS = { car: 5, van: 8 };
const VAN_FACTOR = 1.7;
/** Rental firms overlook a return that is this late. */
const GRACE_MINUTES = 60;

/** An unbroken time with one car. */
export type Spell = { first: Item; last: Item; from: Point; to: Point; days: number };

/** The party's vehicles, in ordinary cars. */
export const carsFor = ({ size }: Party) =>
  size <= SEATS.car ? 1 : Math.ceil(size / SEATS.van) * VAN_FACTOR;

function spellsOf(items: Item[], isWithCar: (item: Item) => boolean): Spell[] {
  const runs: Item[][] = [[]];
  for (const item of sortByStart(items.filter((each) => isLeg(each) || each.kind === "stay"))) {
    if (isWithCar(item)) runs.at(-1)?.push(item);
    else if (isLeg(item) && item.mode !== "ferry") runs.push([]);
  }
  return runs.flatMap((run) => {
    const [first, last] = [run[0], run.at(-1)];
    const [from, to] = [first?.from ?? first?.place, last?.to ?? last?.place];
    if (!first || !last || !from || !to) return [];
    const days = Math.ceil((minutesBetween(first.start, last.end) - GRACE_MINUTES) / DAY_MINUTES);
    return { first, last, from, to, days: Math.max(1, days) };
  });
}

const stopOf = ({ stops }: Brief, { place }: Item) => place && nearestStop(stops, place)?.place;

/** A booking that runs beside the days, and is called a car. */
const isBookedCar = (item: Item) =>
  item.basis === "booked" &&
  (item.kind === "other" ? !isOuting(item) : item.kind === "ground") &&
  /\b(car|rental|hire|camper\w*|motorhome)\b/i.test(item.title);

/** The times for which a car is still to be hired. One that sets out from home or ends there is the traveller's own. */
export function hireSpells(brief: Brief, items: Item[]): Spell[] {
  const legs = sortByStart(items.filter(isLeg));
  const isAtHome = (point: Point) => brief.origin !== undefined && distanceKm(point, brief.origin) < 1;
  const isOwn = ({ first, last, from, to, days }: Spell) =>
    brief.gettingAround !== "hire_car" &&
    (brief.alreadyThere ||
      // Nobody leaves their own car at the far end and flies home.
      (first === legs[0] &&
        isAtHome(from) &&
        (days === 1 || last === legs.at(-1) || !!brief.oneWay || brief.gettingAround === "own_car")) ||
      (last === legs.at(-1) && isAtHome(to) && days === 1));
  const isBooked = ({ first, last }: Spell) =>
    items.some(
      (item) =>
        isBookedCar(item) &&
        epochMs(item.start) < epochMs(last.end) &&
        epochMs(item.end) > epochMs(first.start),
    );
  return spellsOf(items, (item) => {
    const place = item.kind === "stay" && stopOf(brief, item);
    return place ? localRide(place, brief) === "car" : item.mode === "car";
  }).filter((spell) => !isOwn(spell) && !isBooked(spell));
}

/** The items, with a word where a hire car is fetched and where it is given back. */
export function withHireNotes(brief: Brief, items: Item[]): Item[] {
  const spells = hireSpells(brief, items);
  return items.map((item) => {
    const before = spells.some(({ first }) => first === item) ? [notice("leg.pick-up-car")] : [];
    const after = spells.some(({ last }) => last === item) ? [notice("leg.return-car")] : [];
    if (!isLeg(item) || before.length + after.length === 0) return item;
    return { ...item, ...noted([...before, ...(item.notices ?? []), ...after]) };
  });
}

export const isOneWay = ({ from, to }: Spell) => distanceKm(from, to) > ONE_WAY.fromKm;

export function hireUsd(spell: Spell, party: Party): number {
  const [from, to] = [spotAt(spell.from), spotAt(spell.to)];
  const daily = HIRE_USD.base + HIRE_USD.byLevel * costLevel(from.country);
  const fee =
    Math.min(ONE_WAY.mostUsd, ONE_WAY.usd + ONE_WAY.usdPerKm * distanceKm(from, to)) +
    (from.country === to.country ? 0 : ONE_WAY.abroadUsd);
  return daily * spell.days * carsFor(party) + (isOneWay(spell) ? fee : 0);
}

/** A driver is paid for each day from the first stay to the last, with fuel and tolls. */
export function driverHire(brief: Brief, items: Item[], party: Party): { days: number; usd: number } {
  const stays = brief.gettingAround === "driver" ? items.filter(({ kind }) => kind === "stay") : [];
  const each = stays.map((stay, index) => ({
    days: daysBetween(localDate(stay.start), localDate(stay.end)) + (index === 0 ? 1 : 0),
    level: costLevel(spotAt(stay.place ?? { name: "", lat: 0, lon: 0 }).country),
  }));
  return {
    days: each.reduce((sum, { days }) => sum + days, 0),
    usd:
      each.reduce((sum, { days, level }) => sum + days * DRIVER_USD_A_DAY * level ** WAGE_POWER, 0) *
      carsFor(party),
  };
}
