import type { Call } from "../wishes/call";
import { formatDuration } from "../basics/time";
import { count, listOf } from "../wording/words";
import type { Catalogue, Formats } from "./formats";

type By = Pick<Call, "by">;
type AtPlace = { place: string };
export type TooShort = By & AtPlace & { minutes: number; overhead: number; needed: number };

export function tooShort({ by, place, minutes, overhead, needed }: TooShort): string {
  const lost =
    by === "ship"
      ? "Getting ashore, the ride each way and a margin for the ship"
      : "Getting out, the ride each way and being back in time for security";
  return `${formatDuration(minutes)} is too short to see ${place}. ${lost} take about ${formatDuration(overhead)}, so it needs ${formatDuration(needed)} or more.`;
}

function callInWords(
  { by, arrives, leaves, hours, exitMinutes, headsBack, port, bags }: Call,
  { clock }: Formats,
): string {
  const [comes, goes] = by === "ship" ? ["docking", "all aboard"] : ["landing", "flying on"];
  return [
    by === "ship" ? `a day in port${port ? ` at ${port}` : ""}` : "a layover",
    arrives && `${comes} at ${clock(arrives)}`,
    leaves && `${goes} at ${clock(leaves)}`,
    hours && !(arrives && leaves) && `for ${formatDuration(hours * 60)}`,
    exitMinutes && `with ${formatDuration(exitMinutes)} to get out`,
    headsBack && `heading back at ${clock(headsBack)}`,
    bags && "with bags to collect",
  ]
    .filter(Boolean)
    .join(", ");
}

/** Layovers and days in port, work, home, access, and people who join. */
export const ANCHOR_NOTICES = {
  "call.way-out": (p: { isDomestic: boolean; bags: boolean }) =>
    `Time for ${listOf([p.isDomestic ? "the walk out" : "passport control", p.bags ? "collecting and storing your bags" : "leaving hand luggage"])}.${p.isDomestic ? "" : " Leaving the airport is entering the country: check that your passport needs no visa."}`,
  "call.way-in": (p: { bags: boolean }) =>
    `Time for ${p.bags ? "checking your bags in, " : ""}security and the walk to your gate.`,
  "call.ashore": (p: { isByTender: boolean }) =>
    p.isByTender
      ? "Ships often land by tender here, so the time allows for its queue."
      : "Time for the ship to be cleared, and to reach the port's gate.",
  "call.aboard": () =>
    "Your margin for a late ride: the ship does not wait. Check whether it keeps local time.",
  "call.leave-by": (p: By & AtPlace & { leave: string; back: string; due: string }, { clock }) =>
    `Leave ${p.place} by ${clock(p.leave)} at the latest, to be at the ${p.by === "ship" ? "ship" : "airport"} by ${clock(p.back)} for ${p.by === "ship" ? `all aboard at ${clock(p.due)}` : `your flight at ${clock(p.due)}`}.`,
  "call.eat-on-the-go": () => "There is no time to sit down to a meal, so eat something on the way round.",
  "problem.call-too-short": (p: TooShort) => tooShort(p),
  "problem.call-at-night": ({ place }: AtPlace) =>
    `The hours that you would have in ${place} fall at night, when its sights are shut.`,
  "remedy.stay-at-terminal": ({ by }: By) => (by === "ship" ? "Stay near the ship." : "Stay at the airport."),
  "remedy.see-port-town": ({ place }: AtPlace) => `Spend the day in ${place} instead.`,
  "assumed.call-airport": ({ airport }: { airport: string }) =>
    `You land at ${airport}, and fly on from there.`,
  "assumed.call-bags": () => "You have no bags to collect, and you have your onward boarding pass.",
  "assumed.call-port": (p: AtPlace & { port: string; minutes: number }) =>
    `The ship berths at ${p.port}, about ${formatDuration(p.minutes)} from ${p.place}.`,
  "assumed.call-quay": ({ place }: AtPlace) =>
    `I do not know where ships berth at ${place}, and took it to be a short ride from the centre.`,
  "assumed.call-hours": (p: AtPlace & { arrives?: string; leaves?: string }, { clock }) =>
    `At ${p.place}, ${listOf([p.arrives && `the ship docks at ${clock(p.arrives)}`, p.leaves && `all aboard is at ${clock(p.leaves)}`].flatMap((part) => part ?? []))}. Tell me the real times before you rely on the plan.`,
  "change.call": (p: AtPlace & { call?: Call }, say) =>
    p.call ? `${p.place} is now ${callInWords(p.call, say)}.` : `${p.place} is now an ordinary stop.`,

  "work.venue-unknown": ({ label }: { label: string }) =>
    `I could not find where ${label} is, so no time is allowed for getting there. Name its district, and I will put your stay nearby.`,
  "assumed.work-hours": (p: { start: string; end: string }, { clock }) =>
    `Work runs from ${clock(p.start)} to ${clock(p.end)}, where you gave no hours.`,
  "assumed.work-arrival": (p: { date: string }, { date }) =>
    `You arrive on ${date(p.date)}, to be there when work starts.`,
  "assumed.work-return": (p: { date: string }, { date }) => `You start back after work on ${date(p.date)}.`,
  "stay.by-venue": () => "Close to your venue.",

  "assumed.at-home": ({ place }: AtPlace) =>
    `Each day starts from central ${place}, and dinner is at home. Name your district to start from there.`,
  "unmet.few-free": (p: AtPlace & { sights: number }) =>
    `I know of ${p.sights > 0 ? `only ${count(p.sights, "free sight")}` : "no free sights"} in ${p.place}, so some time is left open.`,

  "leg.accessible-taxi": () => "Book a wheelchair-accessible taxi ahead: few can be hailed.",
  "leg.assistance": () => "Ask for assistance when you book, and at least 48 hours ahead.",
  "stay.step-free": () =>
    "Ask for a step-free room and entrance, with a roll-in shower, and have it confirmed in writing.",
  "assumed.step-free": () =>
    "Sights with steps are left out, and transfers are by accessible taxi. Each sight is marked step-free, partly so or unknown; of restaurants and pavements I know nothing.",
  "unmet.has-steps": ({ title }: { title: string }) =>
    `${title} is in the plan as you asked, but it is not step-free.`,

  "day.all-arrived": (p: { time: string }, { clock }) =>
    `Everyone has arrived by about ${clock(p.time)}, and the shared plan starts after that.`,
  "assumed.joiners": (p: { adults: number; joining: number }) =>
    `${count(p.adults, "adult")} in all, of whom ${p.joining} ${p.joining > 1 ? "join" : "joins"} from elsewhere. All but the journeys there and back is shared by the head.`,
} satisfies Catalogue;
