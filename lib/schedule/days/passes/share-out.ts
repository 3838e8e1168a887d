import { dayFor } from "../placing";
import { type Pass, sightsOf, unplaced, withDay } from "./pass";

/** A provider can list hundreds of sights, of which a stay has room for the best known few. */
const CANDIDATES_PER_VISIT = 3;

/** Each sight, the most wanted first, goes to the day that suits it best. */
export const shareOut: Pass = (days, supply) => {
  const room = days.reduce((sum, { quota }) => sum + quota, 0);
  return unplaced(sightsOf(supply), days)
    .slice(0, room * CANDIDATES_PER_VISIT + 10)
    .reduce((planned, sight) => withDay(planned, dayFor(sight, planned, supply.cost)), days);
};
