import { sightsFor } from "@/lib/schedule/sights";
import type { Findings, StopSights } from "@/lib/trip/facts/findings";
import type { Sight } from "@/lib/trip/facts/sight";
import type { LookUp } from "../specialist";
import { sourcesOf } from "../sources-of";

const SHOWN = 6;

export function bestKnown(place: string, sights: Sight[], shown = SHOWN): StopSights {
  return {
    place,
    known: sights.length,
    sights: sights.slice(0, shown).map(({ name, why, url }) => ({ name, why, url })),
  };
}

export const findSights: LookUp<Findings["find_sights"]> = {
  name: "find_sights",
  description: "The best-known sights of each stop, or of any one place.",
  find({ stops, live }) {
    if (stops.length === 0) return undefined;
    const found = stops.map(({ place }) => ({ place, ...sightsFor(place, live) }));
    return {
      stops: found.map(({ place, sights }) =>
        bestKnown(place.name, sights, stops.length > 1 ? SHOWN : 2 * SHOWN),
      ),
      sources: sourcesOf(found.filter(({ sights }) => sights.length > 0)),
    };
  },
  tell: ({ stops, live, brief }) =>
    stops
      .map(
        ({ place }) =>
          `${place.name} has: ${
            sightsFor(place, live, brief.advice)
              .sights.map(({ name }) => name)
              .join("; ") || "nothing"
          }`,
      )
      .join("\n"),
};
