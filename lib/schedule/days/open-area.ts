import type { Frame } from "@/lib/trip/day/frame";
import { unordered } from "@/lib/trip/day/hand-order";
import { spotOf } from "@/lib/trip/day/hop";
import { withMealsRehomed } from "@/lib/trip/day/meal-near";
import { isHeld, minutesOf } from "@/lib/trip/items";
import { daysBetween, localDate, sortByStart } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { isHike, purposeAt } from "../purpose/purpose-at";
import { isDisliked, ranked } from "./appeal";
import { type Candidate, sightsNamedBy } from "./candidates";
import { type Before, type CarriedOver, carryOver } from "./carry-over";
import { dayCost } from "./day-cost";
import type { DayPlan } from "./day-plan";
import { isBeachHoliday } from "./passes/beach-time";
import { returnedTo, type Supply } from "./passes/pass";
import { pursuitFor, suitsThePurpose } from "./passes/purpose-days";
import { type Setting, startDay } from "./start-day";
import { isOpenOuting } from "./open-outings";

/** The days that share one set of sights. */
export type OpenArea = {
  days: { frame: Frame; booked: Item[]; before?: Before; isWritten?: boolean }[];
  candidates: Candidate[];
  hasSights: boolean;
  /** The ids of the sights that the brief leaves out. */
  skipped: ReadonlySet<string>;
  /** Items of the revision before whose day is gone. */
  orphans: Item[];
};

export const timeOfWish = ({ wish }: Candidate) =>
  `${wish?.date ?? ""} ${wish?.at ?? wish?.start ?? ""}`.trim();

/** How the brief now regards the area's sights, and the items of the revision before. */
function judgeOf({ candidates, days, skipped }: OpenArea, { brief }: Setting) {
  const byId = new Map(candidates.map((candidate) => [candidate.draft.id, candidate]));
  const booked = days.flatMap((day) => day.booked).filter(({ kind }) => kind !== "meal");
  const ticketed = new Set(booked.flatMap((item) => [item.id, ...sightsNamedBy(item, candidates)]));
  const isBooked = ({ draft }: Candidate) => ticketed.has(draft.id);
  const isUnwanted = (item: Item) => {
    const candidate = byId.get(item.id);
    if (skipped.has(item.id)) return true;
    const first = returnedTo(item, candidates);
    if (first) return !isHeld(item) && (isDisliked(first, brief) || skipped.has(first.draft.id));
    // A day kept for skiing or a game drive goes with its purpose.
    if (!candidate) return item.purpose !== undefined && !item.writtenFor && !isHeld(item);
    if (isBooked(candidate)) return true;
    if (!candidate.wish) return !isHeld(item) && isDisliked(candidate, brief);
    // Asked for anew at some date or time, it is placed anew.
    const wishedFor = timeOfWish(candidate);
    return !item.pinned && wishedFor !== "" && wishedFor !== item.wishedFor;
  };
  const candidateOf = (item: Item): Candidate => ({
    rank: 0,
    ...byId.get(item.id),
    draft: item,
    minutes: minutesOf(item),
    at: spotOf(item),
  });
  return { skipped, isBooked, isUnwanted, candidateOf };
}

/** A day with what it keeps of the revision before. */
function resume(
  empty: DayPlan,
  before: Before,
  { skipped, isUnwanted, candidateOf }: ReturnType<typeof judgeOf>,
): CarriedOver {
  const { frame, fixed } = empty;
  const isNewDiet = before.plannedFor !== undefined && before.plannedFor.diets !== empty.plannedFor.diets;
  const items = before.items.filter(
    (item) => !isUnwanted(item) && !(isNewDiet && item.meal && !isHeld(item)),
  );
  const rehomed = withMealsRehomed(frame, sortByStart([...fixed, ...items]))?.filter(
    (item) => !fixed.includes(item),
  );
  // A meal that moves, or is chosen again for a diet, has to be timed again, as on a day of another shape.
  const plannedFor =
    before.plannedFor && (rehomed || isNewDiet) ? { ...before.plannedFor, shape: "" } : before.plannedFor;
  const { day, homeless } = carryOver(empty, { ...before, items: rehomed ?? items, plannedFor }, candidateOf);
  // Visits lost to a new dislike are replaced. A sight that was skipped by name is not.
  const replaced = day.isFresh
    ? []
    : before.items.filter((item) => isUnwanted(item) && !skipped.has(item.id));
  if (replaced.length === 0)
    return { day: isNewDiet && day.spareLunch ? { ...day, kept: undefined } : day, homeless };
  const quota = replaced.some(({ journey }) => journey) ? day.room.visits : day.quota + replaced.length;
  // Clearing `kept` has the day timed again, so that the removed visits leave no gap.
  return { day: { ...day, quota, kept: undefined }, homeless };
}

/** A written day comes with all of its items fixed, and takes no others. */
const closed = (day: DayPlan): DayPlan => ({
  ...day,
  room: { visits: 0, minutes: 0 },
  quota: 0,
  meals: [],
  isFresh: false,
  isFull: false,
  kept: day.fixed,
});

/** An area's days as the passes find them, and what there is to fill them with. */
export function openArea(area: OpenArea, setting: Setting): { days: readonly DayPlan[]; supply: Supply } {
  const { brief, style, removed, taste } = setting;
  const judge = judgeOf(area, setting);
  const { isBooked, isUnwanted, candidateOf } = judge;
  const stays = [...new Set(area.days.map(({ frame }) => frame.sojourn))].filter(
    ({ arrive, leave }) => daysBetween(localDate(arrive), localDate(leave)) > 1,
  );
  const carried = area.days.map((given, index): CarriedOver => {
    const day = {
      ...startDay({ ...given, index, hasSights: area.hasSights }, setting),
      otherBases: stays.flatMap((stay) => (stay === given.frame.sojourn ? [] : stay.base)),
    };
    if (given.isWritten) return { day: closed(day), homeless: [] };
    return given.before ? resume(day, given.before, judge) : { day, homeless: [] };
  });

  const heldBy = (days: OpenArea["days"]) => days.flatMap(({ before }) => before?.items ?? []);
  // On a trip that is under way, a change to one day leaves the others alone.
  const isEased = ({ date, sojourn }: Frame) =>
    !sojourn.asOf && (brief.lightDays?.includes(date) === true || brief.freeDays?.includes(date) === true);
  const isOwnSight = ({ id, purpose, journey }: Item) =>
    !purpose && !journey && area.candidates.some(({ draft }) => draft.id === id);
  const sameTaste = area.days.filter(({ before }) => before?.plannedFor?.taste === taste);
  const plannedBefore = new Set([...area.orphans, ...heldBy(sameTaste)].map(({ id }) => id));
  const isLeftIn = ({ draft }: Candidate) => !removed.has(draft.id) && !area.skipped.has(draft.id);
  const place = area.days[0]?.frame.sojourn.place;
  const isForWalks = place && purposeAt(place, brief) === "hiking";
  const walks = area.candidates.filter(
    (each) =>
      (each.wish ?? (isForWalks && isLeftIn(each) && !isDisliked(each, brief))) &&
      each.sight &&
      isHike(each.sight),
  );
  // A walk from one peak to another takes in both.
  const isWalked = ({ sight }: Candidate) =>
    sight &&
    walks.some((walk) => walk.sight !== sight && walk.sight?.name.split(" to ").includes(sight.name));
  const offered = area.candidates.filter(
    (each) => !each.wish && !each.isPlain && isLeftIn(each) && !isWalked(each),
  );
  // On safari, the game drives are how the reserve is seen.
  const isCovered = ({ sight }: Candidate) =>
    area.candidates.some(({ draft }) => draft.purpose === "safari") && sight?.tags[0] === "animals";
  const homeless = [
    ...area.orphans.filter((item) => isHeld(item) && !isUnwanted(item)).map(candidateOf),
    ...carried.flatMap((each) => each.homeless),
  ];
  return {
    days: carried.map(({ day }) => day),
    supply: {
      cost: dayCost(),
      homeless: homeless.map((candidate) => ({ ...candidate, draft: unordered(candidate.draft) })),
      mustSees: area.candidates.filter((candidate) => candidate.wish && !isBooked(candidate)),
      displaced: heldBy(area.days.filter(({ booked }) => booked.length > 0))
        .filter((item) => item.headline && !isUnwanted(item))
        .map(candidateOf),
      shed: heldBy(area.days.filter(({ frame }) => isEased(frame)))
        .filter((item) => isOwnSight(item) && !isUnwanted(item))
        .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
        .map(candidateOf),
      wanted: ranked(offered, brief, style, plannedBefore).filter(
        (candidate) =>
          !isBooked(candidate) &&
          !isCovered(candidate) &&
          suitsThePurpose(candidate, brief, area.days[0]?.frame),
      ),
      beaches: isBeachHoliday(brief, place) ? offered.filter((each) => !isDisliked(each, brief)) : [],
      open: area.candidates.filter(
        (each) =>
          isOpenOuting(each.draft) &&
          !removed.has(each.draft.id) &&
          !area.skipped.has(each.draft.id) &&
          !isDisliked(each, brief),
      ),
      pursuit: pursuitFor(
        area.candidates.filter(
          (each) => (each.wish ?? each.isPlain ?? offered.includes(each)) && !isDisliked(each, brief),
        ),
        brief,
        place,
      ),
      removed,
    },
  };
}
