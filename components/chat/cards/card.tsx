import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { messagesOf, partsOf } from "@/lib/transcript/select";
import type { Subagent, Turn } from "@/lib/transcript/transcript";
import { findingLine } from "./finding-line";
import { JsonView } from "../tools/json-view";
import { Prose } from "../turns/prose";
import { Questions } from "../questions/questions";
import { cardId, Elapsed, RoleIcon, roleOf, StatusBadge } from "./specialist";
import { useView } from "../store/use-thread";

type Props = { subagent: Subagent; turn: Turn; live: boolean; children: ReactNode };

/** A card inside this one that is still at work, or has failed, must not be folded out of sight. */
const holdsUnfinished = (turn: Turn, id: string): boolean =>
  partsOf(turn, id).some(
    (part) => part.kind === "subagent" && (part.status !== "complete" || holdsUnfinished(turn, part.id)),
  );

function Result({ result }: { result: unknown }) {
  if (result === undefined || result === null) return null;
  return typeof result === "string" ? <Prose text={result} /> : <JsonView value={result} />;
}

export function Card({ subagent, turn, live, children }: Props) {
  const { id, status, result, error, description } = subagent;
  // A question that outlives its turn is shown again under the latest reply.
  const isInLastTurn = useView((view) => view.transcript.turns.at(-1)?.id === turn.id);
  const [chosen, setChosen] = useState<boolean>();
  const [heldOpen, setHeldOpen] = useState(false);
  const needsAttention = status !== "complete" || holdsUnfinished(turn, id);
  // A question or a failure opens a card that the traveller had folded.
  const alarm = subagent.waiting || status === "error";
  const [alarmSeen, setAlarmSeen] = useState(alarm);
  if (alarm !== alarmSeen) {
    setAlarmSeen(alarm);
    if (alarm) setChosen(undefined);
  }
  const open = chosen ?? (needsAttention || heldOpen);

  const said = messagesOf(turn, id).filter(({ role, text }) => role === "assistant" && text);
  const finding = open ? undefined : (findingLine(result) ?? findingLine(said.at(-1)?.text));

  return (
    <div
      id={cardId(turn, id)}
      data-subagent={id}
      data-status={status}
      onFocusCapture={() => setHeldOpen(open)}
      className={clsx(
        "bg-surface shadow-card @container scroll-mt-4 rounded-xl border text-sm",
        subagent.waiting && "border-warn/50",
        status === "error" && error?.code !== "cancelled" && "border-danger/40",
      )}
    >
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setChosen(!open)}
        className="hover:bg-ink/3 block w-full rounded-xl px-3 py-2.5 text-start transition-colors"
      >
        <span className="flex items-center gap-2.5">
          <RoleIcon name={subagent.name} />
          <span className="min-w-0 flex-1">
            <span className="flex items-center gap-2">
              <span className="flex-1 truncate font-semibold">{roleOf(subagent)}</span>{" "}
              <StatusBadge subagent={subagent} live={live} />
              <ChevronDown
                aria-hidden
                className={clsx("text-muted size-4 shrink-0 transition-transform", open && "rotate-180")}
              />
            </span>{" "}
            <span className="text-muted flex gap-1.5 text-xs whitespace-nowrap tabular-nums *:not-first:before:me-1.5 *:not-first:before:content-['·']">
              <span>{said.length === 1 ? "1 message" : `${said.length} messages`}</span>{" "}
              <Elapsed subagent={subagent} live={live} />{" "}
              <span aria-hidden className="max-w-24 truncate">
                {subagent.toolCallId ?? id}
              </span>
            </span>
          </span>
        </span>{" "}
        {finding && (
          <span className="mt-1.5 line-clamp-2 leading-snug wrap-anywhere @sm:ps-10.5">{finding}</span>
        )}
      </button>
      {open && (
        <div className="space-y-1.5 border-t px-3.5 py-3 leading-relaxed empty:hidden">
          {description && (
            <Disclosure summary="Task">
              <p className="whitespace-pre-wrap">{description}</p>
            </Disclosure>
          )}
          {children}
          {(typeof result !== "string" || said.length === 0) && <Result result={result} />}
          {error && !(error.code === "cancelled" && said.at(-1)?.status === "stopped") && (
            <p className={clsx("wrap-anywhere", error.code === "cancelled" ? "text-muted" : "text-danger")}>
              {error.message}
            </p>
          )}
          {status === "running" && isInLastTurn && <Questions askedBy={(asker) => asker === id} />}
        </div>
      )}
    </div>
  );
}
