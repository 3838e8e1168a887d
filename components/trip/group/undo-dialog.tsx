import { useLocale } from "@/components/ui/use-locale";
import { noticesOf, wordAll } from "@/lib/trip/notices/notice";
import { EditorDialog, type EditorProps } from "../editors/editor-dialog";

/** Shows another member's change, and asks before undoing it. */
export function UndoDialog({ whose, ...props }: EditorProps & { whose: string }) {
  const { changes, notices } = props.trip ?? {};
  const lines = wordAll(noticesOf(changes, notices?.changes), useLocale());
  return (
    <EditorDialog
      title={`Undo ${whose}’s change?`}
      action="Undo it"
      operations={() => [{ op: "undo" }]}
      {...props}
    >
      <p>It is taken back for everyone.</p>
      <ul className="text-muted list-disc space-y-1 ps-4 empty:hidden">
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </EditorDialog>
  );
}
