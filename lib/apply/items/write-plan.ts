import { nearestCity } from "@/lib/atlas/find-places";
import { chooseWay } from "@/lib/schedule/route/ways/choose-way";
import { minutesOf, pointOf } from "@/lib/schedule/route/ways/way";
import type { Brief } from "@/lib/trip/brief";
import { type Frame, framesOf, minutesInto } from "@/lib/trip/day/frame";
import { endSpotOf, travelMinutes } from "@/lib/trip/day/hop";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import { isLeg, isOuting, unusedId } from "@/lib/trip/items";
import { noted, notice } from "@/lib/trip/notices/notice";
import type { OperationOf } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import {
  addDays,
  addMinutes,
  clockMinutes,
  epochMs,
  localDate,
  minutesBetween,
  sortByStart,
  zonedTime,
} from "@/lib/trip/basics/time";
import type { Item, TripSojourn } from "@/lib/trip/trip";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { layOut, type WrittenLine } from "@/lib/trip/written/lay-out";
import type { PlanEntry } from "@/lib/trip/written/plan-schema";
import { locatorAt } from "../locate/written";
import type { ApplyContext, Plan } from "../plan";
import { linesOf, WRITTEN_SOURCE } from "./written-lines";

/** When a journey that has no time sets out, by the part of the day that it was written under. */
const SETS_OUT = { morning: 8 * 60 + 30, afternoon: 13 * 60, evening: 17 * 60, night: 20 * 60 };
const SETS_OUT_AT_THE_EARLIEST = 6 * 60;
const SETS_OUT_AT_THE_LATEST = 23 * 60;
/** The way that has no known time is taken at this pace. */
const KM_A_MINUTE = 1;
const IN_TOWN_KM = 15;

type Crossing = { from: TripSojourn; to: TripSojourn; date: string; entry?: PlanEntry };

/** Sets when one stop is left and the next reached. The journey is an item only if it was written. */
function cross(
  { from, to, date, entry }: Crossing,
  free: number | undefined,
  due: number | undefined,
): Item | undefined {
  const last = from.windows?.[date]?.end?.place;
  // Trains are known between towns, and a drive starts anywhere.
  const town = last && entry?.by === "train" ? nearestCity(last) : undefined;
  const origin = town ?? (last ? { ...from.place, ...last } : from.place);
  const { way } = chooseWay(origin, to.place, entry?.by);
  const main = way?.main;
  const lead = way && main ? minutesOf(way.before) + main.boarding : 0;
  const tail = way && main ? minutesOf(way.after) + main.alighting : 0;
  const ride = entry?.minutes ?? main?.minutes ?? Math.ceil(distanceKm(origin, to.place) / KM_A_MINUTE);
  const usual = Math.max(free ?? 0, SETS_OUT[entry?.part ?? "morning"]);
  const inTime =
    due === undefined
      ? usual
      : Math.max(free ?? SETS_OUT_AT_THE_EARLIEST, Math.min(usual, due - 45 - tail - ride - lead));
  const isArrival = entry?.kind === "arrival";
  const given = entry?.start === undefined ? undefined : clockMinutes(entry.start) - (isArrival ? ride : 0);
  const departs = Math.max(
    lead,
    given ?? Math.min(SETS_OUT_AT_THE_LATEST, Math.ceil((inTime + lead) / 5) * 5),
  );
  const start = zonedTime(date, given !== undefined && given >= 0 ? given : departs, from.place.timeZone);
  const written = entry?.end && !isArrival ? zonedTime(date, entry.end, to.place.timeZone) : undefined;
  const end =
    written && epochMs(written) > epochMs(start) ? written : addMinutes(start, ride, to.place.timeZone);
  from.leave = zonedTime(date, departs - lead, from.place.timeZone);
  to.arrive = addMinutes(end, tail);
  if (!entry) return undefined;
  const mode = entry.by ?? main?.mode;
  return withoutBlanks<Item>({
    id: `written-journey-${date}`,
    kind: mode === "plane" ? "flight" : "ground",
    mode: mode === "plane" ? undefined : mode,
    title: entry.title,
    start,
    end,
    from: pointOf(main?.from ?? origin),
    to: pointOf(main?.to ?? to.place),
    basis: "estimate",
    source: WRITTEN_SOURCE,
    written: { minutes: minutesBetween(start, end) },
    ...noted(entry.note ? [notice("text", { text: entry.note })] : []),
  });
}

/** Where a day of travel parts: at the journey that was written, or else after the last entry at the stop that is left. */
function partingOf(entries: PlanEntry[], { from, to }: Crossing, locate: ReturnType<typeof locatorAt>) {
  const rides = entries.flatMap(({ kind }, at) => (kind === "ride" || kind === "departure" ? at : []));
  const isOnward = (at: number) => {
    const place = locate(entries[at]?.to ?? "")?.draft.place;
    return !place || distanceKm(place, to.place) < distanceKm(place, from.place);
  };
  const written =
    rides.find((at) => entries[at]?.to && isOnward(at)) ??
    rides.at(-1) ??
    entries.findIndex(({ kind }) => kind === "arrival");
  if (written >= 0)
    return { before: entries.slice(0, written), entry: entries[written], after: entries.slice(written + 1) };
  const last = entries.findLastIndex(({ title }) => {
    const place = locate(title)?.draft.place;
    return (
      /check[- ]?out/i.test(title) || (place && distanceKm(place, from.place) < distanceKm(place, to.place))
    );
  });
  return { before: entries.slice(0, last + 1), after: entries.slice(last + 1) };
}

/** The last day's last train or flight ends the trip, unless it leads back to the stop or to something that is listed after it. */
function withDeparture(
  entries: PlanEntry[],
  { base, place }: TripSojourn,
  locate?: ReturnType<typeof locatorAt>,
): PlanEntry[] {
  const at = entries.findLastIndex(({ kind }) => kind === "ride" || kind === "departure");
  const ride = entries[at];
  if (ride?.kind !== "ride" || (ride.by !== "train" && ride.by !== "plane")) return entries;
  const isHere = (words: string) => {
    const found = locate?.(words)?.draft;
    return !!found?.place && !found.journey && distanceKm(found.place, base) <= IN_TOWN_KM;
  };
  const { to = "" } = ride;
  const later = entries.slice(at + 1);
  const staysHere = fold(to).includes(fold(place.name)) || isHere(to);
  const leaves =
    later.length === 0 ||
    ((ride.start ?? "") >= "12:00" && later.every(({ kind, title }) => !kind && isHere(title)));
  return leaves && !staysHere ? entries.with(at, { ...ride, kind: "departure" }) : entries;
}

function frameAt(brief: Brief, sojourn: TripSojourn, date: string): Frame | undefined {
  const frames = framesOf(brief, [sojourn]);
  return frames.find((frame) => frame.date === date) ?? (frames[0] && { ...frames[0], date });
}

/** Makes the trip's days those of a pasted plan: every entry, in its order and at its time, and nothing else. */
export function writePlan(plan: Plan, { days }: OperationOf<"write_plan">, context: ApplyContext): Plan {
  const { brief, trip } = plan;
  const sojourns = (trip.sojourns ?? []).map(({ windows: _earlier, ...sojourn }): TripSojourn => sojourn);
  const [first, last] = [sojourns[0], sojourns.at(-1)];
  if (!brief.asWritten || !first || !last)
    throw new RefusedEdit(
      "A plan can be laid down only on a trip that is kept as written. Set `asWritten` first.",
    );
  const begins = localDate(first.arrive);
  if (addDays(begins, days.length - 1) > localDate(last.leave))
    throw new RefusedEdit(`The plan has ${days.length} days, which is more than the trip's dates hold.`);

  const items = trip.items.filter(
    (item) => item.basis === "booked" || !(isOuting(item) || (isLeg(item) && item.written)),
  );
  const ids = new Set(items.map(({ id }) => id));
  const locators = new Map(sojourns.map((sojourn) => [sojourn, locatorAt(sojourn, plan, context)]));
  const flies = !!days.at(-1)?.entries.some(({ kind, by }) => kind === "departure" && by === "plane");
  const read = (sojourn: TripSojourn, date: string, entries: PlanEntry[], title?: string) =>
    linesOf(
      { title, entries },
      {
        sojourn,
        date,
        opener: days[0]?.entries[0],
        flies,
        locate: locators.get(sojourn) ?? (() => undefined),
      },
    ).map((line): WrittenLine => {
      const id = unusedId(line.draft.id, ids);
      ids.add(id);
      return { ...line, draft: { ...line.draft, id } };
    });
  const laid = (sojourn: TripSojourn, date: string, lines: WrittenLine[]) => {
    const frame = frameAt(brief, sojourn, date);
    return frame ? layOut(frame, lines) : [];
  };

  let at = 0;
  for (const [offset, { title, entries }] of days.entries()) {
    const date = addDays(begins, offset);
    const [from = last, to] = [sojourns[at], sojourns[at + 1]];
    if (!to || localDate(from.leave) > date) {
      const own = offset === days.length - 1 ? withDeparture(entries, from, locators.get(from)) : entries;
      items.push(...laid(from, date, read(from, date, own, title)));
      continue;
    }
    at++;
    const { before, entry, after } = partingOf(
      entries,
      { from, to, date },
      locators.get(from) ?? (() => undefined),
    );
    const [leaving, arriving] = [read(from, date, before), read(to, date, after)];
    const open = { ...from, leave: zonedTime(date, "23:59", from.place.timeZone) };
    const latest = laid(open, date, leaving).at(-1);
    // Whoever drives on from a far sight does not go back to the hotel first.
    // Nor does whoever took a train to a town on the way.
    const halt = leaving.findLast(({ draft }) => draft.to)?.draft;
    const setsOut = entry?.by === "car" ? latest?.place : entry?.by === "train" && halt?.journey && halt.to;
    if (latest?.journey && setsOut) from.windows = { ...from.windows, [date]: { end: { place: setsOut } } };
    const frame = frameAt(brief, { ...open, windows: from.windows }, date);
    const free =
      frame &&
      latest &&
      minutesInto(date, latest.end) +
        travelMinutes(endSpotOf(latest) ?? frame.base, frame.endsAt, frame.ride);
    const journey = cross(
      { from, to, date, entry },
      free,
      arriving.find(({ start }) => start !== undefined)?.start,
    );
    items.push(...laid(from, date, leaving), ...(journey ? [journey] : []), ...laid(to, date, arriving));
  }
  return { brief, trip: { ...trip, sojourns, items: sortByStart(items), removed: undefined } };
}
