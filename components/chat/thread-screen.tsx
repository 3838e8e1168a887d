"use client";

import { clsx } from "clsx";
import { usePathname } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { MissingThread } from "@/components/threads/missing-thread";
import { threadHref, threadIdIn } from "@/components/threads/thread-href";
import { UnderWayLink } from "@/components/trip/underway/under-way-link";
import { useOpenedAt } from "@/components/trip/underway/use-now";
import { DisabledUntilHydrated } from "@/components/ui/disabled-until-hydrated";
import { type DatedThread, isUnderWay } from "@/lib/trip/underway/span";
import { Composer } from "./composer/composer";
import { Conversation } from "./turns/conversation";
import { at } from "./json";
import { NextSteps } from "./questions/next-steps";
import { Announcer, Notices } from "./composer/notices";
import { type PlannerInUse, PlannerNote } from "./composer/planner-note";
import { newId } from "./store/run-input";
import { createThread } from "./store/thread";
import type { StoredThread } from "./store/thread-store";
import { ThreadContext, useThread, useView } from "./store/use-thread";
import { useTitle } from "./store/use-title";
import { type Side, ThreadHeader } from "./thread-header";
import { TripColumn } from "./trip-column";
import { Welcome } from "./welcome/welcome";

export type Deployment = {
  planner: PlannerInUse;
  mapStyleUrl?: string;
  needsCode: boolean;
  renderedAt: number;
};
/** `dated` holds the dates of the stored thread or, on the home page, of the upcoming trips. */
type Props = Deployment & { stored?: StoredThread; dated: DatedThread[] };

function Columns({ planner, mapStyleUrl, needsCode, dated, renderedAt }: Props) {
  const thread = useThread();
  const title = useTitle();
  const status = useView((view) => view.status);
  const planned = useView(({ transcript: { state } }) => Boolean(at(state, "trip") ?? at(state, "brief")));
  const [chosenSide, setSide] = useState<Side>();
  const [tripOpened, setTripOpened] = useState(false);
  const tripRef = useRef<HTMLDivElement>(null);
  const openedAt = useOpenedAt(renderedAt);
  const isTravelling = dated.some(({ id, span }) => id === thread.id && isUnderWay(span, openedAt));
  const side = planned || tripOpened ? (chosenSide ?? (isTravelling ? "Trip" : "Chat")) : undefined;

  useEffect(() => thread.connect(), [thread]);

  useEffect(() => {
    // `router.replace` would re-render the page and drop the stream. Next's router follows `replaceState` without that.
    if (status === "stored" && location.pathname === "/")
      history.replaceState(null, "", threadHref(thread.id));
  }, [status, thread]);

  function showTrip() {
    flushSync(() => {
      setTripOpened(true);
      setSide("Trip");
    });
    tripRef.current?.focus();
  }

  if (status === "gone") return <MissingThread />;
  return (
    <main
      className={clsx(
        "grid h-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)] print:block print:h-auto",
        side && "lg:grid-cols-[minmax(0,1fr)_clamp(26rem,50%,72rem)]",
      )}
    >
      <DisabledUntilHydrated>
        <ThreadHeader title={title} side={side} onSide={setSide} />
      </DisabledUntilHydrated>
      <div
        className={clsx(
          "row-start-2 flex min-h-0 flex-col",
          side && "print:hidden",
          side === "Trip" && "max-lg:hidden",
        )}
      >
        {status === "new" && <UnderWayLink trips={dated} renderedAt={renderedAt} />}
        <DisabledUntilHydrated>
          <Conversation
            welcome={<Welcome needsCode={needsCode} onUseForm={showTrip} />}
            after={<NextSteps onShowTrip={showTrip} />}
          />
        </DisabledUntilHydrated>
        <div className="mx-auto w-full max-w-3xl px-3 sm:px-5 print:hidden">
          <Notices />
          <Composer />
          <PlannerNote {...planner} />
        </div>
        <Announcer />
      </div>
      {side && (
        <div
          ref={tripRef}
          tabIndex={-1}
          className={clsx(
            "bg-surface relative min-h-0 outline-none lg:col-start-2 lg:row-span-2 lg:row-start-1 lg:border-s print:block! print:border-0",
            side === "Chat" && "max-lg:hidden",
          )}
        >
          <TripColumn title={title} mapStyleUrl={mapStyleUrl} />
        </div>
      )}
    </main>
  );
}

function threadAt(id: string | undefined, { stored, planner }: Props) {
  const answersTogether = planner.name === "remote";
  if (id === undefined) return createThread({ id: newId(), status: "new", answersTogether });
  return createThread({ ...(stored?.id === id && stored), id, status: "stored", answersTogether });
}

/**
 * The address, not the server's props, says which thread shows: a thread that began at `/` keeps that
 * page's props, and Back can restore them under any address.
 */
export function ThreadScreen(props: Props) {
  const id = threadIdIn(usePathname());
  const [shown, setShown] = useState(() => ({ id, thread: threadAt(id, props) }));
  if (shown.id !== id) setShown({ id, thread: id === shown.thread.id ? shown.thread : threadAt(id, props) });

  return (
    <ThreadContext key={shown.thread.id} value={shown.thread}>
      <Columns {...props} />
    </ThreadContext>
  );
}
