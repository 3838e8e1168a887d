import { CircleAlert, RotateCcw } from "lucide-react";
import { Button } from "@/components/ui/button";
import type { Run } from "@/lib/transcript/transcript";
import { isBusy } from "./store/thread-store";
import { useThread, useView } from "./store/use-thread";

function Retry({ modelFailed }: { modelFailed?: boolean }) {
  const thread = useThread();
  const busy = useView(isBusy);
  return (
    <div className="flex flex-wrap gap-2">
      <Button size="small" icon={RotateCcw} disabled={busy} onClick={() => void thread.run({})}>
        Retry
      </Button>
      {modelFailed && (
        <Button size="small" disabled={busy} onClick={() => void thread.run({ planner: "built-in" })}>
          Plan without the model
        </Button>
      )}
    </div>
  );
}

/** Says so when a run did not reach its end. Only the last turn can be retried. */
export function RunEnding({ run: { status, error }, isLast }: { run: Run; isLast: boolean }) {
  if (status === "cancelled") {
    return (
      <div className="text-muted flex items-center gap-3 text-sm">
        <p>You stopped this reply.</p>
        {isLast && <Retry />}
      </div>
    );
  }
  if (status !== "error") return null;
  return (
    <div className="bg-danger-soft flex gap-2.5 rounded-xl p-3.5 text-sm">
      <CircleAlert aria-hidden className="text-danger mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 space-y-2.5">
        <div role="alert" className="wrap-anywhere">
          <p className="text-danger font-semibold">This reply did not finish</p>
          <p>{error?.message}</p>
        </div>
        {isLast && <Retry modelFailed={error?.code?.startsWith("model_")} />}
      </div>
    </div>
  );
}
