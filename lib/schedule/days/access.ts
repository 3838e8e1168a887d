import type { Brief } from "@/lib/trip/brief";
import { notice } from "@/lib/trip/notices/notice";
import type { Sight } from "@/lib/trip/facts/sight";

/** Sights by their step-free access. Whatever is not known is said to be unknown. */
export function accessNotice(sights: Pick<Sight, "name" | "stepFree">[]) {
  const named = (access: Sight["stepFree"]) =>
    sights.filter(({ stepFree }) => stepFree === access).map(({ name }) => name);
  return notice("day.step-free", {
    yes: named("yes"),
    partly: named("partly"),
    no: named("no"),
    unknown: named(undefined),
  });
}

/** A wish that limited mobility already answers, as far as the guide can. */
export const isAccessWish = (wish: string, { limitedMobility }: Brief) =>
  limitedMobility === true &&
  /^(no (stairs|steps)|(wheelchair|step.free)( (access\w*|friendly|user))?)$/i.test(wish.trim());
