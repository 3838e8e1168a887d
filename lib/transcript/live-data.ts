import type { FlightOffer, LiveData } from "@/lib/trip/facts/live-data";
import type { Part, ToolCall, Transcript } from "./transcript";

export const isUnexpired = ({ expiresAt }: FlightOffer) => !expiresAt || Date.parse(expiresAt) > Date.now();

const parsed = new WeakMap<ToolCall, LiveData>();

const isFetch = (part: Part): part is ToolCall =>
  part.kind === "toolCall" && !!part.owner && part.name.startsWith("fetch_");

/** What the providers have sent in this thread, the latest winning. It is in the log, so an edit needs no network. */
export function liveDataOf({ turns }: Transcript): LiveData {
  const all: LiveData = {};
  for (const part of turns.flatMap((turn) => turn.parts.filter(isFetch))) {
    if (part.result === undefined) continue;
    const { sights, weather, offers, rates, roads, trains } = parsed.get(part) ?? read(part, part.result);
    if (sights) all.sights = { ...all.sights, ...sights };
    if (weather) all.weather = { ...all.weather, ...weather };
    if (offers) all.offers = { ...all.offers, ...unexpired(offers) };
    if (roads) all.roads = { ...all.roads, ...roads };
    if (trains) all.trains = { ...all.trains, ...trains };
    if (rates) all.rates = rates;
  }
  return all;
}

function read(call: ToolCall, result: string): LiveData {
  const live = (JSON.parse(result) as { live?: LiveData }).live ?? {};
  parsed.set(call, live);
  return live;
}

/** Uses the server's clock and not the traveller's, which may be wrong, since an offer lasts only minutes. */
function unexpired(offers: Record<string, FlightOffer[]>): Record<string, FlightOffer[]> {
  return Object.fromEntries(Object.entries(offers).map(([key, found]) => [key, found.filter(isUnexpired)]));
}
