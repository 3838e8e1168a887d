import { createContext } from "react";
import type { AgendaDay } from "@/lib/trip/agenda";
import type { Operation } from "@/lib/trip/operations";
import type { Item } from "@/lib/trip/trip";

export type Editor =
  | { name: "add"; day: AgendaDay }
  | { name: "item"; item: Item }
  | { name: "booking"; item?: Item; date?: string }
  | { name: "import"; files: File[] }
  | { name: "share" }
  | { name: "export" };

export type Editing = {
  /** A run is live, so edits wait. */
  paused: boolean;
  /** For an edit with no form of its own: the pane reports a refusal. */
  apply: (...operations: Operation[]) => void;
  open: (editor: Editor) => void;
};

/** Rejects with a message for the traveller. */
export type Edit = (operations: Operation[]) => Promise<void>;

/** Absent wherever the trip is read-only. */
export const EditingContext = createContext<Editing | undefined>(undefined);
