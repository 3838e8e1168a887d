import { once } from "@/lib/trip/basics/once";
import { findPlaces } from "@/lib/atlas/find-places";
import { HIGH_SPEED_LINES, MAIN_LINES } from "@/lib/atlas/transport/rail-lines";
import type { Place } from "@/lib/trip/basics/values";
import { landOf } from "./land/land-masses";

export type Station = Place & { trains: Train[] };
/** A ride with no change. */
type Train = { to: Station; minutes: number; highSpeed: boolean };

function placeNamed(text: string, countries: string[]): Place {
  const [name = "", region] = text.split(", ");
  const match = findPlaces(name).find(
    ({ place }) => countries.includes(place.country) && (!region || place.region === region),
  );
  if (!match) throw new Error(`The atlas has no ${text}, which a railway line names`);
  return match.place;
}

/** The stations of every listed line, and the land masses that have one. */
export const railMap = once(() => {
  const stations = new Map<string, Station>();
  for (const line of [...HIGH_SPEED_LINES, ...MAIN_LINES]) {
    const [countries = "", route = ""] = line.split(": ");
    const highSpeed = HIGH_SPEED_LINES.includes(line);
    const passed: { station: Station; at: number }[] = [];
    for (const [, minutes = "0", name = ""] of route.matchAll(/(?:(\d+) )?(\D+?)(?: (?=\d)|$)/g)) {
      const known = countries.split(" ").flatMap((country) => stations.get(`${name} ${country}`) ?? [])[0];
      const station = known ?? { ...placeNamed(name, countries.split(" ")), trains: [] };
      stations.set(`${name} ${station.country}`, station);
      const at = (passed.at(-1)?.at ?? 0) + Number(minutes);
      for (const earlier of passed) {
        earlier.station.trains.push({ to: station, minutes: at - earlier.at, highSpeed });
        station.trains.push({ to: earlier.station, minutes: at - earlier.at, highSpeed });
      }
      passed.push({ station, at });
    }
  }
  return { stations: [...stations.values()], lands: new Set([...stations.values()].map(landOf)) };
});
