import { mayMeetAWish } from "../items";
import { findByName, slugOf } from "../basics/names";
import { notice, problem, remedy } from "../notices/notice";
import { localDate } from "../basics/time";
import type { Item, Problem, TripSojourn } from "../trip";
import { isCalling } from "../wishes/call";
import { type Checked, moveTo } from "./ways-out";

const bare = (name: string) => slugOf(name.replace(/ national park$/i, ""));

/** A must-see that is itself a stop is met by whatever is visited during the stay there. */
export const isSeenAsAStop = (
  name: string,
  items: Item[],
  sojourns: Pick<TripSojourn, "place" | "arrive" | "leave">[] = [],
) =>
  sojourns.some(
    ({ place, arrive, leave }) =>
      bare(place.name) === bare(name) &&
      bare(name) !== "" &&
      items.some(({ kind, start }) => kind === "visit" && start >= arrive && start < leave),
  );

export function checkMustSees({ brief, trip }: Checked): Problem[] {
  const { mustSee = [] } = brief;
  // Report no missing must-sees where no layover or port day leaves any time in town.
  if (isCalling(brief) && trip.sojourns?.every(({ arrive, leave }) => arrive === leave)) return [];
  const outings = trip.items.filter(mayMeetAWish);
  return mustSee.flatMap(({ name, date }) => {
    const item =
      outings.find(({ wish }) => wish === name) ?? findByName(name, outings, ({ title }) => [title]);
    if (!item) {
      if (isSeenAsAStop(name, outings, trip.sojourns)) return [];
      return problem(notice("problem.must-see-missing", { wish: name }), undefined, [
        remedy(notice("remedy.add-must-see", { wish: name }), {
          op: "add",
          title: name,
          ...(date && { date }),
        }),
        remedy(notice("remedy.drop-must-see", { wish: name }), { op: "remove_wish", list: "mustSee", name }),
      ]);
    }
    const planned = localDate(item.start);
    if (!date || planned === date || item.chosen) return [];
    return problem(notice("problem.must-see-date", { title: item.title, asked: date, planned }), item.id, [
      remedy(notice("remedy.keep", { date: planned }), { op: "move", itemId: item.id, date: planned }),
      moveTo(item, date),
    ]);
  });
}
