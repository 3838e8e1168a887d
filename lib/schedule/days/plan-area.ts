import type { Item } from "@/lib/trip/trip";
import type { Steps } from "@/lib/steps";
import { type OpenArea, openArea, timeOfWish } from "./open-area";
import type { Candidate } from "./candidates";
import type { DayPlan } from "./day-plan";
import { finishDay } from "./finish-day";
import { keepHeadlines, placeAskedFor, rehomeShed } from "./passes/asked-for";
import { addBeachTime } from "./passes/beach-time";
import { addDayTrips, leaveDaysFree } from "./passes/long-stay";
import { type Pass, returnedTo, type Supply } from "./passes/pass";
import { addPurposeDays } from "./passes/purpose-days";
import { redeal } from "./passes/redeal";
import { regroup } from "./passes/regroup";
import { shareOut } from "./passes/share-out";
import { shelter } from "./passes/shelter";
import { addMainSight, addWholeDaySights } from "./passes/whole-days";
import type { Setting } from "./start-day";
import { fillOpenDays } from "./passes/open-days";

/** What was asked for, then the shape of the stay, then the rest, and then improvements. */
export const passesFor = (days: readonly DayPlan[], supply: Supply): Pass[] => [
  ...placeAskedFor(days, supply),
  keepHeadlines,
  rehomeShed,
  addPurposeDays,
  addWholeDaySights,
  addMainSight,
  addDayTrips,
  leaveDaysFree,
  shareOut,
  redeal,
  regroup,
  shelter,
  addBeachTime,
  fillOpenDays,
];

export function* planArea(area: OpenArea, setting: Setting): Steps<{ day: DayPlan; items: Item[] }[]> {
  const opened = openArea(area, setting);
  let { days } = opened;
  for (const pass of passesFor(days, opened.supply)) {
    yield;
    days = pass(days, opened.supply);
  }

  const byId = new Map(area.candidates.map((candidate) => [candidate.draft.id, candidate]));
  // A restaurant that a later day keeps is taken already.
  const eaten = days.flatMap(({ kept = [], fixed }) =>
    [...kept, ...fixed].flatMap(({ kind, place }) =>
      kind === "meal" && place && days[0]?.dining.eateries.some(({ name }) => name === place.name)
        ? place.name
        : [],
    ),
  );
  const finished = [];
  for (const day of days) {
    yield;
    finished.push({
      day,
      items: finishDay(day, eaten).map((item) =>
        refreshed(item, byId.get(item.id) ?? repeated(item, area.candidates)),
      ),
    });
  }
  return finished;
}

/** The candidate for a repeat visit, such as a second ski day: priced like the first, but answering no must-see. */
function repeated(item: Item, candidates: Candidate[]): Candidate | undefined {
  const first = item.id.startsWith("again-") ? returnedTo(item, candidates) : undefined;
  return first && { ...first, wish: undefined };
}

/** The price follows the party and the currency, and the wish follows the brief, also on a day that is left alone. */
function refreshed(item: Item, candidate: Candidate | undefined): Item {
  if (!candidate) return item;
  const { wish: _wish, wishedFor: _wishedFor, price: _price, ...rest } = item;
  const { draft, wish } = candidate;
  return {
    ...rest,
    // A written entry that took no price from its sight is something else to do there.
    ...(draft.price && (item.price ?? !item.writtenFor) && { price: draft.price }),
    ...(wish && { wish: wish.name, wishedFor: timeOfWish(candidate) }),
  };
}
