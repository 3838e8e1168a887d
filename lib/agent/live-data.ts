import type { ToolCall, Transcript } from "@/lib/transcript/transcript";
import type { LiveData } from "@/lib/trip/live-data";

const parsed = new WeakMap<ToolCall, LiveData>();

/** What the providers have sent in this thread, the latest winning. It is in the log, so an edit needs no network. */
export function liveDataOf({ turns }: Transcript): LiveData {
  const all: LiveData = {};
  for (const part of turns.flatMap((turn) => turn.parts)) {
    if (part.kind !== "toolCall" || !part.owner || !part.result?.includes('"live":')) continue;
    const { sights, weather, offers, rates } = parsed.get(part) ?? read(part, part.result);
    if (sights) all.sights = { ...all.sights, ...sights };
    if (weather) all.weather = { ...all.weather, ...weather };
    if (offers) all.offers = { ...all.offers, ...offers };
    if (rates) all.rates = rates;
  }
  return all;
}

function read(call: ToolCall, result: string): LiveData {
  const live = (call.name.startsWith("fetch_") && (JSON.parse(result) as { live?: LiveData }).live) || {};
  parsed.set(call, live);
  return live;
}
