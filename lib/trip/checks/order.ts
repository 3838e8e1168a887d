import { type Frame, outingsByFrame } from "../day/frame";
import { endSpotOf, spotOf, travelMinutes } from "../day/hop";
import { minutesOf } from "../items";
import { notice, problem, remedy } from "../notices/notice";
import { hoursOf } from "../facts/opening";
import type { OperationOf } from "../operations";
import { clockMinutes, localMinutes } from "../basics/time";
import type { Item, Problem } from "../trip";
import { editWritten, keepsItsDate } from "../written/edit-written";
import { windsDownAt } from "../written/lay-out";
import { checkDaylight } from "./daylight";
import type { Checked } from "./ways-out";

/** A detour is worth a warning once it costs this many minutes, and this share of the day's travel. */
const DETOUR = { minutes: 30, share: 0.2 };
const MOST_MOVES = 3;
const MOST_TRIED = 6;

function travelIn({ base, ride }: Frame, outings: Item[]): number {
  // Where the traveller sleeps is seldom known, so only the way between the entries counts.
  let at = outings.flatMap((item) => spotOf(item) ?? [])[0] ?? base;
  let minutes = 0;
  for (const item of outings) {
    minutes += travelMinutes(at, spotOf(item) ?? at, ride);
    at = endSpotOf(item) ?? at;
  }
  return minutes;
}

const isAmiss = (item: Item) => {
  const start = localMinutes(item.start);
  return (
    start + minutesOf(item) > Math.min(hoursOf(item.opening).closes, windsDownAt(item)) ||
    minutesOf(item) < (item.written?.usual ?? 0) / 2 ||
    (item.suits !== undefined && item.guessed !== undefined && start > clockMinutes(item.suits.until))
  );
};

/** The one move that saves the most travel, and keeps everything within its hours. */
function bestMove(subject: Checked, frame: Frame, outings: Item[]) {
  const now = travelIn(frame, outings);
  const faultsIn = (items: Item[]) =>
    items.filter(isAmiss).length + checkDaylight({ ...subject, trip: { ...subject.trip, items } }).length;
  const options = outings
    .filter((item) => item.kind === "visit" && item.place && !keepsItsDate(item) && !item.written?.isBound)
    .flatMap((item) => {
      const rest = outings.filter((other) => other !== item);
      return [...rest, undefined].map((before, at) => ({
        move: { op: "move", itemId: item.id, date: frame.date, beforeId: before?.id ?? null } as const,
        saved: now - travelIn(frame, rest.toSpliced(at, 0, item)),
      }));
    })
    .filter(({ saved }) => saved >= 10)
    .sort((a, b) => b.saved - a.saved);
  for (const { move } of options.slice(0, MOST_TRIED)) {
    const moved = editWritten(
      { ...subject, frames: [frame], trip: { ...subject.trip, items: outings } },
      move,
    );
    if (faultsIn(moved) <= faultsIn(outings)) return { move, moved };
  }
  return undefined;
}

/** A written day that doubles back on itself. */
export function checkOrder(subject: Checked): Problem[] {
  if (!subject.brief.asWritten) return [];
  return [...outingsByFrame(subject.trip.items, subject.frames)].flatMap(([frame, outings]) => {
    if (!frame || outings.filter(({ place }) => place).length < 3) return [];
    const moves: OperationOf<"move">[] = [];
    let better = outings;
    for (
      let best;
      moves.length < MOST_MOVES && (best = bestMove(subject, frame, better));
      better = best.moved
    )
      moves.push(best.move);
    const [travel, least] = [travelIn(frame, outings), travelIn(frame, better)];
    const saved = Math.round((travel - least) / 5) * 5;
    if (saved < Math.max(DETOUR.minutes, travel * DETOUR.share)) return [];
    const spots = better.filter(({ kind }) => kind === "visit").map(({ title }) => title);
    return problem(notice("problem.doubles-back", { date: frame.date, saved }), moves[0]?.itemId, [
      remedy(notice("remedy.reorder", { spots }), ...moves),
    ]);
  });
}
