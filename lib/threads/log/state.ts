import { reduce, replay } from "@/lib/transcript/reduce";
import { emptyTranscript, type Event } from "@/lib/transcript/transcript";
import { type State, stateSchema } from "@/lib/trip/state";
import { readRows } from "./read";
import type { Snapshot } from "./row";
import { readSnapshot } from "./snapshots";
import type { LogAt } from "../thread";

const parseEvent = ({ json }: { json: string }) => JSON.parse(json) as Event;

export const stateIn = (snapshot: Snapshot | undefined): unknown =>
  (snapshot ? reduce(emptyTranscript, parseEvent(snapshot)) : emptyTranscript).state;

/** The state at exactly `revision`. Not validated: an outside backend may have changed it since our last snapshot. */
export async function readState(log: LogAt): Promise<unknown> {
  const snapshot = await readSnapshot(log);
  let transcript = { ...emptyTranscript, state: stateIn(snapshot) };
  const relayed = readRows(log, snapshot?.number ?? 0, { types: ["STATE_SNAPSHOT", "STATE_DELTA"] });
  for await (const page of relayed) transcript = replay(page.map(parseEvent), transcript);
  return transcript.state;
}

/** The brief and trip. An outside backend may keep any state, and what is not those counts as none. */
export const readTripState = async (log: LogAt): Promise<State> =>
  stateSchema.safeParse(await readState(log)).data ?? {};
