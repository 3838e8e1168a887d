import { Link2, Link2Off } from "lucide-react";
import { useEffect, useState } from "react";
import { threadChanged } from "@/components/threads/thread-changes";
import { api, apiJson, threadPath } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog } from "@/components/ui/dialog";
import { useAction } from "@/components/ui/use-action";
import { type Membership, UNNAMED_OWNER } from "@/lib/trip/group/members";
import { Failure } from "../parts/failure";
import { TextField } from "../fields/controls";
import { useLookup } from "../fields/use-lookup";

type Invitation = { url?: string };
type Props = { threadId: string; membership: Membership | undefined; onClose: () => void };

export function InviteDialog({ threadId, membership, onClose }: Props) {
  const path = threadPath(threadId, "/invite");
  const found = useLookup<Invitation>(path, 0);
  const [changed, setChanged] = useState<Invitation>();
  const invitation = changed ?? found.reply;
  const [name, setName] = useState<string>();
  const { perform, pending, error } = useAction();

  useEffect(() => changed && threadChanged(threadId), [changed, threadId]);

  async function toggle() {
    if (!invitation?.url)
      return setChanged(await apiJson(path, { json: { name: name?.trim() || undefined } }));
    await api(path, { method: "DELETE" });
    setChanged({});
  }

  return (
    <Dialog title="Invite others to plan" onClose={onClose}>
      <form
        className="grid gap-3 text-sm"
        onSubmit={(event) => {
          event.preventDefault();
          if (!pending && !invitation?.url) perform(toggle);
        }}
      >
        <p>Whoever opens the link gives a name, and can then read, talk and edit here. Nobody signs up.</p>
        <p className="bg-warn-soft text-warn rounded-xl p-3 text-[0.8125rem]">
          <strong>Members see the whole conversation and all the bookings</strong>, with their references,
          prices and notes. Only you can invite, remove members, share in public or delete the trip.
        </p>
        {invitation && !invitation.url && !membership && (
          <TextField
            label="Your name"
            hint="Shown beside your messages and changes."
            placeholder={UNNAMED_OWNER}
            maxLength={40}
            value={name}
            onChange={setName}
          />
        )}
        {invitation?.url && (
          <div className="flex items-center gap-1">
            <input
              readOnly
              aria-label="Invitation link"
              className="input"
              value={invitation.url}
              onFocus={({ target }) => target.select()}
            />
            <CopyButton text={invitation.url} label="Copy link" />
          </div>
        )}
        <Failure message={error ?? found.error} />
        {invitation && (
          <div className="flex items-center justify-end gap-3">
            {invitation.url && <p className="text-muted flex-1 text-xs">Those who have joined stay.</p>}
            <Button
              variant={invitation.url ? "secondary" : "primary"}
              icon={invitation.url ? Link2Off : Link2}
              // The second click of a double click would revoke what the first has made.
              onClick={({ detail }) => detail < 2 && !pending && perform(toggle)}
            >
              {invitation.url ? "Revoke invitation" : "Create invitation link"}
            </Button>
          </div>
        )}
      </form>
    </Dialog>
  );
}
