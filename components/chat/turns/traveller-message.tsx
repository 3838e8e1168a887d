import { clsx } from "clsx";
import { Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { threadHref } from "@/components/threads/thread-href";
import { IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { CopyButton } from "@/components/ui/copy-button";
import { Field } from "@/components/ui/field";
import { sendOnEnter } from "../composer/send-on-enter";
import { useThread, useView } from "../store/use-thread";

type Props = { id: string; text: string };
type BubbleProps = { text: string; by?: string; isAnothers?: boolean; children?: ReactNode };

/** `by` is the sender, in a thread with members. */
export function Bubble({ text, by, isAnothers, children }: BubbleProps) {
  return (
    <div className="group/bubble flex flex-row-reverse items-end gap-1 pb-1.5">
      <p
        dir="auto"
        className={clsx(
          isAnothers ? "bg-sky-soft" : "bg-accent-soft",
          "max-w-[85%] min-w-0 rounded-2xl rounded-ee-md px-4 py-2.5 wrap-anywhere whitespace-pre-wrap",
        )}
      >
        {by ? (
          <bdi className="block text-xs font-semibold select-none">
            {by}
            <span className="sr-only">: </span>
          </bdi>
        ) : (
          <span className="sr-only select-none">You: </span>
        )}
        {text}
      </p>
      {children}
    </div>
  );
}

function ResendDialog({ id, text, onClose }: Props & { onClose: () => void }) {
  const thread = useThread();
  const router = useRouter();
  const [draft, setDraft] = useState(text);
  const resend = async () => router.push(threadHref(await thread.resend(id, draft.trim())));

  return (
    <ConfirmDialog title="Edit and resend" action="Resend" onConfirm={resend} onClose={onClose}>
      <Field label="Your words" hint="Planning goes on in a copy. This version stays in your list.">
        <textarea
          data-autofocus
          required
          rows={4}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={sendOnEnter}
          className="input"
        />
      </Field>
    </ConfirmDialog>
  );
}

export function TravellerMessage({ id, text, by: named }: Props & { by?: string }) {
  const membership = useView((view) => view.membership);
  const by = named ?? membership?.founder;
  const isAnothers = membership && by !== membership.you;
  const [editing, setEditing] = useState(false);
  return (
    <Bubble {...{ text, by, isAnothers }}>
      <div className="flex transition-opacity group-hover/bubble:opacity-100 focus-within:opacity-100 pointer-fine:opacity-0">
        <CopyButton text={text} label={isAnothers ? "Copy their words" : "Copy your words"} />
        {!isAnothers && <IconButton icon={Pencil} label="Edit" onClick={() => setEditing(true)} />}
      </div>
      {editing && <ResendDialog id={id} text={text} onClose={() => setEditing(false)} />}
    </Bubble>
  );
}
