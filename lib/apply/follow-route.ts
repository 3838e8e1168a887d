import { onClassicRoute } from "@/lib/schedule/classic-routes";
import type { Brief } from "@/lib/trip/brief";
import { changeBrief } from "@/lib/trip/brief-edits/change-brief";
import { isSame } from "@/lib/trip/basics/is-same";
import type { BriefOperation } from "@/lib/trip/operations";
import { askedNights, statedNightsOf } from "@/lib/trip/wishes/trip-length";

/** A classic route keeps its stops when the trip's length changes only a little. */
const SMALL_CHANGE_NIGHTS = 2;

const editsStops = (operation: BriefOperation) =>
  operation.op === "update_brief"
    ? operation.changes.stops !== undefined
    : /stop|^set_(nights|leg|stay)$/.test(operation.op);

type Edit = { before: Brief | undefined; operations: BriefOperation[]; isPlanned: boolean };

/** Keeps a classic route fitted to the brief, until the traveller changes its stops and so makes them their own. */
export function followRoute(brief: Brief, { before, operations, isPlanned }: Edit): Brief {
  const { classicRoute } = brief;
  if (!classicRoute) return brief;
  const isNew = !before || !isSame(classicRoute, before.classicRoute);
  if (!isNew && (operations.some(editsStops) || (isPlanned && brief.bookings?.length)))
    return changeBrief(brief, { classicRoute: null });
  // Until there is a trip, each answer may show that another route is better.
  if (isNew || !isPlanned)
    return onClassicRoute(
      classicRoute.isChosen ? brief : { ...brief, classicRoute: { ...classicRoute, name: undefined } },
    );

  const [was = 0, nights = 0] = [before, brief].map(statedNightsOf);
  const isSharedOut =
    Math.abs(nights - was) <= SMALL_CHANGE_NIGHTS &&
    (nights === was || askedNights(brief.stops) !== askedNights(before.stops));
  const travel = ({ origin, travelBy, betweenStopsBy }: Brief) => [origin, travelBy, betweenStopsBy];
  return isSharedOut && isSame(travel(brief), travel(before)) ? brief : onClassicRoute(brief);
}
