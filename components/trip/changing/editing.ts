import { createContext } from "react";
import type { AgendaDay } from "@/lib/trip/day/agenda";
import type { Brief } from "@/lib/trip/brief";
import type { EditOperation } from "@/lib/trip/group/edit-operations";
import type { Membership } from "@/lib/trip/group/members";
import type { Expense } from "@/lib/trip/group/group";
import type { Item } from "@/lib/trip/trip";

export type Editor =
  | { name: "add"; day: AgendaDay }
  | { name: "day"; day: AgendaDay }
  | { name: "item"; item: Item }
  | { name: "booking"; item?: Item; date?: string }
  | { name: "import"; files: File[] }
  | { name: "expense"; expense?: Expense; people: string[] }
  | { name: "undo"; whose: string }
  | { name: "invite" }
  | { name: "share" }
  | { name: "export" };

export type Editing = {
  /** A run is live, so edits wait. */
  paused: boolean;
  /** For an edit with no form of its own: the pane reports a refusal. */
  apply: (...operations: EditOperation[]) => void;
  /** Sends words to the conversation, where the reply shows what they did. Absent where there is none. */
  say?: (text: string) => void;
  open: (editor: Editor) => void;
  /** Absent until someone is invited. */
  membership?: Membership;
  votes?: Brief["votes"];
};

/** Rejects with a message for the traveller. `seen` is the revision at which a form was begun. */
export type Edit = (operations: EditOperation[], seen?: number) => Promise<void>;

/** Absent wherever the trip is read-only. */
export const EditingContext = createContext<Editing | undefined>(undefined);
