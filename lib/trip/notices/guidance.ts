import { listOf } from "../wording/words";
import type { Catalogue, Formats } from "./formats";

type Event = { place: string; name: string; from: string; to: string; roughly?: boolean };

function datesOf({ from, to, roughly }: Event, { date }: Formats): string {
  return `${roughly ? "about " : ""}${from === to ? date(from) : `${date(from)} to ${date(to)}`}`;
}

function pricesOf(factor = 1): string {
  const percent = Math.round(Math.abs(factor - 1) * 20) * 5;
  return percent === 0 ? "" : ` Rooms are priced about ${percent}% ${factor > 1 ? "higher" : "lower"}.`;
}

/** What the guide has to tell unasked. `name` and `note` are in its words. */
export const GUIDANCE = {
  "event.during": (p: Event & { note: string; prices?: number }, say) =>
    `${p.name} (${p.place}, ${datesOf(p, say)}): ${p.note}${pricesOf(p.prices)}`,
  "event.avoided": (p: Event, say) =>
    `${p.name} (${p.place}, ${datesOf(p, say)}): I chose dates clear of it.`,
  "event.missed": (p: Event, say) => `${p.name} (${p.place}, ${datesOf(p, say)}) falls outside your dates.`,
  "event.sea": ({ place, seaC, isCold }: { place: string; seaC: number; isCold: boolean }, say) =>
    `The sea at ${place} is usually about ${say.temperature(seaC)} then${isCold ? ", which is too cold for most swimmers" : ""}.`,
  "visit.outside-hours": () => "This is outside the listed visiting hours, so confirm its time.",
  "day.closures-unknown": ({ sights }: { sights: string[] }) =>
    `I do not know whether ${listOf(sights)} ${sights.length > 1 ? "open" : "opens"} on this holiday, so check.`,
  "day.step-free": (p: Record<"yes" | "partly" | "no" | "unknown", string[]>) =>
    Object.entries({
      "Step-free": p.yes,
      "Partly step-free": p.partly,
      "Not step-free": p.no,
      "Access not confirmed": p.unknown,
    })
      .flatMap(([label, sights]) => (sights.length > 0 ? `${label}: ${listOf(sights)}.` : []))
      .join(" "),
} satisfies Catalogue;
