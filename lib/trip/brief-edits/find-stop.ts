import type { Brief, Stop } from "../brief";
import { findByName } from "../basics/names";
import { RefusedEdit } from "../edits/refused-edit";
import { withoutBlanks } from "../basics/without-blanks";
import { listOf } from "../wording/words";

/** The stop that an operation names, by its name or by its position. */
export function findStop({ stops }: Brief, named: string | number): Stop {
  const stop =
    typeof named === "number"
      ? stops[named]
      : findByName(named, stops, ({ place }) => [place.name, `${place.name} ${place.region ?? ""}`]);
  if (stop) return stop;
  const fault = typeof named === "number" ? `There is no stop ${named}` : `${named} is not a stop`;
  const known = listOf(stops.map(({ place }) => place.name));
  throw new RefusedEdit(`${fault}: the trip ${known ? `goes to ${known}` : "has none yet"}.`);
}

/** A field that is given as `undefined` is cleared. */
export function changeStop(brief: Brief, stop: Stop, changes: Partial<Stop>): Brief {
  const changed = withoutBlanks({ ...stop, ...changes });
  return { ...brief, stops: brief.stops.map((other) => (other === stop ? changed : other)) };
}
