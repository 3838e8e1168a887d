import { isWithinKm } from "../basics/geo";
import { localMinutes } from "../basics/time";
import { type Frame, outingsByFrame } from "../day/frame";
import { spotOf, travelMinutes } from "../day/hop";
import { notice, problem } from "../notices/notice";
import type { Item, Problem } from "../trip";
import { type Checked, waysOut } from "./ways-out";

/** A "depart" that is a day's first entry and comes before noon means setting out for the day, not ending the trip. */
const NOON = 12 * 60;

const FAR_AIRPORT_MINUTES = 120;

/** A flight from a far airport, too early to be reached from the stay on its own day. */
function outOfReach({ base, ride, sojourn }: Frame, flight: Item): Problem[] {
  const way = travelMinutes(base, spotOf(flight) ?? base, ride);
  const [needed, gap] = [way + (flight.written?.lead ?? 0), localMinutes(flight.start)];
  if (way < FAR_AIRPORT_MINUTES || needed <= gap) return [];
  const other = `your stay in ${sojourn.place.name}`;
  return [problem(notice("problem.too-tight", { title: flight.title, other, needed, gap }), flight.id, [])];
}

const IN_TOWN_KM = 15;

/** Sights of the town that was left earlier that day. */
function leftBehind(subject: Checked, frame: Frame, outings: Item[]): Problem[] {
  const left = subject.frames[subject.frames.indexOf(frame) - 1];
  if (left?.date !== frame.date) return [];
  return outings.flatMap((item) => {
    const { title, start, place, kind } = item;
    const isIn = ({ sojourn }: Frame) => !!place && isWithinKm(place, sojourn.base, IN_TOWN_KM);
    if (kind !== "visit" || !isIn(left) || isIn(frame)) return [];
    const told = notice("problem.past-leaving", { title, start, due: left.sojourn.leave });
    return problem(told, item.id, waysOut(subject, item));
  });
}

/** On the day of a written landing nothing comes before it, and nothing comes after the flight or train that ends the trip. */
export function checkWrittenEnds(subject: Checked): Problem[] {
  if (!subject.brief.asWritten) return [];
  return [...outingsByFrame(subject.trip.items, subject.frames)].flatMap(([frame, outings]) => {
    const landing = outings.find(({ written }) => written?.isArrival);
    // A departure with no lead time, such as a train, ends the trip only on the last day. Earlier, it ends a day trip.
    const isLastDay = frame?.date === subject.frames.at(-1)?.date;
    const flight = outings.findLast(
      ({ written, start }, at) =>
        written?.lead || (written?.lead === 0 && isLastDay && (at > 0 || localMinutes(start) >= NOON)),
    );
    // A flight out and a landing after it are the two ends of one journey.
    if (landing && flight && flight.start < landing.start) return [];
    const unreached = frame && flight && flight === outings[0] ? outOfReach(frame, flight) : [];
    const misplaced = outings.flatMap((item) => {
      const [{ title, start, kind }, isEarly] = [item, !!landing && item.start < landing.start];
      const end = isEarly ? landing : flight && start > flight.start ? flight : undefined;
      if (!end || kind === "other") return [];
      const code = isEarly ? "problem.ahead-of-arrival" : "problem.past-leaving";
      return problem(notice(code, { title, start, due: end.start }), item.id, waysOut(subject, item));
    });
    return [...unreached, ...misplaced, ...(frame ? leftBehind(subject, frame, outings) : [])];
  });
}
