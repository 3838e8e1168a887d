import { minutesOf } from "@/lib/trip/items";
import { formatDuration, localDate, localMinutes } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import { count, listOf } from "@/lib/trip/wording/words";
import { partAt } from "@/lib/understand/spans/when/clocks";
import type { DayTopic, Topic } from "@/lib/trip/dialogue/topic";
import { isMainLeg } from "../../../specialists/booking/report";
import { type Say, sayFor } from "../../../wording/say";
import { bullets, paragraphs, plain, problemInWords } from "../../../wording/wording";
import { aboutTheTrip, type BuiltInAnswer, type Asked } from "./asked";

const FREE_MINUTES = 120;

const isActivity = ({ kind }: Item) => kind === "visit" || kind === "other";
const itemsOn = ({ items }: Trip, date: string) =>
  items.filter(({ kind, start }) => kind !== "stay" && localDate(start) === date);

/** The days that a question is about: the one that it names, or all that are spent at its place. */
const daysOf = ({ days = [] }: Trip, { date, place }: Topic) =>
  days.filter((day) => (date ? day.date === date : !place || day.place === place.name));

function oneDay(trip: Trip, { topic: { date = "", part }, say }: Asked): string {
  const { days = [] } = trip;
  const day = days.find((each) => each.date === date);
  if (!day) {
    const span = [days[0], days.at(-1)].flatMap((end) => (end ? say.longDate(end.date) : []));
    return `That is not one of the trip's days, which run from ${span.join(" to ")}.`;
  }
  const isInPart = ({ start }: Item) =>
    !part || partAt(localMinutes(start)).replace("night", "evening") === part.replace("night", "evening");
  const items = itemsOn(trip, date).filter(isInPart);
  const notes = plain(day.notes?.join(" ") ?? "");
  const when = part ? `the ${part} of ${say.longDate(date)}` : say.longDate(date);
  if (items.length === 0) return paragraphs(`Nothing is planned for ${when}.`, notes);
  return paragraphs(
    `**${say.longDate(date)}${day.place ? `, ${plain(day.place)}` : ""}**`,
    bullets(items.map(({ start, end, title }) => `${say.clock(start)}–${say.clock(end)} ${title}`)),
    notes,
  );
}

function gapsOn(trip: Trip, date: string, say: Say): string[] {
  const items = itemsOn(trip, date);
  if (!items.some((item) => isActivity(item) || isMainLeg(item))) return ["all day"];
  return items.flatMap(({ end }, at) => {
    const next = items[at + 1];
    const free = next ? localMinutes(next.start) - localMinutes(end) - (next.approach?.minutes ?? 0) : 0;
    return next && free >= FREE_MINUTES && !isMainLeg(next)
      ? `${say.clock(end)} to ${say.clock(next.start)}`
      : [];
  });
}

const sum = (numbers: number[]) => numbers.reduce((all, each) => all + each, 0);

/** More than this at the sights, with the travel and the meals, is a day from morning to night. */
const TIRING_MINUTES = 7 * 60;

/** Whether the trip, or one day of it, can be done. Money has no part in that. */
function verdictOn({ problems, items }: Trip, { date }: Topic, fullestMinutes: number): string {
  const isOfTheDay = (itemId?: string) =>
    items.some(({ id, start }) => id === itemId && localDate(start) === date);
  const found = problems.filter((each) => each.rule !== "budget" && (!date || isOfTheDay(each.itemId)));
  if (found.length > 0)
    return `It does not work as it stands: the checker finds ${count(found.length, "problem")}, listed beside the trip.`;
  return fullestMinutes > TIRING_MINUTES
    ? "It can be done, but it will be tiring."
    : "It can be done: the checker finds no clash, and the load is moderate.";
}

export const DAY_ANSWERS: Record<DayTopic, BuiltInAnswer> = {
  day: aboutTheTrip(oneDay),
  overview: aboutTheTrip((trip, { topic, say }) =>
    bullets(
      daysOf(trip, topic).map(({ date, place }) => {
        const titles = itemsOn(trip, date).flatMap((item) =>
          isActivity(item) || isMainLeg(item) ? item.title.replace(/, about .*/, "") : [],
        );
        return `${say.date(date)}: ${titles.join(", ") || (place ? `free in ${place}` : "travelling")}`;
      }),
    ),
  ),
  load: aboutTheTrip((trip, { topic, say }) => {
    const loads = daysOf(trip, topic)
      .filter(({ date }) => topic.date ?? !itemsOn(trip, date).some(isMainLeg))
      .map(({ date }) => ({ date, outings: itemsOn(trip, date).filter(isActivity) }))
      .map((day) => ({ ...day, minutes: sum(day.outings.map(minutesOf)) }))
      .toSorted((a, b) => b.minutes - a.minutes);
    const [most, least] = [loads[0], loads.at(-1)];
    const verdict = verdictOn(trip, topic, most?.minutes ?? 0);
    if (!most?.minutes || !least) return topic.date ? "No sights are planned then." : verdict;
    const inWords = ({ date, outings, minutes }: typeof most) =>
      `${say.longDate(date)}, with ${minutes > 0 ? `${count(outings.length, "stop")} that take${outings.length > 1 ? "" : "s"} ${formatDuration(minutes)}` : "no sights"}`;
    const facts =
      most === least
        ? `That is ${inWords(most)}.`
        : `The fullest day is ${inWords(most)}. The lightest is ${inWords(least)}.`;
    return `${verdict} ${facts} To ease it, say “make ${sayFor().date(most.date)} lighter” or “a relaxed pace”.`;
  }),
  "free-time": aboutTheTrip((trip, { topic, say }) => {
    const lines = daysOf(trip, topic).flatMap(({ date, place }) => {
      const gaps = place ? gapsOn(trip, date, say) : [];
      return gaps.length > 0 ? `${say.date(date)}: ${listOf(gaps)}` : [];
    });
    return paragraphs(
      lines.length > 0
        ? "Apart from the evenings, you are free:"
        : "Apart from the evenings, there is no gap of two hours.",
      bullets(lines),
      "For more, say “keep day 3 free” or “a free afternoon on day 2”.",
    );
  }),
  walking: aboutTheTrip((trip, { topic, say }) => {
    const lines = daysOf(trip, topic).flatMap(({ date }) => {
      const walks = itemsOn(trip, date).map(({ approach }) =>
        approach?.mode === "walk" ? approach.minutes : 0,
      );
      return sum(walks) > 0 ? `${say.date(date)}: about ${formatDuration(sum(walks))}` : [];
    });
    if (lines.length === 0) return "No walk between stops is planned.";
    return paragraphs(
      "On foot between the stops, beside the walking at each sight:",
      bullets(lines),
      "If that is too much, say “less walking”.",
    );
  }),
  order: aboutTheTrip(({ reasons = [], items }, { brief, topic: { place } }) =>
    bullets([
      ...(place && brief.stops.length === 1 && brief.stops[0]?.place.name === place.name
        ? [
            `${place.name} is the only stop of this trip. Name another city to add, and I will put them in order.`,
          ]
        : []),
      ...reasons,
      ...(items.some(isMainLeg)
        ? [
            "Each journey is chosen by its time from door to door. Say “by train”, “by car” or “by plane” to go another way.",
          ]
        : []),
      "Each day's sights lie near one another, in the order that needs least travel within their opening hours.",
    ]),
  ),
  problems: aboutTheTrip(
    ({ problems }) =>
      bullets(problems.map(problemInWords)) ||
      "The checker finds no problem with the times, the usual opening days or the budget. It checks nothing else.",
  ),
};
