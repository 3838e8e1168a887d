import { memo } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { partsOf, subagentsOf } from "@/lib/transcript/select";
import type { Message, Turn } from "@/lib/transcript/transcript";
import { Card } from "../cards/card";
import { humanise } from "../json";
import { ToolCallView } from "../on-demand";
import { Prose } from "./prose";
import { TravellerMessage } from "./traveller-message";

const MessageView = memo(function MessageView({ message }: { message: Message }) {
  const { role, text, status, owner } = message;
  if (status === "superseded" || !text) return null;
  if (role === "user" && !owner) return <TravellerMessage id={message.id} text={text} by={message.by} />;
  if (role === "reasoning") {
    return (
      <Disclosure summary={status === "streaming" ? "Thinking…" : "Reasoning"}>
        <p className="whitespace-pre-wrap">{text}</p>
      </Disclosure>
    );
  }
  return (
    <div className="not-first:pt-1">
      <Prose text={text} streaming={status === "streaming"} />
      {status === "stopped" && <p className="text-muted mt-1 text-xs italic">Cut off here</p>}
    </div>
  );
});

/** One level of a turn: the conversation itself, or the inside of the card that `owner` names. */
export function Parts({ turn, owner }: { turn: Turn; owner?: string }) {
  const live = turn.runs.at(-1)?.status === "running";
  const cardIsOpenAnyway = subagentsOf(turn).some(({ id, status }) => id === owner && status !== "complete");
  return partsOf(turn, owner).map((part) => {
    // Keyed by position, which never changes, because an outside backend may use an id twice.
    const key = turn.parts.indexOf(part);
    if (part.kind === "message") return <MessageView key={key} message={part} />;
    if (part.kind === "subagent") {
      return (
        <Card key={key} subagent={part} turn={turn} live={live}>
          <Parts turn={turn} owner={part.id} />
        </Card>
      );
    }
    return (
      <ToolCallView
        key={key}
        call={part}
        working={live && part.result === undefined}
        folded={cardIsOpenAnyway}
        standIn={<p className="text-muted text-[0.8125rem]/5">{humanise(part.name)}</p>}
      />
    );
  });
}
