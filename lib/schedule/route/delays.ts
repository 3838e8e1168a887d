import type { Brief } from "@/lib/trip/brief";
import { notice } from "@/lib/trip/notices/notice";
import { addMinutes, localDate } from "@/lib/trip/time";
import type { Journey } from "./journey";

/**
 * The journey with its main step late, and all that follows it. The way to the airport or station stays as it was,
 * and so do the scheduled times, by which the dates are judged.
 */
export function delayed(journey: Journey, { delays }: Brief): Journey {
  const { hop, rides, offer, departs } = journey;
  const delay = delays?.find(({ itemId, date }) => itemId === hop.id && date === localDate(departs));
  if (!delay || hop.booked.length > 0) return journey;
  const later = (time: string) => addMinutes(time, delay.minutes);
  const moved = <Timed extends { start: string; end: string }>(timed: Timed) => ({
    ...timed,
    start: later(timed.start),
    end: later(timed.end),
  });
  const main = rides.findIndex(({ isMain }) => isMain);
  const notices = [notice("leg.delayed", { minutes: delay.minutes })];
  return {
    ...journey,
    rides: rides.map((ride, at) => {
      if (at !== main) return at < main ? ride : moved(ride);
      return moved({ ...ride, step: { ...ride.step, notices: [...notices, ...(ride.step.notices ?? [])] } });
    }),
    arrive: later(journey.arrive),
    ...(offer && { offer: { ...offer, segments: offer.segments.map(moved) } }),
  };
}
