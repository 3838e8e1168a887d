import { localClock, localDate } from "@/lib/trip/basics/time";
import type { State } from "@/lib/trip/state";
import { MemoryThread } from "../memory-thread";

/** Plans a trip once, and gives a way to go on from it afresh, each message at its own time. */
export async function onceUnderWay(request: string) {
  const planned = new MemoryThread();
  await planned.say(request);
  async function tell(...news: [now: string, message: string][]) {
    const thread = new MemoryThread();
    thread.log.push(...planned.log);
    let reply = "";
    for (const [now, message] of news) ({ reply } = await thread.say(message, { forwardedProps: { now } }));
    return { reply, ...thread.state };
  }
  return { tell, ...planned.state };
}

/** A day as its lines, such as "09:00–10:30 Louvre". */
export const dayOf = ({ trip }: State, date: string) =>
  (trip?.items ?? [])
    .filter(({ kind, start }) => kind !== "stay" && localDate(start) === date)
    .map(({ start, end, title }) => `${localClock(start)}–${localClock(end)} ${title}`);
