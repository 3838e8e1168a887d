import { setImmediate } from "node:timers/promises";
import { planning } from "@/lib/schedule/plan-trip";
import { finishInTurns } from "@/lib/steps";
import type { Brief } from "@/lib/trip/brief";
import { addDays, formatDuration } from "@/lib/trip/basics/time";
import type { Budget } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import { count } from "@/lib/trip/wording/words";
import type { AgentRun } from "../../../agent-run";
import { bullets, paragraphs } from "../../../wording/wording";
import type { BuiltInAnswer } from "./asked";

const USUAL_NIGHTS = 7;

const nightsFor = (brief?: Brief) => (brief?.returnDate ? undefined : (brief?.nights ?? USUAL_NIGHTS));

const budgets = new WeakMap<Place, Budget | undefined>();

/** Plans the trip that each suggested place would become, giving way to other requests. */
export async function priceSuggestions({ history, now }: AgentRun): Promise<void> {
  const { brief, suggestions = [] } = history.state;
  if (!brief?.origin) return;
  const inAMonth = addDays(now.toPlainDate().toString(), 30);
  const departDate = brief.window ? brief.departDate : (brief.departDate ?? inAMonth);
  for (const { place } of suggestions) {
    const priced = { ...brief, stops: [{ place }], nights: nightsFor(brief), departDate };
    await setImmediate();
    budgets.set(place, (await finishInTurns(planning(priced, { now }))).budget);
  }
}

/** The suggested places side by side, as `priceSuggestions` left them. */
export const compareSuggestions: BuiltInAnswer = ({ state: { suggestions = [] }, brief, topic, say }) => {
  const nights = nightsFor(brief);
  const rows = suggestions.map((suggestion) => ({ ...suggestion, budget: budgets.get(suggestion.place) }));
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
