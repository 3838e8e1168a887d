import { useSyncExternalStore } from "react";

/** A value that is undefined until this tab sets it, and lasts across its pages until it is reloaded. */
export function tabValue<Value>() {
  const listeners = new Set<() => void>();
  let value: Value | undefined;
  const get = () => value;

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  return {
    get,
    set(next: Value | undefined) {
      value = next;
      for (const listener of listeners) listener();
    },
    useValue: () => useSyncExternalStore(subscribe, get, () => undefined),
  };
}
