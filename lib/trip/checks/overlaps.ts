import { mentionOf } from "../wording/item-words";
import { isLeg, isOuting, minutesOf } from "../items";
import { notice, problem } from "../notices/notice";
import { epochMs, localClock, localDate, sortByStart } from "../basics/time";
import type { Item, Problem, Trip } from "../trip";
import { type Checked, waysOut } from "./ways-out";

/** What the traveller cannot do two of at once, in order. */
export const agendaOf = (trip: Trip) =>
  sortByStart(trip.items.filter((item) => (isLeg(item) && !item.joiner) || isOuting(item) || item.anchor));

/** Of two items that clash, the one that is easier to change comes first. */
export const easierFirst = (earlier: Item, later: Item): [Item, Item] =>
  firmness(earlier) < firmness(later) ? [earlier, later] : [later, earlier];

const firmness = (item: Item) => (item.basis === "booked" ? 2 : 0) + (isOuting(item) ? 0 : 1);

export function checkOverlaps(subject: Checked): Problem[] {
  const { trip } = subject;
  const problems = trip.items
    .filter((item) => minutesOf(item) < 0)
    .map((item) =>
      problem(notice("problem.ends-first", { title: item.title }), item.id, waysOut(subject, item)),
    );
  let running: Item | undefined;
  for (const item of agendaOf(trip)) {
    if (running && epochMs(item.start) < epochMs(running.end)) {
      const [easier, firmer] = easierFirst(running, item);
      const overlap = notice("problem.overlap", {
        title: mentionOf(easier),
        other: mentionOf(firmer),
        start: localClock(firmer.start),
        end: localClock(firmer.end),
        date: localDate(item.start),
      });
      problems.push(problem(overlap, easier.id, waysOut(subject, easier)));
    }
    if (!running || epochMs(item.end) > epochMs(running.end)) running = item;
  }
  return problems;
}
