import { GPUInitializationError, Map as MapLibre, NavigationControl, setWorkerUrl } from "maplibre-gl";
import { useCallback, useState } from "react";
import { OUTLINES } from "./styles";

const STYLE_DEADLINE_MS = 5000;

// The bundler cannot follow MapLibre to its worker; `npm run generate:map` puts it here.
setWorkerUrl("/vendor/maplibre-gl-worker.mjs");

type Status = { map?: MapLibre; outlines?: boolean; unsupported?: boolean };

/** A map in the element that is given `attach`. `map` is there once a style has loaded. */
export function useMap(styleUrl: string | undefined) {
  const [status, setStatus] = useState<Status>({});

  const attach = useCallback(
    (container: HTMLDivElement) => {
      const streets = navigator.onLine ? styleUrl : undefined;
      let outlines = !streets;
      let map: MapLibre;
      try {
        map = new MapLibre({
          container,
          style: streets ?? OUTLINES,
          minZoom: -2,
          dragRotate: false,
          touchPitch: false,
        });
      } catch (error) {
        if (!(error instanceof GPUInitializationError)) throw error;
        setStatus({ unsupported: true });
        // Without a clean-up, React would call this again with null.
        return () => undefined;
      }
      map.touchZoomRotate.disableRotation();
      map.addControl(new NavigationControl({ showCompass: false }));

      function fallBack() {
        if (outlines) return;
        outlines = true;
        setStatus({});
        map.setStyle(OUTLINES, { diff: false });
      }
      const deadline = setTimeout(fallBack, STYLE_DEADLINE_MS);
      // Once some streets are drawn, one missing tile is no reason to give them up.
      const failure = map.on("error", fallBack);
      map.on("sourcedata", ({ tile, sourceId }) => tile && sourceId !== "route" && failure.unsubscribe());
      map.on("style.load", () => {
        clearTimeout(deadline);
        setStatus({ map, outlines });
      });
      return () => {
        clearTimeout(deadline);
        setStatus({});
        map.remove();
      };
    },
    [styleUrl],
  );

  return { attach, ...status };
}
