import { useState } from "react";
import type { Edit } from "../changing/editing";
import { DropZone } from "../exchange/drop-zone";
import { ImportDialog } from "./import-dialog";

/** The import dialog for a thread that has no trip yet. Its bookings begin one. */
export function FirstImport({ edit, onClose }: { edit: Edit; onClose: () => void }) {
  const [files, setFiles] = useState<File[]>([]);
  return (
    <>
      <ImportDialog
        {...{ files, edit, onClose }}
        onChoose={setFiles}
        threadId={undefined}
        brief={undefined}
        trip={undefined}
        paused={false}
      />
      <DropZone onDrop={setFiles} />
    </>
  );
}
