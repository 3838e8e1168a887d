import "maplibre-gl/dist/maplibre-gl.css";
import "./trip-map.css";
import { LngLatBounds, type Map as MapLibre, ScaleControl } from "maplibre-gl";
import { useCallback, useEffect, useMemo, useSyncExternalStore } from "react";
import type { AgendaDay } from "@/lib/trip/day/agenda";
import type { Brief } from "@/lib/trip/brief";
import { formatDay, formatDistance } from "@/lib/trip/wording/format";
import type { Trip } from "@/lib/trip/trip";
import { labelSides } from "./label-sides";
import { MapPin } from "./map-pin";
import { type Pin, sceneOf } from "./scene";
import { drawLines } from "./styles";
import { useMap } from "./use-map";

/** The margin that keeps pins and their names clear of the controls. */
const CONTROLS_PX = 64;

type Props = {
  trip: Trip;
  brief: Brief | undefined;
  day: AgendaDay | undefined;
  openId: string | undefined;
  onOpen: (itemId: string) => void;
  styleUrl: string | undefined;
  locale: string;
};

/** Cities are named wherever there is room at this zoom. A day's stops are numbered instead. */
function useLabelSides(map: MapLibre | undefined, pins: Pin[]) {
  const onZoom = useCallback(
    (listener: () => void) => {
      map?.on("zoom", listener);
      return () => map?.off("zoom", listener);
    },
    [map],
  );
  useSyncExternalStore(onZoom, () => Math.round(4 * (map?.getZoom() ?? 0)));
  if (!map || pins.some(({ item }) => item)) return [];
  return labelSides(pins.map(({ at, name }) => ({ x: map.project(at).x, y: map.project(at).y, name })));
}

export function TripMap({ trip, brief, day, openId, onOpen, styleUrl, locale }: Props) {
  const { attach, map, outlines, unsupported } = useMap(styleUrl);
  const scene = useMemo(() => sceneOf(trip, brief, day), [trip, brief, day]);
  const sides = useLabelSides(map, scene.pins);

  useEffect(() => {
    if (!map) return undefined;
    const bounds = new LngLatBounds();
    for (const { at } of scene.pins) bounds.extend(at);
    for (const position of scene.lines.flatMap(({ positions }) => positions)) bounds.extend(position);
    const maxZoom = scene.pins.some(({ item }) => item) ? 15 : 7;
    // Flying from a continent to a street would fetch every tile on the way.
    const fit = () => {
      if (bounds.isEmpty()) return;
      // Padding that leaves no room gives no camera at all.
      const edge = Math.min(CONTROLS_PX, map.getContainer().clientHeight / 4);
      const padding = { top: edge, bottom: edge, left: CONTROLS_PX, right: CONTROLS_PX };
      const camera = map.cameraForBounds(bounds, { padding, maxZoom });
      const near = Math.abs((camera?.zoom ?? 0) - map.getZoom()) < 3 && map.getBounds().intersects(bounds);
      map.easeTo({ ...camera, duration: near ? 400 : 0 });
    };
    fit();
    const resizing = map.on("resize", fit);
    const erase = drawLines(map, scene.lines);
    return () => {
      resizing.unsubscribe();
      erase();
    };
  }, [map, scene]);

  useEffect(() => {
    const scale = new ScaleControl({
      unit: formatDistance(1, locale).endsWith("mi") ? "imperial" : "metric",
    });
    map?.addControl(scale);
    return () => {
      if (map?.hasControl(scale)) map.removeControl(scale);
    };
  }, [map, locale]);

  if (unsupported) {
    return (
      <p className="text-muted grid h-full place-items-center p-6 text-center text-sm">
        This browser cannot draw the map, because WebGL is off or missing. Each stop’s details have a link to
        it.
      </p>
    );
  }
  return (
    <div
      data-trip-map={map ? (outlines ? "outlines" : "streets") : "loading"}
      className="isolate flex h-full flex-col"
    >
      <p className="bg-surface text-muted border-b px-4 py-1 text-xs">
        <span className="text-ink font-medium">{day ? formatDay(day.date, locale) : "Whole route"}</span>
        {outlines && " · offline map, no streets"}
      </p>
      <div ref={attach} className="min-h-0 flex-1" />
      {map &&
        scene.pins.map((pin, index) => (
          <MapPin
            key={pin.item?.id ?? index}
            map={map}
            pin={pin}
            side={sides[index]}
            open={!!pin.item && pin.item.id === openId}
            onOpen={onOpen}
          />
        ))}
    </div>
  );
}
