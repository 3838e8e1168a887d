import type { Authored } from "@/lib/trip/group/group";
import { noticesOf, word, wordAll } from "@/lib/trip/notices/notice";
import type { Trip } from "@/lib/trip/trip";

const MOST_CHANGES = 3;

/** `before` is the trip that the edit was made to. */
export type EditNotice =
  | { kind: "changed" | "undone"; before: Trip }
  | { kind: "refused"; message: string }
  /** A change that another member made. */
  | { kind: "heard"; change: Authored };

function shortened(changes: string[], pointer = ""): string[] {
  if (changes.length <= MOST_CHANGES) return changes;
  const shown = changes.slice(0, MOST_CHANGES - 1);
  return [...shown, `And ${changes.length - shown.length} more${pointer}.`];
}

/** A member's change, after their name. */
export function describeAuthored({ by, changes, undid }: Authored, locale?: string): string {
  const what = shortened(wordAll(changes, locale)).join(" ");
  if (undid === undefined) return what || "Changed the trip.";
  return `Undid ${!undid ? "a" : undid === by ? "their own" : `${undid}’s`} change${what ? `: ${what}` : "."}`;
}

/** What an edit did, and the first problem that it brought, which may be far from where the traveller is looking. */
export function describeNotice(
  notice: EditNotice,
  trip: Trip | undefined,
  locale?: string,
): { lines: string[]; problem?: string } {
  if (notice.kind === "refused") return { lines: [notice.message] };
  if (notice.kind === "heard") {
    const [{ by }, what] = [notice.change, describeAuthored(notice.change, locale)];
    return { lines: [what.startsWith(`${by} `) ? what : `${by}: ${what}`] };
  }
  const changesOf = ({ changes, notices }: Partial<Trip> = {}) =>
    wordAll(noticesOf(changes, notices?.changes), locale);
  const changes = changesOf(notice.before);
  if (notice.kind === "undone")
    return { lines: [changes.length > 0 ? `Undone: ${shortened(changes).join(" ")}` : "Undone."] };
  // A sum or a time that has only shifted is the same problem.
  const brought = trip?.problems.find(
    ({ rule, code, itemId }) =>
      !notice.before.problems.some(
        (known) => known.itemId === itemId && (known.code ? known.code === code : known.rule === rule),
      ),
  );
  const lines = shortened(changesOf(trip), ", in the overview");
  return { lines: lines.length > 0 ? lines : ["Saved."], problem: brought && word(brought, locale) };
}
