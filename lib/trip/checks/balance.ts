import { localDate } from "../basics/time";
import { outingsByFrame } from "../day/frame";
import { minutesOf, travelOf } from "../items";
import { notice, problem, remedy } from "../notices/notice";
import type { Item, Problem } from "../trip";
import { editWritten, keepsItsDate } from "../written/edit-written";
import { areOneSight, isUntimed } from "../written/lay-out";
import { neighboursParted } from "../written/neighbours";
import type { Checked } from "./ways-out";

const CROWDED = { visits: 6, minutes: 9 * 60 };
/** In minutes of difference between the two days. */
const COST = { minuteOfTravel: 2, partedNeighbours: 120 };
const MOST_DAYS_TRIED = 2;

/** A visit that has been cut short counts in full. */
const loadOf = (items: Item[]) =>
  items.reduce(
    (sum, item) => sum + (item.kind === "meal" ? 0 : Math.max(minutesOf(item), item.written?.minutes ?? 0)),
    travelOf(items),
  );

/** A written day that is crowded beside one that is half empty. It is a problem only where a sight can move with no harm. */
export function checkBalance(subject: Checked, checkDays: (subject: Checked) => Problem[]): Problem[] {
  if (!subject.brief.asWritten) return [];
  const days = outingsByFrame(subject.trip.items, subject.frames);
  return subject.frames.flatMap((full) => {
    const day = days.get(full) ?? [];
    const visits = day.filter(({ kind }) => kind === "visit");
    if (visits.length < CROWDED.visits || loadOf(day) < CROWDED.minutes) return [];
    const movable = visits.filter(
      (item) =>
        isUntimed(item) &&
        !keepsItsDate(item) &&
        !item.journey &&
        !visits.some((other) => other !== item && areOneSight(item, other)),
    );
    const [best] = subject.frames
      .map((frame) => ({ frame, company: days.get(frame) ?? [] }))
      .filter(
        ({ frame, company }) =>
          frame.sojourn === full.sojourn &&
          loadOf(company) <= loadOf(day) / 2 &&
          !company.some(({ journey }) => journey),
      )
      .sort((a, b) => loadOf(a.company) - loadOf(b.company))
      .slice(0, MOST_DAYS_TRIED)
      .flatMap(({ frame, company }) => {
        const both = [...day, ...company];
        const frames = subject.frames.filter((each) => each === full || each === frame);
        const of = (items: Item[]): Checked => ({ ...subject, frames, trip: { ...subject.trip, items } });
        // Whatever else is wrong with these days is mended first.
        if (checkDays(of(both)).length > 0) return [];
        return movable.flatMap((item) =>
          [...company, undefined].flatMap((before) => {
            const move = {
              op: "move",
              itemId: item.id,
              date: frame.date,
              beforeId: before?.id ?? null,
            } as const;
            const moved = editWritten(of(both), move);
            const loadOn = (date: string) => loadOf(moved.filter(({ start }) => localDate(start) === date));
            const cost =
              Math.abs(loadOn(full.date) - loadOn(frame.date)) +
              COST.minuteOfTravel * travelOf(moved) +
              COST.partedNeighbours * neighboursParted(both, moved);
            return checkDays(of(moved)).length > 0 ? [] : { item, move, cost };
          }),
        );
      })
      .sort((a, b) => a.cost - b.cost);
    if (!best) return [];
    const { item, move } = best;
    const told = { date: full.date, visits: visits.length, minutes: loadOf(day), other: move.date };
    return problem(notice("problem.lopsided", told), item.id, [
      remedy(notice("remedy.move", { title: item.title, date: move.date }), move),
    ]);
  });
}
