import { type ReactNode, useSyncExternalStore } from "react";

const never = () => () => {};

/** The server's HTML shows before its code has loaded, and a click in between would be lost without a sign. */
export function DisabledUntilHydrated({ children }: { children: ReactNode }) {
  const hydrated = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return (
    <fieldset role="none" disabled={!hydrated} className="contents">
      {children}
    </fieldset>
  );
}
