import { UserPlus } from "lucide-react";
import { useState } from "react";
import { LeaveDialog } from "@/components/threads/leave-dialog";
import { threadChanged } from "@/components/threads/thread-changes";
import { api, threadPath } from "@/components/ui/api";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Member } from "@/lib/trip/group/members";
import type { Editing } from "../changing/editing";
import { Part } from "./part";
import type { useMembers } from "./use-members";

type Props = ReturnType<typeof useMembers> & { threadId: string; editing: Editing };

export function People({ threadId, members, forget, editing: { membership, open } }: Props) {
  const [going, setGoing] = useState<Member>();
  const isOwner = membership?.owner ?? true;
  const close = () => setGoing(undefined);

  async function remove({ id }: Member) {
    await api(threadPath(threadId, `/members/${id}`), { method: "DELETE" });
    forget(id);
    threadChanged(threadId);
  }

  return (
    <Part
      title="People"
      about={
        members.length < 2 && "Invite those who travel with you. They can talk, edit, vote and add expenses."
      }
      action={
        isOwner && (
          <Button size="small" variant="primary" icon={UserPlus} onClick={() => open({ name: "invite" })}>
            Invite
          </Button>
        )
      }
    >
      {membership && (
        <ul>
          {members.map((member) => (
            <li key={member.id} className="flex min-h-9 items-center gap-2">
              <bdi className="min-w-0 truncate font-medium">{member.name}</bdi>
              {member.you && <Badge>You</Badge>}
              {member.owner && <Badge>Owner</Badge>}
              {!member.owner && (isOwner || member.you) && (
                <Button
                  size="small"
                  variant="quiet"
                  className="ms-auto"
                  aria-label={isOwner ? `Remove ${member.name}` : undefined}
                  onClick={() => setGoing(member)}
                >
                  {isOwner ? "Remove" : "Leave"}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {going && !isOwner && <LeaveDialog threadId={threadId} memberId={going.id} isOpenNow onClose={close} />}
      {going && isOwner && (
        <ConfirmDialog
          title={`Remove ${going.name}?`}
          action="Remove"
          danger
          onConfirm={() => remove(going)}
          onClose={close}
        >
          <p>
            They lose this trip at once. What they wrote and paid stays. The invitation link ends too, so that
            they cannot come back by it.
          </p>
        </ConfirmDialog>
      )}
    </Part>
  );
}
