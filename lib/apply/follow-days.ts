import { type Tip, withTips } from "@/lib/trip/advice";
import { isSame } from "@/lib/trip/basics/is-same";
import type { State } from "@/lib/trip/state";
import { localDate } from "@/lib/trip/basics/time";

/** A tip about a written day goes where most of that day's entries went, and lapses once none of them is left. */
export function withTipsFollowingDays(before: State, after: State): State {
  const [earlier, { brief, trip }] = [before.brief?.advice?.tips?.filter(({ date }) => date) ?? [], after];
  if (earlier.length === 0 || !brief?.advice?.tips || !trip) return after;
  const dates = new Map(trip.items.map(({ id, start }) => [id, localDate(start)]));

  function followed(tip: Tip): Tip[] {
    const written = before.trip?.items.filter(
      ({ writtenFor, start }) => writtenFor && localDate(start) === tip.date,
    );
    if (!written?.length || !earlier.some((each) => isSame(each, tip))) return [tip];
    const went = written.map(({ id }) => dates.get(id));
    const date = went.find((each) => each && went.filter((other) => other === each).length > went.length / 2);
    if (date) return [{ ...tip, date }];
    return tip.bookBy || went.includes(tip.date) ? [tip] : [];
  }
  const tips = brief.advice.tips.flatMap(followed);
  if (isSame(tips, brief.advice.tips)) return after;
  return { ...after, brief: { ...brief, advice: withTips({ ...brief.advice, tips: [] }, tips) } };
}
