import { findByName } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Item } from "@/lib/trip/trip";
import { isSameSight } from "../route/road-trip/sights-on-the-way";

/** Whether a stop on a drive is a must-see: by its name, which may say more, or by lying where the sight does. */
export const isWishMetOnTheWay = (name: string, items: Item[], sight?: Sight) =>
  items.some(
    ({ onTheWay, kind, wish, title, place }) =>
      onTheWay &&
      (wish === name ||
        (kind === "visit" &&
          (findByName(name, [title], (text) => [text]) ?? (sight && place && isSameSight(place, sight))))),
  );
