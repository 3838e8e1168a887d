import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { EditOperation } from "@/lib/trip/group/edit-operations";
import type { Membership } from "@/lib/trip/group/members";
import { type TripSpan, spanIn } from "@/lib/trip/underway/span";
import { noteKeepsTrips } from "./keeps-trips";

/** A thread as the server last gave it. Its state is unchecked: another release may have stored it. */
export type Copy = { id: string; title: string; revision: number; state: unknown; membership?: Membership };

/** `checkedAt` is when the server last confirmed the copy. */
export type KeptTrip = Pick<Copy, "id" | "title" | "revision"> & { checkedAt: number; span?: TripSpan };

export type KeptEdit = {
  editId: string;
  threadId: string;
  /** The trip's title, and the edit in words. */
  title: string;
  words: string;
  /** The revision that the traveller saw when they made the edit. */
  revision: number;
  operations: EditOperation[];
  now: string;
  /** Why the server refused the edit. With `latest`, the traveller may resend it against that revision. */
  refusal?: { message: string; latest?: number };
};

export type StoredEdit = KeptEdit & { key: number };

interface Schema extends DBSchema {
  trips: { key: string; value: KeptTrip };
  /** Apart from the trips, so that listing those reads little. */
  copies: { key: string; value: Copy };
  edits: { key: number; value: KeptEdit & { key?: number } };
}

const STORES = ["trips", "copies", "edits"] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

const database = () =>
  (opening ??= openDB<Schema>("tripwright", 1, {
    upgrade(created) {
      created.createObjectStore("trips", { keyPath: "id" });
      created.createObjectStore("copies", { keyPath: "id" });
      created.createObjectStore("edits", { keyPath: "key", autoIncrement: true });
    },
    // A phone closes the databases of pages in the background.
    terminated: () => (opening = undefined),
  }));

/** All that the device keeps, as of one moment. The edits are in the order in which they were made. */
export async function read(threadId?: string) {
  const reading = (await database()).transaction(STORES);
  const [trips, edits, copy] = await Promise.all([
    reading.objectStore("trips").getAll(),
    reading.objectStore("edits").getAll(),
    threadId === undefined ? undefined : reading.objectStore("copies").get(threadId),
  ]);
  return { trips, edits: edits as StoredEdit[], copy };
}

const CHANNEL = "tripwright-device";
const listeners = new Set<() => Promise<void>>();
let otherTabs: BroadcastChannel | undefined;

function channel() {
  otherTabs ??= Object.assign(new BroadcastChannel(CHANNEL), { onmessage: tell });
  return otherTabs;
}

const tell = () => Promise.all([...listeners].map((listener) => listener()));

/** A write in this tab settles only when its listeners have. */
export function onChange(listener: () => Promise<void>) {
  channel();
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

async function write(change: (writing: Writing) => Promise<unknown>): Promise<void> {
  const writing = (await database()).transaction(STORES, "readwrite");
  await Promise.all([change(writing), writing.done]);
  channel().postMessage("changed");
  await tell();
}

async function put(
  writing: Writing,
  { id, title, revision, state, membership }: Copy,
  checkedAt = Date.now(),
) {
  await writing.objectStore("trips").put({ id, title, revision, span: spanIn(state), checkedAt });
  await writing.objectStore("copies").put({ id, title, revision, state, membership });
}

/** Stores a page's copy, unless the device has a newer one: Back can restore a page with an old trip. */
export async function keep(copy: Copy): Promise<void> {
  noteKeepsTrips();
  await write(async (writing) => {
    const kept = await writing.objectStore("trips").get(copy.id);
    if (!kept || kept.revision < copy.revision) await put(writing, copy);
    else if (kept.revision === copy.revision) await put(writing, copy, kept.checkedAt);
  });
}

/** Stores the server's answers, skipping any trip that was removed or updated on the device since it was asked for. */
export const refresh = (answers: { asked: KeptTrip; title: string; copy?: Copy }[]) =>
  write(async (writing) => {
    for (const { asked, title, copy } of answers) {
      const kept = await writing.objectStore("trips").get(asked.id);
      if (kept?.revision !== asked.revision) continue;
      if (copy) await put(writing, copy);
      else await writing.objectStore("trips").put({ ...kept, title, checkedAt: Date.now() });
    }
  });

/** Removes one trip, or all. With a `refusal`, the trip's waiting edits stay, to be shown as not made. */
export const forget = (threadId?: string, refusal?: KeptEdit["refusal"]) =>
  write(async (writing) => {
    if (threadId === undefined) return Promise.all(STORES.map((name) => writing.objectStore(name).clear()));
    for await (const cursor of writing.objectStore("edits")) {
      if (cursor.value.threadId !== threadId) continue;
      await (refusal ? cursor.update({ ...cursor.value, operations: [], refusal }) : cursor.delete());
    }
    await writing.objectStore("trips").delete(threadId);
    return writing.objectStore("copies").delete(threadId);
  });

export const addEdit = (edit: KeptEdit) => write((writing) => writing.objectStore("edits").add(edit));
export const dropEdit = (key: number) => write((writing) => writing.objectStore("edits").delete(key));

export const changeEdit = (key: number, changes: Partial<KeptEdit>) =>
  write(async (writing) => {
    const edit = await writing.objectStore("edits").get(key);
    if (edit) await writing.objectStore("edits").put({ ...edit, ...changes });
  });

/** Dequeues a sent edit and stores its result. Later edits for which `follows` holds move to the result's revision. */
export const settleEdit = (sent: StoredEdit, result: Copy, follows: (later: KeptEdit) => boolean) =>
  write(async (writing) => {
    if (!(await writing.objectStore("edits").getKey(sent.key))) return;
    await writing.objectStore("edits").delete(sent.key);
    for await (const cursor of writing.objectStore("edits")) {
      const later = cursor.value;
      if (later.threadId === sent.threadId && follows(later))
        await cursor.update({ ...later, revision: result.revision });
    }
    const kept = await writing.objectStore("trips").get(result.id);
    if (kept && kept.revision < result.revision) await put(writing, result);
  });
