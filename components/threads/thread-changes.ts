type Change = { id: string; tab: number };

const CHANNEL = "tripwright-threads";
const thisTab = Math.random();

/** Tells every open tab, this one too, that a thread was written to, renamed or deleted. */
export function threadChanged(id: string) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ id, tab: thisTab } satisfies Change);
  channel.close();
}

export function onThreadChange(
  listener: (change: { id: string; elsewhere: boolean }) => unknown,
  signal: AbortSignal,
) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener("message", ({ data }: MessageEvent<Change>) => {
    listener({ id: data.id, elsewhere: data.tab !== thisTab });
  });
  signal.addEventListener("abort", () => channel.close());
}
