import { outingsByFrame } from "../day/frame";
import { minutesOf } from "../items";
import { notice, problem } from "../notices/notice";
import { localClock, localMinutes } from "../basics/time";
import type { Item, Problem } from "../trip";
import { windsDownAt } from "../written/lay-out";
import { hasLunchTime, longestWithoutMeal } from "../written/lunch-time";
import { checkOpening } from "./opening";
import { type Checked, waysOut } from "./ways-out";

// The scheduler keeps to a pace by itself. These rules are for the days that a traveller wrote.

/** Guide times are leisurely, so a brisk visitor needs this share of them, and less than half is a rush. */
const SHARE = { brisk: 0.9, rushed: 0.5 };
/** A shortfall under this is not worth a warning. */
const LEAST_SHORTFALL_MINUTES = 25;
export const LONGEST_DAY_MINUTES = 12 * 60;
/** The longest stretch without a meal. It is longer where lunch is allowed for, as on a day trip. */
const LONGEST_UNFED_MINUTES = { sinceLunch: 10.5 * 60, noLunch: 7 * 60 };
const LONGEST_RIDE_MINUTES = 195;

const isRushed = (item: Item) =>
  item.written?.usual !== undefined &&
  minutesOf(item) < item.written.usual * SHARE.rushed &&
  item.written.usual - minutesOf(item) >= LEAST_SHORTFALL_MINUTES;

const usualOf = ({ written }: Item) => written?.usual ?? written?.minutes ?? 0;
const isReachedLate = (item: Item) =>
  windsDownAt(item) - localMinutes(item.start) < usualOf(item) * SHARE.rushed;

function needOf(item: Item): number {
  const { written, approach, to } = item;
  const isOwnLength = !written || written.isExact || to;
  return (approach?.minutes ?? 0) + (isOwnLength ? minutesOf(item) : written.minutes * SHARE.brisk);
}

/** Such a problem is of a whole day, and not of the visit that it is shown at. */
export const isOfAFullDay = ({ code = "" }: Pick<Problem, "code">) => code.startsWith("problem.too-full");

export function checkPace(subject: Checked): Problem[] {
  if (!subject.brief.asWritten) return [];
  const shut = new Set(
    checkOpening(subject).flatMap(({ code, itemId }) => (code === "problem.closed" ? itemId : [])),
  );
  return [...outingsByFrame(subject.trip.items, subject.frames)].flatMap(([frame, outings]) => {
    const far = outings.find(
      ({ journey, place }) => place && journey && journey.minutes > LONGEST_RIDE_MINUTES,
    );
    if (frame && far?.journey) {
      const told = { title: far.title, place: frame.sojourn.place.name, minutes: far.journey.minutes };
      return problem(notice("problem.too-far", told), far.id, waysOut(subject, far));
    }
    const visits = outings.filter(({ kind }) => kind === "visit");
    const back = outings.findLast(({ place, to }) => place ?? to)?.journey?.minutes ?? 0;
    const needed = Math.round(outings.reduce((sum, item) => sum + needOf(item), back) / 15) * 15;
    // Visits to closed sights are not also reported as rushed.
    const open = visits.filter(({ id }) => !shut.has(id));
    const rushed = open.filter(isRushed);
    const last = visits.at(-1);
    // A day is called too full only if it has several outings: one long outing is the traveller's choice.
    const isTour = visits.length > 2 || visits.filter(({ journey }) => journey).length > 1;
    if (frame && last && isTour && needed > LONGEST_DAY_MINUTES)
      return problem(
        notice("problem.too-full", { date: frame.date, visits: visits.length, needed }),
        last.id,
        waysOut(subject, last),
      );
    const late = open.find(isReachedLate);
    if (late) {
      const told = { title: late.title, start: localClock(late.start), usual: usualOf(late) };
      return problem(notice("problem.rushed-day-trip", told), late.id, waysOut(subject, late));
    }
    const unfed = longestWithoutMeal(outings);
    if (
      frame &&
      last &&
      isTour &&
      rushed.length === 0 &&
      unfed > LONGEST_UNFED_MINUTES[hasLunchTime(outings) ? "sinceLunch" : "noLunch"]
    )
      return problem(
        notice("problem.too-full-to-eat", { date: frame.date, minutes: unfed }),
        last.id,
        waysOut(subject, last),
      );
    return rushed.map((item) =>
      problem(
        notice("problem.rushed", {
          title: item.title,
          minutes: minutesOf(item),
          usual: item.written?.usual ?? 0,
        }),
        item.id,
        waysOut(subject, item),
      ),
    );
  });
}

/** What a written day holds against the weather or the rest that the traveller has since told of. */
export function checkMarkedDays(subject: Checked): Problem[] {
  const { brief, trip, frames } = subject;
  if (!brief.asWritten) return [];
  return [...outingsByFrame(trip.items, frames)].flatMap(([frame, outings]) =>
    outings.flatMap((item) => {
      if (!frame || item.kind !== "visit" || item.pinned || item.basis === "booked") return [];
      const told = { title: item.title, date: frame.date };
      if (brief.freeDays?.includes(frame.date))
        return problem(notice("problem.on-free-day", told), item.id, waysOut(subject, item));
      return brief.wetDays?.includes(frame.date) && item.written?.isOutdoors
        ? problem(notice("problem.in-rain", told), item.id, waysOut(subject, item))
        : [];
    }),
  );
}
