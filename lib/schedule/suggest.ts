import type { Temporal } from "temporal-polyfill";
import { fold } from "@/lib/trip/basics/fold";
import type { Destination } from "@/lib/atlas/guide/destination";
import { eventsDuring } from "@/lib/atlas/guide/events";
import { destinations } from "@/lib/atlas/guide/guide";
import { type Listing, readTraits } from "@/lib/atlas/guide/indexes";
import { once } from "@/lib/trip/basics/once";
import { findArea, isWithin } from "@/lib/atlas/areas";
import { findPlaces } from "@/lib/atlas/find-places";
import type { Brief } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import { convert } from "@/lib/trip/basics/money";
import type { Suggestion } from "@/lib/trip/state";
import { addDays, daysBetween, monthOf } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";
import { planRoute } from "./route/plan-route";
import { pricingFor } from "./route/prices";
import { chillOf, drawbackOf } from "./route/seasons";
import { likelyUsd } from "./route/spending";
import { chooseWay } from "./route/ways/choose-way";
import { stepsOf } from "./route/ways/way";
import { mapInSteps, type Steps } from "@/lib/steps";

const MOST = 5;
const MOST_FROM_ONE_COUNTRY = 2;
/** Nearer than this is home. */
const AWAY_KM = 100;
/** From gate to gate, usually and at best. */
const FLIGHT_KMH = 650;
const FASTEST_KMH = 950;
/** Daytime highs in °C: the bounds of what each word promises, and the best within them. */
const CLIMATES = {
  warm: { min: 20, max: 42, ideal: 28 },
  mild: { min: 13, max: 26, ideal: 20 },
  cold: { min: -40, max: 9, ideal: 0 },
  any: { min: -40, max: 50, ideal: 23 },
};

/** Added to a place's score, so that a little-known place must suit better to be suggested. */
const FAME = { world: 0, known: -0.6, local: -1 };
/** In a season to avoid, a place loses about as much as for being 12 °C from the ideal. */
const SEASON = 3;
/** For a beach holiday, a lake or a coast of unknown warmth counts as a cold sea. */
const NO_SEA_C = 14;

const allTraits = once(readTraits);

function placeOf({ name, country, lat, lon, timeZone, airports, region }: Destination): Place {
  return { name, country, lat, lon, timeZone, airports, ...(region && { region }) };
}

/** Whether a name that the traveller gave is this destination, or a place that it lies in. */
function covers(name: string, destination: Destination): boolean {
  if (
    [destination.name, destination.region ?? "", ...destination.aliases].some(
      (own) => fold(own) === fold(name),
    )
  )
    return true;
  const areas = findArea(name);
  if (areas.length > 0) return areas.some((area) => isWithin(destination, area));
  const [match] = findPlaces(name);
  return match !== undefined && distanceKm(match.place, destination) < (destination.radiusKm ?? 30);
}

/** The middle of the trip; with no dates, a month from now. */
function travelDate({ departDate, window }: Brief, today: string): string {
  if (departDate) return departDate;
  return window
    ? addDays(window.from, Math.floor(daysBetween(window.from, window.to) / 2))
    : addDays(today, 30);
}

function flightMinutes({ origin }: Brief, place: Place): number | undefined {
  const flights =
    origin && stepsOf(chooseWay(origin, place, "plane").way).filter(({ mode }) => mode === "plane");
  return flights?.length ? flights.reduce((sum, { minutes }) => sum + minutes, 0) : undefined;
}

function assess(destination: Destination & Listing, brief: Brief, date: string) {
  const traits = allTraits()[destination.file];
  if (!traits || traits.restricted) return [];
  const month = monthOf(date);
  const { climate = "any", maxFlightHours = Infinity } = brief.somewhere ?? {};
  const { min, max, ideal } = CLIMATES[climate];
  const [highC = 0, rainyDays = 0] = [traits.highC[month - 1], traits.rainyDays[month - 1]];
  const km = brief.origin ? distanceKm(brief.origin, destination) : undefined;
  if (highC < min || highC > max || (km !== undefined && (km < AWAY_KM || km > maxFlightHours * FASTEST_KMH)))
    return [];
  const place = placeOf(destination);

  const knownFor = new Set<string>(traits.knownFor);
  const offers = (interest: string) =>
    knownFor.has(interest) ? 1 : Math.min(0.6, 0.2 * (traits.tags[interest] ?? 0));
  const liked = brief.interests ?? [];
  const weather = Math.abs(highC - ideal) / (climate === "any" ? 6 : 4) + rainyDays / 6;
  const appeal = liked.reduce((sum, interest) => sum + (6 * offers(interest)) / liked.length, 0);
  const aversion = 3 * (brief.dislikes ?? []).filter((dislike) => knownFor.has(dislike)).length;
  // The shorter the trip, the more a long flight takes out of it.
  const remoteness = (km ?? 0) / FLIGHT_KMH / Math.max(1, (brief.nights ?? 7) / 2);
  const events = eventsDuring(traits, { from: date, to: date });
  const seaC = liked.includes("beaches") ? traits.seaC?.[month - 1] : undefined;
  const season = SEASON * (drawbackOf(events, brief) + chillOf(seaC ?? NO_SEA_C, brief));
  const told = events.find(({ advice }) => advice === "avoid") ?? events.find(({ advice }) => advice);
  const why = told
    ? `${traits.summary} ${told.advice === "avoid" ? "Mind" : "On then"}: ${told.name}.`
    : traits.summary;
  return [
    {
      suggestion: { place, why, highC, ...(seaC !== undefined && { seaC }) },
      score: appeal - aversion - weather - remoteness - season + FAME[destination.fame],
      hasInterest: liked.length === 0 || liked.some((interest) => offers(interest) > 0),
    },
  ];
}

/** Whether the simplest version of the trip fits the budget. */
function isAffordable(brief: Brief, place: Place, now: Temporal.ZonedDateTime): boolean {
  const pricing = pricingFor(brief);
  const limit = brief.budget && convert(brief.budget, "USD", pricing.rates)?.amount;
  if (limit === undefined) return true;
  const trip = { ...brief, stops: [{ place }] };
  return likelyUsd(trip, planRoute(trip, { now }).items, pricing, 0) <= limit;
}

/** Up to five of the guide's destinations, best first. Fewer are better than one that breaks a stated limit. */
export function* suggestDestinations(brief: Brief, now: Temporal.ZonedDateTime): Steps<Suggestion[]> {
  const { within, not = [], maxFlightHours = Infinity } = brief.somewhere ?? {};
  const date = travelDate(brief, now.toPlainDate().toString());
  const isWanted = (destination: Destination) =>
    (!within || covers(within, destination)) && !not.some((name) => covers(name, destination));
  const all = yield* mapInSteps(destinations, (each) => (isWanted(each) ? assess(each, brief, date) : []));
  const ranked = all.flat().toSorted((a, b) => b.score - a.score);
  // Routing and pricing a trip are dear, so only as many are done as it takes to fill the list.
  function* pick(assessed: typeof ranked): Steps<Suggestion[]> {
    const [varied, others]: [Suggestion[], Suggestion[]] = [[], []];
    for (const { suggestion } of assessed) {
      if (varied.length === MOST) break;
      yield;
      const minutes = flightMinutes(brief, suggestion.place);
      if ((minutes ?? 0) > maxFlightHours * 60 || !isAffordable(brief, suggestion.place, now)) continue;
      const compatriots = varied.filter(({ place }) => place.country === suggestion.place.country);
      (compatriots.length < MOST_FROM_ONE_COUNTRY ? varied : others).push({
        ...suggestion,
        ...(minutes && { flightMinutes: minutes }),
      });
    }
    return [...varied, ...others].slice(0, MOST);
  }
  const liked = yield* pick(ranked.filter(({ hasInterest }) => hasInterest));
  return liked.length > 0 ? liked : yield* pick(ranked.filter(({ hasInterest }) => !hasInterest));
}
