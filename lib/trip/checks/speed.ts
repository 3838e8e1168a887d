import { distanceKm } from "../basics/geo";
import { mentionOf } from "../wording/item-words";
import { isLeg, minutesOf } from "../items";
import { notice, problem, remedy } from "../notices/notice";
import type { Item, Problem } from "../trip";
import type { Checked } from "./ways-out";

/** In a straight line, and beyond what any service keeps up: a jet with the wind behind it, China's fastest trains. */
const TOP_KM_AN_HOUR = {
  flight: 1250,
  train: 350,
  car: 140,
  taxi: 140,
  bus: 120,
  transit: 300,
  ferry: 80,
  walk: 8,
  bike: 35,
};
/** The two ends are often a town's centre and not its station. */
const SLACK_KM = 15;

const topSpeedOf = ({ kind, mode }: Item) => TOP_KM_AN_HOUR[kind === "flight" ? kind : (mode ?? "train")];

/** A leg that nothing could cover in its time. The usual cause is a time given by the wrong clock. */
export function checkSpeed({ trip }: Checked): Problem[] {
  return trip.items.filter(isLeg).flatMap((item) => {
    const { from, to, guessed } = item;
    const minutes = minutesOf(item);
    if (!from || !to || guessed?.length || minutes < 0) return [];
    const km = Math.round(distanceKm(from, to));
    if (km - SLACK_KM <= (topSpeedOf(item) * minutes) / 60) return [];
    const title = mentionOf(item);
    return problem(notice("problem.too-fast", { title, km, minutes }), item.id, [
      remedy(notice("remedy.check-times", { title })),
    ]);
  });
}
