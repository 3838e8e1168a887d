import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { travelMinutes } from "@/lib/trip/day/hop";
import { directionsTo, unusedId } from "@/lib/trip/items";
import type { Place } from "@/lib/trip/basics/values";
import type { Candidate } from "../candidates";
import { countOf, hasDayTrip, hasTimeFor, loadOf, withVisits } from "../day-plan";
import { entryFor } from "../hours";
import { type Pass, placedIds } from "./pass";

const MINUTES = 150;
/** People go to the nearest beach or to one nearly as near, but not across the island. */
const REACH_MINUTES = { beyondNearest: 15, most: 55 };
/** Beach time is restful, so a day with it may hold this multiple of the minutes that the pace allows. */
const STRETCH = 1.35;

const isBeach = ({ sight }: Candidate) => sight?.tags[0] === "beaches";

/** They asked for the beach, or named nothing else and go where everyone goes for it. */
export function isBeachHoliday({ interests = [], dislikes = [], purpose }: Brief, place?: Place): boolean {
  if (purpose) return purpose === "beach" || interests.includes("beaches");
  if (interests.length > 0) return interests.includes("beaches");
  const destination = place && destinationFor(place);
  return (
    destination?.kind === "region" && destination.knownFor[0] === "beaches" && !dislikes.includes("beaches")
  );
}

/** A museum is seen once, but people go back to the beach: on each day that has the time and the weather for it. */
export const addBeachTime: Pass = (days, supply) => {
  const beaches = supply.beaches.filter(
    (each) =>
      isBeach(each) &&
      !each.draft.journey &&
      !each.sight?.tags.includes("hiking") &&
      each.sight?.price === "free",
  );
  if (beaches.length === 0) return days;
  const taken = placedIds(days);
  for (const id of supply.removed) taken.add(id);
  let turn = 0;
  return days.map((day) => {
    const isOpen = day.isFresh && day.isBeachWeather && !day.isWet && countOf(day) < day.quota;
    if (!isOpen || hasDayTrip(day) || day.visits.some(({ candidate }) => isBeach(candidate))) return day;
    if (loadOf(day) + MINUTES > day.room.minutes * STRETCH) return day;
    const minutesTo = ({ at }: Candidate) =>
      at ? travelMinutes(day.frame.base, at, day.frame.ride) : Infinity;
    const nearest = Math.min(...beaches.map(minutesTo));
    const reach = Math.min(nearest + REACH_MINUTES.beyondNearest, REACH_MINUTES.most);
    const near = beaches.filter((beach) => minutesTo(beach) <= reach);
    const beach = near[turn % near.length];
    const place = beach?.draft.place;
    if (!beach || !place) return day;
    const { price: _free, ...known } = beach.draft;
    const id = unusedId(`beach-${beach.draft.id}`, taken);
    const draft = {
      ...known,
      id,
      title: "Time at the beach",
      note: `${place.name}.`,
      links: [directionsTo(place)],
    };
    const entry = entryFor({ ...beach, draft, minutes: MINUTES }, day, "wished");
    if (!entry || !hasTimeFor(day, [...day.visits, entry])) return day;
    taken.add(id);
    turn++;
    return withVisits(day, [...day.visits, entry]);
  });
};
