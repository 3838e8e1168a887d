import { describePlace } from "@/lib/atlas/places";
import { bundledRates } from "@/lib/atlas/rates";
import { weatherFor } from "@/lib/schedule/weather";
import type { StopFacts } from "@/lib/trip/findings";
import { datesBetween, formatDate, localClock, localDate } from "@/lib/trip/time";
import type { Item, Trip } from "@/lib/trip/trip";
import type { Topic } from "@/lib/understand/understanding";
import { listOf } from "@/lib/trip/words";
import type { AgentRun } from "../../agent-run";
import { assignmentFor, type Assignment } from "../../specialists/assignment";
import { isMainLeg } from "../../specialists/booking/report";
import { exchangeRates } from "../../specialists/research/fetch-rates";
import { findSights } from "../../specialists/research/find-sights";
import { lookUpPlaces } from "../../specialists/research/look-up-places";
import {
  clocksInWords,
  daylightInWords,
  holidaysInWords,
  sightsInWords,
} from "../../specialists/research/report";
import { bullets, costRange, dateInWords, paragraphs, plain, sentence, weatherInWords } from "../../wording";
import { aboutItem } from "./item-answer";

export const HELP =
  "I can change the dates, places, party, budget or pace; add, drop or move a sight; undo; and answer questions on the weather, the cost or the route.";

type Answer = (assignment: Assignment, topic: Topic) => string;

const aboutEachStop =
  (describe: (facts: StopFacts) => string): Answer =>
  (assignment) =>
    lookUpPlaces
      .find(assignment)
      ?.stops.map((facts) => `**${plain(facts.place.name)}.** ${describe(facts)}`)
      .join("\n\n") ?? "I can tell you that once I know where you are going.";

const aboutTheTrip =
  (describe: (trip: Trip, topic: Topic) => string): Answer =>
  ({ trip }, topic) =>
    trip ? describe(trip, topic) : "I can tell you that once there is a trip.";

const timeAndTitle = ({ start, title, basis, guessed }: Item) =>
  `${formatDate(localDate(start))}, ${basis === "estimate" || guessed?.includes("start") ? "about " : ""}${localClock(start)}: ${title}`;

function legInWords(leg: Item): string {
  const day = localDate(leg.end) === localDate(leg.start) ? "" : ` on ${formatDate(localDate(leg.end))}`;
  const about = leg.basis === "estimate" || leg.guessed?.includes("end") ? "about " : "";
  return `${timeAndTitle(leg)}, arriving at ${about}${localClock(leg.end)}${day}, local time`;
}

const ANSWERS: Record<Topic["about"], Answer> = {
  weather: (assignment, topic) =>
    aboutEachStop((facts) => weatherAt(facts, assignment, topic))(assignment, topic),
  daylight: aboutEachStop(
    (facts) => `${daylightInWords(facts).replace(/\.$/, "")} on ${dateInWords(facts.from)}.`,
  ),
  holidays: aboutEachStop(holidaysInWords),
  language: aboutEachStop(({ languages, emergency }) =>
    [`The official language: ${listOf(languages)}.`, emergency && `In an emergency, call ${emergency}.`]
      .filter(Boolean)
      .join(" "),
  ),
  "time-difference": aboutEachStop((facts) =>
    facts.hoursAhead === undefined
      ? `Its time zone is ${plain(facts.place.timeZone)}.`
      : `You arrive ${clocksInWords(facts)}${facts.hoursAhead > 0 ? " of home" : facts.hoursAhead < 0 ? " home" : ""}.`,
  ),
  currency(assignment, topic) {
    const rates = assignment.live.rates ?? bundledRates;
    return aboutEachStop(({ currency }) => {
      const pair = exchangeRates(assignment, rates).find(({ to }) => to === currency);
      const rate = pair ? ` On ${rates.date}, 1 ${pair.from} bought ${pair.rate} ${pair.to}.` : "";
      return `The currency is ${currency}.${rate}`;
    })(assignment, topic);
  },
  sights: (assignment) =>
    paragraphs(
      ...(findSights.find(assignment)?.stops ?? []).map((stop) =>
        stop.known > 0
          ? `**${plain(stop.place)}**\n\n${bullets(stop.sights.map(({ name, why }) => `${name}: ${why}`))}`
          : sightsInWords(stop),
      ),
    ) || "I can tell you that once I know where you are going.",
  cost: aboutTheTrip(({ budget }) =>
    budget
      ? paragraphs(
          `I estimate ${costRange(budget.total, budget.currency)} in all.`,
          bullets(
            budget.categories.map(
              (part) => `${part.name}: ${costRange(part, budget.currency)}. ${sentence(part.basis)}`,
            ),
          ),
        )
      : "This trip has no estimate of its cost.",
  ),
  order: aboutTheTrip(({ reasons = [] }) =>
    bullets([
      ...reasons,
      "Each day's sights lie near one another, in the order that needs least travel within their opening hours.",
    ]),
  ),
  travel: aboutTheTrip(
    ({ items }) => bullets(items.filter(isMainLeg).map(legInWords)) || "This trip has no journey in it.",
  ),
  stay: aboutTheTrip(
    ({ items }) =>
      bullets(
        items.flatMap(({ kind, title, note = "" }) =>
          kind === "stay" ? [`${sentence(title)} ${note}`] : [],
        ),
      ) || "This trip has no night away.",
  ),
  day: aboutTheTrip(({ items, days }, { date = days?.[0]?.date }) => {
    const thatDay = items.filter(({ kind, start }) => kind !== "stay" && localDate(start) === date);
    const notes = plain(days?.find((day) => day.date === date)?.notes?.join(" ") ?? "");
    const day = date ? dateInWords(date) : "that day";
    if (thatDay.length === 0) return paragraphs(`Nothing is planned for ${day}.`, notes);
    const lines = thatDay.map(({ start, title }) => `${localClock(start)} ${title}`);
    return paragraphs(`**${day}**`, bullets(lines), notes);
  }),
  problems: aboutTheTrip(
    ({ problems }) => bullets(problems.map(({ message }) => message)) || "The checker finds no problem.",
  ),
  "entry-rules": aboutTheTrip(({ links = [] }) =>
    paragraphs(
      "Entry rules depend on your passport and change often, so I do not state them.",
      links.map(({ label, url }) => `- [${plain(label)}](<${url}>)`).join("\n"),
    ),
  ),
  help: () =>
    `Say where and when, such as “Oslo to Lisbon 12-16 March, 2 adults”, and I plan the journey, the nights and the days. ${HELP}`,
  other: () => `Without a model I cannot answer that. ${HELP}`,
};

const ANSWERED_BY_THE_ITEM = new Set<Topic["about"]>(["sights", "day", "cost", "travel", "other"]);

/** Answers from the findings and the trip, without replanning. */
export function answer(topic: Topic, run: AgentRun): string {
  const item = run.history.state.trip?.items.find(({ id }) => id === topic.itemId);
  if (item && ANSWERED_BY_THE_ITEM.has(topic.about)) return aboutItem(item, topic.date);
  return ANSWERS[topic.about](assignmentFor(run, topic.place && describePlace(topic.place)), topic);
}

function weatherAt({ place, from, to }: StopFacts, { live }: Assignment, { date }: Topic): string {
  const days = (date ? [date] : datesBetween(from, to)).flatMap((day) => weatherFor(place, day, live) ?? []);
  const forecast = days.filter(({ basis }) => basis === "forecast");
  if (forecast[0]) {
    const lines = forecast.map((day) => `${formatDate(day.date)}: ${weatherInWords(day)}`);
    return `The forecast, from ${plain(forecast[0].source)}:\n\n${bullets(lines)}`;
  }
  if (!days[0]) return "I have no weather for it.";
  return `There is no forecast, but around ${dateInWords(days[0].date)} it is typically ${weatherInWords(days[0])}. Source: ${plain(days[0].source)}.`;
}
