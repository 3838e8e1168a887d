import { isOfAFullDay } from "../checks/pace";
import type { Checked } from "../checks/ways-out";
import { type Frame, outingsByFrame } from "../day/frame";
import { distanceKm } from "../basics/geo";
import { closureOn } from "../facts/opening";
import { minutesOf } from "../items";
import { notice } from "../notices/notice";
import type { Notice } from "../notices/schema";
import { DAY_MINUTES, daysBetween, formatClock, localClock, localMinutes } from "../basics/time";
import type { Item, Problem } from "../trip";
import { listOf } from "../wording/words";
import { keepsItsDate, type WrittenEdit } from "./edit-written";
import { areOneSight, isUntimed } from "./lay-out";

/** One way to change a written plan. `size` is how much of the plan it disturbs, where moving one visit is about 3. */
export type TrialChange = {
  way: "time" | "order" | "day" | "days" | "drop";
  size: number;
  told: Notice;
  edits: WrittenEdit[];
};

const SHIFTS = [15, 30, 45, 60, 90, 120, 150, 180];
/** A ticket that stays behind when its day is swapped loses the sights that were planned around it. */
const PARTED_FROM_ITS_DAY = 8;
const MOST_OTHER_DAYS = 6;
/** A stop this much farther from a sight than its nearest is no place to see it from. */
const OUT_OF_THE_WAY_KM = 60;
const LONG_RIDE_MINUTES = 120;
const SAME_TOWN_KM = 15;

const move = ({ id }: Item, date: string, before?: Item): WrittenEdit => ({
  op: "move",
  itemId: id,
  date,
  beforeId: before?.id ?? null,
});
const retime = ({ id }: Item, start: number): WrittenEdit => ({
  op: "retime",
  itemId: id,
  start: formatClock(start),
});
const isFree = (item: Item) => item.basis !== "booked" && !item.pinned && !item.written?.isTied;
const atItsOwnTime = (item: Item) => (isUntimed(item) ? [] : [retime(item, localMinutes(item.start))]);

function otherTimes(item: Item, day: Item[]): TrialChange[] {
  if (isUntimed(item)) return [];
  const { title } = item;
  const later = day.slice(day.indexOf(item) + 1).filter((other) => !isUntimed(other) && isFree(other));
  return SHIFTS.flatMap((by) => [by, -by]).flatMap((by): TrialChange[] => {
    const [start, size] = [localMinutes(item.start) + by, Math.abs(by) / 60];
    if (start < 7 * 60 || start > (item.kind === "meal" ? 21.5 : 22.5) * 60) return [];
    const time = formatClock(start);
    const pushed = later.toReversed().map((other) => retime(other, localMinutes(other.start) + by));
    const canPush =
      by > 0 &&
      later.length > 0 &&
      later.every((other) => localMinutes(other.start) + by < DAY_MINUTES - 120);
    const shorter = minutesOf(item) + by;
    return [
      { way: "time", size, told: notice("remedy.retime", { title, time }), edits: [retime(item, start)] },
      ...(canPush
        ? [
            {
              way: "time" as const,
              size: size + later.length / 2,
              told: notice("remedy.push", { title, time, minutes: by }),
              edits: [...pushed, retime(item, start)],
            },
          ]
        : []),
      ...(by < 0 && item.written?.isExact && shorter >= 30
        ? [
            {
              way: "time" as const,
              size,
              told: notice("remedy.end-by", { title, time: formatClock(localMinutes(item.start) + shorter) }),
              edits: [
                {
                  op: "retime" as const,
                  itemId: item.id,
                  start: localClock(item.start),
                  end: formatClock(localMinutes(item.start) + shorter),
                },
              ],
            },
          ]
        : []),
    ];
  });
}

function otherPlacesInDay(item: Item, day: Item[], { date }: Frame): TrialChange[] {
  const at = day.indexOf(item);
  return [...day, undefined].flatMap((before, to) => {
    if (to === at || to === at + 1) return [];
    const { title } = item;
    const told = before
      ? notice("remedy.put-before", { title, other: before.title })
      : notice("remedy.put-last", { title });
    return { way: "order", size: 2 + Math.abs(to - at) / 10, told, edits: [move(item, date, before)] };
  });
}

/** A far sight whose town some other entry goes to as well. Nobody makes that journey twice for one sight. */
const isSeenWithItsTown = (item: Item, day: Item[]) =>
  !!item.journey &&
  day.some((other) => {
    const there = other.to ?? other.place;
    return other !== item && !!there && !!item.place && distanceKm(there, item.place) <= SAME_TOWN_KM;
  });

function otherDays(
  item: Item,
  day: Item[],
  home: Frame,
  frames: Frame[],
  days: Map<Frame | undefined, Item[]>,
): TrialChange[] {
  const km = ({ base }: Frame) => (item.place ? distanceKm(item.place, base) : 0);
  const nearest = Math.min(...frames.map(km));
  const away = ({ date }: Frame) => Math.abs(daysBetween(home.date, date));
  const parts = day.filter((other) => other === item || (areOneSight(item, other) && isFree(other)));
  const title = listOf(parts.map((part) => part.title));
  const isTied = isSeenWithItsTown(
    item,
    day.filter((other) => !parts.includes(other)),
  );
  return frames
    .filter(
      (frame) =>
        frame.date !== home.date &&
        (!isTied || km(frame) <= SAME_TOWN_KM || isSeenWithItsTown(item, days.get(frame) ?? [])) &&
        (item.place ? km(frame) <= nearest + OUT_OF_THE_WAY_KM : frame.sojourn === home.sojourn),
    )
    .sort((a, b) => away(a) - away(b))
    .slice(0, MOST_OTHER_DAYS)
    .flatMap((frame): TrialChange[] => {
      const [{ date }, company] = [frame, days.get(frame) ?? []];
      const size = 3 + away(frame) / 20;
      const told = notice("remedy.move", { title, date });
      const places = [...company, undefined].filter(
        (_, at) => company[at - 1]?.written?.lead === undefined && company[at - 1]?.meal !== "dinner",
      );
      const moves = [
        ...(isUntimed(item) || parts.length > 1 ? [] : [[move(item, date), ...atItsOwnTime(item)]]),
        ...places.map((before) => parts.map((part) => move(part, date, before))),
      ];
      // Museums tend to close on the same day, so a visit with unknown hours is not swapped onto a closing day.
      const mayBeShutToo = (other: Item) =>
        other.unverified && !other.opening && !!closureOn(item.opening ?? {}, home.date);
      const partners = company.filter(
        (other) =>
          parts.length === 1 &&
          other.kind === "visit" &&
          isFree(other) &&
          frame.sojourn === home.sojourn &&
          !mayBeShutToo(other) &&
          !isSeenWithItsTown(other, company),
      );
      const leaving = [...day, ...company].filter((other) => !keepsItsDate(other));
      const left = [...day, ...company].filter((other) => other.kind === "visit" && keepsItsDate(other));
      const isWhole = (each: Frame) => frames.filter((other) => other.date === each.date).length === 1;
      return [
        ...moves.map((edits): TrialChange => ({ way: "day", size, told, edits })),
        ...partners.map((other): TrialChange => ({
          way: "day",
          size: size + 2,
          told: notice("remedy.trade", { title, other: other.title, date }),
          edits: [move(item, date, other), move(other, home.date, day[day.indexOf(item) + 1])],
        })),
        ...(frame.sojourn === home.sojourn && isWhole(frame) && isWhole(home) && !keepsItsDate(item)
          ? [
              {
                way: "days" as const,
                size: size + 1 + leaving.length / 4 + left.length * PARTED_FROM_ITS_DAY,
                told: notice("remedy.swap-days", { first: home.date, second: date }),
                edits: [{ op: "swap_days" as const, first: home.date, second: date }],
              },
            ]
          : []),
      ];
    });
}

/** The changes that might mend a problem, smallest first. They are to its own item, or to one that crowds it. */
export function changesToTry({ trip, frames }: Checked, { itemId, code }: Problem): TrialChange[] {
  const days = outingsByFrame(trip.items, frames);
  const [frame, day = []] = [...days].find(([, outings]) => outings.some(({ id }) => id === itemId)) ?? [];
  const at = day.findIndex(({ id }) => id === itemId);
  if (!frame) return [];
  const isItsOwn = /closed|far|rain|free-day/.test(code ?? "");
  const suspects = day.filter((_, index) =>
    isItsOwn ? index === at : isOfAFullDay({ code }) || Math.abs(index - at) <= 1,
  );
  // Where a long way there and back overfills a day, the sights near the stay are not to blame.
  const far = day.filter(
    (item) =>
      code === "problem.too-full" &&
      isFree(item) &&
      item.kind === "visit" &&
      (item.journey?.minutes ?? 0) >= LONG_RIDE_MINUTES,
  );
  return (far.length > 0 ? far : suspects)
    .filter(isFree)
    .flatMap((item) => {
      const isVisit = item.kind === "visit";
      const loss = 10 + (item.headline ? 6 : 0) + (item.journey ? 2 : 0);
      const changes: TrialChange[] = [
        ...(isItsOwn ? [] : otherTimes(item, day)),
        ...(isVisit && !isItsOwn && code !== "problem.too-full-to-eat"
          ? otherPlacesInDay(item, day, frame)
          : []),
        ...(isVisit ? otherDays(item, day, frame, frames, days) : []),
        ...((isVisit || item.id === itemId) && code !== "problem.too-full-to-eat"
          ? [
              {
                way: "drop" as const,
                size: loss,
                told: notice("remedy.remove", { title: item.title }),
                edits: [{ op: "remove" as const, itemId: item.id }],
              },
            ]
          : []),
      ];
      return item.id === itemId ? changes : changes.map((change) => ({ ...change, size: change.size + 0.2 }));
    })
    .sort((a, b) => a.size - b.size);
}
