import { expect, test } from "vitest";
import { MemoryThread } from "@/test/memory-thread";
import { ThreadHistory } from "./thread-history";

const view = ({ transcript, state, stateBeforeTurn, stateBeforeChange, hasChanged }) => ({
  transcript,
  state,
  stateBeforeTurn,
  stateBeforeChange,
  hasChanged,
});

test("carrying on from an earlier reading of a log gives what reading it afresh does, at any length", async () => {
  const thread = new MemoryThread();
  await thread.say("Oslo to Lisbon 12-14 March, 2 adults");
  thread.edit({ op: "update_brief", changes: { adults: 3 } });
  await thread.say("make it 4 adults");
  thread.edit({ op: "undo" });

  const lengths = thread.log.flatMap(({ event }, index) => (event.type.startsWith("RUN_") ? index + 1 : []));
  for (const length of [...lengths, ...lengths.toReversed()]) {
    const log = thread.log.slice(0, length);
    const carriedOn = new ThreadHistory(log);
    expect(view(carriedOn)).toEqual(view(new ThreadHistory(log.map((entry) => ({ ...entry })))));
    carriedOn.add({ type: "STATE_SNAPSHOT", snapshot: {}, metadata: { undoable: true } });
  }
});
