import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { type Frame, framesOf, outingsByFrame } from "@/lib/trip/day/frame";
import { withFrontDeskTimes } from "@/lib/trip/day/front-desk";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { isHeld, isOuting } from "@/lib/trip/items";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { findByName } from "@/lib/trip/basics/names";
import { addMinutes, DAY_MINUTES, localClock, localDate, minutesBetween } from "@/lib/trip/basics/time";
import type { Item, Trip, TripSojourn } from "@/lib/trip/trip";
import { purposeAt } from "../purpose/purpose-at";
import { drives, isCountryside, localRide, isCarless, statedWays } from "../route/getting-around";
import { HALT_REACH_KM } from "../route/road-trip/halts";
import { isSameSight } from "../route/road-trip/sights-on-the-way";
import type { Route } from "../route/route";
import { sightsFor } from "../sights";
import type { Steps } from "@/lib/steps";
import {
  areaOf,
  type Candidate,
  candidatesAt,
  findCandidate,
  insistedOn,
  isListedAt,
  sightsNamedBy,
} from "./candidates";
import type { Before } from "./carry-over";
import { SAME_PLACE_KM } from "./nearby";
import { planArea } from "./plan-area";
import { isWishMetOnTheWay } from "./seen-on-the-way";
import { settingFor } from "./start-day";
import { carryWritten, hasGrown, wishesFor } from "./written-day";
import { keptAsWritten } from "../as-written";
import { isARepeat } from "./repeats";

export type PlannedDays = { items: Item[]; sojourns: TripSojourn[]; candidates: Candidate[] };

/** Fills the time between a route's legs, changing as little of a previous trip as it can. */
export function* planDays(brief: Brief, route: Route, live?: LiveData, previous?: Trip): Steps<PlannedDays> {
  const asOf = previous?.sojourns?.[0]?.asOf;
  const sojourns = route.sojourns.map(
    ({ place, base, windows, arrive, leave, afterLongFlight, isHalt }): TripSojourn => {
      const isTired = afterLongFlight || route.items.some((item) => isRedEyeBefore(item, arrive));
      const isDriven = route.items.some(({ mode, end }) => mode === "car" && end === arrive);
      const ride = localRide(place, brief);
      const byCar = ride === "car" || (ride === "transit" && isDriven && !destinationFor(place));
      return {
        place,
        base,
        arrive,
        leave,
        ...(windows && { windows }),
        ...(asOf && { asOf: addMinutes(asOf, 0, place.timeZone) }),
        ...(isHalt && { isHalt }),
        ...(isTired && { afterLongFlight: true }),
        ...(byCar && { byCar }),
        ...(ride === "taxi" && { byTaxi: true }),
        ...(ride === "walking" && { onFoot: true }),
        ...(ride === "cycling" && { byBike: true }),
        ...(ride === "transit" && isCountryside(place) && { byCountryBus: true }),
        ...(brief.limitedMobility && !isCarless(brief.gettingAround) && { shortWalks: true }),
        ...statedWays(brief),
      };
    },
  );
  if (brief.asWritten) return keptAsWritten(brief, route, sojourns, live, previous);
  const frames = framesOf(brief, sojourns);
  const booked = outingsByFrame(route.items, frames);
  const oldFrames = framesOf(brief, previous?.sojourns);
  const oldItems = outingsByFrame(previous?.items.filter(({ basis }) => basis !== "booked") ?? [], oldFrames);

  const oldAreas = byArea(oldFrames);
  const areas = [...byArea(frames)].map(([key, own]) => ({
    frames: own,
    old: oldAreas.get(key) ?? [],
    hasSights:
      own[0] !== undefined &&
      (own[0].sojourn.isHalt === true ||
        drives(brief) ||
        purposeAt(own[0].sojourn.place, brief) !== undefined ||
        sightsFor(own[0].sojourn.place, live, brief.advice).sights.length > 0),
    candidates: own[0] ? candidatesAt(own[0].sojourn.place, brief, live) : [],
  }));
  const candidates = areas.flatMap((area) => area.candidates);
  const isTripToAStop = ({ draft, at }: Candidate) =>
    at?.journey &&
    sojourns.some(({ place }) => !isListedAt(draft, place) && isWithinKm(place, at, SAME_PLACE_KM));
  const metOnTheWay: string[] = [];
  for (const wish of brief.mustSee ?? []) {
    yield;
    const candidate = findCandidate(wish.name, candidates);
    if (isWishMetOnTheWay(wish.name, route.items, candidate?.sight)) {
      // An earlier plan may have made an outing of it.
      const outing = previous?.items.find(
        (item) => item.wish === wish.name && !item.onTheWay && !item.pinned,
      );
      metOnTheWay.push(...[candidate?.draft.id, outing?.id].flatMap((id) => id ?? []));
      continue;
    }
    if (!candidate || route.items.some((item) => item.wish === wish.name)) continue;
    // A sight that is asked for twice goes by the wish that names a day.
    if (!candidate.wish || wish.date) candidate.wish = wish;
    candidate.draft = insistedOn(candidate);
  }
  // What is seen on the way is not seen again from a stop.
  const leftOut = [
    ...(brief.skip ?? []),
    ...route.items.flatMap(({ onTheWay, meal, title }) => (onTheWay && !meal ? title : [])),
  ];
  const skipped = new Set([
    ...metOnTheWay,
    ...leftOut.flatMap((name) => findCandidate(name, candidates)?.draft.id ?? []),
  ]);
  const passed = route.items.flatMap(
    ({ onTheWay, kind, place }) => (onTheWay && kind === "visit" && place) || [],
  );
  for (const { draft, sight } of candidates)
    if (sight && passed.some((place) => isSameSight(place, sight))) skipped.add(draft.id);
  // A day trip of an earlier plan goes when its town becomes a stop.
  const held = new Set(previous?.items.filter(isHeld).map(({ id }) => id));
  for (const { draft } of candidates.filter(isTripToAStop)) if (!held.has(draft.id)) skipped.add(draft.id);
  for (const { draft, wish } of candidates) if (wish) skipped.delete(draft.id);

  const setting = settingFor(brief, live, previous, route.items);
  const outings: Item[] = [];
  const chosenTrips = previous?.items.filter((item) => item.journey && !item.meal && isHeld(item)) ?? [];
  const ownSights = new Map(
    areas.map((area) => [
      area,
      area.frames.some(({ sojourn }) => !sojourn.isHalt && destinationFor(sojourn.place))
        ? area.candidates.filter(({ draft }) => !draft.journey)
        : [],
    ]),
  );
  for (const area of areas) {
    const places = new Set(area.frames.map(({ sojourn }) => sojourn.place));
    const [stop] = places;
    const elsewhere = {
      stops: sojourns.flatMap(({ place }) => (places.has(place) ? [] : place)),
      sights: areas.flatMap((other) => (other === area ? [] : (ownSights.get(other) ?? []))),
      planned: [...chosenTrips, ...outings.filter(({ kind }) => kind === "visit")],
    };
    const isWorthOffering = (candidate: Candidate) =>
      !stop || held.has(candidate.draft.id) || !isARepeat(candidate, stop, elsewhere);
    const isWritten = area.old.some((old) => oldItems.get(old)?.some(({ writtenFor }) => writtenFor));
    const isTiedToDates = area.old.some((old) => asOf ?? oldItems.get(old)?.some(isHeld));
    const predecessors = predecessorsOf(area.frames, area.old, isWritten || !isTiedToDates);
    const tickets = isWritten ? area.frames.flatMap((frame) => booked.get(frame) ?? []) : [];
    const ticketed = new Set(
      tickets.flatMap((item) => (item.kind === "meal" ? [] : sightsNamedBy(item, area.candidates))),
    );
    const isWanted = ({ id, title }: Item) =>
      !skipped.has(id) &&
      !ticketed.has(id) &&
      !leftOut.some((name) => findByName(name, [title], (text) => [text]));
    const days = area.frames.map((frame) => {
      const old = predecessors.get(frame);
      const own = booked.get(frame) ?? [];
      if (old && (frame.now ?? 0) >= DAY_MINUTES)
        return { frame, booked: [...own, ...(oldItems.get(old) ?? [])], isWritten: true };
      // A day trip that was written for a whole day does not survive that day's becoming one of changing stops.
      const isOvertaken =
        old &&
        sojourns.filter((each) => isAnEndOf(each, frame.date)).length > 1 &&
        !isAnEndOf(old.sojourn, old.date) &&
        oldItems.get(old)?.some(({ journey }) => journey);
      const written =
        old &&
        isWritten &&
        !isOvertaken &&
        carryWritten(brief, frame, oldItems.get(old)?.filter(isWanted) ?? [], own);
      if (written) return { frame, booked: written, isWritten: !hasGrown(frame, old) };
      // On a written day of travel, an end that was left empty was meant to be.
      const isLeftEmpty =
        old &&
        !oldItems.has(old) &&
        !hasGrown(frame, old) &&
        previous?.items.some(
          ({ start, writtenFor }) =>
            localDate(start) === old.date && writtenFor === wishesFor(brief, frame.date),
        );
      if (isLeftEmpty) return { frame, booked: own, isWritten: true };
      const before: Before | undefined = old && {
        items: (oldItems.get(old) ?? []).filter((item) => !isOvertaken || !item.journey || isHeld(item)),
        plannedFor: old.sojourn.plannedFor?.[old.date],
        date: old.date,
      };
      return { frame, booked: own, before };
    });
    const inherited = new Set(predecessors.values());
    const orphans = area.old.filter((old) => !inherited.has(old)).flatMap((old) => oldItems.get(old) ?? []);
    const isInReach = ({ at, wish }: Candidate) =>
      wish ??
      area.frames.some(
        ({ sojourn }) => !sojourn.isHalt || !at || isWithinKm(at, sojourn.base, HALT_REACH_KM),
      );
    const offered = area.candidates.filter((each) => isWorthOffering(each) && isInReach(each));
    for (const { day, items } of yield* planArea(
      { ...area, days, orphans, skipped, candidates: offered },
      setting,
    )) {
      const { sojourn, date } = day.frame;
      (sojourn.plannedFor ??= {})[date] = day.plannedFor;
      outings.push(...items);
    }
  }
  const rest = [...route.items.filter((item) => !isOuting(item)), ...(booked.get(undefined) ?? [])];
  return { items: withFrontDeskTimes([...rest, ...outings], frames), sojourns, candidates };
}

/** Whether this is an overnight flight that lands in the morning, shortly before `arrive`. It tires like a long one. */
function isRedEyeBefore({ kind, start, end }: Item, arrive: string): boolean {
  const isOvernight = localDate(start) < localDate(end) || localClock(start) < "03:00";
  if (kind !== "flight" || !isOvernight) return false;
  const since = minutesBetween(end, arrive);
  return since >= 0 && since < 4 * 60 && localClock(end) > "03:00" && localClock(end) < "12:00";
}

function byArea(frames: readonly Frame[]): Map<string, Frame[]> {
  const keys = new Map<TripSojourn, string>();
  const areas = new Map<string, Frame[]>();
  for (const frame of frames) {
    const key = keys.get(frame.sojourn) ?? areaOf(frame.sojourn.place);
    keys.set(frame.sojourn, key);
    areas.set(key, [...(areas.get(key) ?? []), frame]);
  }
  return areas;
}

/** Each day's earlier self: the same date, or the same day of the stay where the whole stay has moved. */
function predecessorsOf(
  frames: readonly Frame[],
  old: readonly Frame[],
  movesTogether: boolean,
): Map<Frame, Frame> {
  // Matched by date, a stay that has slid by a day would lose what its first or last day held.
  const hasMoved =
    (movesTogether && frames.length === old.length) ||
    !frames.some(({ date }) => old.some((frame) => frame.date === date));
  const left = [...old];
  const pairs = frames.flatMap((frame): [Frame, Frame][] => {
    const index = hasMoved ? 0 : left.findIndex(({ date }) => date === frame.date);
    const [match] = index < 0 ? [] : left.splice(index, 1);
    return match ? [[frame, match]] : [];
  });
  return new Map(pairs);
}

const isAnEndOf = ({ arrive, leave }: { arrive: string; leave: string }, date: string) =>
  [arrive, leave].map(localDate).includes(date);
