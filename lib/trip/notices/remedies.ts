import { formatDuration } from "../basics/time";
import type { Money } from "../basics/values";
import { count } from "../wording/words";
import type { Catalogue } from "./formats";

type Titled = { title: string };
type Timed = Titled & { time: string };
type Dated = { date: string };
type Priced = { cost: Money };

/** The smallest changes that would solve a problem. */
export const REMEDIES = {
  "remedy.move": (p: Titled & Dated, { date }) => `Move ${p.title} to ${date(p.date)}`,
  "remedy.remove": ({ title }: Titled) => `Remove ${title}`,
  "remedy.keep": (p: Dated, { date }) => `Keep it on ${date(p.date)}`,
  "remedy.check-times": ({ title }: Titled) => `Check the times of ${title}`,
  "remedy.start-at": (p: Timed, { clock }) => `Start ${p.title} at ${clock(p.time)} or later`,
  "remedy.start-after": (p: Timed, { clock }) => `Start ${p.title} after ${clock(p.time)}`,
  "remedy.start-by": (p: Timed, { clock }) => `Start ${p.title} by ${clock(p.time)}`,
  "remedy.end-by": (p: Timed, { clock }) => `End ${p.title} by ${clock(p.time)}`,
  "remedy.leave-time": ({ minutes }: { minutes: number }) =>
    `Leave ${formatDuration(minutes)} more between them`,
  "remedy.retime": (p: Timed, { clock }) => `Start ${p.title} at ${clock(p.time)}`,
  "remedy.push": (p: Timed & { minutes: number }, { clock }) =>
    `Start ${p.title} at ${clock(p.time)}, and all after it ${formatDuration(p.minutes)} later`,
  "remedy.put-before": (p: Titled & { other: string }) => `Put ${p.title} before ${p.other}`,
  "remedy.put-last": ({ title }: Titled) => `Put ${title} last in its day`,
  "remedy.trade": (p: Titled & Dated & { other: string }, { date }) =>
    `Swap ${p.title} with ${p.other} (${date(p.date)})`,
  "remedy.swap-days": (p: { first: string; second: string }, { date }) =>
    `Swap ${date(p.first)} and ${date(p.second)}`,
  "remedy.steps": ({ steps }: { steps: string[] }) => steps.join(". "),
  "remedy.with-the-rest": ({ steps }: { steps: string[] }) =>
    `Make the other changes, and then: ${steps.join(". ")}`,
  "remedy.reorder": ({ spots }: { spots: string[] }) => `Go in this order: ${spots.join(", ")}`,
  "remedy.eat-nearby": ({ meal }: { meal: string }) => `Have ${meal} wherever you are then`,
  "remedy.keep-meal": () => "Pin it where it is",
  "remedy.book-stay": ({ place, nights }: { place: string; nights: number }) =>
    `Book a stay in ${place} for ${nights > 1 ? "those nights" : "that night"}`,
  "remedy.add-must-see": ({ wish }: { wish: string }) => `Add ${wish} to a day yourself`,
  "remedy.drop-must-see": ({ wish }: { wish: string }) => `Drop ${wish} from the must-sees`,

  "remedy.raise-budget": ({ cost }: Priced, { money }) => `Raise the budget to about ${money(cost)}.`,
  "remedy.simpler": ({ cost }: Priced, { money }) =>
    `Keep to budget rooms and simple meals: about ${money(cost)}.`,
  "remedy.simpler-and-raise": ({ cost }: Priced, { money }) =>
    `Raise it only to about ${money(cost)}, with budget rooms and simple meals.`,
  "remedy.economy": ({ cost }: Priced, { money }) => `Fly economy: from about ${money(cost)}.`,
  "remedy.go-nearer": ({ cost }: Priced, { money }) =>
    `Go somewhere nearer or cheaper: even the shortest version of this trip is about ${money(cost)}.`,
  "remedy.shorter": (p: Priced & { nights: number; now: number }, { money }) =>
    `Stay ${count(p.nights, "night")} instead of ${p.now}, in budget rooms: about ${money(p.cost)}.`,

  "remedy.leave-on": (p: Dated, { date }) => `Leave on ${date(p.date)} or later.`,
  "remedy.return-on": (p: Dated, { date }) => `Return on ${date(p.date)} or later.`,
  "remedy.arrive-on": (p: Dated & { place: string }, { date }) => `Arrive in ${p.place} on ${date(p.date)}.`,
  "remedy.set-out-earlier": ({ days }: { days?: number }) =>
    `Set out ${days ? `${count(days, "day")} ` : ""}earlier.`,
  "remedy.stay-longer": ({ days }: { days: number }) => `Stay ${count(days, "day")} longer.`,
  "remedy.add-night": () => "Add a night.",
  "remedy.drop-stop": ({ place }: { place?: string }) => `Drop ${place ?? "a stop"}.`,
  "remedy.move-dates": () => "Move the dates of the trip.",
  "remedy.two-trips": () => "Plan it as two trips.",
  "remedy.check-booking": () => "Check the booking's date and time.",
} satisfies Catalogue;
