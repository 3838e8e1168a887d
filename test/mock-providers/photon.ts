import { fold } from "@/lib/trip/basics/fold";
import type { MockService } from "./service";

// Invented places, in Lisbon but for the last.
const PLACES = [
  [38.7205, -9.1462, "tourism:hotel", "Hotel Andorinha Azul", "Rua das Gaivotas", "12"],
  [38.7109, -9.1331, "amenity:restaurant", "Tasca do Corvo", "Beco do Sino", "3"],
  [38.7002, -9.1701, "highway:bus_stop", "Casa dos Piões"],
  [38.7151, -9.1254, "tourism:museum", "Casa dos Piões", "Largo do Fuso", "1"],
  [38.7301, -9.1502, "tourism:hotel", "Dormio Norte"],
  [38.7051, -9.1602, "tourism:hotel", "Dormio Rio"],
  [38.7133, -9.1391, "building:yes", undefined, "Travessa da Bússola", "27"],
  [41.1496, -8.6109, "tourism:museum", "Torre dos Sinos Verdes"],
] as const;

const collection = (features: unknown[]) => ({ type: "FeatureCollection", features });

export const photon: MockService = {
  answer({ query }) {
    const words = fold(query.get("q") ?? "").split(" ");
    const [west = -180, south = -90, east = 180, north = 90] =
      query.get("bbox")?.split(",").map(Number) ?? [];
    const features = PLACES.flatMap(([lat, lon, tag, name, street, housenumber], index) => {
      // Like the real one, it offers whatever is at all alike.
      const isAlike = words.some((word) => word.length > 3 && fold(`${name} ${street}`).includes(word));
      if (!isAlike || lon < west || lon > east || lat < south || lat > north) return [];
      const [key, value] = tag.split(":");
      const osm = { osm_id: index, osm_type: "N", osm_key: key, osm_value: value };
      return {
        type: "Feature",
        geometry: { type: "Point", coordinates: [lon, lat] },
        properties: { ...osm, name, street, housenumber, city: "Lisboa", country: "Portugal" },
      };
    });
    return { body: collection(features) };
  },
  empty: () => collection([]),
  errorBody: (message) => ({ message }),
};
