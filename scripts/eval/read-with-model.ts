import { seedEvents } from "@/lib/bridge/edit";
import { MemoryThread } from "@/test/memory-thread";
import type { Read } from "./requests";

/** The brief after the configured model's first step. The run stops there, so a request costs one call. */
export const readWithModel: Read = async (text, now, brief) => {
  const thread = new MemoryThread({ ...process.env, OFFLINE: "1" });
  thread.log.push(...seedEvents("thread", { brief }).map((event) => ({ event })));
  const { ending } = await thread.say(text, {
    forwardedProps: { now: now.toString() },
    watch: ({ type }) => (type === "TOOL_CALL_RESULT" ? "stop" : undefined),
  });
  if (ending?.type === "RUN_ERROR") throw new Error(ending.message);
  return thread.state.brief;
};
