/**
 * The roads that people tour on. A line is a chain of places with the minutes at the wheel between them. A place has its
 * position where it first appears; `~` marks one with no beds, and `[6-10]` the months in which a pass is open.
 */
import type { Point } from "@/lib/trip/basics/values";
import { once } from "@/lib/trip/basics/once";
import { EUROPEAN_BYWAYS, OTHER_HIGHWAYS, SOUTHERN_BYWAYS } from "./elsewhere";
import { AMERICAN_HIGHWAYS, WESTERN_BYWAYS } from "./north-america";

export type Road = { to: Junction; minutes: number; open?: [first: number, last: number] };
/** `isRemote` where the listed roads are about the only ones, so that even a long way round is the true one. */
export type Junction = Point & { hasBeds: boolean; isRemote: boolean; roads: Road[] };

const TABLES: [lines: string, isRemote: boolean][] = [
  [WESTERN_BYWAYS, true],
  [EUROPEAN_BYWAYS, true],
  [SOUTHERN_BYWAYS, true],
  [AMERICAN_HIGHWAYS, false],
  [OTHER_HIGHWAYS, false],
];
const LINK = /^(?:(\d+) )?(?:\[(\d+)-(\d+)\] )?(~?)(.+?)(?: (-?[\d.]+) (-?[\d.]+))?$/;

export const junctions = once(() => {
  const known = new Map<string, Junction>();
  for (const [lines, isRemote] of TABLES) {
    for (const line of lines.trim().split("\n")) {
      let from: Junction | undefined;
      for (const link of line.split(" >")) {
        const [, minutes, first, last, mark, key = "", lat, lon] = LINK.exec(link) ?? [];
        if (known.has(key) === (lat !== undefined)) throw new Error(`${key} needs exactly one position`);
        const name = key.replace(/,.*/, "");
        const to = known.get(key) ?? {
          name,
          lat: Number(lat),
          lon: Number(lon),
          hasBeds: !mark,
          isRemote,
          roads: [],
        };
        known.set(key, to);
        const road: Omit<Road, "to"> = {
          minutes: Number(minutes),
          ...(first && { open: [Number(first), Number(last)] }),
        };
        from?.roads.push({ ...road, to });
        if (from) to.roads.push({ ...road, to: from });
        from = to;
      }
    }
  }
  return [...known.values()];
});
