import { useSyncExternalStore } from "react";

/** A `subscribe` for `useSyncExternalStore`, for a value that never changes. */
export const neverChanges = () => () => {};

/** False on the server, and while its HTML is being hydrated. */
export const useHydrated = () =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
