import type { Membership } from "@/lib/trip/group/members";
import type { Editor } from "../changing/editing";
import { ExportDialog } from "../exchange/export-dialog";
import { ImportDialog } from "../import/import-dialog";
import { ShareDialog } from "../exchange/share-dialog";
import { ExpenseEditor } from "../group/expense-editor";
import { InviteDialog } from "../group/invite-dialog";
import { UndoDialog } from "../group/undo-dialog";
import { AddEditor } from "./add-editor";
import { BookingEditor } from "./booking-editor";
import { DayEditor } from "./day-editor";
import type { EditorProps } from "./editor-dialog";
import { ItemEditor } from "./item-editor";

type Props = Omit<EditorProps, "onClose"> & {
  editor: Editor;
  threadId: string | undefined;
  membership: Membership | undefined;
  onOpen: (editor: Editor | undefined) => void;
};

export function OpenEditor({ editor, threadId, membership, onOpen, ...rest }: Props) {
  const onClose = () => onOpen(undefined);
  const props = { ...rest, onClose };
  if (editor.name === "item") return <ItemEditor item={editor.item} {...props} />;
  if (editor.name === "day") return <DayEditor day={editor.day} {...props} />;
  if (editor.name === "booking") return <BookingEditor item={editor.item} date={editor.date} {...props} />;
  if (editor.name === "import")
    return (
      <ImportDialog
        files={editor.files}
        threadId={threadId}
        onChoose={(files) => onOpen({ name: "import", files })}
        {...props}
      />
    );
  if (editor.name === "add")
    return <AddEditor day={editor.day} threadId={threadId} onOpen={onOpen} {...props} />;
  if (editor.name === "expense") return <ExpenseEditor {...editor} you={membership?.you} {...props} />;
  if (editor.name === "undo") return <UndoDialog whose={editor.whose} {...props} />;
  if (!threadId) return null;
  if (editor.name === "invite") return <InviteDialog {...{ threadId, membership, onClose }} />;
  if (editor.name === "export") return <ExportDialog threadId={threadId} onClose={onClose} />;
  return <ShareDialog threadId={threadId} onInvite={() => onOpen({ name: "invite" })} onClose={onClose} />;
}
