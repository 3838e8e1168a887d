import { ArrowUp, Square } from "lucide-react";
import { useEffect, useRef } from "react";
import { IconButton } from "@/components/ui/button";
import { isFocusLost } from "@/components/ui/is-focus-lost";
import { loadDraft, saveDraft } from "./drafts";
import { preloadForRun } from "../on-demand";
import { sendOnEnter } from "./send-on-enter";
import type { Thread } from "../store/thread";
import { hasTrip, isBusy } from "../store/thread-store";
import { useThread, useView } from "../store/use-thread";

/** On a touch screen, focus would bring the keyboard up over the reply. */
const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

const draftKey = ({ id, store }: Thread) => (store.get().status === "new" ? "" : id);

/** Messages that have left the box, and that the server does not have yet. */
const unsentOf = new WeakMap<Thread, { text: string }[]>();

const before = (box: HTMLTextAreaElement, messages: { text: string }[] = []) =>
  [...messages.map(({ text }) => text), box.value].filter(Boolean).join("\n");

/** The draft holds every word until the server has it, so that leaving or reloading the page loses none. */
const keepDraft = (thread: Thread, box: HTMLTextAreaElement) =>
  saveDraft(draftKey(thread), before(box, unsentOf.get(thread)));

/** If the server refuses a message, its text returns to the box, along with any messages queued after it. */
async function send(thread: Thread, box: HTMLTextAreaElement) {
  const message = { text: box.value.trim() };
  if (!message.text) return;
  const key = draftKey(thread);
  unsentOf.set(thread, [...(unsentOf.get(thread) ?? []), message]);
  box.value = "";
  const isTaken = await thread.send(message.text);
  const unsent = unsentOf.get(thread) ?? [];
  const at = unsent.indexOf(message);
  if (at < 0) return;
  const settled = unsent.splice(at, isTaken ? 1 : Infinity);
  if (!isTaken) box.value = before(box, settled);
  saveDraft(key, "");
  keepDraft(thread, box);
}

export function Composer() {
  const thread = useThread();
  const busy = useView(isBusy);
  const turns = useView((view) => view.transcript.turns.length);
  const started = useView(hasTrip) || turns > 0;
  const isAsked = useView((view) => view.transcript.interrupts.length > 0);
  const sending = useView((view) => Boolean(view.sending));
  // Uncontrolled, so that what is typed before the page's scripts arrive is kept.
  const boxRef = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    const box = boxRef.current;
    if (!box) return;
    // A trailing line break means that Enter was pressed before hydration, so the message is sent now.
    if (box.value.endsWith("\n") && box.value !== loadDraft(draftKey(thread))) void send(thread, box);
    else box.value ||= loadDraft(draftKey(thread));
    if (hasKeyboard() && !document.activeElement?.matches("input, main *")) box.focus();
  }, [thread]);

  // Pressing an example, a choice or Retry removes that button, so the lost focus moves to the box.
  useEffect(() => {
    if (hasKeyboard() && isFocusLost() && document.getSelection()?.isCollapsed) boxRef.current?.focus();
  }, [sending, turns]);

  function stop() {
    void thread.stop();
    boxRef.current?.focus();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (boxRef.current) void send(thread, boxRef.current);
      }}
      className="border-edge/60 bg-surface shadow-float outline-accent flex items-end gap-1.5 rounded-2xl border p-2 has-[textarea:focus]:outline-2 has-[textarea:focus]:-outline-offset-1"
    >
      <textarea
        ref={boxRef}
        aria-label="Message"
        placeholder={
          isAsked ? "Answer, or ask anything" : started ? "Ask, or change anything" : "Where to, and when?"
        }
        rows={1}
        dir="auto"
        autoComplete="off"
        enterKeyHint="send"
        onInput={(event) => {
          keepDraft(thread, event.currentTarget);
          preloadForRun();
        }}
        onKeyDown={(event) => {
          if (event.key === "Escape" && busy && !event.nativeEvent.isComposing) stop();
          sendOnEnter(event);
        }}
        className="field-sizing-content max-h-[35dvh] min-w-0 flex-1 resize-none px-2 py-1 text-base outline-none pointer-coarse:py-1.5"
      />
      {busy ? (
        <IconButton
          key="stop"
          icon={Square}
          label="Stop"
          variant="primary"
          className="*:size-3 *:fill-current"
          onClick={stop}
        />
      ) : (
        <IconButton key="send" icon={ArrowUp} label="Send" variant="primary" type="submit" />
      )}
    </form>
  );
}
