import { bundledRates } from "@/lib/atlas/rates";
import { estimated, pricingFor } from "@/lib/schedule/route/prices";
import { convert, roundEstimate } from "@/lib/trip/basics/money";
import { partyOf } from "@/lib/trip/wishes/party";
import { localDate } from "@/lib/trip/basics/time";
import type { Budget } from "@/lib/trip/trip";
import { count } from "@/lib/trip/wording/words";
import type { MoneyTopic } from "@/lib/trip/dialogue/topic";
import { bullets, paragraphs, plain, sentence } from "../../../wording/wording";
import { aboutTheTrip, type BuiltInAnswer, type Asked, fromTheGuide } from "./asked";
import { middle, savings, whatIf } from "./what-if";

type Range = Budget["total"];

const aboutTheBudget = (describe: (budget: Budget, asked: Asked) => string) =>
  aboutTheTrip(({ budget }, asked) =>
    budget ? describe(budget, asked) : "This trip has no estimate of its cost.",
  );

function cost(budget: Budget, { topic, brief, trip, live, say }: Asked): string {
  const { size } = partyOf(brief);
  const days = trip?.days?.length ?? 1;
  const nights = topic.category === "Stays" ? Math.max(1, days - 1) : undefined;
  const share = topic.per === "person" ? size : topic.per === "day" ? (nights ?? days) : 1;
  const converted = convert(
    { amount: 1e6, currency: budget.currency },
    topic.currency ?? "",
    live.rates ?? bundledRates,
  );
  const scale = (converted ? converted.amount / 1e6 : 1) / share;
  const range = ({ low, high }: Range) =>
    say.range({
      total:
        scale === 1 ? { low, high } : { low: roundEstimate(low * scale), high: roundEstimate(high * scale) },
      currency: converted?.currency ?? budget.currency,
    });
  const party = size > 1 ? " for the whole party" : "";
  const scope = {
    person: ` a head, over ${count(size, "traveller")}`,
    day: ` a ${nights ? "night" : "day"}${party}`,
    all: ` in all${party}`,
  }[topic.per ?? "all"];
  const part = budget.categories.find(({ name }) => name === topic.category);
  if (part) return `${part.name}: ${range(part)}${scope}. ${plain(sentence(part.basis))}`;
  if (topic.date) {
    const paid =
      trip?.items.filter(
        ({ kind, start, price }) => kind !== "stay" && localDate(start) === topic.date && price,
      ) ?? [];
    const lines = paid.map((item) => `${item.title}: ${say.price(item)}`);
    if (lines.length > 0) return paragraphs("That day, beside the room and the meals:", bullets(lines));
  }
  return paragraphs(
    `I estimate ${range(budget.total)}${scope}.`,
    bullets(budget.categories.map((each) => `${each.name}: ${range(each)}. ${sentence(each.basis)}`)),
  );
}

const pricesThere = fromTheGuide(({ costs }, _, { brief, live, say }) => {
  const pricing = pricingFor(brief, live);
  const [room, food, transport] = [costs.room, costs.food, costs.transport].map(([, middling]) =>
    say.money(estimated(middling, pricing)),
  );
  return `At a middling standard, allow about ${room} a night for a double room, and for each adult ${food} a day for food and ${transport} for getting around.`;
});

function withinBudget(budget: Budget, { topic, brief, live, say }: Asked): string {
  const given = topic.limit ?? brief.budget;
  const limit = given && convert(given, budget.currency, live.rates ?? bundledRates)?.amount;
  const estimate = `I estimate ${say.range(budget)} in all`;
  if (!given || limit === undefined) return `You have set no budget. ${estimate}.`;
  const { low, high } = budget.total;
  const verdict =
    high <= limit
      ? "should be enough"
      : middle(budget.total) <= limit
        ? "is probably enough, though not at the top of the range"
        : low <= limit
          ? "is tight"
          : "is unlikely to be enough";
  return `${topic.limit ? "" : "Your budget of "}${say.money(given)} ${verdict}: ${estimate}.`;
}

export const MONEY_ANSWERS: Record<MoneyTopic, BuiltInAnswer> = {
  cost(asked) {
    const { topic, brief, trip } = asked;
    const isOfTheTrip =
      !topic.place || (brief.stops.length === 1 && brief.stops[0]?.place.name === topic.place.name);
    const isOfThePlace = trip
      ? !isOfTheTrip && !/Flights|Trains/.test(topic.category ?? "")
      : brief.stops.length > 0 || !!topic.place;
    return (isOfThePlace ? pricesThere : aboutTheBudget(cost))(asked);
  },
  budget: aboutTheBudget(withinBudget),
  savings: aboutTheBudget(savings),
  "what-if": aboutTheBudget(whatIf),
};
