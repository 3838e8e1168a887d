import { undoDepthAfter } from "@/lib/transcript/reduce-state";
import type { Event } from "@/lib/transcript/transcript";
import { applyPatch, type Patch, patchBetween } from "./patch";

/** An event as it is sent. */
export type WireEvent = { type: string; json: string };

/** An event as it is stored. */
export type Row = WireEvent & {
  /**
   * `snapshot` is a STATE_SNAPSHOT of ours, and `patch` is one whose `json` is a patch of the one before it.
   * `edit` opens or ends a direct edit. All else is `conversation`, which is read without reading the others.
   */
  kind: "conversation" | "edit" | "snapshot" | "patch";
  undoDepth?: number | null;
  opaque?: string | null;
};

export type WrittenRow = { wire: WireEvent; row: Row };

/** One of our snapshots, and the patches that lie between it and the last whole one. */
export type Snapshot = { json: string; undoDepth: number; patches: number; patchLength: number };

/** A whole snapshot now and then bounds the work of reading any state, however long the log. */
const MOST_PATCHES = 200;

export const endsRun = ({ type }: { type: string }): boolean =>
  type === "RUN_FINISHED" || type === "RUN_ERROR";

export function snapshotAfter(before: Snapshot | undefined, { kind, json, undoDepth }: Row): Snapshot {
  if (kind === "snapshot") return { json, undoDepth: undoDepth ?? 0, patches: 0, patchLength: 0 };
  if (!before) throw new Error("A patch has no snapshot before it.");
  return {
    json: applyPatch(before.json, JSON.parse(json) as Patch),
    undoDepth: undoDepth ?? 0,
    patches: before.patches + 1,
    patchLength: before.patchLength + json.length,
  };
}

/** Turns a log's next events into rows, in order. */
export class RowWriter {
  #inEdit = false;

  /** `latest` is the last snapshot in the log so far. Without it, the next is stored whole. */
  constructor(private latest?: Snapshot) {}

  write(event: Event, opaque?: unknown): WrittenRow {
    const wire = { type: event.type, json: JSON.stringify(event) };
    if (event.type === "RUN_STARTED") this.#inEdit = event.metadata?.edit === true;
    if (event.type !== "STATE_SNAPSHOT" || event.metadata?.relayed) {
      const kind = this.#inEdit ? "edit" : "conversation";
      return { wire, row: { ...wire, kind, opaque: JSON.stringify(opaque) } };
    }
    const undoDepth = undoDepthAfter(this.latest?.undoDepth ?? 0, event);
    const patch = this.#patchTo(wire.json);
    const row: Row = {
      ...wire,
      undoDepth,
      ...(patch ? { kind: "patch", json: patch } : { kind: "snapshot" }),
    };
    this.latest = snapshotAfter(this.latest, row);
    return { wire, row };
  }

  #patchTo(json: string): string | undefined {
    const { latest } = this;
    if (!latest || latest.patches >= MOST_PATCHES) return undefined;
    const patch = JSON.stringify(patchBetween(latest.json, json));
    return patch.length < json.length && latest.patchLength < 4 * json.length ? patch : undefined;
  }
}

export function toRows(events: Event[], latest?: Snapshot): Row[] {
  const writer = new RowWriter(latest);
  return events.map((event) => writer.write(event).row);
}
