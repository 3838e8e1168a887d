import type { Brief } from "@/lib/trip/brief";
import { notice } from "@/lib/trip/notices/notice";
import { addMinutes, localDate } from "@/lib/trip/basics/time";
import { readPartId } from "@/lib/trip/day/driving";
import type { Journey } from "./journey";
import type { Step } from "./ways/way";

type Delay = NonNullable<Brief["delays"]>[number];

/** The drive with one of its parts taking longer.  */
function slowed(step: Step, { itemId, minutes }: Delay): Step {
  const { part } = readPartId(itemId);
  const held = step.pauses?.filter(({ after }) => after > 0)[part - 1];
  return {
    ...step,
    minutes: step.minutes + minutes,
    pauses: step.pauses?.map((pause) =>
      pause === held ? { ...pause, after: pause.after + minutes } : pause,
    ),
  };
}

function withDelay(journey: Journey, delay: Delay): Journey {
  const { rides, offer } = journey;
  const later = (time: string) => addMinutes(time, delay.minutes);
  const moved = <Timed extends { start: string; end: string }>(timed: Timed) => ({
    ...timed,
    start: later(timed.start),
    end: later(timed.end),
  });
  const main = rides.findIndex(({ isMain }) => isMain);
  const setsOutLater = (time: string) => addMinutes(time, delay.beforeLeaving ?? 0);
  const notices = [notice("leg.delayed", { minutes: delay.minutes })];
  return {
    ...journey,
    rides: rides.map((ride, at) => {
      if (at !== main)
        return at < main
          ? { ...ride, start: setsOutLater(ride.start), end: setsOutLater(ride.end) }
          : moved(ride);
      const step = { ...ride.step, notices: [...notices, ...(ride.step.notices ?? [])] };
      return delay.isOnTheRoad
        ? { ...ride, step: slowed(step, delay), end: later(ride.end) }
        : moved({ ...ride, step });
    }),
    arrive: later(journey.arrive),
    ...(offer && { offer: { ...offer, segments: offer.segments.map(moved) } }),
  };
}

/**
 * The journey with its main step late, and all that follows it. The way to the airport or station moves by what
 * was known before setting out. The scheduled times stay, as the dates are judged by them.
 */
export function delayed(journey: Journey, { delays = [] }: Brief): Journey {
  const { hop, departs } = journey;
  if (hop.booked.length > 0) return journey;
  return delays
    .filter(({ itemId, date }) => readPartId(itemId).legId === hop.id && date === localDate(departs))
    .reduce(withDelay, journey);
}
