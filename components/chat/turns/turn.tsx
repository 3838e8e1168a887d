import { ArrowUp } from "lucide-react";
import { memo } from "react";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { modelFailed } from "@/lib/transcript/built-in-offer";
import { failedCards } from "@/lib/transcript/failed-cards";
import { messagesOf, partsOf, subagentsOf } from "@/lib/transcript/select";
import type { Turn } from "@/lib/transcript/transcript";
import { AskBuiltIn } from "./ask-built-in";
import { Choices } from "../on-demand";
import { Parts } from "./parts";
import { Questions } from "../questions/questions";
import { revealCard } from "../cards/reveal-card";
import { RunEnding } from "./run-ending";

export function Working() {
  return (
    <p
      className="*:bg-accent flex h-8 items-center gap-1 *:size-1.5 *:animate-pulse *:rounded-full"
      aria-hidden
    >
      <span />
      <span className="[animation-delay:200ms]" />
      <span className="[animation-delay:400ms]" />
    </p>
  );
}

const replyOf = (turn: Turn) =>
  messagesOf(turn)
    .flatMap(({ role, text }) => (role === "assistant" && text ? text : []))
    .join("\n\n");

export const TurnView = memo(function TurnView({ turn, isLast }: { turn: Turn; isLast: boolean }) {
  const run = turn.runs.at(-1);
  const running = run?.status === "running";
  const reply = running ? "" : replyOf(turn);
  const asker = subagentsOf(turn).find((card) => card.waiting);
  const hasOpenCard = (id?: string) =>
    subagentsOf(turn).some((card) => card.id === id && card.status === "running");

  return (
    <div className="flex flex-col gap-2.5 pb-5">
      <Parts turn={turn} />
      {isLast && <Questions askedBy={(id) => !hasOpenCard(id)} />}
      {isLast && (run?.status === "finished" || run?.status === "interrupted") && (
        <Choices reply={reply} standIn={null} />
      )}
      {isLast && run?.status === "interrupted" && asker && asker !== partsOf(turn).at(-1) && (
        <Button icon={ArrowUp} className="self-start" onClick={() => revealCard(turn, asker.id)}>
          Go to the question
        </Button>
      )}
      {run && (
        <RunEnding run={run} failed={failedCards(turn)} modelFailed={modelFailed(turn)} isLast={isLast} />
      )}
      {isLast && <AskBuiltIn turn={turn} />}
      {running && <Working />}
      {reply && (
        <div className="-ms-2 -mt-1">
          <CopyButton text={reply} label="Copy the reply" />
        </div>
      )}
    </div>
  );
});
