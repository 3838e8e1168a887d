import { isOuting, minutesOf } from "../items";
import { notice, problem } from "../notices/notice";
import { clockMinutes, formatClock, localClock, localDate, localMinutes } from "../basics/time";
import type { Item, Problem } from "../trip";
import { calendarKnown, type Checked, removal, retimed } from "./ways-out";

/** A visit may run this far into the dusk, as the way out is still easy to find. */
const GRACE_MINUTES = 75;

const UNLIT =
  /\b(gardens?|park|path|trail|hik(e|ing)|beach|forest|woods|grove|falls|waterfall|canyon|gorge)\b/i;
const MEANT_FOR_THE_DARK =
  /\b(night|evening|sun(set|rise)|dawn|illuminat|lights?\b|lantern|star|moon|firework|beer|bar\b|concert|theme|hotel)/i;

/** The guide says which of its sights need daylight. Of anything else, only its title can tell. */
function needsLight({ id, kind, title, daylight }: Item): boolean {
  return (
    daylight ??
    (id.startsWith("added-") && kind !== "meal" && UNLIT.test(title) && !MEANT_FOR_THE_DARK.test(title))
  );
}

/** Unlit outdoor places in the dark. A booking, or a must-see that was asked for at its hour, is the traveller's own idea. */
export function checkDaylight({ brief, trip }: Checked): Problem[] {
  if (calendarKnown(brief) !== "dates") return [];
  const lightOn = new Map(trip.days?.map(({ date, light }) => [date, light]));
  return trip.items.flatMap((item) => {
    const light = lightOn.get(localDate(item.start));
    const isAskedFor =
      item.basis === "booked" || (!item.chosen && /evening|night|sunset|:/.test(item.wishedFor ?? ""));
    if (!light || !isOuting(item) || isAskedFor || !needsLight(item)) return [];
    const [dawn, dusk] = [clockMinutes(light.from), clockMinutes(light.until)];
    const [start, minutes, { title }] = [localMinutes(item.start), minutesOf(item), item];
    // A day trip's hours take in its town and its way back as well.
    const isLate = start >= dusk || (!item.journey && start + minutes > dusk + GRACE_MINUTES);
    if (!isLate && start >= dawn - GRACE_MINUTES) return [];
    const time = isLate ? Math.max(dawn, Math.floor((dusk - minutes) / 15) * 15) : Math.ceil(dawn / 15) * 15;
    return problem(
      notice("problem.dark", { title, start: localClock(item.start), end: localClock(item.end), ...light }),
      item.id,
      [
        retimed(
          notice(isLate ? "remedy.start-by" : "remedy.start-at", { title, time: formatClock(time) }),
          item,
          time,
        ),
        removal(item),
      ],
    );
  });
}
