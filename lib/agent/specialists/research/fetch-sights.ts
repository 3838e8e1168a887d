import { fetchSights } from "@/lib/providers/wikivoyage";
import { sightsFor } from "@/lib/schedule/sights";
import type { Findings } from "@/lib/trip/facts/findings";
import { placeKey } from "@/lib/trip/basics/geo";
import type { Assignment } from "../assignment";
import { fetchEach } from "../fetch-each";
import type { Fetch } from "../specialist";
import { bestKnown } from "./find-sights";

const withoutSights = ({ stops, live }: Assignment) =>
  stops.map(({ place }) => place).filter((place) => sightsFor(place, live).sights.length === 0);

export const fetchSightsTool: Fetch<Findings["fetch_sights"]> = {
  name: "fetch_sights",
  role: "research",
  isNeeded: (assignment) => withoutSights(assignment).length > 0,
  async fetch(assignment, context) {
    const { found, ...basis } = await fetchEach(
      withoutSights(assignment),
      (place) => fetchSights(place, context),
      ({ name }) => `The days in ${name} are left free.`,
    );
    const sights = found.map(
      ({ subject, value, source }) => [placeKey(subject), { ...value, source }] as const,
    );
    return {
      stops: found.map(({ subject, value }) => bestKnown(subject.name, value.sights, 0)),
      ...basis,
      live: found.length > 0 ? { sights: Object.fromEntries(sights) } : undefined,
    };
  },
};
