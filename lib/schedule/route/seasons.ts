/** How events and seasons bear on a trip's dates. */
import { type DatedEvent, eventsDuring, eventsOn } from "@/lib/atlas/guide/events";
import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { dateOf, monthOf } from "@/lib/trip/basics/time";
import { WEIGHTS } from "@/lib/trip/day/weights";
import { purposeAt } from "../purpose/purpose-at";
import { seasonDrawback } from "../purpose/season";
import { least } from "./ways/way";

const WEIGHT = WEIGHTS.season;

/** "For Oktoberfest", "to see the cherry blossom", "skiing" for the ski season. */
export function isWishedFor(
  { name }: Pick<DatedEvent, "name">,
  { mustSee = [], interests = [], otherWishes = [] }: Brief,
) {
  const event = fold(name)
    .replace(/^the | (season|festival|time)$/g, "")
    .replace(/s$/, "");
  return [...mustSee.map((wish) => wish.name), ...interests, ...otherWishes].some((wish) =>
    ` ${fold(wish)}`.includes(` ${event}`),
  );
}

/** What a day with these events has against it. Below 0, it is better than an ordinary one. */
export function drawbackOf(events: DatedEvent[], brief: Brief): number {
  const has = (advice: DatedEvent["advice"]) => Number(events.some((event) => event.advice === advice));
  if (events.some((event) => event.advice !== "avoid" && isWishedFor(event, brief))) return WEIGHT.wishedFor;
  const dearer = Math.max(1, ...events.map(({ prices = 1 }) => prices)) - 1;
  const seek = brief.window ? WEIGHT.seek.inWindow : WEIGHT.seek.anyTime;
  return (
    WEIGHT.avoid * has("avoid") +
    seek * has("seek") +
    dearer * (brief.budget ? WEIGHT.dearer.onBudget : WEIGHT.dearer.usual)
  );
}

/** Sea temperatures in °C: most people swim happily from `pleasant`, and hardly anyone at `cold`. */
export const SEA_C = { pleasant: 24, cold: 18 };

/** What a sea of this warmth has against it, for those who want a beach: a cold one is like a season to avoid. */
export function chillOf(seaC: number | undefined, { interests }: Brief): number {
  if (seaC === undefined || !interests?.includes("beaches")) return 0;
  return (WEIGHT.avoid * Math.max(0, SEA_C.pleasant - seaC)) / (SEA_C.pleasant - SEA_C.cold);
}

/** Of some days to start on, the likeliest first, the one that the stops' seasons favour. */
export function bestStart(starts: number[], nights: number, brief: Brief): number | undefined {
  const span = { from: dateOf(Math.min(...starts)), to: dateOf(Math.max(...starts) + nights) };
  const stops = brief.stops.map(({ place }) => {
    const destination = destinationFor(place);
    return {
      place,
      purpose: purposeAt(place, brief),
      events: eventsDuring(destination, span),
      seaC: destination?.weather.seaC,
    };
  });
  return least(starts, (start) => {
    const drawbacks = Array.from({ length: nights + 1 }, (_, day) => {
      // Near enough, the stops share the days evenly.
      const {
        events = [],
        seaC,
        place,
        purpose,
      } = stops[Math.floor((day * stops.length) / (nights + 1))] ?? {};
      const date = dateOf(start + day);
      return (
        drawbackOf(eventsOn(events, date), brief) +
        chillOf(seaC?.[monthOf(date) - 1], brief) +
        (place && purpose ? seasonDrawback(date, purpose, place) : 0)
      );
    });
    return (
      drawbacks.reduce((sum, each) => sum + each) / drawbacks.length +
      WEIGHT.weekLater * starts.indexOf(start)
    );
  });
}
