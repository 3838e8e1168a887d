import type { Interrupt } from "@ag-ui/core";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { answerShape } from "./answer-shape";
import { isBusy } from "../store/thread-store";
import { useThread, useView } from "../store/use-thread";

function Question({ interrupt }: { interrupt: Interrupt }) {
  const thread = useThread();
  const busy = useView(isBusy);
  const [text, setText] = useState("");
  const { choices, fromText } = answerShape(interrupt);
  const held = useView((view) => view.heldAnswers?.some(({ interruptId }) => interruptId === interrupt.id));
  const answer = (payload: unknown) => thread.answer(interrupt.id, payload);

  return (
    <fieldset
      data-question
      disabled={busy}
      className="bg-warn-soft min-w-0 space-y-2.5 rounded-lg p-3 text-sm"
    >
      <legend className="float-start w-full font-medium wrap-anywhere">
        {interrupt.message ?? "Your answer is needed to go on."}
      </legend>
      <div className="clear-both flex flex-wrap gap-2 empty:m-0">
        {choices.map(({ label, payload }) => (
          <Button key={label} className="text-start wrap-anywhere" onClick={() => answer(payload)}>
            {label}
          </Button>
        ))}
      </div>
      {fromText && (
        <form
          className="flex gap-2"
          onSubmit={(event) => {
            event.preventDefault();
            if (text.trim()) answer(fromText(text.trim()));
          }}
        >
          <input
            aria-label="Your answer"
            placeholder={choices.length > 0 ? "Or in your own words" : "Your answer"}
            value={text}
            onChange={(event) => setText(event.target.value)}
            className="input"
          />
          <Button type="submit" variant="primary">
            Answer
          </Button>
        </form>
      )}
      <p aria-live="polite" className="text-warn empty:-mt-2.5">
        {held && "Noted. It is sent when the other questions are answered."}
      </p>
    </fieldset>
  );
}

/** The open interrupts of one card, or of the conversation itself. */
export function Questions({ askedBy }: { askedBy: (subagentRunId: string | undefined) => boolean }) {
  return useView((view) => view.transcript.interrupts)
    .filter(({ subagentRunId }) => askedBy(subagentRunId))
    .map((interrupt) => <Question key={interrupt.id} interrupt={interrupt} />);
}
