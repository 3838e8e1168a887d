import { planTrip } from "@/lib/schedule/plan-trip";
import { addDays, formatDuration } from "@/lib/trip/time";
import { count } from "@/lib/trip/words";
import { bullets, paragraphs } from "../../../wording";
import type { Answer } from "./asked";

const USUAL_NIGHTS = 7;

/** The suggested places side by side, each priced as the trip that it would become. */
export const compareSuggestions: Answer = ({
  state: { suggestions = [] },
  brief,
  run,
  today,
  topic,
  say,
}) => {
  const nights = brief.returnDate ? undefined : (brief.nights ?? USUAL_NIGHTS);
  const departDate = brief.window ? brief.departDate : (brief.departDate ?? addDays(today, 30));
  const rows = suggestions.map((suggestion) => {
    const priced = { ...brief, stops: [{ place: suggestion.place }], nights, departDate };
    return { ...suggestion, budget: brief.origin && planTrip(priced, { now: run.now }).budget };
  });
  const rank = ({ budget, highC = -100, flightMinutes = Number.MAX_SAFE_INTEGER }: (typeof rows)[number]) =>
    ({ warmth: -highC, nearness: flightMinutes, cost: budget?.total.high ?? 0 })[topic.by ?? "cost"];
  const lines = rows
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ place, budget, highC, flightMinutes }) => {
      const facts = [
        budget && say.range(budget),
        highC !== undefined && `${say.temperature(highC)} by day`,
        flightMinutes && `about ${formatDuration(flightMinutes)} by air`,
      ];
      return `${place.name}: ${facts.filter(Boolean).join(", ")}`;
    });
  const order = {
    warmth: "Warmest first, with",
    nearness: "Nearest first, with",
    cost: "Cheapest first, by",
  };
  const lead = brief.origin
    ? `${order[topic.by ?? "cost"]} my estimate of the whole trip${nights ? ` for ${count(nights, "night")}` : ""}:`
    : `${topic.by === "warmth" ? "Warmest first. " : ""}Tell me where you leave from, and I can compare the costs and the flights too.`;
  return paragraphs(lead, bullets(lines));
};
