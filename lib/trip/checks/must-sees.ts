import { mayMeetAWish } from "../items";
import { findByName } from "../basics/names";
import { notice, problem, remedy } from "../notices/notice";
import { localDate } from "../basics/time";
import type { Problem } from "../trip";
import { isCalling } from "../wishes/call";
import { type Checked, moveTo } from "./ways-out";

export function checkMustSees({ brief, trip }: Checked): Problem[] {
  const { mustSee = [] } = brief;
  // Report no missing must-sees where no layover or port day leaves any time in town.
  if (isCalling(brief) && trip.sojourns?.every(({ arrive, leave }) => arrive === leave)) return [];
  const outings = trip.items.filter(mayMeetAWish);
  return mustSee.flatMap(({ name, date }) => {
    const item =
      outings.find(({ wish }) => wish === name) ?? findByName(name, outings, ({ title }) => [title]);
    if (!item) {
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
