import { distanceKm } from "@/lib/trip/basics/geo";
import type { MockService } from "./service";

/** Every road takes a minute for each kilometre that the crow flies. */
export const osrm: MockService = {
  answer({ path, query }) {
    const points = (path.split("/").at(-1) ?? "").split(";").map((point) => {
      const [lon = 0, lat = 0] = point.split(",").map(Number);
      return { lat, lon };
    });
    const chosen = (name: string) =>
      query
        .get(name)
        ?.split(";")
        .flatMap((index) => points[Number(index)] ?? []) ?? points;
    const waypoints = (name: string) =>
      chosen(name).map(({ lat, lon }) => ({ hint: "", distance: 12.5, name: "", location: [lon, lat] }));
    const durations = chosen("sources").map((from) =>
      chosen("destinations").map((to) => 60 * distanceKm(from, to)),
    );
    return {
      body: { code: "Ok", durations, sources: waypoints("sources"), destinations: waypoints("destinations") },
    };
  },
  empty: () => ({ code: "Ok", durations: [[null]], sources: [], destinations: [] }),
  errorBody: (message) => ({ code: "InvalidQuery", message }),
};
