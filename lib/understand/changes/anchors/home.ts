import { destinationFor } from "@/lib/atlas/guide/guide";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { phrase } from "../../grammar/rule";
import { BELIEF } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { isMeant, likeliestPlace, namedPlaces, setAside } from "./tokens";

const SAME_CITY_KM = 35;
const livesSomewhere = phrase("(live*|living|local) (in|to) <place>|<place> (local|resident)");
const wantsDaysOut = phrase(
  "days out|things to do|what to do|free (things|stuff|days)|tourist|explore|show _ a? (around|round)",
);
const saysFree = phrase("free (things|stuff|days out|activities|attractions|sights|entry)");
const saysSo = phrase("staycation|live here|(my|our) own (city|town)");

/** Whoever lives where they want plans has no journey. A district that they name is where the days start. */
export function readHome(reading: Reading): void {
  const isPlain = saysSo(reading) || (!reading.trip && livesSomewhere(reading) && wantsDaysOut(reading));
  if (!isMeant(reading, "at_home", isPlain)) return;
  const names = namedPlaces(reading).filter(
    ({ role, roles }) => role !== "outing" && (role !== "aside" || (roles?.get("aside") ?? 0) < 0.97),
  );
  const places = names.flatMap((token) => likeliestPlace(token) ?? []);
  const centre =
    reading.before.stops[0]?.place ??
    places.find((place) => destinationFor(place)?.name === place.name) ??
    places[0];
  // "I live in Leeds, and want three days in York" is an ordinary trip.
  if (
    reading.before.stops.length > 1 ||
    (centre && !places.every((place) => isWithinKm(place, centre, SAME_CITY_KM)))
  )
    return;
  const [city, ...again] = names.filter((token) => likeliestPlace(token)?.name === centre?.name);
  if (city && reading.before.stops.length === 0) Object.assign(city, { role: "to", isDoubtful: false });
  else if (city) again.push(city);
  setAside(reading, again);
  reading.set({ atHome: true, alreadyThere: true, origin: undefined });
}

export function changeFreeOnly(reading: Reading): void {
  const isSaid = (intent: "free_only" | "paid_too") =>
    reading.sentences.some(
      (each) =>
        !each.isQuestion && each.belief(intent) >= (reading.trip ? BELIEF.likelyAmongOthers : BELIEF.likely),
    );
  if (reading.before.freeOnly && isSaid("paid_too")) reading.set({ freeOnly: undefined });
  else if (isSaid("free_only") || (!reading.trip && isMeant(reading, "free_only", saysFree(reading))))
    reading.set({ freeOnly: true });
}
