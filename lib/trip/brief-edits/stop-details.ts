import type { Brief } from "../brief";
import { changeBrief } from "./change-brief";
import { distanceKm } from "../basics/geo";
import type { OperationOf } from "../operations";
import { RefusedEdit } from "../edits/refused-edit";
import { withoutBlanks } from "../basics/without-blanks";
import { changeStop, findStop } from "./find-stop";

/** A hotel further out than this is a stop of its own. */
export const FARTHEST_STAY_KM = 60;

export function setLeg(brief: Brief, { to, way }: OperationOf<"set_leg">): Brief {
  if (to !== undefined) return changeStop(brief, findStop(brief, to), { arriveBy: way ?? undefined });
  if (way && brief.oneWay) throw new RefusedEdit("The trip is one way, so it has no journey home.");
  return changeBrief(brief, { returnBy: way });
}

export function setStay(brief: Brief, { stop: named, name, place, address }: OperationOf<"set_stay">): Brief {
  const [nearest] = place
    ? brief.stops.toSorted((a, b) => distanceKm(a.place, place) - distanceKm(b.place, place))
    : brief.stops.filter(() => brief.stops.length === 1);
  const stop = named === undefined ? nearest : findStop(brief, named);
  if (!stop) throw new RefusedEdit("Say which stop the stay is at.");
  const km = place ? Math.round(distanceKm(stop.place, place)) : 0;
  if (km > FARTHEST_STAY_KM)
    throw new RefusedEdit(`${name} is too far from ${stop.place.name} to stay at. Add it as a stop instead.`);
  return changeStop(brief, stop, {
    stay: name === null ? undefined : withoutBlanks({ name, place, address }),
  });
}
