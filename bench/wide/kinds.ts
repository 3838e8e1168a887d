import { type Client, newGuest } from "@/test/api/client";
import { between } from "../harness/requests";
import type { App } from "../harness/servers";

import type { Timings } from "./timing";
import { timedThread } from "./trips";

const SIGHTS =
  `Louvre,Musée d'Orsay,Eiffel Tower,Notre-Dame,Sainte-Chapelle,Sacré-Cœur,Arc de Triomphe,Panthéon,Musée Rodin,Luxembourg Gardens,Père Lachaise,Versailles`.split(
    ",",
  );
const ROAD =
  `Lisbon Coimbra Porto Salamanca Madrid Toledo Cordoba Seville Ronda Granada Valencia Barcelona Girona Carcassonne
  Avignon Marseille Nice Genoa Pisa Florence`.split(/\s+/);

export async function checkAPlan(guest: Client, days: number, timings: Timings) {
  const sight = () => SIGHTS[between(0, SIGHTS.length - 1)];
  const lines = Array.from(
    { length: days },
    (_, day) => `Day ${day + 1}: 9am ${sight()}, 11am ${sight()}, 3pm ${sight()}`,
  );
  const { say } = timedThread(guest, timings);
  await say(
    "check a pasted plan",
    [`Check my plan for Paris from ${between(1, 28)} May:`, ...lines].join("\n"),
  );
  await say("fix it", "fix it");
}

export async function driveARoute(guest: Client, stops: number, timings: Timings) {
  const route = ROAD.slice(0, stops).map((town) => `2 nights in ${town}`);
  const { say } = timedThread(guest, timings);
  await say(
    "plan a road trip",
    `From Bilbao by car on ${between(1, 28)} May, 2 adults: ${route.join(", then ")}`,
  );
  await say("limit a day's driving", "no more than 3 hours of driving a day");
}

/** What members, calendars and outside assistants do with one trip. */
export async function travelTogether({ send }: App, request: string, expenses: number, timings: Timings) {
  const [owner, friend] = [await newGuest(send), await newGuest(send)];
  const { id, path, say, edit } = timedThread(owner, timings);
  await say("plan", request);

  const { url } = JSON.parse(
    await timings.call("invite", owner, "POST", `${path}/invite`, { body: { name: "Owner" } }),
  );
  const invite = url.split("/").at(-1);
  await timings.call("join", friend, "POST", "/api/threads", { body: { invite, name: "Friend" } });
  for (let index = 0; index < expenses; index++) {
    const paid = { amount: between(5, 200), currency: "EUR" };
    const spending = {
      id: `expense-${index}`,
      what: "Lunch",
      paid,
      payer: "Owner",
      among: ["Owner", "Friend"],
    };
    await edit("record an expense", { op: "set_expense", ...spending });
  }

  const feed = await owner.json("POST", `${path}/calendar`);
  await timings.call("serve the calendar's address", owner, "GET", new URL(feed.url).pathname);
  const read = await timings.call("read the trip over MCP", owner, "POST", "/api/mcp", {
    headers: { accept: "application/json, text/event-stream" },
    body: {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "read_trip", arguments: { trip: id } },
    },
  });
  if (/"isError":true|"error":/.test(read)) throw new Error(read);
}
