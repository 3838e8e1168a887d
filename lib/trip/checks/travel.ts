import { GRACE_MINUTES } from "../day/approaches";
import { isWithinReach, outingsByFrame, startOf } from "../day/frame";
import { endSpotOf, type HopRide, rideAt, type HopEnd, spotOf, toSpot, travelMinutes } from "../day/hop";
import { isLeg, isOuting, minutesOf } from "../items";
import { notice, problem, remedy } from "../notices/notice";
import type { Notice } from "../notices/schema";
import { epochMs, localDate, localMinutes, minutesBetween } from "../basics/time";
import type { Item, Problem, TripSojourn } from "../trip";
import { agendaOf, easierFirst } from "./overlaps";
import { type Checked, retimed, waysOut } from "./ways-out";
import { isJourney } from "../booking";

export function checkTravel(subject: Checked): Problem[] {
  const { trip } = subject;
  const sojourns = (trip.sojourns ?? []).map((sojourn) => ({
    sojourn,
    from: epochMs(sojourn.arrive),
    until: epochMs(sojourn.leave),
  }));
  const problems: Problem[] = [];
  // A written entry belongs to the stop of its day, however far off it is.
  const homes = new Map(
    subject.brief.asWritten
      ? [...outingsByFrame(trip.items, subject.frames)].flatMap(([frame, outings]) =>
          outings.map((item) => [item, frame?.sojourn] as const),
        )
      : [],
  );
  let last: Item | undefined;
  /** Minutes since `last` spent on items that have no place. They cannot count as time to travel in. */
  let busy = 0;
  for (const item of agendaOf(trip)) {
    if (!isOuting(item)) {
      // An estimated journey is laid out from the stay, which `absenceAt` checks.
      if (last && item.basis === "booked") problems.push(...tooTight(subject, last, item, "taxi", busy));
      [last, busy] = [item.basis === "booked" ? item : undefined, 0];
      continue;
    }
    const start = epochMs(item.start);
    const outside = ({ from, until }: (typeof sojourns)[number]) => Math.max(0, from - start, start - until);
    const nearest = homes.has(item)
      ? homes.get(item)
      : sojourns
          .filter(({ sojourn }) => isWithinReach(item, sojourn))
          .sort((a, b) => outside(a) - outside(b))[0]?.sojourn;
    const found = sojourns.length > 0 ? absenceAt(item, nearest) : undefined;
    const absence = found && isOpenEnd(found, nearest, subject) ? undefined : found;
    if (absence) problems.push(problem(absence, item.id, waysOut(subject, item)));
    else if (last) problems.push(...tooTight(subject, last, item, rideAt(nearest ?? {}), busy));
    if (absence) continue;
    [last, busy] = (item.place ?? item.to) ? [item, 0] : [last, busy + minutesOf(item)];
  }
  return problems;
}

/** A written plan begins and ends at its stops, so its first morning and last night have no journey to meet. */
function isOpenEnd({ code }: Notice, sojourn: TripSojourn | undefined, { brief, trip }: Checked): boolean {
  const end = code === "problem.before-arrival" ? trip.sojourns?.[0] : trip.sojourns?.at(-1);
  const hasJourney = brief.bookings?.some(isJourney);
  return !!brief.asWritten && !!brief.alreadyThere && !hasJourney && sojourn !== undefined && sojourn === end;
}

/** Why the traveller is not at the stop that an outing belongs to. */
function absenceAt(item: Item, sojourn: TripSojourn | undefined): Notice | undefined {
  const { title, start, end } = item;
  if (!sojourn) return notice("problem.far-away", { title });
  // A booking with no place, such as a call or a meal on the way, may be anywhere.
  if (item.basis === "booked" && !item.place) return undefined;
  const { place, arrive, leave } = sojourn;
  const startsAt = startOf({ sojourn, date: localDate(arrive) }, item);
  const endsAt = toSpot(sojourn.windows?.[localDate(leave)]?.end?.place ?? sojourn.base);
  const hop = (anchor: HopEnd, spot = anchor) => travelMinutes(anchor, spot, rideAt(sojourn)) - GRACE_MINUTES;
  if (minutesBetween(arrive, start) < hop(startsAt, spotOf(item)))
    return notice("problem.before-arrival", { title, place: place.name, start, arrive });
  if (minutesBetween(end, leave) < hop(endsAt, endSpotOf(item)))
    return notice("problem.after-leaving", { title, place: place.name, end, leave });
  return undefined;
}

function tooTight(subject: Checked, earlier: Item, later: Item, ride: HopRide, busy: number): Problem[] {
  const [from, to] = [endSpotOf(earlier), spotOf({ ...later, place: later.from ?? later.place })];
  const between = minutesBetween(earlier.end, later.start);
  const gap = Math.max(0, between - busy);
  const needed = (from && to ? travelMinutes(from, to, ride) : 0) + (later.written?.lead ?? 0);
  const isGuessed =
    (isLeg(earlier) && earlier.guessed?.includes("end")) ||
    (isLeg(later) && later.guessed?.includes("start"));
  if (between < 0 || isGuessed || gap >= needed - GRACE_MINUTES) return [];
  const [easier] = easierFirst(earlier, later);
  const more = notice("remedy.leave-time", { minutes: needed - gap });
  const start = Math.ceil((localMinutes(later.start) + needed - gap) / 5) * 5;
  return [
    problem(
      notice("problem.too-tight", { title: later.title, other: earlier.title, needed, gap }),
      easier.id,
      [later.basis === "booked" ? remedy(more) : retimed(more, later, start), ...waysOut(subject, easier)],
    ),
  ];
}
