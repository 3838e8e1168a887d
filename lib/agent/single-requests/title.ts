import type { Brief } from "@/lib/trip/brief";
import type { Trip } from "@/lib/trip/trip";
import { listOf } from "@/lib/trip/wording/words";
import type { Model } from "../model/model";
import { TITLE_PROMPT } from "../planners/model/prompts";

const LONGEST_TITLE = 80;
const MESSAGE_CHARACTERS = 2000;
const dayAndMonth = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

/** "Oslo to Lisbon, 12 – 16 Mar", or the message's first words while there is no destination. */
export function titleFromBrief(
  { brief, trip }: { brief?: Brief; trip?: Pick<Trip, "days"> },
  firstMessage = "",
): string {
  const names = [...new Set(brief?.stops.map(({ place }) => place.name))];
  if (names.length === 0) return tidy(firstMessage) || "New trip";
  const places = listOf(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);
  const route =
    brief?.origin && !brief.alreadyThere && names.length === 1 ? `${brief.origin.name} to ${places}` : places;
  const from = brief?.departDate ?? trip?.days?.[0]?.date;
  const to = brief?.returnDate ?? trip?.days?.at(-1)?.date ?? from;
  const dates = from && to && from <= to && dayAndMonth.formatRange(new Date(from), new Date(to));
  return tidy(dates ? `${route}, ${dates}` : route);
}

export async function askForTitle(firstMessage: string, model: Model, signal: AbortSignal) {
  let title = "";
  await model({
    messages: [
      { role: "system", content: TITLE_PROMPT },
      { role: "user", content: firstMessage.slice(0, MESSAGE_CHARACTERS) },
    ],
    tools: [],
    signal,
    maxOutputTokens: 1000,
    write(delta, channel) {
      if (channel !== "reasoning") title += delta;
    },
  });
  const [firstLine = ""] = title.trim().split("\n");
  return tidy(firstLine.replace(/^["“*#\s]+|["”*\s]+$/g, "")) || undefined;
}

function tidy(text: string): string {
  const characters = Array.from(
    text
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .toWellFormed(),
  );
  return characters.length > LONGEST_TITLE
    ? `${characters.slice(0, LONGEST_TITLE - 1).join("")}…`
    : characters.join("");
}
