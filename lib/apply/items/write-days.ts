import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { type Candidate, candidatesOf, findCandidate, sightsNamedBy } from "@/lib/schedule/days/candidates";
import { asEvent, isEventAt } from "@/lib/schedule/days/written-event";
import { mealAt, timeWritten, wishesFor, type Written } from "@/lib/schedule/days/written-day";
import { SAME_SIGHT_KM } from "@/lib/schedule/sights";
import { MODEL_SOURCE, type Tip, withTips } from "@/lib/trip/advice";
import { type Frame, minutesInto } from "@/lib/trip/day/frame";
import { daysOf } from "@/lib/trip/edits/days";
import { type Coordinates, distanceKm, isWithinKm, isSameSpot } from "@/lib/trip/basics/geo";
import { directionsTo, type Draft, isFixed, isOuting, minutesOf, unusedId } from "@/lib/trip/items";
import { findByName, slugOf } from "@/lib/trip/basics/names";
import type { OperationOf } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { clockMinutes, formatDate, localDate } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { ApplyContext, Plan } from "../plan";
import { airportFor, asTipOn } from "./in-the-airport";
import { isOnlyBeside, listingFor, sightFor } from "./written-sights";
import { type Entry, wayOf, withJourneys } from "./written-ways";

type Operation = OperationOf<"write_days">;

/** Farther from the day's stop than this, a point is a mistake, or no outing. */
const REACH_KM = 250;
const LONGEST_WALK_KM = 60;
const WRITTEN = "written-";
const MEAL_PREFIX = /^.{1,30}?(:| at| in| near)\s+/;
const USUAL_MINUTES = { visit: 90, meal: 60, other: 60 };

/** Lays whole days down as they are written. Bookings and pinned items stay, and the other days are left alone. */
export function writeDays(
  { brief, trip }: Plan,
  operation: Operation,
  context: ApplyContext & { seen?: Trip },
): Plan {
  const days = daysOf(brief, trip);
  const dates = new Set(operation.days.map(({ date }) => date));
  const outings = trip.items.filter(isOuting);
  const isFirstDraft = !outings.some(({ writtenFor }) => writtenFor);
  // An item held only to a day may be retimed, and in a first draft an undated must-see may change day too.
  const isRewritten = ({ chosen, wish, title, start }: Item) =>
    chosen === "day" &&
    operation.days.some(
      ({ date, entries }) =>
        (date === localDate(start) ||
          (isFirstDraft && brief.mustSee?.some((each) => each.name === wish && !each.date))) &&
        [title, wish ?? title].some((name) => findByName(name, entries, namesOf)),
    );
  const rewritten = new Set(outings.filter((item) => !isFixed(item) && isRewritten(item)));
  const titles = new Set(operation.days.flatMap(({ entries }) => entries.map(({ title }) => title)));
  const stays = (item: Item) =>
    item.basis === "booked" ||
    item.pinned === true ||
    // The traveller's own way in or out is a journey, which a writer is told to leave out.
    (item.written?.isTied === true && !titles.has(item.title)) ||
    (operation.keepsChosen === true && !!item.chosen && !rewritten.has(item));
  // An earlier operation of the batch may have taken away the day that an entry comes from.
  const ids = new Set(outings.map(({ id }) => id));
  const lost =
    context.seen?.items.filter((item) => isOuting(item) && !isFixed(item) && !ids.has(item.id)) ?? [];
  const staying = outings.filter(stays);
  // A sight is seen once, so writing it into one day takes it from another. A rest, a walk or a meal may recur.
  const mayMove = ({ kind, place, writtenFor, id, title }: Item) =>
    kind === "visit" && place && (!writtenFor || (!id.startsWith(WRITTEN) && titles.has(title)));
  const taken = new Set(
    trip.items
      .filter(
        (item) => !isOuting(item) || stays(item) || !(dates.has(localDate(item.start)) || mayMove(item)),
      )
      .map(({ id }) => id),
  );
  const tips: Tip[] = [];
  const written = new Map<Frame, Written[]>();
  // What stays keeps its time, and still takes a place that it lacked, and what is said of it.
  const found = new Map<string, Point>();
  const restated = new Map<string, Entry>();
  const located = (item: Item): Item => {
    const [place, entry] = [found.get(item.id), restated.get(item.id)];
    const told = entry ? { ...item, ...saidOf(entry, item, item) } : item;
    return place ? { ...told, place, links: [...(item.links ?? []), directionsTo(place)] } : told;
  };

  for (const { date, entries } of operation.days) {
    const frames = days.frames.filter((frame) => frame.date === date);
    const [first] = frames;
    if (!first && entries.length > 0)
      throw new RefusedEdit(`${formatDate(date)} is not a day at any stop of this trip.`);
    if (!first) continue;
    for (const frame of frames) written.set(frame, []);
    const candidates = candidatesOf(
      brief,
      frames.map(({ sojourn }) => sojourn),
      context.live,
    );
    for (const entry of entries) {
      const airport = airportFor(entry, date, trip);
      if (airport) {
        tips.push(asTipOn(airport, entry, date));
        continue;
      }
      const start = clockMinutes(entry.start);
      const same = [...outings, ...lost].filter(({ title }) => title === entry.title);
      const planned = same.find((item) => localDate(item.start) === date) ?? same[0];
      const named = entry.kind === "meal" || entry.kind === "other" ? undefined : sightFor(entry, candidates);
      const sight = named && !isOnlyBeside(entry, named, candidates) ? named : undefined;
      const place = entry.place ?? (sight ? undefined : named?.draft.place);
      const isThere = (item: Item) =>
        (item === planned && ((item.kind === "visit" && item.place) || localDate(item.start) === date)) ||
        (sight && sightsNamedBy(item, [sight]).length > 0 && item.kind !== "meal");
      const kept = staying.find(isThere);
      if (kept && !kept.place && place && frames.some(({ base }) => isWithinKm(place, base, REACH_KM)))
        found.set(kept.id, { ...place, name: kept.title });
      const standing = kept ?? stopOnTheWayFor(entry, date, trip.items);
      if (standing) {
        const told = entry.note === standing.note ? undefined : entry.note;
        tips.push(...tipOn(standing.id, entry, told));
        if (kept) restated.set(kept.id, entry);
        continue;
      }

      const listed =
        entry.kind === "meal"
          ? listedMeal(entry, frames, candidates)
          : sight && listingFor(entry, sight, candidates, frames);
      const known = planned && !entry.place && (planned.place || !listed) ? withoutTimes(planned) : listed;
      const frame = frameFor(frames, start, known?.place ?? place) ?? first;
      const minutes =
        entry.minutes ??
        (planned ? minutesOf(planned) : (sight?.minutes ?? USUAL_MINUTES[entry.kind ?? "visit"]));
      // An entry that is sent again keeps what its writer said of it.
      const earlier = [
        planned,
        ...outings.filter((item) => isRetitled(item, entry, known?.place ?? place)),
      ].find((item) => item?.writtenFor);
      const note = entry.note ?? (earlier?.notices ? undefined : earlier?.note);
      const listing = described({ ...entry, place, note }, entry.atStay ? undefined : known, frame, context);
      const visit = { ...listing, ...saidOf(entry, listing, earlier) };
      const isEvent = entry.event ?? (planned && isEventAt(planned, start));
      const draft = isEvent ? asEvent(visit, date, start, minutes) : visit;
      const id = unusedId(draft.id, taken);
      taken.add(id);
      const wish = brief.mustSee?.find(
        ({ name }) =>
          (sight && findCandidate(name, candidates) === sight) ||
          findByName(name, [entry], namesOf) ||
          (!named && liesAt(draft, findCandidate(name, candidates)?.sight)),
      );
      written.get(frame)?.push({
        draft: withoutBlanks({
          ...draft,
          id,
          wish: draft.kind === "meal" ? undefined : (wish?.name ?? draft.wish),
          written: draft.written && { ...draft.written, minutes, isExact: true },
          chosen: entry.exact ? "time" : undefined,
          writtenFor: wishesFor(brief, date),
        }),
        start,
        minutes,
      });
      tips.push(...tipOn(id, entry));
    }
  }

  // A sight that is written into one day leaves the day that it was on.
  const moved = new Set([...written.values()].flat().map(({ draft }) => draft.id));
  for (const frame of days.frames) {
    const [had, entries] = [days.outingsIn(frame), written.get(frame)];
    if (entries)
      days.replace(
        frame,
        timeWritten(frame, withJourneys(frame, entries, brief), had.filter(stays).map(located)),
      );
    else
      days.replace(
        frame,
        had.filter((item) => !moved.has(item.id) && !(operation.keepsChosen && rewritten.has(item))),
      );
  }
  const earlierTips = brief.advice?.tips ?? [];
  const keptTips = earlierTips.filter(({ writtenOn = "" }) => !dates.has(writtenOn));
  const isRetold = tips.length > 0 || keptTips.length < earlierTips.length;
  return {
    brief: isRetold ? { ...brief, advice: withTips({ ...brief.advice, tips: keptTips }, tips) } : brief,
    trip: {
      ...trip,
      items: days.items(),
      ...(trip.removed && { removed: trip.removed.filter((id) => !moved.has(id)) }),
    },
  };
}

/** The stop on a drive that an entry repeats. A name within a longer one is no proof: "Hudson" and "Hudson Opera House". */
export function stopOnTheWayFor(
  { title, place }: { title: string; place?: Coordinates },
  date: string,
  items: Item[],
) {
  return items.find(
    (item) =>
      item.onTheWay &&
      findByName(item.title, [title], (text) => [text]) &&
      (localDate(item.start) === date
        ? !place || !item.place || isWithinKm(place, item.place, SAME_SIGHT_KM)
        : item.kind === "visit" && slugOf(item.title) === slugOf(title)),
  );
}

const tipOn = (itemId: string, { each, bookBy, ifWet }: Entry, note?: string): Tip[] => [
  ...((each ?? bookBy ?? ifWet) ? [withoutBlanks({ itemId, each, bookBy, ifWet })] : []),
  ...(note ? [{ itemId, note }] : []),
];

/** The same outing under other words: at the same spot, and sharing its name. */
const isRetitled = (item: Item, { title, kind = "visit" }: Entry, place?: Coordinates) =>
  item.kind === kind &&
  isSameSpot(item.place, place) &&
  (findByName(title, [item.title], (text) => [text]) ?? findByName(item.title, [title], (text) => [text]));

/** The way there and the corrected facts that an entry gives, or that were given for it `earlier`. Closing days are the source's. */
function saidOf(entry: Entry, listed: Draft, earlier?: Item): Partial<Draft> {
  const before = <Fact extends "opening" | "stepFree">(fact: Fact) =>
    earlier?.advised?.includes(fact) ? earlier[fact] : undefined;
  const opening = entry.hours ? { ...listed.opening, ...entry.hours } : before("opening");
  const stepFree = entry.stepFree && entry.stepFree !== listed.stepFree ? entry.stepFree : before("stepFree");
  const advised = [...(opening ? ["opening" as const] : []), ...(stepFree ? ["stepFree" as const] : [])];
  return withoutBlanks({
    way: wayOf(entry) ?? earlier?.way,
    opening,
    stepFree,
    advised: advised.length > 0 ? advised : undefined,
  });
}

/** Nearer than this, a visit under another name is a visit to the sight. */
const AT_SIGHT_KM = 0.1;
const liesAt = ({ kind, place }: Draft, sight?: Coordinates) =>
  kind === "visit" && place && sight && isWithinKm(place, sight, AT_SIGHT_KM);

const namesOf = ({ title, name = title }: Entry) => [title, name];

const withoutTimes = ({
  start: _start,
  end: _end,
  suits: _suits,
  ordered: _ordered,
  guessed: _guessed,
  ...draft
}: Item): Draft => draft;

/** A meal at a restaurant or a sight that a source lists. It is no visit, so it takes no ticket, hours or id from one. */
function listedMeal(entry: Entry, frames: Frame[], candidates: Candidate[]): Draft | undefined {
  const { title, name = title, place: given } = entry;
  const eateries = frames
    .flatMap(({ sojourn }) => destinationFor(sojourn.place) ?? [])
    .flatMap((destination) => [...destination.eateries, ...destination.eatIn]);
  const [spot] = [
    ...eateries.map((eatery) => ({ ...eatery, source: GUIDE_SOURCE, unverified: undefined })),
    ...candidates.flatMap(({ sight, draft: { source, unverified, journey } }) =>
      sight && !journey ? { ...sight, source, unverified } : [],
    ),
  ]
    .filter((each) => !given || isWithinKm(each, given, SAME_SIGHT_KM))
    // The whole of the name, since "Lunch: Roma Pizza" is not in Roma.
    .filter((each) =>
      [name, title].some((text) => slugOf(text.replace(MEAL_PREFIX, "")) === slugOf(each.name)),
    );
  if (!spot || !slugOf(spot.name)) return undefined;
  const place = { name: spot.name, lat: spot.lat, lon: spot.lon };
  return withoutBlanks<Draft>({
    id: `${WRITTEN}${slugOf(title)}`,
    kind: "meal",
    title,
    place,
    basis: "estimate",
    source: spot.source,
    unverified: spot.unverified,
    note: spot.why || undefined,
    links: [directionsTo(place)],
  });
}

/** On a day of travel: the stop that the place is at, or else the one where the traveller is by then. */
function frameFor(frames: Frame[], start: number, place: Entry["place"]): Frame | undefined {
  const outside = ({ date, sojourn }: Frame) =>
    Math.max(0, minutesInto(date, sojourn.arrive) - start, start - minutesInto(date, sojourn.leave));
  const cost = (frame: Frame) => outside(frame) + (place ? 10 * distanceKm(place, frame.base) : 0);
  return frames.toSorted((a, b) => cost(a) - cost(b))[0];
}

/** A source's facts where it has the place, in the writer's words. */
function described(
  entry: Entry,
  known: Draft | undefined,
  { base, sojourn }: Frame,
  { unconfirmed }: ApplyContext,
): Draft {
  const { title, note, atStay, endsAt, kind = known?.kind ?? "visit" } = entry;
  const point =
    entry.place && isWithinKm(entry.place, base, REACH_KM) ? { ...entry.place, name: title } : undefined;
  const place = known?.place ?? point;
  const setsOut = atStay ? sojourn.base : place;
  return {
    ...(known ?? {
      id: `${WRITTEN}${slugOf(entry.name ?? title)}`,
      basis: "estimate",
      source: unconfirmed ? MODEL_SOURCE : "Added by you",
      ...(unconfirmed && kind !== "other" && !atStay && { unverified: true }),
      ...(atStay && { atStay }),
      ...(place && { place, links: [directionsTo(place)] }),
    }),
    kind,
    title,
    meal: kind === "meal" ? mealAt(clockMinutes(entry.start)) : undefined,
    ...(note && { note, notices: undefined }),
    ...(setsOut && endsAt && isWithinKm(endsAt, setsOut, LONGEST_WALK_KM) && { from: setsOut, to: endsAt }),
  };
}
