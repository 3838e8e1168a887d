import { hopBetween, toSpot } from "@/lib/trip/day/hop";
import { distanceKm } from "@/lib/trip/basics/geo";
import { MODE_WORDS } from "@/lib/trip/wording/item-words";
import { isLeg } from "@/lib/trip/items";
import { epochMs, formatDuration, localDate } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import type { JourneyTopic } from "@/lib/trip/dialogue/topic";
import { isMainLeg } from "../../../specialists/booking/report";
import type { Say } from "../../../wording/say";
import { bullets, paragraphs, plain, sentence } from "../../../wording/wording";
import { aboutTheTrip, type BuiltInAnswer, type Asked } from "./asked";
import { namedIn } from "./known-sights";

/** An airport this near to a place serves it. */
const SERVES_KM = 100;

function legInWords(leg: Item, say: Say): string {
  const { start, end, title, from, to, basis, guessed = [] } = leg;
  const at = (side: "start" | "end") =>
    `${basis === "estimate" || guessed.includes(side) ? "about " : ""}${say.clock(leg[side])}`;
  const name = (point: Item["from"]) => (point ? ` ${point.iata ?? point.name}` : "");
  const nextDay = localDate(end) === localDate(start) ? "" : ` on ${say.date(localDate(end))}`;
  return `${say.date(localDate(start))}: ${title}. It leaves${name(from)} at ${at("start")} and ${to ? `reaches${name(to)}` : "arrives"} at ${at("end")}${nextDay}.`;
}

function legsInWords(legs: Item[], none: string, say: Say): string {
  if (legs.length === 0) return none;
  const isEstimated = legs.some(({ basis }) => basis === "estimate");
  return paragraphs(
    bullets(legs.map((leg) => legInWords(leg, say))),
    `Times are local${isEstimated ? ", and estimated: they are no timetable, and have no airline or flight number" : ""}.`,
  );
}

/** The legs that reach or leave the place asked about, or go on the day asked about. */
function legsAt({ items }: Trip, side: "from" | "to", { topic: { place, date } }: Asked): Item[] {
  const legs = items.filter(isMainLeg);
  if (!place) return legs.filter(({ start }) => localDate(start) === date);
  const away = (leg: Item) => (leg[side] ? distanceKm(leg[side], place) : Infinity);
  const nearest = Math.min(SERVES_KM, ...legs.map(away));
  return legs.filter((leg) => away(leg) <= nearest);
}

const orElse = (found: Item[], all: Item[]) => (found.length > 0 ? found : all);

function outward({ items, sojourns }: Trip): Item[] {
  const first = sojourns?.[0];
  return items.filter((item) => first && isMainLeg(item) && epochMs(item.start) < epochMs(first.arrive));
}

function homeward({ items, sojourns }: Trip): Item[] {
  const last = sojourns?.at(-1);
  return items.filter((item) => last && isMainLeg(item) && epochMs(item.end) > epochMs(last.leave));
}

function distance(trip: Trip, asked: Asked): string {
  const { say } = asked;
  const [first, second] = namedIn(asked);
  if (!first) {
    const { place } = asked.topic;
    const isStop = asked.brief.stops.some((stop) => stop.place.name === place?.name);
    const base = trip.sojourns?.[0]?.place;
    if (place && base && !isStop)
      return `${plain(place.name)} is ${say.distance(distanceKm(base, place))} from ${plain(base.name)} in a straight line.`;
    if (isStop) return JOURNEY_ANSWERS.travel(asked);
    return "I do not know where that is. Name a sight of the trip, as in “how far is it to the cathedral?”.";
  }
  const { at, draft } = first;
  if (draft?.journey && !second) {
    const { minutes, mode } = draft.journey;
    return `**${plain(first.name)}** is a day trip: about ${formatDuration(minutes)} ${MODE_WORDS[mode]} each way, by my estimate. I have no timetable.`;
  }
  const [sojourn] = at
    ? (trip.sojourns ?? []).toSorted((a, b) => distanceKm(a.base, at) - distanceKm(b.base, at))
    : [];
  const from = second ? second.at : sojourn && toSpot(sojourn.base);
  if (!at || !from || !sojourn)
    return `I do not know where ${plain((at && second ? second : first).name)} is.`;
  const { minutes, mode } = hopBetween(from, at, sojourn);
  return `**${plain(first.name)}** is ${say.distance(distanceKm(from, at))} from ${plain(second?.name ?? `your stay (${sojourn.base.name})`)}: about ${formatDuration(Math.max(1, minutes))} ${MODE_WORDS[mode]}, by my estimate.`;
}

/** A place or a sight that no leg reaches gets its own answer, and never the legs of the rest of the trip. */
const aboutLegs = (side: "from" | "to", usual: (trip: Trip) => Item[], none: string) =>
  aboutTheTrip((trip, asked) => {
    const { place } = asked.topic;
    if (namedIn(asked).length > 0 && !asked.brief.stops.some((stop) => stop.place.name === place?.name))
      return distance(trip, asked);
    const legs = legsAt(trip, side, asked);
    const isOnTheWay = [asked.brief.origin, ...asked.brief.stops.map((stop) => stop.place)].some(
      (each) => each?.name === place?.name,
    );
    if (!place || isOnTheWay) return legsInWords(orElse(legs, usual(trip)), none, asked.say);
    return `${plain(place.name)} is not a stop of this trip, so I have planned no journey there. ${distance(trip, asked)}`;
  });

export const JOURNEY_ANSWERS: Record<JourneyTopic, BuiltInAnswer> = {
  travel: aboutLegs("to", ({ items }) => items.filter(isMainLeg), "This trip has no journey in it."),
  arrival: aboutLegs("to", outward, "This trip has no journey out."),
  return: aboutLegs("from", homeward, "This trip has no journey home."),
  transfer: aboutTheTrip(({ items }, { stops, say }) => {
    const isAtAStop = ({ from }: Item) =>
      from && stops.some(({ place }) => distanceKm(from, place) <= SERVES_KM);
    const transfers = items.filter((item) => isLeg(item) && !isMainLeg(item) && isAtAStop(item));
    const lines = transfers.map((item) => {
      const facts = [item.mode && MODE_WORDS[item.mode], say.price(item)].filter(Boolean);
      return `${say.date(localDate(item.start))}, ${say.clock(item.start)}: ${[item.title, ...facts].join(", ")}.`;
    });
    return bullets(lines) || "This trip has no transfer to or from an airport.";
  }),
  distance: aboutTheTrip(distance),
  stay: aboutTheTrip(({ items }, { covers, topic: { date }, say }) => {
    const all = items.filter(
      ({ kind, start, end }) => kind === "stay" && covers(localDate(start)) && covers(localDate(end)),
    );
    const stays = orElse(
      all.filter(({ start, end }) => date && localDate(start) <= date && date < localDate(end)),
      all,
    );
    const at = (time: string) => `${say.date(localDate(time))}, ${say.clock(time)}`;
    const isBedless =
      date && !all.some(({ start, end }) => localDate(start) <= date && date < localDate(end));
    if (isBedless)
      return `The plan has no stay on the night of ${say.longDate(date)}: you are travelling or at home then.`;
    return paragraphs(
      bullets(
        stays.map(
          ({ title, note = "", start, end }) => `${sentence(title)} ${at(start)} to ${at(end)}. ${note}`,
        ),
      ) || "This trip has no night away.",
      stays.some(({ basis }) => basis === "estimate") &&
        "I choose an area, and no hotel. The stay's link in the trip searches for one with your dates.",
    );
  }),
};
