import { useState } from "react";
import { messageOf } from "./api";

/** Runs what a button or form asks for, and keeps whether it is under way and why it failed. */
export function useAction() {
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<string>();

  function perform(action: () => Promise<unknown>) {
    setPending(true);
    setError(undefined);
    void action()
      .catch((cause: unknown) => setError(messageOf(cause)))
      .finally(() => setPending(false));
  }

  return { perform, pending, error };
}
