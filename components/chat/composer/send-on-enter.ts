import type { KeyboardEvent } from "react";

/** Safari ends the composition before the Enter that confirms it, and marks that key with this code alone. */
const IME_KEY_CODE = 229;

export function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key !== "Enter" || event.shiftKey) return;
  if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}
