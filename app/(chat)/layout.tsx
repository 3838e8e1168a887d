import type { ReactNode } from "react";
import { Shell } from "@/components/threads/shell";
import { currentOwnerId } from "@/lib/auth/visitor";
import { listThreads } from "@/lib/threads/list";

export default async function ChatLayout({ children }: { children: ReactNode }) {
  const ownerId = await currentOwnerId();
  return <Shell firstPage={ownerId ? await listThreads(ownerId) : undefined}>{children}</Shell>;
}
