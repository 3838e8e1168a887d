import { destinationFor } from "@/lib/atlas/guide/guide";
import { candidatesAt } from "@/lib/schedule/days/candidates";
import { type HopEnd, spotOf, toSpot } from "@/lib/trip/day/hop";
import { type Draft, isOuting } from "@/lib/trip/items";
import { findByName } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Item } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import type { Asked } from "./asked";

/** A sight of the guide or of a provider, with its item if it is planned. */
export type KnownSight = { sight: Sight; draft: Draft; item?: Item };
/** Something that a question names: a sight, an item of the traveller's own, or a part of town. */
export type Named = { name: string; at?: HopEnd; sight?: Sight; draft?: Draft; item?: Item };

export function sightsAt(place: Place, { brief, live, trip }: Asked): KnownSight[] {
  return candidatesAt(place, brief, live).flatMap(({ sight, draft }) =>
    sight ? [{ sight, draft, item: trip?.items.find(({ id }) => id === draft.id) }] : [],
  );
}

export function namedIn(asked: Asked): Named[] {
  const { names = [] } = asked.topic;
  if (names.length === 0) return [];
  const places = asked.brief.stops.map(({ place }) => place);
  const all: Named[] = [
    ...places
      .flatMap((place) => sightsAt(place, asked))
      .map((known) => ({ ...known, name: known.sight.name, at: spotOf(known.draft) })),
    ...(asked.trip?.items ?? [])
      .filter(isOuting)
      .map((item) => ({ name: item.title, at: spotOf(item), draft: item, item })),
    ...places
      .flatMap((place) => destinationFor(place) ?? [])
      .flatMap(({ stayIn, eatIn }) => [...stayIn, ...eatIn])
      .map((area) => ({ name: area.name, at: toSpot(area) })),
  ];
  return names.flatMap(
    (name) => findByName(name, all, (each) => [each.name, ...(each.sight?.aliases ?? [])]) ?? [],
  );
}
