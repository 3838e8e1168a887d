import { clsx } from "clsx";
import { type Map as MapLibre, Marker } from "maplibre-gl";
import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { lookOf } from "../timeline/item-look";
import type { LabelSide } from "./label-sides";
import type { Pin } from "./scene";

const SIDES = {
  above: "bottom-full mb-1.5",
  below: "top-full mt-1.5",
  right: "left-full ml-1.5",
  left: "right-full mr-1.5",
};

type Props = {
  map: MapLibre;
  pin: Pin;
  side: LabelSide | undefined;
  open: boolean;
  onOpen: (itemId: string) => void;
};

/** Hidden from assistive technology: the timeline holds the same stops, and pins overlap too much to be targets. */
export function MapPin({ map, pin: { at, name, item, number }, side, open, onOpen }: Props) {
  const [element] = useState(() => Object.assign(document.createElement("div"), { ariaHidden: "true" }));

  useEffect(() => {
    const marker = new Marker({ element }).setLngLat(at).addTo(map);
    return () => void marker.remove();
  }, [map, element, at]);

  const Icon = item && lookOf(item).icon;
  return createPortal(
    <div
      aria-hidden
      data-pin={number ?? ""}
      data-open={open || undefined}
      onClick={() => item && onOpen(item.id)}
      className={clsx(
        "group ring-surface shadow-float relative grid place-items-center rounded-full font-sans text-xs font-semibold ring-2",
        item ? "size-6 cursor-pointer" : "size-2.5",
        item && !number ? "bg-clay-soft text-clay" : "bg-accent text-on-accent",
        open && "outline-ink outline-2 outline-offset-2",
      )}
    >
      {number ?? (Icon && <Icon className="size-3.5" />)}
      <span
        className={clsx(
          "bg-surface text-ink shadow-card pointer-events-none absolute max-w-44 truncate rounded-md px-1.5 py-0.5 font-medium",
          SIDES[side ?? "above"],
          !side && !open && "hidden group-hover:block",
        )}
      >
        {name}
      </span>
    </div>,
    element,
  );
}
