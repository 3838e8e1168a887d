import { eventsDuring } from "@/lib/atlas/guide/events";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { bundledRates } from "@/lib/atlas/rates";
import { diningAt } from "@/lib/schedule/days/dining";
import { clothesFor, gearFor } from "@/lib/schedule/packing";
import { weatherFor } from "@/lib/schedule/weather";
import type { StopFacts } from "@/lib/trip/facts/findings";
import { formatDay } from "@/lib/trip/wording/format";
import { addDays, datesBetween, formatDuration, localDate, monthOf } from "@/lib/trip/basics/time";
import { capitalise, listOf } from "@/lib/trip/wording/words";
import type { PlaceTopic } from "@/lib/trip/dialogue/topic";
import type { StopVisit } from "../../../specialists/assignment";
import { exchangeRates } from "../../../specialists/research/fetch-rates";
import { factsOf } from "../../../specialists/research/look-up-places";
import { daylightInWords, holidaysInWords } from "../../../specialists/research/report";
import { bullets, paragraphs, plain, section } from "../../../wording/wording";
import { aboutEachStop, type BuiltInAnswer, type Asked, fromTheGuide } from "./asked";
import { sightsAt } from "./known-sights";

const PLEASANT_C = 23;
const CAR = {
  no: "You do not need a car: walking and public transport reach the sights.",
  useful: "A car is useful, though you can manage without one.",
  needed: "You will need a car.",
};

const fromFacts = (describe: (facts: StopFacts, asked: Asked) => string) =>
  aboutEachStop((visit, asked) =>
    describe(
      factsOf({ ...visit, from: asked.topic.date ?? visit.from, to: asked.topic.date ?? visit.to }, asked),
      asked,
    ),
  );

const weatherDuring = ({ place, from, to }: StopVisit, { live, topic: { date } }: Asked) =>
  (date ? [date] : datesBetween(from, to)).flatMap((day) => weatherFor(place, day, live) ?? []);

function weather(visit: StopVisit, asked: Asked): string {
  const { say } = asked;
  const days = weatherDuring(visit, asked);
  const forecast = days.filter(({ basis }) => basis === "forecast");
  if (forecast[0]) {
    const lines = forecast.map((day) => `${say.date(day.date)}: ${say.weather(day)}`);
    return `The forecast, from ${plain(forecast[0].source)}:\n\n${bullets(lines)}`;
  }
  if (!days[0]) return "I have no weather for it.";
  const seaC = destinationFor(visit.place)?.weather.seaC?.[monthOf(days[0].date) - 1];
  const sea = seaC === undefined ? "" : ` The sea is about ${say.temperature(seaC)}.`;
  return `There is no forecast, but around ${say.longDate(days[0].date)} it is typically ${say.weather(days[0])}.${sea} Source: ${plain(days[0].source)}.`;
}

function packing(visit: StopVisit, asked: Asked): string {
  const { say } = asked;
  const days = weatherDuring(visit, asked);
  if (days.length === 0) return "I have no weather for it, so I cannot say what to wear.";
  const [high, low] = [
    Math.max(...days.map(({ highC }) => highC)),
    Math.min(...days.map(({ lowC }) => lowC)),
  ];
  return `Expect about ${say.temperature(high)} by day and ${say.temperature(low)} at night. Pack ${listOf(clothesFor(days))}.`;
}

function rain(visit: StopVisit, asked: Asked): string {
  const indoors = sightsAt(visit.place, asked).filter(({ sight }) => sight.indoors);
  const names = (isPlanned: boolean) =>
    plain(listOf(indoors.flatMap(({ sight, item }) => (!!item === isPlanned ? sight.name : [])).slice(0, 5)));
  return paragraphs(
    weather(visit, asked),
    names(true) && `Indoors, and in your plan: ${names(true)}.`,
    names(false) && `Indoors, and in reserve: ${names(false)}.`,
  );
}

const monthName = (month: number) =>
  formatDay(`2024-${String(month + 1).padStart(2, "0")}-01`, "en-GB", { month: "long" });

export const PLACE_ANSWERS: Record<PlaceTopic, BuiltInAnswer> = {
  weather: aboutEachStop(weather),
  packing: (asked) =>
    paragraphs(
      aboutEachStop(packing)(asked),
      asked.trip && section("For the plan", gearFor(asked.brief, asked.trip).map(capitalise)),
    ),
  rain: aboutEachStop(rain),
  season: fromTheGuide((destination, { from }, { trip, say, run }) => {
    const { highC, rainyDays } = destination.weather;
    const today = run.now.toPlainDate().toString();
    const events = eventsDuring(destination, { from: today, to: addDays(today, 364) })
      .filter(({ name }, at, all) => all.findIndex((other) => other.name === name) === at)
      .sort((a, b) => a.from.localeCompare(b.from))
      .map(
        ({ name, from: first, to, roughly, note }) =>
          `${name}, ${roughly ? "about " : ""}${[...new Set([first, to])].map((day) => say.date(day)).join(" to ")}: ${note}`,
      );
    const months = highC.map((high, month) => ({ month, high, wet: rainyDays[month] ?? 0 }));
    const discomfort = ({ high, wet }: (typeof months)[number]) => Math.abs(high - PLEASANT_C) + wet / 2;
    const best = months.toSorted((a, b) => discomfort(a) - discomfort(b)).slice(0, 3);
    const own = trip && months[monthOf(from) - 1];
    const byWeather = [
      own &&
        `${monthName(own.month)} is typically ${say.temperature(own.high)} by day, with ${own.wet} rainy days.`,
      `By the weather alone, the pleasantest months are ${listOf(months.filter((each) => best.includes(each)).map(({ month }) => monthName(month)))}.`,
    ]
      .filter(Boolean)
      .join(" ");
    return paragraphs(byWeather, section("Events and seasons", events));
  }),
  daylight: fromFacts(
    (facts, { say }) => `${daylightInWords(facts, say).replace(/\.$/, "")} on ${say.longDate(facts.from)}.`,
  ),
  holidays: fromFacts((facts, { say }) => holidaysInWords(facts, say)),
  language: fromFacts(({ languages, emergency }) =>
    [`The official language: ${listOf(languages)}.`, emergency && `In an emergency, call ${emergency}.`]
      .filter(Boolean)
      .join(" "),
  ),
  "time-difference": fromFacts((facts) =>
    facts.hoursAhead === undefined
      ? `Its time zone is ${plain(facts.place.timeZone)}.`
      : facts.hoursAhead === 0
        ? "There is no time difference from home."
        : `The clocks are ${formatDuration(Math.abs(facts.hoursAhead) * 60)} ${facts.hoursAhead > 0 ? "ahead of" : "behind"} home.`,
  ),
  currency: fromFacts(({ currency }, asked) => {
    const rates = asked.live.rates ?? bundledRates;
    const pair = exchangeRates(asked, rates).find(({ to }) => to === currency);
    const rate = pair ? ` On ${rates.date}, 1 ${pair.from} bought ${pair.rate} ${pair.to}.` : "";
    return `The currency is ${currency}.${rate}`;
  }),
  "getting-around": fromTheGuide(({ car }) => CAR[car]),
  eating: aboutEachStop(({ place }, { brief, trip, live, topic: { date }, say }) => {
    const destination = destinationFor(place);
    const meals = trip?.items.filter(({ meal, start }) => meal && localDate(start) === date) ?? [];
    const { dishes, eateries, diets, source } = diningAt(place, { ...brief, standard: "comfortable" }, live);
    const marked = (suited: string[]) => (suited.length > 0 ? ` (${suited.join(", ")})` : "");
    return paragraphs(
      meals.length > 0 &&
        `${plain(listOf(meals.map(({ title, start }) => `${title} at ${say.clock(start)}`)))}.`,
      eateries.length === 0 &&
        `I know no restaurants by name${diets.length > 0 ? " that surely suit your diet" : ""}.`,
      section(
        "Dishes to try",
        dishes.map((dish) => `${dish.name}: ${dish.what}${marked(dish.diets)}`),
      ),
      section(
        "Places to eat",
        eateries.map((each) => [each.name + marked(each.diets), each.why].filter(Boolean).join(": ")),
      ),
      !destination && eateries.length > 0 && `Source: ${source}.`,
      section(
        "Areas to eat in",
        (destination?.eatIn ?? []).map(({ name, why }) => `${name}: ${why}`),
      ),
    );
  }),
};
