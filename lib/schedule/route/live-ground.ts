import { legKey, type LiveData, trainsKey } from "@/lib/trip/facts/live-data";
import { notice } from "@/lib/trip/notices/notice";
import { localDate, MINUTE_MS, minutesBetween } from "@/lib/trip/basics/time";
import type { Wishes } from "./departure";
import type { RouteHop } from "./hops";
import { type Journey, journeyAt } from "./journey";
import { burdenOf, standsInFor } from "./offers";
import { driveOf } from "./ways/by-road";
import { least, type Step, withSteps } from "./ways/way";

const ROAD_SOURCE =
  "Driving time by OSRM, © OpenStreetMap contributors (ODbL), without traffic or breaks; the cost is an estimate";
const TRAIN_SOURCE = "Timetable from Transitous; the fare is an estimate";
/** What a change of trains is worth avoiding, in minutes. */
const CHANGE_MINUTES = 20;
/** A connection this many times slower than expected means that the fast line's timetable is missing. */
const MOST_SLOWNESS = 2;

/** The hop with its drives timed along real roads. What the guide or a model says of a leg stands. */
export function withRoadTimes(hop: RouteHop, live: LiveData | undefined): RouteHop {
  const { way } = hop;
  if (!way || !live?.roads) return hop;
  const timed = (step: Step): Step => {
    const minutes = step.mode === "car" && !step.guide && !step.advice && live.roads?.[legKey(step)];
    return minutes
      ? { ...driveOf(step.from, step.to, minutes), offSeason: step.offSeason, source: ROAD_SOURCE }
      : step;
  };
  return {
    ...hop,
    way: withSteps(way, timed),
  };
}

/** The real train that best does what the estimate does. */
export function bestTrain(journey: Journey, wishes: Wishes, live: LiveData | undefined): Journey {
  const { hop } = journey;
  const { way } = hop;
  if (way?.main.mode !== "train" || hop.booked.length > 0) return journey;
  const options = (live?.trains?.[trainsKey(way.main, localDate(journey.departs))] ?? [])
    .map(({ start, end, rides, to }) => {
      const main: Step = {
        ...way.main,
        minutes: Math.round((end - start) / MINUTE_MS),
        advice: undefined,
        source: TRAIN_SOURCE,
        isTimetabled: true,
        notices: [
          notice("leg.trains", { rides: rides.map(({ name, from }) => `${name} from ${from}`), to }),
          ...(way.main.notices ?? []).filter(
            ({ code }) => code !== "leg.changes" && code !== "leg.may-change",
          ),
        ],
      };
      return { option: journeyAt(hop, { ...way, main }, start), main, changes: rides.length - 1 };
    })
    .filter(
      ({ option, main }) =>
        main.minutes <= MOST_SLOWNESS * way.main.minutes && standsInFor(option, journey, wishes),
    );
  // Of equally good trains, the one nearest to the planned hour disturbs the days least.
  const shiftOf = (option: Journey) => Math.abs(minutesBetween(journey.departs, option.departs));
  const best = least(
    options,
    ({ option, changes }) => burdenOf(option, wishes) + CHANGE_MINUTES * changes + shiftOf(option) / 4,
  );
  return best?.option ?? journey;
}
