import { messageLeftUndone } from "@/lib/transcript/built-in-offer";
import type { Turn } from "@/lib/transcript/transcript";
import { at } from "../json";
import { isBusy } from "../store/thread-store";
import { useThread, useView } from "../store/use-thread";

export function AskBuiltIn({ turn }: { turn: Turn }) {
  const thread = useThread();
  const text = useView((view) =>
    view.answersTogether || isBusy(view)
      ? undefined
      : messageLeftUndone(turn, Boolean(at(view.transcript.state, "trip"))),
  );
  if (!text) return null;
  return (
    <button
      type="button"
      className="link min-h-6 self-start text-xs"
      onClick={() => void thread.run({ text, planner: "built-in" })}
    >
      Ask the built-in planner instead
    </button>
  );
}
