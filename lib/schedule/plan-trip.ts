import type { Temporal } from "temporal-polyfill";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { recheck } from "@/lib/trip/checks/check";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { newIn, noticesOf, withRemedies, wordAll } from "@/lib/trip/notices/notice";
import type { Trip } from "@/lib/trip/trip";
import { estimateBudget } from "./budget";
import { budgetRemedies } from "./budget-remedies";
import { countrySheets } from "./country-sheets";
import { candidatesOf } from "./days/candidates";
import { describeDays } from "./days/describe-days";
import { assumptionsOf, unmetBy } from "./days/explain";
import { planDays } from "./days/plan-days";
import { eventsOf } from "./events";
import { packingList } from "./packing";
import { routing } from "./route/plan-route";
import { pricingFor } from "./route/prices";
import type { RouteContext } from "./route/route";
import { withTicketsChargedOnce } from "./shared-tickets";
import { withShares } from "./shares";
import { finish, type Steps } from "@/lib/steps";
import { toBook } from "./to-book";
import { tripLinks } from "./trip-links";
import { atAdvisedPrices, stillAssumed, stillUnmet } from "./with-advice";
import { withMends } from "@/lib/trip/written/mend-in-turn";
import { datedAsLaidOut } from "./as-written";
import { calendarKnown } from "@/lib/trip/checks/ways-out";
import { withoutFiller } from "./without-filler";

export type PlanContext = { now: Temporal.ZonedDateTime; live?: LiveData };

/** The whole trip for a brief. The same brief, data and previous trip always give the same one. */
export const planTrip = (brief: Brief, context: RouteContext) => finish(planning(brief, context));

/** `planTrip` in steps, for a server that has other requests to answer. */
export function* planning(brief: Brief, context: RouteContext): Steps<Trip> {
  const { live, previous } = context;
  const route = yield* routing(datedAsLaidOut(brief), context);
  // A written plan takes no journeys or stays from the route, and so none of what it says of them.
  const told =
    brief.asWritten && brief.alreadyThere ? { unmet: [], problems: [], assumptions: [], reasons: [] } : route;
  yield;
  const planned = yield* planDays(brief, route, live, previous);
  const days = describeDays(brief, { ...planned, removed: previous?.removed }, live);
  yield;
  const unmet = [
    ...told.unmet,
    ...stillUnmet(unmetBy(brief, planned, days, live), brief, planned.items, planned.sojourns),
  ];
  yield;
  return yield* priceAndCheck(brief, context, {
    items: planned.items,
    problems: told.problems,
    days,
    sojourns: planned.sojourns,
    assumptions: [...told.assumptions, ...(brief.asWritten ? [] : assumptionsOf(brief, planned))],
    unmet: wordAll(unmet),
    reasons: wordAll(told.reasons),
    notices: { unmet, reasons: told.reasons },
    links: tripLinks(brief, live),
    ...(previous?.removed && { removed: previous.removed }),
  });
}

type Plan = { brief: Brief; trip: Trip };

/** Brings up to date all that follows from the items, once they have been edited: days, unmet wishes, budget and problems. */
export function* reviewEdits(before: Plan, { brief, trip }: Plan, context: PlanContext): Steps<Trip> {
  const { live } = context;
  const unmetIn = ({ brief: wishes, trip: { items, sojourns = [], days = [] } }: Plan) =>
    unmetBy(wishes, { items, sojourns, candidates: candidatesOf(wishes, sojourns, live) }, days, live);
  const days = describeDays(brief, trip, live, before.trip.days);
  const ofRoute =
    trip.notices?.unmet?.filter(({ code }) => !code.startsWith("unmet.")) ??
    newIn(noticesOf(trip.unmet), unmetIn(before));
  const unmet = [
    ...ofRoute,
    ...stillUnmet(unmetIn({ brief, trip: { ...trip, days } }), brief, trip.items, trip.sojourns),
  ];
  yield;
  return yield* priceAndCheck(brief, context, {
    ...trip,
    days,
    unmet: wordAll(unmet),
    notices: { ...trip.notices, unmet },
  });
}

function* priceAndCheck(brief: Brief, context: PlanContext, unpriced: Trip): Steps<Trip> {
  const pricing = pricingFor(brief, context.live);
  const items = atAdvisedPrices(
    withTicketsChargedOnce(unpriced.items, unpriced.sojourns ?? [], pricing),
    brief,
    pricing,
  );
  const budget = withShares(
    estimateBudget(brief, items, context.live),
    brief,
    items,
    unpriced.sojourns ?? [],
    pricing,
  );
  const checked = recheck(brief, { ...unpriced, items, budget });
  if (brief.asWritten) checked.problems = yield* withMends(brief, checked);
  const today = context.now.toPlainDate().toString();
  const isDated = calendarKnown(brief) === "dates";
  const events = isDated ? eventsOf(brief, checked, today) : [];
  const trip = {
    ...checked,
    budget,
    assumptions: stillAssumed(checked),
    events: wordAll(events),
    notices: { ...checked.notices, events },
    countries: brief.atHome ? [] : countrySheets(brief),
    packing: brief.atHome || isCalling(brief) || !isDated ? [] : packingList(brief, checked),
    toBook: isDated ? toBook(brief, checked, today) : [],
  };
  const overspend = trip.problems.find(({ rule }) => rule === "budget");
  if (!overspend) return withoutFiller(brief, trip);
  const remedied = withRemedies(overspend, yield* budgetRemedies(brief, trip, context));
  const problems = trip.problems.map((problem) => (problem === overspend ? remedied : problem));
  return withoutFiller(brief, { ...trip, problems });
}
