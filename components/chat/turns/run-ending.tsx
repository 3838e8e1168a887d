import { CircleAlert, RotateCcw } from "lucide-react";
import { Button } from "@/components/ui/button";
import type { Run, Subagent } from "@/lib/transcript/transcript";
import { isBusy } from "../store/thread-store";
import { useThread, useView } from "../store/use-thread";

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

type Props = { run: Run; failed: Subagent[]; modelFailed: boolean; isLast: boolean };

/** Says so when a run, or one of its specialists, did not reach its end. Only the last turn can be retried. */
export function RunEnding({ run: { status, error }, failed, modelFailed, isLast }: Props) {
  const isRelayed = useView((view) => view.answersTogether);
  if (status === "finished" && isLast && failed.length > 0 && !isRelayed) {
    return (
      <div className="text-muted flex flex-wrap items-center gap-x-3 gap-y-2 text-sm">
        <p>{failed.length > 1 ? `${failed.length} specialists` : "A specialist"} did not finish.</p>
        <Retry modelFailed={modelFailed} />
      </div>
    );
  }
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
        {isLast && <Retry modelFailed={modelFailed} />}
      </div>
    </div>
  );
}
