import { editRunId } from "@/lib/bridge/edit";
import { Refusal } from "@/lib/http/refusal";
import { readTripState } from "@/lib/threads/log/state";
import type { FoundThread } from "@/lib/threads/thread";
import { replay } from "@/lib/transcript/reduce";
import { overwrittenBy } from "@/lib/trip/group/overwritten";
import type { State } from "@/lib/trip/state";
import { listOf } from "@/lib/trip/wording/words";
import { checkRevision, type EditRequest, eventsOfEdit, onLatest, storeEdit } from "./edit";
import { startOf } from "./start";

/** How far before `revision` to look for a resent edit, whose page may have caught up past its first arrival. */
const EVENTS_LOOKED_BACK = 500;

function conflict({ revision, you }: FoundThread, seen: State, latest: State, things: string[]): Refusal {
  const known = new Set(seen.group?.recent?.map(({ runId }) => runId));
  const others = latest.group?.recent?.flatMap(({ runId, by }) => (known.has(runId) || by === you ? [] : by));
  const who = others?.length ? [...new Set(others)].join(" or ") : "A message or another page";
  const message = `${who} changed ${listOf(things)} meanwhile, so your change was not made. If you still want it, make it again.`;
  return new Refusal("edit_conflict", message, { revision });
}

/**
 * Applies an edit based on `revision` to the latest state, unless that would overwrite a later change. An edit that is
 * already in the log, because its response was lost, is not applied twice.
 */
export async function mergeEdit(first: FoundThread, revision: number, edit: EditRequest): Promise<void> {
  if (revision < 0 || revision > first.revision) await checkRevision(first, revision);
  await onLatest(first, async (thread, before) => {
    const isStale = thread.revision !== revision;
    const since = revision - EVENTS_LOOKED_BACK;
    if (edit.editId && (await startOf(thread, before, editRunId(edit.editId), since)) !== undefined)
      return true;
    const versions = isStale && {
      seen: await readTripState({ key: thread.key, revision }),
      latest: await readTripState(thread),
    };
    function refuseLosses(result?: State) {
      const things = versions ? overwrittenBy(edit.operations, { ...versions, result }) : [];
      if (versions && things.length > 0) throw conflict(thread, versions.seen, versions.latest, things);
    }
    // Also checked before applying, so that an edit of a removed item is reported as a conflict and not as invalid.
    refuseLosses();
    const events = await eventsOfEdit(thread, before, edit);
    if (isStale) refuseLosses(replay(events, before.transcript).state as State);
    return (await storeEdit(thread, before, events)) || undefined;
  });
}
