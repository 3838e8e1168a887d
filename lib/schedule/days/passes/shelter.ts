import { isHeld } from "@/lib/trip/items";
import type { Candidate } from "../candidates";
import { type DayCost, rainOn } from "../day-cost";
import {
  type DayPlan,
  hasDayTrip,
  hasRoomFor,
  hasTimeFor,
  isTradable,
  without,
  withVisits,
} from "../day-plan";
import { type CandidateSlot, isOutdoors } from "../hours";
import { entriesFor } from "../placing";
import { type Pass, sightsOf, unplaced, withDay } from "./pass";

const ENOUGH_IN_THE_RAIN = 3;
/** The costs, in minutes of travel, of dropping and of moving a sight. They keep changes to a dry day few. */
const COST = { lost: 200, moved: 15 };
/** How far over its pace a dry day may go, where that alone gets a sight out of the rain. */
const STRETCH = 1.35;

/** What a dry day gives up for a sight, each only where the one before is not enough. The last is for must-sees alone. */
const PRICES = ["lesser sights", "pace", "headline sights"] as const;
type Price = (typeof PRICES)[number];

/** A must-see is owed a place in the trip, but no day in particular unless the traveller named one. */
const mayChangeDay = ({ candidate: { draft, wish }, at }: CandidateSlot) =>
  !isHeld(draft) && !wish?.date && !draft.purpose && !at?.journey;

const matters = ({ candidate: { draft, wish } }: CandidateSlot) => Boolean(wish ?? draft.headline);

/**
 * Moves the important outdoor sights of a newly wet day to a dry one. What is then still outdoors is replaced by an
 * unused indoor sight, or just dropped if the day is full enough.
 */
export const shelter: Pass = (days, supply) => {
  const indoors = sightsOf(supply).filter(({ sight }) => sight?.indoors);
  let planned = days;
  for (const wet of days.filter(({ isNewlyWet }) => isNewlyWet)) {
    let day = wet;
    const exposed = wet.visits.filter((each) => isOutdoors(each.candidate) && mayChangeDay(each));
    const wishesFirst = exposed.toSorted((a, b) => Number(!a.candidate.wish) - Number(!b.candidate.wish));
    for (const visit of wishesFirst.filter(matters)) {
      let exchange: ReturnType<typeof toADryDay>;
      for (const price of visit.candidate.wish ? PRICES : PRICES.slice(0, -1))
        exchange ??= toADryDay(visit, day, planned, supply.cost, price);
      if (!exchange) continue;
      day = exchange.wet;
      planned = withDay(withDay(planned, day), exchange.dry);
    }
    for (const visit of day.visits.filter((each) => isTradable(each) && isOutdoors(each.candidate))) {
      day = outOfTheRain(day, visit, unplaced(indoors, planned));
      planned = withDay(planned, day);
    }
    if (rainOn(day, day.visits) === rainOn(wet, wet.visits)) continue;
    // Refill the time freed on the wet day with indoor sights.
    for (const candidate of unplaced(indoors, planned)) {
      if (day.visits.length >= Math.min(wet.visits.length, ENOUGH_IN_THE_RAIN)) break;
      day = withOneOf([candidate], day, day.visits) ?? day;
    }
    planned = withDay(planned, day);
  }
  return planned;
};

/** None, each one, and each two of them. */
const upToTwoOf = <Each>(all: Each[]): Each[][] => [
  [],
  ...all.flatMap((one, index) => [[one], ...all.slice(index + 1).map((other) => [one, other])]),
];

/** A repaired day takes no more visits than it had, but rain is reason enough to fill it to its pace. */
const atItsPace = (day: DayPlan): DayPlan => ({ ...day, quota: Math.max(day.quota, day.room.visits) });

const stretched = (day: DayPlan): DayPlan => ({
  ...day,
  room: { ...day.room, minutes: day.room.minutes * STRETCH },
});

/** The dry day makes room by sending its indoor sights to the wet one, or else by giving up lesser ones. */
function toADryDay(
  visit: CandidateSlot,
  wet: DayPlan,
  days: readonly DayPlan[],
  cost: DayCost,
  price: Price,
) {
  const mayGo = (each: CandidateSlot) =>
    price === "headline sights" ? !each.candidate.wish : !matters(each);
  const paced = (dry: DayPlan) => (price === "lesser sights" ? atItsPace(dry) : stretched(atItsPace(dry)));
  const comingIn = (each: CandidateSlot) =>
    each.candidate.sight?.indoors ? entriesFor(each.candidate, wet).slice(0, 1) : [];
  const best = days
    .filter((day) => !day.isWet && day.quota > 0 && !hasDayTrip(day))
    // A day with a journey to catch is not crowded.
    .filter((day) => price === "lesser sights" || !day.frame.sojourn.leave.startsWith(day.frame.date))
    .flatMap((dry) => entriesFor(visit.candidate, dry).map((entry) => ({ dry, entry })))
    .flatMap(({ dry, entry }) =>
      upToTwoOf(
        dry.visits.filter((each) => mayChangeDay(each) && (comingIn(each).length > 0 || mayGo(each))),
      ).map((leaving) => {
        const taken = leaving.flatMap(comingIn);
        const onWet = [...without(wet, visit), ...taken];
        const onDry = [...dry.visits.filter((each) => !leaving.includes(each)), entry];
        const added =
          cost.total(wet, onWet) +
          cost.total(dry, onDry) -
          cost.total(dry, dry.visits) +
          COST.lost * (leaving.length - taken.length) +
          COST.moved * taken.length;
        return { dry, onWet, onDry, added };
      }),
    )
    .filter(({ dry, onWet, onDry }) => hasRoomFor(atItsPace(wet), onWet) && hasRoomFor(paced(dry), onDry))
    .sort((a, b) => a.added - b.added)
    .find(({ dry, onWet, onDry }) => hasTimeFor(wet, onWet) && hasTimeFor(dry, onDry));
  return best && { wet: withVisits(wet, best.onWet), dry: withVisits(best.dry, best.onDry) };
}

function withOneOf(candidates: Candidate[], day: DayPlan, kept: CandidateSlot[]): DayPlan | undefined {
  const visits = candidates
    .flatMap((candidate) => entriesFor(candidate, day).map((entry) => [...kept, entry]))
    .find((option) => hasRoomFor(day, option) && hasTimeFor(day, option));
  return visits && withVisits(day, visits);
}

function outOfTheRain(day: DayPlan, visit: CandidateSlot, indoors: Candidate[]): DayPlan {
  const isMissed = visit.candidate.draft.headline || day.visits.length <= ENOUGH_IN_THE_RAIN;
  return (
    withOneOf(indoors, day, without(day, visit)) ?? (isMissed ? day : withVisits(day, without(day, visit)))
  );
}
