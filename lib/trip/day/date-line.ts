import type { Coordinates } from "../basics/geo";
import { offsetOf } from "../basics/zoned-time";

/** Clocks this far apart face each other across the date line, wherever they are. */
const SURELY_MINUTES = 20 * 60;
const AT_LEAST_MINUTES = 10 * 60;

type Side = { time: string; at?: Coordinates };

/** Whether a journey crosses the date line eastwards, after which the hours just lived come round again. */
export function crossesEastwards(from: Side, to: Side): boolean {
  const setBack = offsetOf(from.time) - offsetOf(to.time);
  const isOverPacific = from.at !== undefined && to.at !== undefined && from.at.lon - to.at.lon > 180;
  return setBack >= (isOverPacific ? AT_LEAST_MINUTES : SURELY_MINUTES);
}
