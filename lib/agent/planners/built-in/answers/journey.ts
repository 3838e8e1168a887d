import { isEntryLink } from "@/lib/schedule/trip-links";
import { hopBetween, toSpot } from "@/lib/trip/day/hop";
import { distanceKm } from "@/lib/trip/geo";
import { MODE_WORDS } from "@/lib/trip/item-words";
import { isLeg } from "@/lib/trip/items";
import { epochMs, formatDate, formatDuration, localClock, localDate } from "@/lib/trip/time";
import type { Item, Trip } from "@/lib/trip/trip";
import { formatPrice } from "@/lib/trip/words";
import type { JourneyTopic } from "@/lib/trip/topic";
import { isMainLeg } from "../../../specialists/booking/report";
import { bullets, dateInWords, kilometres, paragraphs, plain, sentence } from "../../../wording";
import { aboutTheTrip, type Answer, type Asked } from "./asked";
import { namedIn } from "./known-sights";

/** An airport this near to a place serves it. */
const SERVES_KM = 100;

function legInWords(leg: Item): string {
  const { start, end, title, from, to, basis, guessed = [] } = leg;
  const at = (side: "start" | "end") =>
    `${basis === "estimate" || guessed.includes(side) ? "about " : ""}${localClock(leg[side])}`;
  const name = (point: Item["from"]) => (point ? ` ${point.iata ?? point.name}` : "");
  const nextDay = localDate(end) === localDate(start) ? "" : ` on ${formatDate(localDate(end))}`;
  return `${formatDate(localDate(start))}: ${title}. It leaves${name(from)} at ${at("start")} and ${to ? `reaches${name(to)}` : "arrives"} at ${at("end")}${nextDay}.`;
}

function legsInWords(legs: Item[], none: string): string {
  if (legs.length === 0) return none;
  const isEstimated = legs.some(({ basis }) => basis === "estimate");
  return paragraphs(
    bullets(legs.map(legInWords)),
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
  const [first, second] = namedIn(asked);
  if (!first) {
    const { place } = asked.topic;
    const isStop = asked.brief.stops.some((stop) => stop.place.name === place?.name);
    const base = trip.sojourns?.[0]?.place;
    if (place && base && !isStop)
      return `${plain(place.name)} is ${kilometres(distanceKm(base, place))} from ${plain(base.name)} in a straight line.`;
    if (isStop) return JOURNEY_ANSWERS.travel(asked);
    return "I do not know where that is. Name a sight of the trip, as in “how far is it to the cathedral?”.";
  }
  const { at } = first;
  const [sojourn] = at
    ? (trip.sojourns ?? []).toSorted((a, b) => distanceKm(a.base, at) - distanceKm(b.base, at))
    : [];
  const from = second ? second.at : sojourn && toSpot(sojourn.base);
  if (!at || !from || !sojourn)
    return `I do not know where ${plain((at && second ? second : first).name)} is.`;
  const { minutes, mode } = hopBetween(from, at, sojourn);
  return `**${plain(first.name)}** is ${kilometres(distanceKm(from, at))} from ${plain(second?.name ?? `your stay (${sojourn.base.name})`)}: about ${formatDuration(Math.max(1, minutes))} ${MODE_WORDS[mode]}, by my estimate.`;
}

export const JOURNEY_ANSWERS: Record<JourneyTopic, Answer> = {
  travel: aboutTheTrip((trip, asked) =>
    legsInWords(
      orElse(legsAt(trip, "to", asked), trip.items.filter(isMainLeg)),
      "This trip has no journey in it.",
    ),
  ),
  arrival: aboutTheTrip((trip, asked) =>
    legsInWords(orElse(legsAt(trip, "to", asked), outward(trip)), "This trip has no journey out."),
  ),
  return: aboutTheTrip((trip, asked) =>
    legsInWords(orElse(legsAt(trip, "from", asked), homeward(trip)), "This trip has no journey home."),
  ),
  transfer: aboutTheTrip(({ items }, { stops }) => {
    const isAtAStop = ({ from }: Item) =>
      from && stops.some(({ place }) => distanceKm(from, place) <= SERVES_KM);
    const transfers = items.filter((item) => isLeg(item) && !isMainLeg(item) && isAtAStop(item));
    const lines = transfers.map((item) => {
      const facts = [item.mode && MODE_WORDS[item.mode], formatPrice(item, "en")].filter(Boolean);
      return `${formatDate(localDate(item.start))}, ${localClock(item.start)}: ${[item.title, ...facts].join(", ")}.`;
    });
    return bullets(lines) || "This trip has no transfer to or from an airport.";
  }),
  distance: aboutTheTrip(distance),
  stay: aboutTheTrip(({ items }, { covers, topic: { date } }) => {
    const all = items.filter(
      ({ kind, start, end }) => kind === "stay" && covers(localDate(start)) && covers(localDate(end)),
    );
    const stays = orElse(
      all.filter(({ start, end }) => date && localDate(start) <= date && date < localDate(end)),
      all,
    );
    const at = (time: string) => `${formatDate(localDate(time))}, ${localClock(time)}`;
    const isBedless =
      date && !all.some(({ start, end }) => localDate(start) <= date && date < localDate(end));
    if (isBedless)
      return `The plan has no stay on the night of ${dateInWords(date)}: you are travelling or at home then.`;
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
  "entry-rules": aboutTheTrip(({ links = [] }) =>
    !links.some(isEntryLink)
      ? "This trip crosses no border."
      : paragraphs(
          "Entry rules depend on your passport and change often, so I do not state them.",
          links
            .filter(isEntryLink)
            .map(({ label, url }) => `- [${plain(label)}](<${url}>)`)
            .join("\n"),
        ),
  ),
};
