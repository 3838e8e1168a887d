import type { Brief } from "@/lib/trip/brief";
import { formatDuration, localDate, minutesBetween } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { listOf } from "@/lib/trip/wording/words";
import type { Say } from "../../wording/say";
import { paragraphs, plain } from "../../wording/wording";

/** Whoever has a ship or a plane to catch wants to know two things first: whether to go at all, and when to turn back. */
export function overviewOfCalls(
  { stops }: Brief,
  { sojourns = [], items }: Trip,
  party: string,
  say: Say,
): string {
  const isShip = stops[0]?.call?.by === "ship";
  const lines = sojourns.map(({ place, arrive, leave }) => {
    const [name, date] = [`**${plain(place.name)}**`, say.longDate(localDate(arrive), true)];
    const minutes = minutesBetween(arrive, leave);
    if (minutes <= 0) return `I would not go into ${name} on ${date}.`;
    const deadline = items.find(({ kind, start }) => kind === "ground" && start === leave);
    const seen = items
      .filter(({ kind, start }) => kind === "visit" && arrive <= start && start < leave)
      .map(({ title }) => plain(title));
    return `You have about ${formatDuration(minutes)} in ${name} on ${date}${seen.length > 0 ? `, for ${listOf(seen)}` : ""}. ${plain(deadline?.note ?? "")}`;
  });
  return paragraphs(
    `Here ${sojourns.length > 1 ? `are your ${isShip ? "days in port" : "layovers"}` : `is your ${isShip ? "day in port" : "layover"}`}, for ${party}.`,
    ...lines,
  );
}
