import { dayLimits, minutesInto, outingsByFrame } from "../day/frame";
import { endSpotOf, travelMinutes } from "../day/hop";
import { mentionOf } from "../wording/item-words";
import { isLeg, isOuting, minutesOf } from "../items";
import { notice, problem, withRemedies } from "../notices/notice";
import type { Remedy } from "../notices/schema";
import { findByName } from "../basics/names";
import { formatClock, localClock, localDate, localMinutes } from "../basics/time";
import type { Item, Problem } from "../trip";
import { anotherDay, type Checked, retimed, waysOut } from "./ways-out";

/** The way back is an estimate. */
const GRACE_MINUTES = 5;

/** A written day may spell out the break itself. */
const isTheBreak = ({ writtenFor, kind, atStay, place, title }: Item, label: string) =>
  !!writtenFor && ((atStay && kind !== "meal") || (!place && !!findByName(label, [title], (text) => [text])));

/** The start and end of the traveller's day, and its breaks. A booking is their own exception to a daily limit, but not to one day's. */
export function checkLimits(subject: Checked): Problem[] {
  const { brief, trip } = subject;
  const ofOneDay = { stops: [], dayLimits: brief.dayLimits };
  const outings = trip.items.filter(isOuting).flatMap((item) => {
    const { id, title } = item;
    const limits = dayLimits(item.basis === "booked" ? ofOneDay : brief, localDate(item.start));
    const start = localMinutes(item.start);
    const end = start + minutesOf(item);
    const problems = limits.breaks
      .filter((pause) => start < pause.end && end > pause.start)
      .filter((pause) => !(item.holdsBreaks && start <= pause.start && pause.end <= end))
      .filter(({ label }) => !isTheBreak(item, label))
      .map((pause) => {
        const span = { start: formatClock(pause.start), end: formatClock(pause.end) };
        return problem(notice("problem.in-break", { title, label: pause.label, ...span }), id, [
          retimed(notice("remedy.start-after", { title, time: span.end }), item, pause.end),
          ...anotherDay(subject, item),
        ]);
      });
    if (limits.start !== undefined && start < limits.start) {
      const limit = formatClock(limits.start);
      problems.push(
        problem(notice("problem.too-early", { title, start: localClock(item.start), limit }), id, [
          retimed(notice("remedy.start-at", { title, time: limit }), item, limits.start),
        ]),
      );
    }
    if (limits.end !== undefined && end > limits.end) {
      const limit = formatClock(limits.end);
      problems.push(
        problem(notice("problem.too-late", { title, end: localClock(item.end), limit }), id, [
          retimed(notice("remedy.end-by", { title, time: limit }), item, limits.end - minutesOf(item)),
          ...anotherDay(subject, item),
        ]),
      );
    }
    return item.basis === "booked"
      ? problems.map((each) => withRemedies(each, waysOut(subject, item)))
      : problems;
  });
  return [...outings, ...missedDeadlines(subject)];
}

/** One day's finish is a deadline: a journey must be over by then, and so must the way back from the last outing. */
function missedDeadlines(subject: Checked): Problem[] {
  const { brief, trip, frames } = subject;
  const days = brief.dayLimits?.some(({ end }) => end) ? [...outingsByFrame(trip.items, frames)] : [];
  return (brief.dayLimits ?? []).flatMap(({ date, end }) => {
    if (!end) return [];
    const due = dayLimits(brief, date).end ?? 0;
    const missed = (item: Item, back: number, remedies: Remedy[]) =>
      problem(
        notice("problem.deadline", { title: mentionOf(item), back: formatClock(back), limit: end, date }),
        item.id,
        remedies,
      );
    const leg = trip.items.findLast((item) => isLeg(item) && localDate(item.start) === date);
    if (leg && minutesInto(date, leg.end) > due)
      return missed(leg, minutesInto(date, leg.end), waysOut(subject, leg));
    const [frame, outings = []] = days.findLast(([each]) => each?.date === date) ?? [];
    const last = outings.findLast(({ place }) => place);
    const at = last && endSpotOf(last);
    if (!frame || !at || outings.some((item) => minutesInto(date, item.end) > due)) return [];
    const back = minutesInto(date, last.end) + travelMinutes(at, frame.endsAt, frame.ride);
    if (back <= due + GRACE_MINUTES) return [];
    const start = Math.floor((localMinutes(last.start) - (back - due)) / 5) * 5;
    const earlier = retimed(
      notice("remedy.start-by", { title: last.title, time: formatClock(start) }),
      last,
      start,
    );
    return missed(last, back, [...(last.basis === "booked" ? [] : [earlier]), ...waysOut(subject, last)]);
  });
}
