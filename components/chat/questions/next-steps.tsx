import { ArrowRight } from "lucide-react";
import { Button } from "@/components/ui/button";
import { NEXT_STEPS } from "@/lib/trip/dialogue/standing-choices";
import { at } from "../json";
import { hasTrip, isBusy, type ThreadView } from "../store/thread-store";
import { useThread, useView } from "../store/use-thread";

const isAtRest = (view: ThreadView) => hasTrip(view) && !isBusy(view) && view.transcript.turns.length > 0;

/** The first trip, with nothing asked of the traveller and nothing changed yet. */
const isUntouched = ({ transcript: { turns, interrupts, undoDepth, state } }: ThreadView) =>
  turns.length === 1 &&
  turns[0]?.runs.at(-1)?.status === "finished" &&
  interrupts.length + undoDepth === 0 &&
  !at(state, "question");

/** Buttons under a reply: one opens the trip on a narrow screen, and the others suggest requests after a first plan. */
export function NextSteps({ onShowTrip }: { onShowTrip: () => void }) {
  const thread = useThread();
  const atRest = useView(isAtRest);
  const untouched = useView(isUntouched);
  if (!atRest) return null;
  return (
    <div className="flex flex-wrap gap-x-2 *:-mt-2 *:mb-4 max-lg:*:not-first:hidden">
      <Button variant="primary" className="lg:hidden" onClick={onShowTrip}>
        See the days
        <ArrowRight aria-hidden className="size-4" />
      </Button>
      {untouched &&
        NEXT_STEPS.map(({ label: text }) => (
          <Button key={text} size="small" onClick={() => void thread.run({ text })}>
            {text}
          </Button>
        ))}
    </div>
  );
}
