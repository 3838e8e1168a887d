import { listOf } from "../wording/words";
import type { Catalogue } from "./formats";

type Purpose = "ski" | "safari" | "hiking" | "beach";
type At = { place: string; purpose: Purpose };

const NOUNS = { ski: "ski area", safari: "game reserve", hiking: "trails", beach: "beach" };
const POOR_SEASON = {
  ski: "These dates are near the edge of the season, when snow is less sure and some lifts may be shut.",
  safari:
    "These are not its best months: after rain the bush is thick and the animals scatter, though it is greener and cheaper.",
  hiking: "High trails may be under snow then, and huts and lifts shut: ask which are open.",
  beach: "It may be too cool or too wet for the beach then.",
};

/** What is said of days that have a purpose. */
export const PURPOSES = {
  "problem.out-of-season": (p: At & { date: string }, { date }) =>
    `${p.purpose === "ski" ? `The lifts at ${p.place} are` : `${p.place} is`} usually shut on these dates. The first good week is from ${date(p.date)}.`,
  "remedy.go-in-season": (p: { date: string }, { date }) => `Move the trip, to arrive on ${date(p.date)}`,
  "remedy.drop-purpose": () => "Keep the dates, and see the sights instead",
  "unmet-route.purpose": (p: { purpose: Purpose; places: string[] }) =>
    `I know of no ${NOUNS[p.purpose]} at ${listOf(p.places)}. Name one to stay at, and I will plan its days.`,
  "event.poor-season": ({ place, purpose }: At) => `${place}: ${POOR_SEASON[purpose]}`,
  "day.ski-hire": () => "Collect your skis and lift passes today, so that tomorrow starts on the snow.",
} satisfies Catalogue;
