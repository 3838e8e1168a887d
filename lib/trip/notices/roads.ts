import { formatDuration } from "../basics/time";
import { listOf } from "../wording/words";
import type { Catalogue } from "./formats";

const hoursOf = (hours: number) => formatDuration(Math.round(hours * 60));

/** What is said of driving. */
export const ROADS = {
  "problem.long-drive": (p: { date: string; minutes: number; hours: number }, { date }) =>
    `${date(p.date)} has about ${formatDuration(p.minutes)} of driving, and your limit is ${hoursOf(p.hours)}.`,
  "problem.tiring-drive": (p: { date: string; minutes: number }, { date }) =>
    `${date(p.date)} has about ${formatDuration(p.minutes)} of driving, which is a very long day at the wheel.`,
  "remedy.limit-driving": ({ hours }: { hours: number }) => `Drive at most ${hoursOf(hours)} a day`,
  "remedy.night-on-the-way": ({ days = 1 }: { days?: number }) =>
    days > 1 ? `Add ${days} days, for nights on the way` : "Add a day, for a night on the way",
  "remedy.allow-driving": ({ hours }: { hours: number }) => `Allow ${hoursOf(hours)} of driving a day`,
  "reason.halts": (p: { places: string[]; hours: number }) =>
    `${p.places.length > 1 ? "Nights" : "A night"} on the way in ${listOf(p.places)} ${p.places.length > 1 ? "keep" : "keeps"} the driving to about ${hoursOf(p.hours)} a day at most.`,
  "leg.at-the-wheel": (p: { minutes: number; to: string; by: string[] }) =>
    `About ${formatDuration(p.minutes)} of driving to ${p.to}${p.by.length > 0 ? `, by ${listOf(p.by)}` : ""}.`,
  "leg.pick-up-car": () => "Pick up the hire car first.",
  "leg.return-car": () => "Fill the tank and return the hire car at the end.",
} satisfies Catalogue;
