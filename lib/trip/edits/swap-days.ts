import { type Frame, minutesInto } from "../day/frame";
import { timed } from "../day/timetable";
import { isHeld, minutesOf } from "../items";
import { RefusedEdit } from "./refused-edit";
import { formatDate, sortByStart } from "../basics/time";
import type { Item } from "../trip";
import type { Days } from "./days";
import { fitAsIs, itemsOf } from "./fit-day";

const isSpareMeal = (item: Item) => item.meal !== undefined && !isHeld(item);
export const staysPut = (item: Item) => item.basis === "booked" || item.pinned === true;

/** Exchanges what two days at one stop hold. What is pinned or booked keeps its date. */
export function swapDays(days: Days, first: string, second: string): void {
  if (first === second) throw new RefusedEdit("Those are the same day. Name two different days to swap.");
  const [firsts = [], seconds = []] = [first, second].map((date) => {
    const frames = days.frames.filter((frame) => frame.date === date);
    if (frames.length === 0)
      throw new RefusedEdit(`${formatDate(date)} is not a day at any stop of this trip.`);
    return frames;
  });
  const one = firsts.find((frame) => seconds.some(({ sojourn }) => sojourn === frame.sojourn));
  const other = seconds.find(({ sojourn }) => sojourn === one?.sojourn);
  if (!one || !other) {
    throw new RefusedEdit(
      `${formatDate(first)} and ${formatDate(second)} are spent in different places. To swap those, change the order of the stops.`,
    );
  }

  const filled = (frame: Frame, donor: Frame) => {
    const kept = days.outingsIn(frame).filter(staysPut);
    const arriving = days
      .outingsIn(donor)
      .filter(
        (item) => !staysPut(item) && !(isSpareMeal(item) && kept.some(({ meal }) => meal === item.meal)),
      )
      .map((item) => timed(item, frame, minutesInto(donor.date, item.start), minutesOf(item)));
    // A meal gives way where the other day is shorter, as when it ends with the journey home.
    const fits = [
      arriving,
      arriving.filter((item) => !(isSpareMeal(item) && item.meal === "dinner")),
      arriving.filter((item) => !isSpareMeal(item)),
    ].map((items) => fitAsIs(frame, sortByStart([...kept, ...items])));
    return itemsOf(fits.reduce((a, b) => (b.late < a.late ? b : a)));
  };
  const [intoOne, intoOther] = [filled(one, other), filled(other, one)];
  days.replace(one, intoOne);
  days.replace(other, intoOther);
}
