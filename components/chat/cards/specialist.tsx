import { clsx } from "clsx";
import { Bot, CalendarDays, Check, Compass, LoaderCircle, type LucideIcon, Ticket } from "lucide-react";
import { useSyncExternalStore } from "react";
import { Badge, type Tone, TONES } from "@/components/ui/badge";
import type { Subagent, Turn } from "@/lib/transcript/transcript";
import { humanise } from "../json";

const LOOKS = new Map<string, { icon: LucideIcon; tone: Tone }>([
  ["research", { icon: Compass, tone: "sky" }],
  ["booking", { icon: Ticket, tone: "clay" }],
  ["itinerary", { icon: CalendarDays, tone: "accent" }],
]);

export const roleOf = ({ name }: Subagent) => humanise(name) || "Specialist";
export const cardId = (turn: Turn, subagentRunId: string) => `card-${turn.id}-${subagentRunId}`;

export function statusOf({ status, waiting, error }: Subagent): { label: string; tone: Tone } {
  if (status === "complete") return { label: "Complete", tone: "accent" };
  if (status === "running")
    return waiting ? { label: "Needs you", tone: "warn" } : { label: "Running", tone: "sky" };
  if (error?.code === "cancelled") return { label: "Cancelled", tone: "neutral" };
  return { label: error?.code === "expired" ? "Timed out" : "Failed", tone: "danger" };
}

export function RoleIcon({ name }: { name: string }) {
  const { icon: Icon, tone } = LOOKS.get(name) ?? { icon: Bot, tone: "neutral" };
  return (
    <span className={clsx("grid size-8 shrink-0 place-items-center rounded-full", TONES[tone])}>
      <Icon aria-hidden className="size-4" />
    </span>
  );
}

type Props = { subagent: Subagent; live: boolean };

const isWorking = ({ subagent, live }: Props) => live && subagent.status === "running" && !subagent.waiting;

export function StatusBadge(props: Props) {
  const { label, tone } = statusOf(props.subagent);
  return (
    <Badge tone={tone}>
      {isWorking(props) && <LoaderCircle aria-hidden className="size-3 animate-spin" />}
      {props.subagent.status === "complete" && <Check aria-hidden className="size-3" />}
      {label}
    </Badge>
  );
}

function formatElapsed(ms: number): string {
  if (ms < 1000) return `${Math.max(1, Math.round(ms))} ms`;
  if (ms < 60_000) return `${Number((ms / 1000).toFixed(1))} s`;
  return `${Math.floor(ms / 60_000)} min ${Math.floor(ms / 1000) % 60} s`;
}

function everySecond(onTick: () => void) {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

function Stopwatch({ since }: { since: number }) {
  const seconds = useSyncExternalStore(
    everySecond,
    () => Math.floor((Date.now() - since) / 1000),
    () => 0,
  );
  return seconds > 0 && <span>{formatElapsed(seconds * 1000)}</span>;
}

export function Elapsed(props: Props) {
  const { startedAt, endedAt } = props.subagent;
  if (startedAt === undefined) return null;
  if (isWorking(props)) return <Stopwatch since={startedAt} />;
  return endedAt !== undefined && <span>{formatElapsed(endedAt - startedAt)}</span>;
}
