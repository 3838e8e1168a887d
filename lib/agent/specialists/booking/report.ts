import { distanceKm } from "@/lib/trip/basics/geo";
import { daysBetween, localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { count, listOf } from "@/lib/trip/wording/words";
import { bullets, paragraphs, plain } from "../../wording/wording";
import type { Assignment } from "../assignment";

const LONGEST_TRANSFER_KM = 100;

/** A journey between cities, as opposed to a transfer. */
export function isMainLeg({ kind, from, to }: Item): boolean {
  if (kind !== "ground") return kind === "flight";
  return !from || !to || (!from.iata && !to.iata) || distanceKm(from, to) > LONGEST_TRANSFER_KM;
}

const nightsOf = ({ start, end }: Item) => Math.max(1, daysBetween(localDate(start), localDate(end)));

export function reportOnTravel(items: Item[], { trip }: Assignment): string {
  const open = items.filter(({ basis }) => basis !== "booked");
  const legs = open.filter(isMainLeg);
  const flights = legs.filter(({ kind }) => kind === "flight");
  const stays = open.filter(({ kind }) => kind === "stay");
  const nights = stays.reduce((sum, stay) => sum + nightsOf(stay), 0);
  const tally = [
    flights.length > 0 && count(flights.length, "flight"),
    legs.length > flights.length &&
      count(legs.length - flights.length, "journey by land or sea", "journeys by land or sea"),
    nights > 0 && count(nights, "night"),
  ].filter((part) => part !== false);
  if (tally.length === 0 && items.some((item) => isMainLeg(item) || item.kind === "stay"))
    return "Your journeys and nights are booked already.";
  if (tally.length === 0) return "There is nothing to book: no journey, and no night away.";

  const isEstimated = items.some(({ basis }) => basis === "estimate");
  return paragraphs(
    `${listOf(tally)} to arrange.`,
    trip?.reasons && bullets(trip.reasons.slice(0, 4)),
    ...stays.slice(0, 3).map(({ title, note }) => note && `${plain(title)}: ${plain(note)}`),
    flights.some(({ testOffer }) => testOffer) &&
      "The offers come from Duffel's test mode, so they are not real flights.",
    isEstimated &&
      "Estimates are not timetables or quotes. Each links to a search with your dates filled in.",
  );
}
