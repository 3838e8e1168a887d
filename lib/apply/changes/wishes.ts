import type { Brief } from "@/lib/trip/brief";
import type { Difference } from "@/lib/trip/wording/differences";
import { isSame, missingFrom } from "@/lib/trip/basics/is-same";
import { notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { isAboutDates } from "./route";

/** A sentence for each field that has no notice of its own. */
export function wishChanges(differences: Difference[]): Notice[] {
  return differences.flatMap((difference) => {
    if (isAboutDates(difference)) return [];
    const { field, was, now } = difference;
    if (field === "stops" || field === "bookings") return [];
    if (field === "adults" || field === "childAges" || field === "childrenOfUnknownAge") return [];
    if (field === "votes")
      return notice("change.field", {
        field,
        was: missingFrom(was ?? [], now ?? []),
        now: missingFrom(now ?? [], was ?? []),
      });
    if (field === "delays" || field === "ticked" || !Array.isArray(was ?? now))
      return notice("change.field", { field, was, now });
    const [old = [], current = []]: unknown[][] = [was, now].map((list) => [list ?? []].flat());
    return notice("change.field", {
      field,
      added: missingFrom(current, old),
      removed: missingFrom(old, current),
    });
  });
}

const countsOf = ({ adults = 1, childAges = [], childrenOfUnknownAge = 0 }: Partial<Brief> = {}) => ({
  adults,
  childAges,
  unaged: childrenOfUnknownAge,
});

export function partyChanges(before?: Brief, after?: Brief): Notice[] {
  const [was, now] = [countsOf(before), countsOf(after)];
  if (!isSame(was, now)) return [notice("change.party", { ...now, was })];
  // One adult was only assumed, or is only assumed now.
  return before?.adults === after?.adults ? [] : [notice("change.party", now)];
}
