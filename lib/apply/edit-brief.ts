import { destinationFor } from "@/lib/atlas/guide/guide";
import { applyToBrief } from "@/lib/trip/brief-edits/apply-to-brief";
import type { Brief, Stop } from "@/lib/trip/brief";
import { changeBrief, listOrNull } from "@/lib/trip/brief-edits/change-brief";
import { placeKey } from "@/lib/trip/basics/geo";
import { findByName } from "@/lib/trip/basics/names";
import type { BriefOperation } from "@/lib/trip/operations";
import type { Trip } from "@/lib/trip/trip";
import { aroundBookings } from "./around-bookings";
import { followRoute } from "./follow-route";
import { keepBookings } from "./keep-bookings";
import { withCallSettled, withVenueLocated } from "./locate/anchors";
import { withStayLocated } from "./locate/stay";

/** `applyToBrief`, with the consequences that take the atlas to see. */
export function editBrief(before: Brief | undefined, operations: BriefOperation[], trip?: Trip): Brief {
  const edited = applyToBrief(before, operations, trip);
  const routed = followRoute(operations.some(({ op }) => op === "book") ? aroundBookings(edited) : edited, {
    before,
    operations,
    isPlanned: !!trip,
  });
  const after = keepBookings(before, routed, trip);
  const brief = withVenueLocated({ ...after, stops: after.stops.map(withCallSettled).map(withStayLocated) });
  const visited = new Set(brief.stops.map(({ place }) => placeKey(place)));
  const gone = before?.stops.filter(({ place }) => !visited.has(placeKey(place))) ?? [];
  if (gone.length === 0 || !brief.mustSee) return brief;

  // The sights of a place that is no longer visited would only be reported as missing.
  const isLeftBehind = (name: string) =>
    before?.mustSee?.some((wish) => wish.name === name) &&
    isSightOf(gone, name) &&
    !isSightOf(brief.stops, name);
  return changeBrief(brief, { mustSee: listOrNull(brief.mustSee.filter(({ name }) => !isLeftBehind(name))) });
}

function isSightOf(stops: Stop[], name: string): boolean {
  const sights = stops
    .flatMap(({ place }) => destinationFor(place) ?? [])
    .flatMap((known) => [...known.sights, ...known.dayTrips]);
  return findByName(name, sights, (sight) => [sight.name, ...(sight.aliases ?? [])]) !== undefined;
}
