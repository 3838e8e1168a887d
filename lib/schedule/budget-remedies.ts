import type { Brief, BriefChanges } from "@/lib/trip/brief";
import { changeBrief } from "@/lib/trip/brief-edits/change-brief";
import { raiseBudget, roundedUp } from "@/lib/trip/checks/budget";
import { isOuting } from "@/lib/trip/items";
import { convert } from "@/lib/trip/basics/money";
import { notice, remedy } from "@/lib/trip/notices/notice";
import type { Remedy } from "@/lib/trip/notices/schema";
import type { Operation } from "@/lib/trip/operations";
import { daysBetween, epochMs } from "@/lib/trip/basics/time";
import type { Budget, Trip } from "@/lib/trip/trip";
import { estimateBudget } from "./budget";
import { checkOutOf, firstNightOf } from "./route/nights";
import { routing } from "./route/plan-route";
import { pricingFor } from "./route/prices";
import type { RouteContext } from "./route/route";
import { spendingOf } from "./route/spending";
import type { Steps } from "@/lib/steps";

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
export function* budgetRemedies(
  brief: Brief,
  trip: Trip & { budget: Budget },
  context: RouteContext,
): Steps<Remedy[]> {
  const { items, sojourns = [], budget } = trip;
  const { total, currency } = budget;
  const pricing = pricingFor(brief, context.live);
  const limit = brief.budget && convert(brief.budget, currency, pricing.rates)?.amount;
  if (limit === undefined) return [];
  const about = (amount: number) => roundedUp({ amount, currency });
  const middleOf = ({ low, high }: Budget["total"]) => (low + high) / 2;
  const planned = middleOf(total);
  const { standard } = spendingOf(brief, items, pricing);
  /** A version of the trip in budget rooms, with those of this one's visits that it has the days for. */
  function* costWith(changes: BriefChanges): Steps<number> {
    const other = changeBrief(brief, { standard: "budget", ...changes });
    const route = yield* routing(other, { ...context, previous: trip });
    const ends = epochMs(route.sojourns.at(-1)?.leave ?? "");
    const visits = items.filter(
      (item) => isOuting(item) && item.basis !== "booked" && epochMs(item.start) < ends,
    );
    return middleOf(estimateBudget(other, [...route.items, ...visits], context.live).total);
  }

  const simple = standard > 0 ? yield* costWith({}) : planned;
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
    const economy = yield* costWith({ cabin: "economy" });
    if (economy <= limit)
      remedies.push(
        remedy(notice("remedy.economy", { cost: about(economy) }), simpler({ cabin: "economy" })),
      );
  }
  // What is booked settles where the trip goes, and for how long.
  if (brief.bookings?.length) return remedies;
  const now = sojourns.reduce(
    (all, { arrive, leave }) => all + Math.max(0, daysBetween(firstNightOf(arrive), checkOutOf(leave))),
    0,
  );
  const shortest = yield* costWith(shortened(brief, sojourns.length));
  if (shortest > limit) return [...remedies, remedy(notice("remedy.go-nearer", { cost: about(shortest) }))];
  if (now <= sojourns.length) return remedies;
  // Cost grows nearly in step with the nights, so this length is right or a little too long.
  const guess =
    sojourns.length + Math.floor(((limit - shortest) * (now - sojourns.length)) / (simple - shortest));
  for (let nights = Math.min(guess, now - 1); nights >= Math.max(sojourns.length, guess - 2); nights--) {
    const amount = yield* costWith(shortened(brief, nights));
    const shorter = notice("remedy.shorter", { nights, now, cost: about(amount) });
    if (amount <= limit) return [remedy(shorter, simpler(shortened(brief, nights))), ...remedies];
  }
  return remedies;
}
