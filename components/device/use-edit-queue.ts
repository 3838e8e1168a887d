import { useCallback, useLayoutEffect, useRef } from "react";
import { newId } from "@/components/chat/store/run-input";
import { travellerNow } from "@/components/trip/traveller-now";
import type { EditOperation } from "@/lib/trip/group/edit-operations";
import type { State } from "@/lib/trip/state";
import { describeSmallEdit } from "./small-edits";
import { addEdit, dropEdit, type StoredEdit } from "./store";
import { isOutage, sync } from "./sync";

/** How long to wait before queueing an edit. On a very weak signal a request can hang without ever failing. */
const PATIENCE_MS = 10_000;

const NEEDS_SERVER =
  "This change needs a connection. Ticks, bookings and changes to a day’s items can be made without one.";
const MUST_WAIT = "Your earlier changes are still being sent. Try this again in a moment.";

/** `seen` is the revision that the edit is based on, where that is not the log's latest. */
export type SendEdit = (operations: EditOperation[], seen?: number, editId?: string) => Promise<void>;

type Shown = {
  threadId: string | undefined;
  title: string;
  revision: number;
  /** The device's copy is showing, since the page's log has yet to reach it. */
  isAhead: boolean;
  state: State;
  waiting: StoredEdit[];
  /** Absent on the offline page. */
  send: SendEdit | undefined;
};

/** False on an outage or a timeout. The edit may still have arrived, but its id keeps a resend from applying twice. */
const arrives = (sending: Promise<void>) =>
  new Promise<boolean>((resolve, reject) => {
    const timer = setTimeout(resolve, PATIENCE_MS, false);
    void sending
      .then(
        () => resolve(true),
        (error: unknown) => (isOutage(error) ? resolve(false) : reject(error)),
      )
      .finally(() => clearTimeout(timer));
  });

/** Sends an edit, or where it is small and cannot be sent now, keeps it on the device. */
export function useEditQueue(shown: Shown) {
  const latest = useRef(shown);
  useLayoutEffect(() => {
    latest.current = shown;
  });

  const seenRevision = useCallback(() => latest.current.revision, []);
  const edit = useCallback(async (operations: EditOperation[], begunAt?: number) => {
    const { threadId, title, isAhead, state, waiting, send } = latest.current;
    const revision = begunAt ?? latest.current.revision;
    const seen = isAhead ? revision : begunAt;
    const last = waiting.at(-1);
    if (last && operations[0]?.op === "undo") return dropEdit(last.key);
    const [editId, now, words] = [newId(), travellerNow(), describeSmallEdit(operations, state)];
    if (!words || !threadId) {
      if (send && !last) return send(operations, seen, editId);
      throw new Error(send && navigator.onLine ? MUST_WAIT : NEEDS_SERVER);
    }
    if (send && !last && (await arrives(send(operations, seen, editId)))) return;
    await addEdit({ editId, threadId, title, words, revision, operations, now }).catch((cause: unknown) => {
      throw new Error("There is no connection, and this browser could not store the change.", { cause });
    });
    void sync();
  }, []);

  return { edit, seenRevision };
}
