import { isSeenAsAStop } from "@/lib/trip/checks/must-sees";
import { daylight } from "@/lib/atlas/daylight";
import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { isWithinReach } from "@/lib/trip/day/frame";
import { isTakenDuring, minutesOf, mayMeetAWish } from "@/lib/trip/items";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { findByName } from "@/lib/trip/basics/names";
import { assumption, notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { closureOn } from "@/lib/trip/facts/opening";
import { localClock, localDate, localMinutes } from "@/lib/trip/basics/time";
import type { Assumption, Day, Item, TripSojourn } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import { listOf } from "@/lib/trip/wording/words";
import { isMetByEvent } from "../events";
import { purposeAt } from "../purpose/purpose-at";
import { drives, isCarless, isCarParked } from "../route/getting-around";
import { sightsFor } from "../sights";
import { isAccessWish } from "./access";
import { appealsTo, isFree } from "./appeal";
import { findCandidate, type WishedSight } from "./candidates";
import { isCateredFor } from "./dining";
import { mustSeeElsewhere } from "./must-see-elsewhere";
import type { PlannedDays } from "./plan-days";
import { isWishMetOnTheWay } from "./seen-on-the-way";
import { styleOf, TODDLER_UNDER } from "./style";
import { isOpenOuting } from "./open-outings";

/** About as far as the travel model sends anyone on foot who cannot walk far. */
const SHORT_WALK_KM = 0.4;

export function assumptionsOf(brief: Brief, { items, sojourns }: PlannedDays): Assumption[] {
  const assumptions = brief.forWork && !brief.workHours?.length ? [assumption(notice("assumed.work"))] : [];
  if (!items.some((item) => item.kind === "visit" && item.basis === "estimate" && !isOpenOuting(item)))
    return assumptions;
  const { room, youngest } = styleOf(brief);
  const [home] = brief.atHome ? brief.stops : [];
  if (home && !home.stay?.place)
    assumptions.push(assumption(notice("assumed.at-home", { place: home.place.name })));
  if (brief.limitedMobility && isCarless(brief.gettingAround))
    assumptions.push(assumption(notice("assumed.no-taxis")));
  else if (brief.stepFree) assumptions.push(assumption(notice("assumed.step-free")));
  else if (brief.limitedMobility)
    assumptions.push(assumption(notice("assumed.short-walks", { km: SHORT_WALK_KM })));
  if (youngest < TODDLER_UNDER)
    assumptions.push(assumption(notice("assumed.toddler"), brief.pace ? undefined : "pace"));
  else if (!brief.pace && !isCalling(brief)) {
    const code = brief.limitedMobility ? "assumed.gentle-pace" : "assumed.pace";
    assumptions.push(assumption(notice(code, { visits: room.visits }), "pace"));
  }
  if (!brief.interests?.length && !brief.purpose)
    assumptions.push(assumption(notice("assumed.best-known"), "interests"));
  const driven = new Set(sojourns.filter(({ byCar }) => byCar).map(({ place }) => place.name));
  if (driven.size > 0 && !drives(brief))
    assumptions.push(assumption(notice("assumed.car", { place: listOf([...driven]) }), "gettingAround"));
  const named = (test: (place: Place) => boolean) => [
    ...new Set(sojourns.flatMap(({ place }) => (test(place) ? place.name : []))),
  ];
  const parked = named((place) => isCarParked(place, brief));
  if (parked.length > 0) assumptions.push(assumption(notice("assumed.parked", { places: parked })));
  const remote = named((place) => isCarless(brief.gettingAround) && destinationFor(place)?.car === "needed");
  if (remote.length > 0) assumptions.push(assumption(notice("assumed.no-car", { places: remote })));
  return assumptions;
}

/** The wishes that the days do not honour, each with its reason. */
export function unmetBy(brief: Brief, planned: PlannedDays, days: Day[], live?: LiveData): Notice[] {
  const { items, candidates, sojourns } = planned;
  const unknown = sojourns.filter(
    ({ place, isHalt }) =>
      !isHalt &&
      !purposeAt(place, brief) &&
      !brief.forWork &&
      sightsFor(place, live, brief.advice).sights.length === 0,
  );
  const ids = new Set(items.map(({ id }) => id));
  const visited = candidates.filter(({ draft }) => ids.has(draft.id));
  const interests = (unknown.length < sojourns.length && candidates.length > 0 ? (brief.interests ?? []) : [])
    .filter(
      (interest) =>
        interest !== "food" &&
        !isMetByEvent(interest, sojourns) &&
        !visited.some(({ sight }) => sight && appealsTo(sight, interest)),
    )
    .map((interest) =>
      candidates.some(({ sight }) => sight && appealsTo(sight, interest))
        ? notice("unmet.interest-unfit", { interest })
        : notice("unmet.interest-unknown", { interest }),
    );
  const isVisited = ({ arrive, leave }: TripSojourn) =>
    items.some(
      (item) => item.kind === "visit" && !isOpenOuting(item) && item.start > arrive && item.start < leave,
    );
  return [
    ...[...new Set(unknown.map(({ place }) => place.name))].map((place) =>
      notice(
        unknown.some((each) => each.place.name === place && isVisited(each))
          ? "unmet.few-sights"
          : "unmet.no-sights",
        { place },
      ),
    ),
    ...(brief.mustSee ?? []).flatMap((wish) => unmetMustSee(wish, planned, days) ?? []),
    ...interests,
    ...(brief.freeOnly ? fewFree(planned, days) : []),
    ...items.flatMap(({ title, stepFree }) =>
      brief.stepFree && stepFree === "no" ? notice("unmet.has-steps", { title }) : [],
    ),
    ...unmetBreaks(brief, items),
    ...(brief.otherWishes ?? [])
      .filter(
        (wish) =>
          !isCateredFor(wish, brief, sojourns) && !isAccessWish(wish, brief) && !isMetByEvent(wish, sojourns),
      )
      .map((wish) => notice("unmet.other", { wish })),
  ];
}

function fewFree({ candidates, sojourns }: PlannedDays, days: Day[]): Notice[] {
  const sights = candidates.filter(isFree).length;
  const place = listOf(sojourns.map((sojourn) => sojourn.place.name));
  return candidates.length > 0 && sights < 2 * days.length
    ? [notice("unmet.few-free", { place, sights })]
    : [];
}

function unmetBreaks({ breaks = [] }: Brief, items: Item[]): Notice[] {
  return breaks.flatMap((pause) => {
    const spots = items
      .filter((item) => isTakenDuring(pause, item))
      .map(({ title, place }) => place?.name ?? title);
    return spots.length > 0 ? notice("unmet.break", { ...pause, spots }) : [];
  });
}

function unmetMustSee(
  { name, at, start }: WishedSight,
  { items, candidates, sojourns }: PlannedDays,
  days: Day[],
): Notice | undefined {
  const candidate = findCandidate(name, candidates);
  if (isWishMetOnTheWay(name, items, candidate?.sight)) return undefined;
  const item = items.find(({ id }) => id === candidate?.draft.id);
  if (!item) {
    if (
      isSeenAsAStop(name, items, sojourns) ||
      items.some(({ wish, writtenFor }) => writtenFor && wish === name)
    )
      return undefined;
    if (findByName(name, items.filter(mayMeetAWish), ({ title }) => [title])) return undefined;
    if (!candidate)
      return mustSeeElsewhere(name, sojourns) ?? notice("unmet.must-see-unknown", { wish: name });
    const dates = days.filter((day) =>
      sojourns.some((sojourn) => sojourn.place.name === day.place && isWithinReach(candidate.draft, sojourn)),
    );
    const { title, opening } = candidate.draft;
    return opening && dates.length > 0 && dates.every(({ date }) => closureOn(opening, date))
      ? notice("unmet.must-see-closed", { title, opening, dates: dates.slice(0, 7).map(({ date }) => date) })
      : notice("unmet.must-see-unfit", { title });
  }
  if (item.chosen || !candidate) return undefined;
  const place = sojourns.find((sojourn) => isWithinReach(item, sojourn))?.place;
  const planned = { title: item.title, start: localClock(item.start) };
  if (!at && start && planned.start !== start)
    return notice("unmet.must-see-time", { ...planned, asked: start });
  if (at && place && !isAt(item, at, place)) return notice("unmet.must-see-part", { ...planned, part: at });
  return minutesOf(item) < candidate.minutes
    ? notice("unmet.must-see-short", {
        title: item.title,
        minutes: minutesOf(item),
        usual: candidate.minutes,
      })
    : undefined;
}

function isAt(item: Item, at: NonNullable<WishedSight["at"]>, place: Place): boolean {
  const start = localMinutes(item.start);
  if (at === "morning") return start < 12 * 60;
  if (at === "afternoon") return start >= 12 * 60 && start < 18 * 60;
  if (at !== "sunset") return start >= 17 * 60;
  const { sunset } = daylight(place, localDate(item.start));
  return sunset !== undefined && localClock(item.start) <= sunset && sunset <= localClock(item.end);
}
