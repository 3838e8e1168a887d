import type { TravelMode } from "../brief";
import { closureOn } from "../facts/opening";
import type { Opening } from "../facts/sight";
import { formatDuration } from "../basics/time";
import { count, listOf } from "../wording/words";
import type { Catalogue } from "./formats";

type Titled = { title: string };
type AtPlace = { place: string };

const WAYS: Record<TravelMode, string> = { plane: "flight", train: "train", car: "road" };

/** Wishes that gave way, each with its reason: `unmet.` in the days, and `unmet-route.` between them. */
export const UNMET = {
  "unmet.few-sights": ({ place }: AtPlace) =>
    `I know little of ${place} yet, so most of the time there is left free.`,
  "unmet.no-sights": ({ place }: AtPlace) =>
    `I have no sights for ${place} yet, so the time there is left free.`,
  "unmet.interest-unfit": ({ interest }: { interest: string }) =>
    `Nothing for your interest in ${interest} fits these days.`,
  "unmet.interest-unknown": ({ interest }: { interest: string }) =>
    `I know of nothing here for your interest in ${interest}.`,
  "unmet.break": (p: { start: string; end: string; label: string; spots: string[] }, { clock }) =>
    `${clock(p.start)} to ${clock(p.end)} (${p.label}) is not kept free at ${listOf(p.spots)}, as such a visit takes the whole day.`,
  "unmet.other": ({ wish }: { wish: string }) =>
    `"${wish}" is not something that I can plan for, so the trip does not reflect it.`,
  "unmet.must-see-elsewhere": (p: { title: string; near: string; place: string; km: number }, { distance }) =>
    `${p.title} is not in the plan: it is about ${distance(p.km)} from ${p.place}, and is visited from ${p.near}. You could add a night there.`,
  "unmet.said": ({ text }: { text: string }) => text,
  "unmet.must-see-unknown": ({ wish }: { wish: string }) =>
    `${wish} is in none of my sources for this trip, so I have not placed it. You can add it to a day yourself.`,
  "unmet.must-see-closed": ({ title, opening, dates }: Titled & { opening: Opening; dates: string[] }) =>
    `${title} is ${[...new Set(dates.map((date) => closureOn(opening, date)))].join(" and ")}, which is the whole of your stay.`,
  "unmet.must-see-unfit": ({ title }: Titled) => `${title} does not fit into the time that you have there.`,
  "unmet.must-see-time": (p: Titled & { asked: string; start: string }, { clock }) =>
    `${p.title} does not fit at ${clock(p.asked)}, so it is at ${clock(p.start)}.`,
  "unmet.must-see-part": ({ title, part, start }: Titled & { part: string; start: string }, { clock }) =>
    `${title} does not fit ${part === "sunset" || part === "night" ? "at" : "in the"} ${part}, so it is at ${clock(start)}.`,
  "unmet.must-see-short": (p: Titled & { minutes: number; usual: number }) =>
    `${p.title} gets ${formatDuration(p.minutes)}, where ${formatDuration(p.usual)} is usual.`,

  "unmet-route.mode": (p: { asked: TravelMode; mode: string; from: string; to: string }) =>
    `I know of no ${WAYS[p.asked]} from ${p.from} to ${p.to}, so that leg goes by ${p.mode}.`,
  "unmet-route.part": (p: { from: string; part: string; departs: string }, { date, clock }) =>
    `Leaving ${p.from} in the ${p.part} does not work on ${date(p.departs)}, so the plan leaves at ${clock(p.departs)}.`,
  "unmet-route.date": (p: { booked: string; asked: string }, { date }) =>
    `Your booking leaves on ${date(p.booked)}, so the plan follows it and not ${date(p.asked)}.`,
  "unmet-route.nights": (p: AtPlace & { nights: number; asked: number }) =>
    `The dates leave ${count(p.nights, "night")} in ${p.place}, rather than ${p.asked}.`,
  "unmet-route.window": (p: { from: string; to: string }, { date }) =>
    `The trip could not start between ${date(p.from)} and ${date(p.to)}.`,
} satisfies Catalogue;
