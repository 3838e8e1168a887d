import { clsx } from "clsx";
import { CircleAlert, WifiOff } from "lucide-react";
import { useSyncExternalStore } from "react";
import { TONES } from "@/components/ui/badge";
import { roleOf, statusOf } from "../cards/specialist";
import type { ThreadView } from "../store/thread-store";
import { useView } from "../store/use-thread";

function onNetworkChange(listener: () => void) {
  const listening = new AbortController();
  addEventListener("online", listener, listening);
  addEventListener("offline", listener, listening);
  return () => listening.abort();
}

/** Shows a lost connection or a refused request. A run's own failure shows in the conversation. */
export function Notices() {
  const offline = useSyncExternalStore(
    onNetworkChange,
    () => !navigator.onLine,
    () => false,
  );
  const disconnected = useView((view) => view.disconnected);
  const refusal = useView((view) => view.refusal);
  const lost = offline ? "You are offline." : disconnected && "The connection was lost.";
  const Icon = refusal ? CircleAlert : WifiOff;

  return (
    <div aria-live="polite">
      {(refusal ?? lost) && (
        <p
          className={clsx(
            "mb-2 flex gap-2 rounded-xl px-3 py-2 text-sm wrap-anywhere",
            TONES[refusal ? "danger" : "warn"],
          )}
        >
          <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
          {refusal ?? `${lost} Nothing is lost: this page will catch up by itself.`}
        </p>
      )}
    </div>
  );
}

function progressOf({ transcript }: ThreadView): string {
  const cards = transcript.turns.at(-1)?.parts.filter((part) => part.kind === "subagent") ?? [];
  return cards.map((card) => `${roleOf(card)}: ${statusOf(card).label.toLowerCase()}.`).join("\n");
}

/** Announces the cards' statuses to screen readers, which skip the conversation while it is `aria-busy`. */
export function Announcer() {
  const lines = useView(progressOf).split("\n");
  return (
    <div aria-live="polite" className="sr-only">
      {lines.map((line, index) => (
        <p key={`${index} ${line}`}>{line}</p>
      ))}
    </div>
  );
}
