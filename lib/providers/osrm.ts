import { z } from "zod";
import { type Coordinates, placeKey } from "@/lib/trip/basics/geo";
import { legKey } from "@/lib/trip/facts/live-data";
import { consult } from "./consult";
import type { Fetched, ProviderContext } from "./provider";

const SOURCE = {
  label: "OSRM, © OpenStreetMap contributors (ODbL)",
  url: "https://www.openstreetmap.org/copyright",
};
/** OSRM's table takes at most 100 points, and each drive has two. */
const MOST_DRIVES = 50;
/** OSRM snaps a point to the nearest road however far, even off an island, so drives snapped further are dropped. */
const FARTHEST_ROAD_METRES = 5000;

const waypoints = z.array(z.object({ distance: z.number().default(0) }));
const replySchema = z.object({
  code: z.literal("Ok"),
  durations: z.array(z.array(z.number().nullable())),
  sources: waypoints,
  destinations: waypoints,
});

type Drive = { from: Coordinates; to: Coordinates };

/** Minutes at the wheel, by `legKey`. All of a trip's drives go in one table, since the server allows a request a second. */
export function fetchRoadTimes(
  all: Drive[],
  context: ProviderContext,
): Promise<Fetched<Record<string, number>>> {
  const provider = {
    name: "OSRM",
    baseUrl: context.settings.OSRM_URL,
    deadlineMs: 5000,
    limits: [{ requests: 1, seconds: 1 }],
    atOnce: 1,
  };
  const drives = all.slice(0, MOST_DRIVES);
  // Rounded for privacy, since an end may be a home address. OSRM puts longitude first.
  const points = drives
    .flatMap(({ from, to }) => [from, to])
    .map((end) => placeKey(end).split(",").reverse().join());
  const indexes = (offset: number) => drives.map((_, index) => 2 * index + offset).join(";");
  return consult(provider, context, {
    key: points.join(";"),
    schema: z.record(z.string(), z.number().positive()),
    keepSeconds: 30 * 86_400,
    async ask(request) {
      const { durations, sources, destinations } = await request(`/table/v1/driving/${points.join(";")}`, {
        query: { sources: indexes(0), destinations: indexes(1) },
        reply: replySchema,
      });
      const times = drives.flatMap((drive, index) => {
        const seconds = durations[index]?.[index];
        const isOnRoad = [sources[index], destinations[index]].every(
          (end) => end && end.distance <= FARTHEST_ROAD_METRES,
        );
        return seconds && isOnRoad ? [[legKey(drive), Math.ceil(seconds / 60)] as const] : [];
      });
      return { value: Object.fromEntries(times), source: SOURCE };
    },
  });
}
