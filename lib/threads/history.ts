import type { Past } from "@/lib/bridge/thread-history";
import { type Conversation, noConversation, readConversation } from "./conversation";
import type { Snapshot } from "./log/row";
import { readSnapshot, readSnapshotAtDepth } from "./log/snapshots";
import { readState, stateIn } from "./log/state";
import type { LogAt } from "./thread";

/** A thread at some revision, with a whole transcript. Reading it costs the same after any number of edits. */
export type StoredHistory = Conversation & Past & { snapshot?: Snapshot };

export const emptyHistory: StoredHistory = noConversation;

export async function readHistory(log: LogAt): Promise<StoredHistory> {
  const conversation = await readConversation(log);
  const snapshot = await readSnapshot(log);
  const state = conversation.wasRelayed ? await readState(log) : stateIn(snapshot);
  return {
    ...conversation,
    snapshot,
    transcript: { ...conversation.transcript, state, undoDepth: snapshot?.undoDepth ?? 0 },
    readStateAtDepth: (depth) => readSnapshotAtDepth(log, depth).then(stateIn),
  };
}

/** Adds the states that the last turn has seen, for a run that continues it: an answer, a Retry or a take-over. */
export async function withLastTurn(key: string, history: StoredHistory): Promise<StoredHistory> {
  const { transcript, runStarts } = history;
  const runs = transcript.turns.at(-1)?.runs ?? [];
  // A run's second event is the snapshot that it opens with.
  const openingOf = (run?: { id: string }) =>
    readSnapshot({ key, revision: run ? (runStarts.get(run.id) ?? 0) + 2 : 0 });
  const liveOpening = transcript.live && (await openingOf(runs.at(-1)));
  return {
    ...history,
    beforeTurn: stateIn(await openingOf(runs[0])),
    lastSeen: stateIn(await openingOf(runs.findLast(({ resume }) => resume) ?? runs[0])),
    hasChanged: liveOpening && transcript.undoDepth > liveOpening.undoDepth,
  };
}
