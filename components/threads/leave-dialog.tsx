import { useRouter } from "next/navigation";
import { clearDevice } from "@/components/device/keeps-trips";
import { api, threadPath } from "@/components/ui/api";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { threadChanged } from "./thread-changes";

type Props = { threadId: string; memberId: string; isOpenNow: boolean; onClose: () => void };

export function LeaveDialog({ threadId, memberId, isOpenNow, onClose }: Props) {
  const router = useRouter();

  async function leave() {
    await api(threadPath(threadId, `/members/${memberId}`), { method: "DELETE" });
    await clearDevice(threadId);
    if (isOpenNow) router.replace("/");
    threadChanged(threadId);
  }

  return (
    <ConfirmDialog title="Leave this trip?" action="Leave" danger onConfirm={leave} onClose={onClose}>
      <p>The others keep it, with what you wrote and paid. To come back, you need an invitation.</p>
    </ConfirmDialog>
  );
}
