import { Plus, Search, UserRound } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { Button, buttonClass } from "@/components/ui/button";
import { threadIdIn } from "./thread-href";
import { ThreadRow } from "./thread-row";
import type { ThreadListState } from "./use-thread-list";

export function Sidebar({ list, onLeave }: { list: ThreadListState; onLeave?: () => void }) {
  const currentId = threadIdIn(usePathname());
  const { threads, query, error } = list;

  return (
    <nav aria-label="Trips" className="flex h-full min-h-0 flex-col">
      <div className="grid gap-2 px-3 pt-1 pb-2">
        <Link href="/" prefetch={false} onClick={onLeave} className={buttonClass()}>
          <Plus aria-hidden className="size-4" /> New trip
        </Link>
        {(threads.length > 0 || query) && (
          <div className="relative">
            <Search
              aria-hidden
              className="text-muted pointer-events-none absolute start-2.5 top-2.5 size-4"
            />
            <input
              type="search"
              aria-label="Search trips"
              placeholder="Search"
              maxLength={200}
              value={query}
              onChange={(event) => list.search(event.target.value)}
              className="hover:bg-ink/4 focus:bg-surface h-9 w-full rounded-lg ps-8.5 pe-2 text-sm focus-visible:outline-offset-0 pointer-coarse:text-base"
            />
          </div>
        )}
      </div>
      <div className="min-h-0 flex-1 overflow-y-auto px-3 py-1">
        <ul className="space-y-0.5">
          {threads.map((thread) => (
            <ThreadRow key={thread.id} thread={thread} current={thread.id === currentId} onLeave={onLeave} />
          ))}
        </ul>
        <p aria-live="polite" className="text-muted px-2.5 text-sm wrap-anywhere not-empty:py-2">
          {error ??
            (threads.length === 0 &&
              (query ? `No trip matches “${query}”.` : "Your trips will be kept here."))}
        </p>
        {list.next && (
          <Button variant="quiet" size="small" className="my-1 w-full" onClick={list.showMore}>
            Show older trips
          </Button>
        )}
      </div>
      <div className="border-t p-3">
        <Link
          href="/account"
          prefetch={false}
          onClick={onLeave}
          className="text-muted hover:bg-ink/4 hover:text-ink flex h-9 items-center gap-2 rounded-lg px-2.5 text-sm"
        >
          <UserRound aria-hidden className="size-4" /> Account
        </Link>
      </div>
    </nav>
  );
}
