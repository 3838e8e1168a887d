import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { type Advice, adviceAt } from "@/lib/trip/advice";
import { isWithinKm, placeKey } from "@/lib/trip/basics/geo";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { findByName } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Place } from "@/lib/trip/basics/values";

/** A model's point for a park or a palace may lie this far from a source's. */
export const SAME_SIGHT_KM = 3;

/** `suggested` are those that only a model vouches for. The others come from `source`. */
type Sights = { sights: Sight[]; source: string; suggested?: ReadonlySet<Sight> };

const namesOf = ({ name, aliases = [] }: Sight) => [name, ...aliases];

function sourcedSights(place: Place, live?: LiveData): Sights {
  const destination = destinationFor(place);
  const found = destination ? undefined : live?.sights?.[placeKey(place)];
  return found?.sights.length
    ? { sights: found.sights, source: found.source.label }
    : { sights: destination?.sights ?? [], source: GUIDE_SOURCE };
}

/**
 * The guide's sights, else those that a provider found, best known first. A model's choice for this party goes ahead
 * of them; where a source has the same sight, its facts are used.
 */
export function sightsFor(place: Place, live?: LiveData, advice?: Advice): Sights {
  const sourced = sourcedSights(place, live);
  const advised = adviceAt(place, advice)?.sights;
  if (!advised) return sourced;
  const chosen = advised.map((sight) => {
    const near = sourced.sights.filter((other) => isWithinKm(sight, other, SAME_SIGHT_KM));
    return namesOf(sight).flatMap((name) => findByName(name, near, namesOf) ?? [])[0] ?? sight;
  });
  return {
    sights: [...new Set([...chosen, ...sourced.sights])],
    source: sourced.source,
    suggested: new Set(chosen.filter((sight) => advised.includes(sight))),
  };
}
