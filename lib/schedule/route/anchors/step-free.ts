import type { Brief } from "@/lib/trip/brief";
import { noted, notice, noticesOf } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import type { Item } from "@/lib/trip/trip";
import { isCarless } from "../getting-around";
import type { RouteHop } from "../hops";
import type { Route } from "../route";
import { LOCAL_KM } from "../ways/by-road";
import type { Step } from "../ways/way";
import { distanceKm } from "@/lib/trip/basics/geo";

/** Turns a local ride into a taxi of the same duration: getting in and out takes the time that the taxi saves. */
const byTaxi = (step: Step): Step =>
  step.mode === "transit" || (step.mode === "bus" && distanceKm(step.from, step.to) < LOCAL_KM)
    ? { ...step, mode: "taxi" }
    : step;

/** Nothing says which stations have lifts, so a party that can take no steps makes its transfers by taxi, unless it asks not to. */
export const withoutSteps = (hop: RouteHop, brief: Brief): RouteHop =>
  brief.stepFree && !isCarless(brief.gettingAround) && hop.way
    ? {
        ...hop,
        way: {
          before: hop.way.before.map(byTaxi),
          main: byTaxi(hop.way.main),
          after: hop.way.after.map(byTaxi),
        },
      }
    : hop;

function toAskFor({ kind, mode, basis, joiner, lodged }: Item): Notice | undefined {
  if (basis === "booked" || joiner || lodged) return undefined;
  if (kind === "stay") return notice("stay.step-free");
  if (mode === "taxi") return notice("leg.accessible-taxi");
  return kind === "flight" || (kind === "ground" && mode !== "car" && mode !== "walk")
    ? notice("leg.assistance")
    : undefined;
}

/** Each leg and stay says what to ask for when it is booked. */
export function withAccessNotes(route: Route, { stepFree }: Brief): Route {
  if (!stepFree) return route;
  const items = route.items.map((item) => {
    const told = toAskFor(item);
    return told
      ? { ...item, ...noted([...noticesOf(item.note ? [item.note] : [], item.notices), told]) }
      : item;
  });
  return { ...route, items };
}
