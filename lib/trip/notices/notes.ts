import { formatDuration } from "../basics/time";
import { listOf } from "../wording/words";
import { type Rooms, roomsIn } from "./assumptions";
import type { Catalogue } from "./formats";

type Span = { start: string; end: string };

/** What shapes a day, and what to know of a stay or a leg. */
export const NOTES = {
  "day.holiday": ({ name }: { name: string }) =>
    `Public holiday: ${name}. Some sights and shops may be closed or keep other hours.`,
  "day.free-as-asked": () => "A free day, as you asked.",
  "day.free": () => "A free day: rest, wander, or go back to something you liked.",
  "day.work": () => "Kept free for work.",
  "day.no-sights": ({ place, towns = [] }: { place: string; towns?: string[] }) =>
    `No sights for ${place} yet.${towns.length > 0 ? ` You could ask for a day trip to somewhere near, such as ${listOf(towns)}.` : ""}`,
  "day.light-as-asked": () => "A light day, as you asked.",
  "day.light-after-flight": () => "A light day after the long flight.",
  "day.lunch-there": ({ spot }: { spot: string }) => `Have lunch while you are at ${spot}.`,
  "day.dinner-there": ({ spot }: { spot: string }) =>
    `${spot} runs through dinner time: eat first, or take food along.`,
  "day.lunch-on-the-way": () => "Have lunch on the way.",
  "day.idle": ({ spans }: { spans: { start?: string; end: string }[] }, { clock }) =>
    `Time to yourself ${spans.map(({ start, end }) => `${start ? `from ${clock(start)} ` : ""}until ${clock(end)}`).join(" and ")}.`,
  "day.way-back": (p: { end: string; minutes: number }, { clock }) =>
    `The way back to your stay, from ${clock(p.end)}, takes about ${formatDuration(p.minutes)}.`,
  "day.own-hours": (p: { start?: string; end?: string }, { clock }) =>
    `As you asked: ${[p.start && `nothing before ${clock(p.start)}`, p.end && `back by ${clock(p.end)}`].filter(Boolean).join(", and ")}.`,
  "day.unwritten-journey": (p: { from: string; to: string; minutes: number }) =>
    `Your plan does not say how you get from ${p.from} to ${p.to}. I allowed about ${formatDuration(p.minutes)} for it.`,
  "day.rain": () => "Rain is forecast.",
  "day.rain-outdoors": (p: { titles: string[] }) =>
    `Rain is forecast, and ${listOf(p.titles)} ${p.titles.length > 1 ? "are" : "is"} outdoors.`,
  "day.rain-indoors": () => "Rain is forecast, so the day's sights are indoors.",
  "day.hot": (p: Span & { celsius: number; isOut: boolean }, { clock, temperature }) =>
    `Hot, at about ${temperature(p.celsius)}: ${p.isOut ? "keep to the shade where you can" : "stay out of the sun"} from ${clock(p.start)} to ${clock(p.end)}.`,
  "day.break": (p: Span & { label: string }, { clock }) =>
    `Kept free from ${clock(p.start)} to ${clock(p.end)}: ${p.label}.`,
  "day.break-out": (p: Span & { label: string; spot: string }, { clock }) =>
    `${p.spot} takes the whole day, so find somewhere quiet there from ${clock(p.start)} to ${clock(p.end)}: ${p.label}.`,
  "day.bags-after": () => "Check out before you set off, and ask the hotel to keep your bags.",
  "day.bags-before": ({ checkIn }: { checkIn: string }, { clock }) =>
    `Leave your bags at your stay when you arrive, and check in later: rooms are usually ready from ${clock(checkIn)}.`,

  "stay.small-hours": ({ night }: { night: string }, { date }) =>
    `You arrive in the small hours: book from the night of ${date(night)}.`,
  /** In the guide's words. */
  "stay.area": ({ why }: { why: string }) => why,
  "stay.listed": ({ hotels }: { hotels: string[] }) => `Wikivoyage lists ${listOf(hotels)}.`,
  "stay.rooms": (p: Rooms) => `${roomsIn(p)}.`,

  "leg.connection": ({ from, to }: { from: string; to: string }) =>
    `There may be no nonstop from ${from} to ${to}, so the time allows for changing planes.`,
  /** In the guide's words. */
  "leg.way-in": ({ note }: { note: string }) => note,
  "leg.tired-drive": () =>
    "This is a long drive after a long flight: a night near the airport first would be safer.",
  "leg.test-offer": () => "From the provider's test mode: not a real flight or fare.",
  "leg.long-drive": ({ minutes }: { minutes: number }) =>
    `About ${formatDuration(minutes)} at the wheel each day. The price includes rooms on the way.`,
  "leg.snow": () =>
    "The way is through mountains, where snow can shut a pass at this time of year and the way round is far longer: check the roads.",
  "leg.changes": ({ changes }: { changes: number }) =>
    `Expect to change trains${changes > 1 ? " more than once" : ""}.`,
  "leg.trains": ({ rides, to }: { rides: string[]; to: string }) => `${rides.join(", then ")}, to ${to}.`,
  "leg.may-change": () => "You may have to change, or take a bus for the last stretch.",
  "leg.eurostar": () => "By Eurostar, with passport control before boarding.",
  "leg.shinkansen": () => "By Shinkansen.",
  "leg.sailings": () => "Sailings depend on the day and the weather: check the timetable.",
  "leg.winter-sailings": () => "In winter many boats run on some days only, or not at all.",
  "leg.unknown-crossing": () =>
    "No timetable is known for this crossing: check that a boat runs, and from which port. The time includes getting to it.",
} satisfies Catalogue;
