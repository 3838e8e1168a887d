import type { ReactNode } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { useAction } from "./use-action";

type Props = {
  title: string;
  action: string;
  danger?: boolean;
  onConfirm: (form: FormData) => Promise<void>;
  onClose: () => void;
  children: ReactNode;
};

/** Closes when the action succeeds. When it fails, it says why and keeps what was typed. */
export function ConfirmDialog({ title, action, danger, onConfirm, onClose, children }: Props) {
  const { perform, pending, error } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="text-sm font-normal wrap-anywhere"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          if (!pending) perform(() => onConfirm(form).then(onClose));
        }}
      >
        {children}
        <p aria-live="polite" className="text-danger not-empty:mt-2">
          {error}
        </p>
        <div className="mt-5 flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} disabled={pending}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
