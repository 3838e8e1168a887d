import { clsx } from "clsx";
import { LogOut, Pencil, Trash2 } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { saveDraft } from "@/components/chat/composer/drafts";
import { clearDevice } from "@/components/device/keeps-trips";
import { api, threadPath } from "@/components/ui/api";
import { IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { LeaveDialog } from "./leave-dialog";
import { threadChanged } from "./thread-changes";
import { threadHref } from "./thread-href";
import type { ListedThread } from "./use-thread-list";

type Props = { thread: ListedThread; current: boolean; onLeave?: () => void };

export function ThreadRow({ thread, current, onLeave }: Props) {
  const router = useRouter();
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const { id, memberId } = thread;
  const title = thread.title || "Untitled trip";
  const close = () => setDialog(undefined);

  async function rename(form: FormData) {
    await api(threadPath(id), { method: "PATCH", json: { title: form.get("title") } });
    threadChanged(id);
  }

  async function remove() {
    await api(threadPath(id), { method: "DELETE" });
    saveDraft(id, "");
    await clearDevice(id);
    if (current) router.replace("/");
    threadChanged(id);
  }

  return (
    <li
      className={clsx(
        "group flex items-center rounded-lg",
        current ? "bg-ink/7 font-medium" : "hover:bg-ink/4",
      )}
    >
      <Link
        href={threadHref(id)}
        prefetch={false}
        aria-current={current ? "page" : undefined}
        title={title}
        onClick={onLeave}
        className="min-w-0 flex-1 truncate rounded-lg px-2.5 py-2 text-sm -outline-offset-2 pointer-coarse:py-2.5"
      >
        {title}
      </Link>
      <div className="flex pointer-fine:not-group-focus-within:not-group-hover:sr-only">
        <IconButton icon={Pencil} label={`Rename ${title}`} onClick={() => setDialog("rename")} />
        <IconButton
          icon={memberId ? LogOut : Trash2}
          label={`${memberId ? "Leave" : "Delete"} ${title}`}
          onClick={() => setDialog("delete")}
        />
      </div>
      {dialog === "rename" && (
        <ConfirmDialog title="Rename this trip" action="Save" onConfirm={rename} onClose={close}>
          <Field label="Title">
            <input
              data-autofocus
              name="title"
              required
              maxLength={120}
              defaultValue={title}
              onFocus={(event) => event.target.select()}
              className="input"
            />
          </Field>
        </ConfirmDialog>
      )}
      {dialog === "delete" && memberId && (
        <LeaveDialog threadId={id} memberId={memberId} isOpenNow={current} onClose={close} />
      )}
      {dialog === "delete" && !memberId && (
        <ConfirmDialog title="Delete this trip?" action="Delete" danger onConfirm={remove} onClose={close}>
          <p>“{title}”, its conversation and its share link will be gone for good, for any members too.</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
