import type { Brief, BriefChanges } from "@/lib/trip/brief";
import { changeBrief } from "@/lib/trip/change-brief";
import { raiseBudget, roundedUp } from "@/lib/trip/checks/budget";
import { convert } from "@/lib/trip/money";
import { notice, remedy } from "@/lib/trip/notices/notice";
import type { Remedy } from "@/lib/trip/notices/schema";
import type { Operation } from "@/lib/trip/operations";
import type { Budget } from "@/lib/trip/trip";
import type { Standard } from "./route/costs";
import { planRoute } from "./route/plan-route";
import { fromUsd, pricingFor } from "./route/prices";
import type { RouteContext } from "./route/route";
import { likelyUsd, spendingOf } from "./route/spending";

/** The same trip with a given length, from the same first day. */
function shortened({ stops }: Brief, nights: number): BriefChanges {
  const hasOwnNights = stops.some((stop) => stop.nights !== undefined);
  return {
    nights,
    returnDate: null,
    ...(hasOwnNights && { stops: stops.map(({ nights: _own, ...stop }) => stop) }),
  };
}

/** The smallest changes that would bring a trip within its budget, each one worked out. */
export function budgetRemedies(brief: Brief, { total, currency }: Budget, context: RouteContext): Remedy[] {
  const pricing = pricingFor(brief, context.live);
  const limit = brief.budget && convert(brief.budget, currency, pricing.rates)?.amount;
  if (limit === undefined) return [];
  const about = (amount: number) => roundedUp({ amount, currency });
  const { items, sojourns } = planRoute(brief, context);
  const planned = (total.low + total.high) / 2;
  const { standard } = spendingOf(brief, items, pricing);
  // Other versions of the trip are priced without their days, so they are scaled as this one would have to be.
  const scale = planned / fromUsd(likelyUsd(brief, items, pricing, standard), pricing);
  const costOf = (other: Brief, at: Standard, route = planRoute(other, { now: context.now }).items) =>
    scale * fromUsd(likelyUsd(other, route, pricingFor(other, context.live), at), pricing);

  const simple = costOf(brief, 0, items);
  const raise = raiseBudget({ amount: planned, currency });
  const simpler = (changes: BriefChanges = {}): Operation => ({
    op: "update_brief",
    changes: { standard: "budget", ...changes },
  });
  const cost = about(simple);
  if (standard > 0 && simple <= limit) return [remedy(notice("remedy.simpler", { cost }), simpler()), raise];
  const remedies = [raise];
  if (standard > 0 && cost.amount !== about(planned).amount)
    remedies.push(remedy(notice("remedy.simpler-and-raise", { cost }), simpler({ budget: cost })));
  if (pricing.cabin !== "economy") {
    const economy = costOf({ ...brief, cabin: "economy" }, 0);
    if (economy <= limit)
      remedies.push(
        remedy(notice("remedy.economy", { cost: about(economy) }), simpler({ cabin: "economy" })),
      );
  }
  const now = sojourns.reduce((all, sojourn) => all + sojourn.nights, 0);
  const shortest = costOf(changeBrief(brief, shortened(brief, sojourns.length)), 0);
  if (shortest > limit) return [...remedies, remedy(notice("remedy.go-nearer", { cost: about(shortest) }))];
  if (brief.bookings?.length || now <= sojourns.length) return remedies;
  const perNight = (simple - shortest) / (now - sojourns.length);
  const more = Math.floor((limit - shortest) / perNight);
  const nights = sojourns.length + more;
  const shorter = notice("remedy.shorter", { nights, now, cost: about(shortest + more * perNight) });
  return [remedy(shorter, simpler(shortened(brief, nights))), ...remedies];
}
