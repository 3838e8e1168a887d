import { ArrowDown, GitBranch } from "lucide-react";
import Link from "next/link";
import { type MouseEvent, type ReactNode, useEffect } from "react";
import { useStickToBottom } from "use-stick-to-bottom";
import { threadHref } from "@/components/threads/thread-href";
import { Button, IconButton } from "@/components/ui/button";
import { isBusy } from "../store/thread-store";
import { useThread, useView } from "../store/use-thread";
import { Bubble } from "./traveller-message";
import { Working } from "./turn";
import { Turns } from "./turns";

const QUESTION_MARGIN_PX = 16;

/** Where auto-scroll should stop: at the end, or earlier if that would push an open question off the top. */
function followedTo(end: number, scroller: HTMLElement): number {
  const question = scroller.querySelector("[data-question]:not([disabled])");
  if (!question) return end;
  const below = question.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  return Math.min(end, scroller.scrollTop + below - QUESTION_MARGIN_PX);
}

function Sending() {
  const text = useView((view) => view.sending?.text);
  if (text === undefined) return null;
  return (
    <div className="flex flex-col gap-2.5 pb-5">
      <Bubble text={text} />
      <Working />
    </div>
  );
}

function Queued() {
  const thread = useThread();
  const queued = useView((view) => view.queued);
  if (queued.length === 0) return null;
  return (
    <div className="pb-5">
      {queued.map(({ text }, at) => (
        <Bubble key={at} text={text} />
      ))}
      <p className="text-muted flex items-center justify-end gap-1 text-xs">
        {queued.length > 1 ? "They go in turn when this reply ends." : "Goes when this reply ends."}
        <Button variant="quiet" size="small" onClick={thread.takeBack}>
          Take back
        </Button>
      </p>
    </div>
  );
}

export function Conversation({ welcome, after }: { welcome: ReactNode; after: ReactNode }) {
  const empty = useView((view) => view.transcript.turns.length === 0 && !view.sending);
  const running = useView((view) => Boolean(view.transcript.live));
  const sentId = useView((view) => view.queued.at(-1) ?? (view.sending?.text && view.sending.runId));
  const questionId = useView((view) => view.transcript.interrupts[0]?.id);
  const busy = useView(isBusy);
  const copiedFrom = useView((view) => view.copiedFrom);
  const { scrollRef, contentRef, isAtBottom, scrollToBottom, stopScroll } = useStickToBottom({
    initial: "instant",
    resize: "instant",
    targetScrollTop: (end, { scrollElement }) => followedTo(end, scrollElement),
  });

  useEffect(() => {
    if (sentId) void scrollToBottom("instant");
  }, [sentId, scrollToBottom]);

  // A question appears as its run ends, when auto-scroll may already have passed it, so this scrolls back.
  useEffect(() => {
    const scroller = scrollRef.current;
    if (!questionId || busy || !scroller) return;
    const top = followedTo(scroller.scrollTop, scroller);
    if (top === scroller.scrollTop) return;
    stopScroll();
    scroller.scrollTo({ top });
  }, [questionId, busy, scrollRef, stopScroll]);

  // Unfolding something stops auto-scroll, which would otherwise push it out of view.
  function holdPlace({ target }: MouseEvent) {
    if (target instanceof Element && target.closest("summary, [aria-expanded]")) stopScroll();
  }

  return (
    <div className="@container relative flex min-h-0 flex-1 flex-col">
      {empty && welcome}
      <div ref={scrollRef} className={empty ? undefined : "relative min-h-0 flex-1 overflow-y-auto"}>
        <div ref={contentRef} className="text-body mx-auto max-w-3xl px-4 @md:px-6">
          <div
            role="log"
            aria-label="Conversation"
            aria-busy={running}
            onClickCapture={holdPlace}
            className="pt-4"
          >
            {copiedFrom && (
              <p className="text-muted flex items-center justify-center gap-1.5 pb-4 text-[0.8125rem]">
                <GitBranch aria-hidden className="size-3.5" /> Edited from
                <Link href={threadHref(copiedFrom)} prefetch={false} className="link">
                  an earlier version
                </Link>
              </p>
            )}
            <Turns />
            <Sending />
            <Queued />
          </div>
          {after}
        </div>
      </div>
      {!isAtBottom && (
        <IconButton
          icon={ArrowDown}
          label="Go to the latest"
          variant="secondary"
          className="shadow-float absolute bottom-3 left-1/2 -translate-x-1/2 rounded-full!"
          onClick={() => void scrollToBottom("instant")}
        />
      )}
    </div>
  );
}
