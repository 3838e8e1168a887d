import { outingsByFrame } from "../day/frame";
import { notice, problem } from "../notices/notice";
import type { Problem } from "../trip";
import { type Checked, waysOut } from "./ways-out";

/** On the day of a written landing nothing comes before it, and nothing comes after the flight home. */
export function checkWrittenEnds(subject: Checked): Problem[] {
  if (!subject.brief.asWritten) return [];
  return [...outingsByFrame(subject.trip.items, subject.frames).values()].flatMap((outings) => {
    const landing = outings.find(({ written }) => written?.isArrival);
    const flight = outings.findLast(({ written }) => written?.lead);
    // A flight out and a landing after it are the two ends of one journey.
    if (landing && flight && flight.start < landing.start) return [];
    return outings.flatMap((item) => {
      const [{ title, start, kind }, isEarly] = [item, !!landing && item.start < landing.start];
      const end = isEarly ? landing : flight && start > flight.start ? flight : undefined;
      if (!end || kind === "other") return [];
      const code = isEarly ? "problem.ahead-of-arrival" : "problem.past-leaving";
      return problem(notice(code, { title, start, due: end.start }), item.id, waysOut(subject, item));
    });
  });
}
