import { ApiError } from "./api";

const LOOK_EVERY_MS = 1500;

export const isUnreachable = (error: unknown) => error instanceof ApiError && error.status === 0;

/** Calls back once the server answers again. The browser's `online` event knows nothing of a server that was down. */
export function whenReachable(onBack: () => void, signal: AbortSignal): void {
  const look = async () => {
    const isBack = await fetch("/api/health", { cache: "no-store", signal }).then(
      ({ ok }) => ok,
      () => false,
    );
    if (signal.aborted) return;
    if (isBack) onBack();
    else whenReachable(onBack, signal);
  };
  setTimeout(look, LOOK_EVERY_MS);
}
