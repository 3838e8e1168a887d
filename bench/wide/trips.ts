import { randomUUID } from "node:crypto";
import { epochMs, localDate } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import { type Client, NOW, runInput } from "@/test/api/client";
import type { Timings } from "./timing";

export const visitsOf = ({ items }: Trip) => items.filter(({ kind, pinned }) => kind === "visit" && !pinned);

const inUtc = (time: string) => new Date(epochMs(time)).toISOString().replace(/[-:]|\.\d+/g, "");

/** A calendar with a reservation for each of these items. */
function calendarOf(items: Item[]): string {
  const events = items.flatMap(({ id, title, start, end }) => [
    "BEGIN:VEVENT",
    `UID:${id}`,
    `SUMMARY:Tickets for ${title}`,
    `DTSTART:${inUtc(start)}`,
    `DTEND:${inUtc(end)}`,
    "END:VEVENT",
  ]);
  return ["BEGIN:VCALENDAR", "VERSION:2.0", ...events, "END:VCALENDAR", ""].join("\r\n");
}

/** A new thread, whose messages and edits are timed. */
export function timedThread(guest: Client, timings: Timings) {
  const id = randomUUID();
  const path = `/api/threads/${id}`;
  let thread = { revision: 0, state: {} as { trip: Trip } };

  async function say(feature: string, message: string) {
    const events = await timings.call(feature, guest, "POST", "/api/agent", { body: runInput(id, message) });
    thread = await guest.thread(id);
    if (!thread.state.trip || !events.includes('"RUN_FINISHED"'))
      throw new Error(`No trip came of "${message}".`);
    return thread.state.trip;
  }
  async function edit(feature: string, ...operations: object[]) {
    const body = { revision: thread.revision, operations, now: NOW };
    thread = JSON.parse(await timings.call(feature, guest, "POST", `${path}/edits`, { body }));
  }
  return { id, path, say, edit, trip: () => thread.state.trip };
}

/** Plans one trip with the built-in planner, then does everything that can be done to a trip. */
export async function workOnATrip(guest: Client, request: string, bookings: number, timings: Timings) {
  const { id, path, say, edit, trip } = timedThread(guest, timings);
  await say("plan", request);
  await say("follow-up that replans", "make it 5 adults");
  await say("what-if", "how much if we stay one more night?");
  await say("rain on one day", "it will rain on day 3");
  const visits = visitsOf(await say("question", "how much will it cost?"));
  const [first, last] = [visits[0], visits.at(-1)];
  if (!first || !last) throw new Error(`"${request}" has no visits.`);
  await edit("move an item", { op: "move", itemId: last.id, date: localDate(last.start) });
  await edit("remove an item", { op: "remove", itemId: first.id });
  await edit("undo", { op: "undo" });
  await edit("change the brief in the form", { op: "update_brief", changes: { pace: "packed" } });

  for (const [format, extension] of Object.entries({
    calendar: "ics",
    text: "txt",
    page: "html",
    map: "kml",
  })) {
    await timings.call(`export as ${format}`, guest, "GET", `${path}/trip.${extension}`);
  }
  const { url } = JSON.parse(await timings.call("share", guest, "POST", `${path}/share`));
  await timings.call("serve the shared page", guest, "GET", new URL(url).pathname);

  const body = calendarOf(visitsOf(trip()).slice(0, bookings));
  const read = JSON.parse(
    await timings.call("import: read a calendar", guest, "POST", "/api/imports?name=a.ics", { body }),
  );
  await edit(
    "import: add its bookings",
    ...read.bookings.map((booking: object) => ({ op: "book", booking })),
  );
  return id;
}
