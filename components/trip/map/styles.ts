import type { Map as MapLibre, StyleSpecification } from "maplibre-gl";
import type { MapLine } from "./scene";

// A street style comes in daylight colours only, so dark mode inverts the canvas, and these with it.
const [SEA, LAND, BORDER, ROUTE] = ["#cddfe4", "#f5f3ed", "#c4bfb2", "#15605a"];

/** Needs nothing but this server. The coasts are too coarse for a city, where they fade to plain ground. */
export const OUTLINES: StyleSpecification = {
  version: 8,
  sources: { countries: { type: "geojson", data: "/vendor/countries.json", attribution: "Natural Earth" } },
  layers: [
    {
      id: "sea",
      type: "background",
      paint: { "background-color": ["interpolate", ["linear"], ["zoom"], 7.5, SEA, 9, LAND] },
    },
    { id: "land", type: "fill", source: "countries", maxzoom: 9, paint: { "fill-color": LAND } },
    {
      id: "borders",
      type: "line",
      source: "countries",
      maxzoom: 9,
      paint: { "line-color": BORDER, "line-width": 0.6 },
    },
  ],
};

export function drawLines(map: MapLibre, lines: MapLine[]): () => void {
  const features = lines.map(({ positions, dashed }) => ({
    type: "Feature" as const,
    properties: { dashed },
    geometry: { type: "LineString" as const, coordinates: positions },
  }));
  map.addSource("route", { type: "geojson", data: { type: "FeatureCollection", features } });
  map.addLayer({
    id: "route",
    type: "line",
    source: "route",
    layout: { "line-join": "round" },
    paint: {
      "line-color": ROUTE,
      "line-width": 2,
      "line-dasharray": ["case", ["get", "dashed"], ["literal", [2, 1.5]], ["literal", [1, 0]]],
    },
  });
  return () => {
    if (map.style && map.getLayer("route")) map.removeLayer("route").removeSource("route");
  };
}
