import { useEffect, useState } from "react";
import { apiJson, threadPath } from "@/components/ui/api";
import type { Member } from "@/lib/trip/group/members";

/** Joining writes nothing to the log, so while others may join, the list is read this often. */
const REFRESH_MS = 3000;

export function useMembers(threadId: string, together: boolean) {
  const [members, setMembers] = useState<(Member & { you?: true })[]>([]);

  useEffect(() => {
    const shown = new AbortController();
    const read = () =>
      apiJson<{ members: Member[] }>(threadPath(threadId, "/members"), shown).then(
        (found) => setMembers(found.members),
        // The thread's own feed tells of a lost connection.
        () => {},
      );
    const timer = together ? setInterval(() => document.hidden || read(), REFRESH_MS) : undefined;
    void read();
    return () => {
      clearInterval(timer);
      shown.abort();
    };
  }, [threadId, together]);

  return { members, forget: (id: string) => setMembers((all) => all.filter((member) => member.id !== id)) };
}
