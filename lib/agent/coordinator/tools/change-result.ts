import { z } from "zod";
import { isSame } from "@/lib/trip/basics/is-same";
import { isHeld, isOuting } from "@/lib/trip/items";
import { newIn } from "@/lib/trip/notices/notice";
import type { State } from "@/lib/trip/state";
import { localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { fold } from "@/lib/trip/basics/fold";
import { describeDays, describeTotal } from "../../wording/describe-state";

export const replySchema = z
  .string()
  .optional()
  .describe(
    "Your final answer, as full as in a chat, used if all goes in as sent. Omit it to see times or costs first",
  );

const dayIn = (trip: Trip | undefined, date: string) =>
  trip?.items.filter(({ start }) => localDate(start) === date).map(({ id, start, end }) => [id, start, end]);

/** In a trip whose days a model wrote, one that the scheduler has drafted stands out. */
function leftToScheduler(was: Trip | undefined, trip: Trip): string[] {
  if (!was?.items.some(({ writtenFor }) => writtenFor)) return [];
  const known = new Set(was.items.filter(({ writtenFor }) => !writtenFor).map(({ id }) => id));
  const drafted = trip.items.filter(
    (item) => isOuting(item) && !item.writtenFor && !isHeld(item) && !known.has(item.id),
  );
  const dates = [...new Set(drafted.map(({ start }) => localDate(start)))];
  return dates.length > 0
    ? [`Code drafted ${dates.join(", ")}. Write with days any that you can better.`]
    : [];
}

const wordsIn = (texts: string[]) =>
  new Set(
    fold(texts.join(" "))
      .split(" ")
      .filter((word) => word.length > 4),
  );

/** The notes of days that stayed as they were, though they name something that has left the day. */
function staleNotes(before: State, { brief, trip }: State): string[] {
  const visitsOn = (date: string, items: Trip["items"] = []) =>
    items
      .filter(({ kind, start }) => kind === "visit" && localDate(start) === date)
      .map(({ title }) => title);
  return (brief?.advice?.tips ?? []).flatMap(({ date, note, ifWet }) => {
    if (!date) return [];
    const earlier = before.brief?.advice?.tips?.flatMap((tip) =>
      tip.date === date ? [tip.note, tip.ifWet] : [],
    );
    const still = wordsIn(visitsOn(date, trip?.items));
    const gone = [...wordsIn(visitsOn(date, before.trip?.items))].filter((word) => !still.has(word));
    return [note, ifWet].flatMap((text) =>
      text && earlier?.includes(text) && gone.some((word) => wordsIn([text]).has(word))
        ? `${date} still says "${text}". Replace it if it is now untrue.`
        : [],
    );
  });
}

/** What a model is shown of a change: the days that differ, the total, and whatever is newly wrong. */
export function changeResult(earlier: State, after: State, doubts: string[] = []) {
  const [was, trip] = [earlier.trip, after.trip];
  if (!trip) return {};
  const problems = newIn(trip.problems, was?.problems).map(({ message, remedies = [] }) =>
    trip.items.some(({ written }) => written) && remedies[0] ? `${message} Fix: ${remedies[0]}.` : message,
  );
  const unmet = trip.unmet?.filter((line) => !was?.unmet?.includes(line)) ?? [];
  const [total, before] = [trip, was].map((each) => each && describeTotal(each));
  const warnings = [
    ...doubts,
    ...problems,
    ...unmet,
    ...leftToScheduler(was, trip),
    ...staleNotes(earlier, after),
  ];
  const inAirport = after.brief?.advice?.tips?.flatMap(({ writtenOn, note }) => (writtenOn && note) || []);
  return {
    days: describeDays(trip, { on: (date) => !isSame(dayIn(trip, date), dayIn(was, date)) }) || undefined,
    inAirport: inAirport?.length ? inAirport : undefined,
    total: before && before !== total ? `${total}, was ${before}` : total,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}
