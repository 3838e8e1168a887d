import { Temporal } from "temporal-polyfill";
import { describePlace } from "@/lib/atlas/resolve-place";
import { applyToBrief } from "@/lib/trip/brief-edits/apply-to-brief";
import { understand } from "@/lib/understand/understand";
import type { ScriptedReply, ScriptedRequest } from "./script";

export const ROLES = ["research", "booking", "itinerary"];
const TITLE = "A scripted title";
export const SUMMARY = "The model's summary: your trip is **ready**.";
export const reportOf = (role: string) =>
  `The ${role} report is in. It rests on the findings above, and on nothing else.`;

export const task = (role: string, description = `Do the ${role} for this trip.`, more = {}) => ({
  name: "task",
  args: { role, task_description: description, ...more },
});

/** What a good model would do: record the brief, delegate three tasks in one turn, then sum up. */
export function sensibleModel({ from, said, results, body }: ScriptedRequest): ScriptedReply {
  if (from === "title") return { text: TITLE };
  if (from === "specialist")
    return { text: reportOf(ROLES.find((role) => said.includes(`Do the ${role}`)) ?? "specialist's") };
  if (results.length > 0) return { text: SUMMARY };

  const tasks = ROLES.map((role) => task(role));
  if (!body.tools?.some((tool) => tool.function.name === "update_brief")) return { calls: tasks };
  const today = /Today is .*?(\d{4}-\d\d-\d\d)/.exec(body.messages[0]?.content ?? "")?.[1];
  const now = Temporal.ZonedDateTime.from(`${today}T00:00[UTC]`);
  const { origin, stops, ...rest } = applyToBrief(undefined, understand(said, { now, state: {} }).operations);
  const brief = {
    ...rest,
    origin: origin ? describePlace(origin) : undefined,
    stops: stops.map((stop) => ({ ...stop, place: describePlace(stop.place) })),
  };
  return { calls: [{ name: "update_brief", args: brief }, ...tasks] };
}
