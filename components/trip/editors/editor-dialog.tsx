import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useAction } from "@/components/ui/use-action";
import type { Brief } from "@/lib/trip/brief";
import type { EditOperation } from "@/lib/trip/group/edit-operations";
import type { Trip } from "@/lib/trip/trip";
import type { Edit } from "../changing/editing";
import { Failure } from "../parts/failure";

export type EditorProps = {
  brief: Brief | undefined;
  trip: Trip | undefined;
  paused: boolean;
  edit: Edit;
  onClose: () => void;
};

type Props = EditorProps & {
  title: string;
  /** The words on its button. Without them, there is nothing to submit yet. */
  action: string | undefined;
  /** Throws, with a message for the traveller, where what was entered makes no sense. */
  operations: () => EditOperation[];
  children: ReactNode;
};

/** Closes once its edit is stored. A refusal shows here, beside what was typed. */
export function EditorDialog({ title, action, operations, paused, edit, onClose, children }: Props) {
  const { perform, pending, error } = useAction();

  async function submit() {
    const wanted = operations();
    if (wanted.length > 0) await edit(wanted);
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="grid grid-cols-1 gap-3 text-sm"
        onSubmit={(event) => {
          event.preventDefault();
          if (!pending) perform(submit);
        }}
      >
        {children}
        <div className="bg-surface sticky -bottom-5 -mb-5 grid gap-2 pt-2 pb-5">
          <Failure message={error} />
          {paused && <p className="text-muted">Editing waits until the planner has finished.</p>}
          <div className="flex justify-end gap-2">
            <Button onClick={onClose}>Cancel</Button>
            {action && (
              <Button type="submit" variant="primary" disabled={paused}>
                {action}
              </Button>
            )}
          </div>
        </div>
      </form>
    </Dialog>
  );
}
