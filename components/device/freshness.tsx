import { clsx } from "clsx";
import { CloudOff, CloudUpload } from "lucide-react";
import { useNow } from "@/components/trip/underway/use-now";
import { TONES } from "@/components/ui/badge";
import { count } from "@/lib/trip/wording/words";
import type { StoredEdit } from "./store";

export function formatAge(since: number, now = since): string {
  const minutes = Math.floor((now - since) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${count(minutes, "minute")} ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 48 ? count(hours, "hour") : count(Math.floor(hours / 24), "day")} ago`;
}

/** `checkedAt` is given while the server is out of reach. */
type Props = { checkedAt: number | undefined; waiting: StoredEdit[] };

/** How old the trip on the page may be, and what has yet to be sent. */
export function Freshness({ checkedAt, waiting }: Props) {
  const now = useNow();
  const Icon = checkedAt === undefined ? CloudUpload : CloudOff;
  return (
    <div aria-live="polite" className="shrink-0 print:hidden">
      {(checkedAt !== undefined || waiting.length > 0) && (
        <div className={clsx("flex gap-2 px-4 py-1.5 text-[0.8125rem]", TONES.warn)}>
          <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
          <div className="min-w-0 flex-1 wrap-anywhere">
            {checkedAt !== undefined && <p>Offline. Last updated {formatAge(checkedAt, now)}.</p>}
            {waiting.length > 0 && (
              <details>
                <summary className="min-h-6 cursor-pointer font-medium">
                  {count(waiting.length, "change")} waiting to be sent
                </summary>
                <ol className="max-h-32 list-inside list-decimal overflow-y-auto">
                  {waiting.map(({ key, words }) => (
                    <li key={key}>{words}</li>
                  ))}
                </ol>
              </details>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
