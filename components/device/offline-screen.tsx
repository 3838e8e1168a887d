"use client";

import { ArrowLeft } from "lucide-react";
import { useSyncExternalStore } from "react";
import { threadHref, threadIdIn } from "@/components/threads/thread-href";
import { TripPane } from "@/components/trip/trip-pane";
import { buttonClass } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import { neverChanges } from "@/components/ui/use-hydrated";
import { Device } from "./device";
import { KeptTrips } from "./kept-trips";
import { useReachable } from "./sync";
import { useKept } from "./use-kept";

/** Reads the address bar, because the router reports `/offline` whichever address this page is served under. */
const usePath = () =>
  useSyncExternalStore(
    neverChanges,
    () => location.pathname,
    () => "/",
  );

/** What shows in place of any page that the server did not send. Its links load a page afresh, to try the server again. */
export function OfflineScreen() {
  const path = usePath();
  const id = threadIdIn(path);
  const kept = useKept(id);
  const isReachable = useReachable();
  const copy = kept?.copy;
  const title = kept?.trips.find((trip) => trip.id === id)?.title;
  const livePage = id === undefined ? (path === "/offline" ? "/" : path) : threadHref(id);

  return (
    <main className="flex h-dvh flex-col print:block print:h-auto">
      <header className="flex h-14 shrink-0 items-center gap-2 border-b px-3 print:hidden">
        {copy && (
          // oxlint-disable-next-line nextjs/no-html-link-for-pages
          <a href="/" aria-label="Your trips" className={buttonClass({ variant: "quiet", size: "small" })}>
            <ArrowLeft aria-hidden className="size-4" />
          </a>
        )}
        <h1 className="font-display flex min-w-0 flex-1 font-semibold">
          {copy ? <span className="truncate">{title}</span> : <Logo />}
        </h1>
        {isReachable && (
          <a href={`${livePage}?online`} className={buttonClass({ variant: "primary", size: "small" })}>
            {copy ? "Online: open chat" : "Back online"}
          </a>
        )}
      </header>
      {copy && (
        <div className="bg-surface min-h-0 flex-1">
          <TripPane
            threadId={copy.id}
            title={title ?? ""}
            state={copy.state}
            membership={copy.membership}
            live={false}
            canUndo={false}
          />
        </div>
      )}
      {kept && !copy && <KeptTrips trips={kept.trips} isMissing={id !== undefined} />}
      <Device />
    </main>
  );
}
