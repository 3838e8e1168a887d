import { closureOn } from "../facts/opening";
import type { Opening } from "../facts/sight";
import { formatDuration } from "../basics/time";
import type { Money } from "../basics/values";
import { capitalise } from "../wording/words";
import type { Catalogue } from "./formats";

type Titled = { title: string };
type AtPlace = { place: string };
type Span = { start: string; end: string };

/** What the checker finds, and then what the route could not do. */
export const PROBLEMS = {
  "problem.ends-first": ({ title }: Titled) => `${title} ends before it starts.`,
  "problem.overlap": (p: Titled & Span & { other: string; date: string }, { clock, date }) =>
    `${capitalise(p.title)} overlaps ${p.other} (${clock(p.start)} to ${clock(p.end)}) on ${date(p.date)}.`,
  "problem.far-away": ({ title }: Titled) => `${title} is far from every stop of this trip.`,
  "problem.before-arrival": (p: Titled & AtPlace & { start: string; arrive: string }, { clock, date }) =>
    `${p.title} starts at ${clock(p.start)} on ${date(p.start)}, but you only reach your stay in ${p.place} at about ${clock(p.arrive)} on ${date(p.arrive)}.`,
  "problem.ahead-of-arrival": (p: Titled & { start: string; due: string }, { clock, date }) =>
    `${p.title} starts at ${clock(p.start)} on ${date(p.start)}, but you only arrive at ${clock(p.due)}.`,
  "problem.past-leaving": (p: Titled & { start: string; due: string }, { clock, date }) =>
    `${p.title} starts at ${clock(p.start)} on ${date(p.start)}, but you leave at ${clock(p.due)}.`,
  "problem.after-leaving": (p: Titled & AtPlace & { end: string; leave: string }, { clock, date }) =>
    `${p.title} ends at ${clock(p.end)} on ${date(p.end)}, but you have to leave your stay in ${p.place} at about ${clock(p.leave)} on ${date(p.leave)}.`,
  "problem.too-tight": (p: Titled & { other: string; needed: number; gap: number }) =>
    `Getting from ${p.other} to ${p.title} takes about ${formatDuration(p.needed)}, and the plan leaves ${formatDuration(p.gap)}.`,
  "problem.too-fast": (p: Titled & { km: number; minutes: number }, { distance }) =>
    `${capitalise(p.title)} would cover ${distance(p.km)} in ${formatDuration(p.minutes)}, which is not possible. Each time should be local to its place.`,
  "problem.meal-far": ({ title }: Titled) => `${title} is a long way from the rest of its day.`,
  "problem.dark": (p: Titled & Span & { from: string; until: string }, { clock }) =>
    `${p.title} is outdoors and may be unlit. It is planned from ${clock(p.start)} to ${clock(p.end)}, and daylight lasts from about ${clock(p.from)} to ${clock(p.until)}.`,
  "problem.closed": (p: Titled & { opening: Opening; date: string }, { date }) =>
    `${p.title} is ${closureOn(p.opening, p.date)}, and it is planned for ${date(p.date)}.`,
  "problem.not-open-yet": (p: Titled & { opens: string; start: string }, { clock }) =>
    `${p.title} usually opens at ${clock(p.opens)}, and the visit starts at ${clock(p.start)}.`,
  "problem.past-closing": (p: Titled & { closes: string; end: string }, { clock }) =>
    `${p.title} usually closes at ${clock(p.closes)}, and the visit runs until ${clock(p.end)}.`,
  "problem.in-break": (p: Titled & Span & { label: string }, { clock }) =>
    `${p.title} runs into the time kept free from ${clock(p.start)} to ${clock(p.end)} (${p.label}).`,
  "problem.too-early": (p: Titled & { start: string; limit: string }, { clock }) =>
    `${p.title} starts at ${clock(p.start)}, and you asked for nothing before ${clock(p.limit)}.`,
  "problem.too-late": (p: Titled & { end: string; limit: string }, { clock }) =>
    `${p.title} runs until ${clock(p.end)}, and you asked for nothing after ${clock(p.limit)}.`,
  "problem.deadline": (p: Titled & { back: string; limit: string; date: string }, { clock, date }) =>
    `You need to be done by ${clock(p.limit)} on ${date(p.date)}, and ${p.title} gets you back at about ${clock(p.back)}.`,
  "problem.too-far": (p: Titled & AtPlace & { minutes: number }) =>
    `${p.title} is about ${formatDuration(p.minutes)} each way from ${p.place}, which is too far for a day.`,
  "problem.too-full": (p: { date: string; visits: number; needed: number }, { date }) =>
    `The ${p.visits} visits of ${date(p.date)} come to about ${formatDuration(p.needed)} with the travel, even at a brisk pace.`,
  "problem.too-full-to-eat": (p: { date: string; minutes: number }, { date }) =>
    `The visits of ${date(p.date)} run for ${formatDuration(p.minutes)} on end, with no time to sit down to a meal.`,
  "problem.lopsided": (p: { date: string; visits: number; minutes: number; other: string }, { date }) =>
    `${date(p.date)} has ${p.visits} visits, which take ${formatDuration(p.minutes)} with the travel, while ${date(p.other)} has time to spare.`,
  "problem.far-on-flight-day": (p: Titled & { isLanding: boolean }) =>
    `${p.title} is well out of town, and is planned for the day that you ${p.isLanding ? "land" : "fly out"}, when you have your bags.`,
  "problem.no-time-for-bags": (p: Titled & { isLanding: boolean; needed: number }) =>
    `There is no time to ${p.isLanding ? "leave your bags before" : "fetch your bags after"} ${p.title}: going by your stay adds about ${formatDuration(p.needed)}.`,
  "problem.rushed-day-trip": (p: { title: string; start: string; usual: number }, { clock }) =>
    `You would get to ${p.title} at ${clock(p.start)}, which is late for a place where most people spend about ${formatDuration(p.usual)} of the daytime.`,
  "problem.rushed": (p: Titled & { minutes: number; usual: number }) =>
    `The plan leaves ${formatDuration(p.minutes)} for ${p.title}, where most people spend about ${formatDuration(p.usual)}.`,
  "problem.doubles-back": (p: { date: string; saved: number }, { date }) =>
    `${date(p.date)} doubles back on itself: another order saves about ${formatDuration(p.saved)} of travel.`,
  "problem.in-rain": (p: Titled & { date: string }, { date }) =>
    `${p.title} is outdoors, and you expect rain on ${date(p.date)}.`,
  "problem.on-free-day": (p: Titled & { date: string }, { date }) =>
    `${p.title} is on ${date(p.date)}, which you want free.`,
  "problem.no-bed": ({ place, nights }: AtPlace & { nights: string[] }, { date }) =>
    `You have nowhere to sleep in ${place} on the night${nights.length > 1 ? "s" : ""} of ${nights.map(date).join(", ")}.`,
  "problem.must-see-missing": ({ wish }: { wish: string }) =>
    `${wish} is a must-see, and it is not in the plan.`,
  "problem.must-see-date": (p: Titled & { asked: string; planned: string }, { date }) =>
    `You asked for ${p.title} on ${date(p.asked)}, and it is planned for ${date(p.planned)}.`,
  "problem.over-budget": ({ limit, low, high }: { limit: Money; low: number; high: number }, { money }) =>
    `${money(limit)} ${low > limit.amount ? "is unlikely to be enough" : "is tight"}: this trip is estimated at ${money({ ...limit, amount: low })} to ${money({ ...limit, amount: high })}.`,

  "problem.late-start": (p: { asked: string; planned: string }, { date }) =>
    `It is too late to leave on ${date(p.asked)}, so the trip starts on ${date(p.planned)}.`,
  "problem.early-return": (
    p: AtPlace & { asked: string; arrive: string; planned: string },
    { date, clock },
  ) =>
    `You cannot leave ${p.place} on ${date(p.asked)}: you get there on ${date(p.arrive)} at ${clock(p.arrive)}. The plan leaves on ${date(p.planned)}.`,
  "problem.too-long": ({ days }: { days: number }) => `A trip can last ${days} days at most.`,
  "problem.arrival-date": (p: AtPlace & { asked: string; planned: string }, { date }) =>
    `Arriving in ${p.place} on ${date(p.asked)} does not fit the other dates: the plan arrives on ${date(p.planned)}.`,
  "problem.not-there": (p: AtPlace & { asked: string; from: string; to: string }, { date }) =>
    `You need to be in ${p.place} on ${date(p.asked)}, but the other dates only allow ${date(p.from)} to ${date(p.to)}.`,
  "problem.missed-journey": ({ place }: AtPlace) =>
    `The booked journey from ${place} leaves before you can get there.`,
  "problem.brief-stop": ({ place, minutes }: AtPlace & { minutes: number }) =>
    `These dates leave only ${formatDuration(minutes)} in ${place}.`,
  "problem.no-night": ({ place }: AtPlace) => `There are too few nights to spend one in ${place}.`,
} satisfies Catalogue;
