import { minutesOf } from "../items";
import { notice, problem } from "../notices/notice";
import { closureOn, hoursOf } from "../facts/opening";
import { formatClock, localClock, localDate, localMinutes } from "../basics/time";
import type { Problem } from "../trip";
import { anotherDay, calendarKnown, type Checked, removal, retimed } from "./ways-out";
import { withoutBlanks } from "../basics/without-blanks";

export function checkOpening(subject: Checked): Problem[] {
  return subject.trip.items.flatMap((item) => {
    const { id, title, opening } = item;
    if (!opening) return [];
    const date = localDate(item.start);
    const known = calendarKnown(subject.brief);
    const closures =
      known === "dates" ? opening : { closedOn: known === "weekdays" ? opening.closedOn : undefined };
    if (closureOn(closures, date))
      return problem(notice("problem.closed", { title, opening: withoutBlanks(closures), date }), id, [
        ...anotherDay(subject, item),
        removal(item),
      ]);
    const { opens, closes } = hoursOf(opening);
    const start = localMinutes(item.start);
    if (start < opens) {
      const time = formatClock(opens);
      return problem(
        notice("problem.not-open-yet", { title, opens: time, start: localClock(item.start) }),
        id,
        [retimed(notice("remedy.start-at", { title, time }), item, opens)],
      );
    }
    if (start + minutesOf(item) <= closes) return [];
    const latest = Math.max(opens, closes - minutesOf(item));
    return problem(
      notice("problem.past-closing", { title, closes: formatClock(closes), end: localClock(item.end) }),
      id,
      [
        retimed(notice("remedy.start-by", { title, time: formatClock(latest) }), item, latest),
        ...anotherDay(subject, item),
      ],
    );
  });
}
