import type { ResumeEntry } from "@ag-ui/core";
import { reduce } from "@/lib/transcript/reduce";
import { emptyTranscript, type Event, type Transcript, type Turn } from "@/lib/transcript/transcript";
import type { Membership } from "@/lib/trip/group/members";
import { at } from "../json";

export type StoredThread = {
  id: string;
  title: string;
  revision: number;
  transcript: Transcript;
  copiedFrom?: string;
  membership?: Membership;
};

export type ThreadView = StoredThread & {
  /** A thread is `new` until the server has it, and `gone` once the server no longer does. */
  status: "new" | "stored" | "gone";
  /** Every turn but the last. It stays the same array for as long as they stay the same. */
  settledTurns: Turn[];
  /** A run that has been asked for and is not in the log yet. */
  sending?: { runId: string; text?: string };
  /** Messages that wait for the live reply to end. */
  queued: { text: string }[];
  /** An outside backend takes the answers to its questions only all at once. Until then they are held. */
  answersTogether?: boolean;
  heldAnswers?: ResumeEntry[];
  /** The log cannot be read at present, so the page may be behind. */
  disconnected: boolean;
  /** Why the last thing that the traveller asked for did not happen. */
  refusal?: string;
};

export type LoggedEvent = { id: number; event: Event };
export type ThreadStore = ReturnType<typeof createThreadStore>;

export function createThreadStore(initial: Partial<ThreadView> & Pick<ThreadView, "id" | "status">) {
  const blank = { title: "", revision: 0, transcript: emptyTranscript, disconnected: false, queued: [] };
  const first: ThreadView = {
    ...blank,
    ...initial,
    settledTurns: initial.transcript?.turns.slice(0, -1) ?? [],
  };
  const listeners = new Set<() => void>();
  let view = first;

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  function set(changes: Partial<ThreadView>) {
    view = { ...view, ...changes };
    for (const listener of listeners) listener();
  }

  /** An event that was seen before is skipped, so streams may overlap. */
  function apply(events: LoggedEvent[]) {
    let { transcript, revision, sending } = view;
    for (const { id, event } of events) {
      if (id <= revision) continue;
      transcript = reduce(transcript, event);
      revision = id;
      if (transcript.live?.runId === sending?.runId) sending = undefined;
    }
    if (revision === view.revision) return;
    const { turns } = transcript;
    const same =
      view.settledTurns.length === turns.length - 1 &&
      view.settledTurns.every((turn, index) => turn === turns[index]);
    set({ transcript, revision, sending, settledTurns: same ? view.settledTurns : turns.slice(0, -1) });
  }

  function until(holds: (view: ThreadView) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        if (!holds(view)) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = subscribe(check);
      check();
    });
  }

  return { first, get: () => view, subscribe, set, apply, until };
}

export const hasTrip = ({ transcript }: ThreadView) => at(transcript.state, "trip") !== undefined;

export const isBusy = ({ sending, transcript, status }: ThreadView) =>
  status !== "gone" && Boolean(sending ?? transcript.live);
