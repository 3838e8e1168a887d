import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { distanceKm } from "@/lib/trip/basics/geo";
import { meaningOf } from "../../grammar/meaning";
import type { Reading } from "../../reading";
import { placesCalled } from "../../spans/places/look-up";
import type { Mention } from "./mentions";

const SAME_DESTINATION_KM = 50;

/** Whoever wants to see the Eiffel Tower is going to Paris. A name that several destinations have implies none. */
export function stopsImpliedBySights(reading: Reading): Mention[] {
  return reading.having("see").flatMap((spot) => {
    const [only, other] = sightsCalled(meaningOf(spot.token, "sight")?.name ?? "")
      .filter(({ sight, destination }) => destination.sights.some((own) => own === sight))
      .map(({ destination }) => destination);
    if (!only || other) return [];
    const match = placesCalled(only.name).find(({ place }) => distanceKm(place, only) < SAME_DESTINATION_KM);
    return match ? { ...spot, role: "to", place: match.place } : [];
  });
}
