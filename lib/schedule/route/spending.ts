import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import type { Brief } from "@/lib/trip/brief";
import { isOuting } from "@/lib/trip/items";
import { convert, MIDDLE_OF_RANGE } from "@/lib/trip/basics/money";
import type { Party } from "@/lib/trip/wishes/party";
import { daysBetween, localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import { SKI_HIRE_USD } from "../purpose/costs";
import { passUsdAt } from "../purpose/outings";
import { purposeAt } from "../purpose/purpose-at";
import { nightsOf } from "./bookings";
import { carsFor } from "./car-hire";
import { costLevel, dailyCosts, type Standard } from "./costs";
import { isCarParked, localRide } from "./getting-around";
import { ownLines } from "./own-lines";
import { adultsIn, type Pricing, roomsUsd } from "./prices";
import { nearestStop } from "./stops";
import { spotAt } from "./ways/spots";

/** For an adult for a day at price level 1, while the sights are not yet chosen. */
const SIGHTS_USD = 18;
/** The share of a ski holiday that is spent on the slopes. */
const SKI_DAYS = 0.8;

/** The comfortable band for getting around is the one that takes taxis. */
const BY_TAXI = 2;
/** Of a day's food, the share that those who live there buy on a day out. */
const LUNCH_OUT = 0.35;

/** For a day at price level 1: fuel and parking around a stop, and a garage in a city. */
const CAR_USD = { aboutTown: 13, garage: 20 };

/** A stay further than this from every stop is a night on the way. */
const NEAR_STOP_KM = 90;

type Stay = { place: Place; checkIn: string; nights: number; isBooked: boolean };

function staysIn(brief: Brief, items: Item[]): Stay[] {
  return items.flatMap((item) => {
    if (item.kind !== "stay") return [];
    const { checkIn = "", checkOut = "" } = nightsOf(item);
    const stop = item.place ? nearestStop(brief.stops, item.place, NEAR_STOP_KM) : brief.stops[0];
    const place = stop?.place ?? (item.place && { ...spotAt(item.place), airports: [] });
    const nights = Math.max(1, daysBetween(checkIn, checkOut));
    return place ? [{ place, checkIn, nights, isBooked: item.basis === "booked" || !!item.lodged }] : [];
  });
}

/** For the party for a day. A car's hire and a driver's pay have lines of their own. */
function transportUsd(place: Place, brief: Brief, party: Party, standard: Standard): number {
  if (brief.gettingAround === "driver") return 0;
  const level = costLevel(place.country);
  // In a reserve, the game drives are all the getting around there is.
  if (localRide(place, brief) !== "car" && purposeAt(place, brief) === "safari") return 0;
  if (localRide(place, brief) === "car") return CAR_USD.aboutTown * level * carsFor(party);
  const band =
    brief.limitedMobility || brief.gettingAround === "taxi"
      ? BY_TAXI
      : brief.gettingAround === "walking"
        ? 0
        : standard;
  const parking = isCarParked(place, brief) ? CAR_USD.garage * level : 0;
  return dailyCosts(place, band).transport * adultsIn(party, 0, 0.5) + parking;
}

/** For an adult for a day. */
function outingsUsd(place: Place, brief: Brief): number {
  const purpose = purposeAt(place, brief);
  if (purpose === "ski") return SKI_DAYS * (passUsdAt(place) + SKI_HIRE_USD * costLevel(place.country));
  return purpose === "safari"
    ? 2 * (reserveAt(place)?.driveUsd ?? SIGHTS_USD)
    : SIGHTS_USD * costLevel(place.country);
}

/** What the days cost the party, in US dollars. The day of arrival and the day of leaving make one between them. */
export function livingUsd(brief: Brief, items: Item[], { party }: Pricing, standard: Standard) {
  const stays = staysIn(brief, items);
  const unslept = brief.stops.filter(({ place }) => !stays.some((stay) => stay.place.name === place.name));
  const daysOut = () => new Set(items.filter(isOuting).map(({ start }) => localDate(start))).size;
  const days = [
    ...stays.map(({ place, nights }, index) => ({ place, days: nights + (index === 0 ? 0.5 : 0) })),
    // A stop with no night counts as half a day, unless these are days out from home. A pasted plan lists no stays.
    ...unslept.map(({ place, nights }) => ({
      place,
      days: brief.atHome
        ? daysOut()
        : Math.max(0.5, brief.asWritten ? (nights ?? (daysOut() - 0.5) / brief.stops.length) : 0),
    })),
  ];
  const total = (daily: (place: Place) => number) =>
    days.reduce((sum, each) => sum + each.days * daily(each.place), 0);
  return {
    rooms: stays.reduce(
      (sum, stay) =>
        sum + (stay.isBooked ? 0 : roomsUsd(stay.place, standard, party, stay.checkIn, stay.nights)),
      0,
    ),
    food:
      total((place) => dailyCosts(place, standard).food) *
      (brief.atHome ? LUNCH_OUT : 1) *
      adultsIn(party, 0.15, 0.55),
    transport: total((place) => transportUsd(place, brief, party, standard)),
    sights: total((place) => outingsUsd(place, brief)) * adultsIn(party, 0, 0.5),
    days: total(() => 1),
  };
}

/** The likely cost of the whole trip in US dollars, from its legs and stays alone. */
export function likelyUsd(brief: Brief, items: Item[], pricing: Pricing, standard: Standard): number {
  const isSettled = ({ id, kind, basis }: Item) =>
    basis === "booked" || (kind !== "stay" && id.startsWith("leg:"));
  const settled = items
    .filter(isSettled)
    .reduce((sum, { price }) => sum + ((price && convert(price, "USD", pricing.rates)?.amount) ?? 0), 0);
  const { rooms, food, transport, sights } = livingUsd(brief, items, pricing, standard);
  const own = ownLines(
    brief,
    items.filter((item) => !isOuting(item)),
    pricing,
  ).reduce((sum, { usd }) => sum + usd, 0);
  return (settled + own + rooms + food + transport + sights) * MIDDLE_OF_RANGE;
}

const STANDARDS = { budget: 0, middling: 1, comfortable: 2 } as const;

export function usualStandard({ standard, cabin, freeOnly, atHome }: Brief): Standard {
  if (!standard && freeOnly && atHome) return 0;
  return standard ? STANDARDS[standard] : cabin === "business" || cabin === "first" ? 2 : 1;
}

/** `isEnough` is false where even this standard passes the budget. */
export type Spending = { standard: Standard; isEnough: boolean };

/**
 * The usual standard, or the best simpler one within the budget, or else the simplest: a tighter budget never
 * brings dearer rooms. It reads no price that depends on the standard, so the budget finds the same one.
 */
export function spendingOf(brief: Brief, items: Item[], pricing: Pricing): Spending {
  const usual = usualStandard(brief);
  const limit = brief.budget && convert(brief.budget, "USD", pricing.rates)?.amount;
  if (limit === undefined || brief.standard) return { standard: usual, isEnough: true };
  const standard = ([2, 1, 0] as const).find(
    (each) => each <= usual && likelyUsd(brief, items, pricing, each) <= limit,
  );
  return { standard: standard ?? 0, isEnough: standard !== undefined };
}
