import { clsx } from "clsx";
import { CircleCheck, CircleDashed } from "lucide-react";
import { useEffect, useState } from "react";
import { useKept } from "./use-kept";

const WORDS = {
  ready:
    "This trip opens on this device with no signal. To install the app, choose “Add to Home Screen” or “Install” in your browser’s menu.",
  loading: "This device is still fetching what it needs to open the trip with no signal.",
  unable:
    "This browser cannot keep the trip for use with no signal. That needs an https address, and storage that is not blocked or full. The offline page below works anywhere.",
};

/** Says whether this trip will open on this device without a connection. */
export function OfflineStatus({ threadId }: { threadId: string }) {
  const kept = useKept(threadId);
  const [isInstalled, setInstalled] = useState(false);
  const hasWorkers = "serviceWorker" in navigator;
  useEffect(
    () => void (hasWorkers && navigator.serviceWorker.ready.then(() => setInstalled(true))),
    [hasWorkers],
  );

  const status = !hasWorkers || (kept && !kept.copy) ? "unable" : kept && isInstalled ? "ready" : "loading";
  const Icon = status === "ready" ? CircleCheck : CircleDashed;
  return (
    <p aria-live="polite" className="bg-paper mb-2 flex gap-2 rounded-xl p-3 text-[0.8125rem]">
      <Icon
        aria-hidden
        className={clsx("mt-0.5 size-4 shrink-0", status === "ready" ? "text-accent" : "text-muted")}
      />
      {WORDS[status]}
    </p>
  );
}
