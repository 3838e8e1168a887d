import { titleFromState } from "@/lib/bridge/title";
import type { Transcript } from "@/lib/transcript/transcript";
import type { Append } from "./event-log";
import { travellersMessages } from "./history";

/** What a thread's row caches of its transcript. */
export function stateColumns(transcript: Transcript): Pick<Append, "state" | "title"> {
  const { state } = transcript;
  return {
    state: JSON.stringify(state ?? {}),
    title: titleFromState(state, travellersMessages(transcript)[0]),
  };
}
