import { dayLimits } from "../day/frame";
import { isOuting, minutesOf } from "../items";
import { notice, problem } from "../notices/notice";
import { formatClock, localClock, localMinutes } from "../time";
import type { Problem } from "../trip";
import { anotherDay, type Checked, retimed } from "./ways-out";

/** The start and end of the traveller's day, and its breaks. A booking is their own exception. */
export function checkLimits(subject: Checked): Problem[] {
  const limits = dayLimits(subject.brief);
  return subject.trip.items
    .filter((item) => isOuting(item) && item.basis !== "booked")
    .flatMap((item) => {
      const { id, title } = item;
      const start = localMinutes(item.start);
      const end = start + minutesOf(item);
      const problems = limits.breaks
        .filter((pause) => start < pause.end && end > pause.start)
        .filter((pause) => !(item.holdsBreaks && start <= pause.start && pause.end <= end))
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
      return problems;
    });
}
