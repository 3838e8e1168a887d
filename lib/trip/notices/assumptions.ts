import { count, listOf } from "../wording/words";
import type { Catalogue } from "./formats";

type Nights = { stops: { place: string; nights: number }[] };
/** `standard` is "budget", "mid-range" or "comfortable". */
export type Rooms = { rooms: number; standard: string };

const nightsIn = ({ stops }: Nights) =>
  listOf(stops.map(({ place, nights }) => `${count(nights, "night")} in ${place}`));
export const roomsIn = ({ rooms, standard }: Rooms) => count(rooms, `${standard} room`);

/** What the planner took for granted. */
export const ASSUMPTIONS = {
  "assumed.origin": ({ home }: { home: string }) =>
    `The trip starts and ends at ${home}, going by your bookings.`,
  "assumed.no-origin": () =>
    "Planned from your arrival on, without the cost of getting there and home. Say where you leave from to add it.",
  "assumed.airports": ({ title, from, to }: { title: string; from?: string; to?: string }) =>
    `${title} ${[from && `leaves from ${from}`, to && `lands at ${to}`].filter(Boolean).join(" and ")}.`,
  "assumed.one-adult": () => "One adult.",
  "assumed.child-age": ({ children, age }: { children: number; age: number }) =>
    `${children === 1 ? "The child is" : "The children are"} priced as aged ${age}.`,
  "assumed.economy": () => "Economy class.",
  "assumed.dates": (p: { from: string; to: string }, { date }) =>
    `Proposed dates: ${date(p.from)} to ${date(p.to)}.`,
  "assumed.start": (p: { from: string }, { date }) => `Starting on ${date(p.from)}.`,
  "assumed.length": (p: Nights) => `No length was given, so ${nightsIn(p)}.`,
  "assumed.nights": (p: Nights) => `The nights are shared out as ${nightsIn(p)}.`,
  "assumed.order": ({ places }: { places: string[] }) => `In this order: ${places.join(", ")}.`,
  "assumed.rooms": (p: Rooms) => `${roomsIn(p)}.`,
  "assumed.simpler-rooms": (p: Rooms & { isEnough: boolean }) =>
    `${roomsIn(p)} and simpler meals, to ${p.isEnough ? "keep within" : "come as near as they can to"} your budget.`,
  "assumed.work": () => "Weekdays are kept free for work; name a sight if you want one fitted in.",
  "assumed.short-walks": ({ km }: { km: number }, { distance }) =>
    `No hikes or long climbs, and a ride for anything over about ${distance(km)}. Step-free sights come first, and each day says what is known of access.`,
  "assumed.no-taxis": () =>
    "No hikes, climbs or sights with steps, and no taxis, as you asked. I do not know which stations have lifts, so check each route.",
  "assumed.toddler": () => "With a toddler, a day has two or three stops and an early dinner.",
  "assumed.pace": ({ visits }: { visits: number }) => `A balanced pace, with up to ${visits} stops a day.`,
  "assumed.gentle-pace": ({ visits }: { visits: number }) =>
    `A relaxed pace, with up to ${visits} stops a day.`,
  "assumed.best-known": () => "The best-known sights come first, as you named no interests.",
  "assumed.car": ({ place }: { place: string }) => `You get around ${place} by car.`,
  "assumed.parked": ({ places }: { places: string[] }) =>
    `A car is no help in ${listOf(places)}, so you walk or take public transport there.`,
  "assumed.no-car": ({ places }: { places: string[] }) =>
    `Most people drive in ${listOf(places)}. Buses and shuttles there are few, so check each ride, or take a tour.`,
} satisfies Catalogue;
