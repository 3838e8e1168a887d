import type { Temporal } from "temporal-polyfill";
import type { Brief } from "@/lib/trip/brief";
import { datesOfCalls, spanOfCall } from "@/lib/trip/wishes/call";
import { tooShort } from "@/lib/trip/notices/anchors";
import { ask, type Question } from "@/lib/trip/dialogue/question";
import { LEAST_IN_TOWN_MINUTES, overheadOf, terminalOf } from "../route/anchors/terminal";
import { setting } from "./setting";

/** What a layover or a day in port still lacks. Ships keep much the same hours, but a flight's are never guessed. */
export function aboutCalls(brief: Brief, now: Temporal.ZonedDateTime): Question | undefined {
  const [date] = datesOfCalls(brief);
  for (const { place, call } of brief.stops) {
    if (call?.by !== "plane") continue;
    const { from, until } = spanOfCall(call);
    const overhead = overheadOf(terminalOf(place, call));
    const needed = overhead + LEAST_IN_TOWN_MINUTES;
    const minutes = from !== undefined && until !== undefined ? until - from : (call.hours ?? Infinity) * 60;
    if (minutes < needed && (!date || from === undefined))
      return ask(
        "landing dates",
        `${tooShort({ by: "plane", place: place.name, minutes, overhead, needed })} I would stay at the airport. If you have longer, tell me the day and the times.`,
      );
    if (from === undefined)
      return ask(
        "landing dates",
        `${date ? "At" : "On which day and at"} what time do you land in ${place.name}${(call.hours ?? call.leaves) ? "" : ", and when is your flight on"}?`,
      );
    if (until === undefined) return ask("onward", `At what time is your flight on from ${place.name}?`);
  }
  if (date) return undefined;
  const [first] = brief.stops;
  const day = (days: number) => now.toPlainDate().add({ days }).toString();
  return ask(
    "dates",
    `On which day ${first?.call?.by === "ship" ? `is your ship at ${first.call.port ?? first.place.name}` : "is your layover"}?`,
    [setting("Today", { departDate: day(0) }), setting("Tomorrow", { departDate: day(1) })],
  );
}
