import { type LegAdvice, MODEL_SOURCE } from "@/lib/trip/advice";
import { distanceKm } from "@/lib/trip/geo";
import { directionsTo } from "@/lib/trip/items";
import { slugOf } from "@/lib/trip/names";
import { noted, notice } from "@/lib/trip/notices/notice";
import { addMinutes, localMinutes, minutesBetween, zoneOf } from "@/lib/trip/time";
import type { Item } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/values";
import { withoutBlanks } from "@/lib/trip/without-blanks";
import { mealAt } from "../days/written-day";
import { directionLinks } from "./links";
import { forParty, type Pricing } from "./prices";
import { spotAt } from "./ways/spots";
import { pointOf } from "./ways/way";

const TITLE_PREFIX =
  /^([^:]{1,20}:|(\w+ )?(breakfast|brunch|lunch|dinner|supper|coffee|picnic)( stop| break)? (in|at|by|near|on))\s+(?=\S)/i;
/** Setting off and parking take about as long as driving this far, so a short part is slower than its share. */
const SLOW_ENDS_KM = 8;
const LEG_SOURCE = "Suggested by the model; not a timetable or a fare";

/** A leg's item with a model's corrections, cut into parts at each stop on the way. `titleTo` words one part. */
export function advisedItems(
  item: Item,
  { title, note, fare, via = [] }: LegAdvice,
  pricing: Pricing,
  titleTo: (name: string, minutes: number) => string,
): Item[] {
  const price = item.kind === "ground" && fare && forParty(fare, pricing);
  const leg: Item = {
    ...item,
    source: LEG_SOURCE,
    ...(price && { price, priceIs: "rate" }),
    ...(note && noted([...(item.notices ?? []), notice("text", { text: note })])),
  };
  const { from, to, mode = "car" } = leg;
  if (via.length === 0 || !from || !to) return [{ ...leg, title: title ?? leg.title }];

  const points = [from, ...via.map(pointOf), to];
  const kms = points.slice(1).map((point, at) => SLOW_ENDS_KM + distanceKm(points[at] ?? from, point));
  const moving = via.reduce((left, { minutes }) => left - minutes, minutesBetween(leg.start, leg.end));
  const perKm =
    moving /
    Math.max(
      1,
      kms.reduce((sum, km) => sum + km),
    );
  const items: Item[] = [];
  function ride(target: Point, end: (start: string) => string): Item {
    const last = items.at(-1);
    const [origin, start] = [last?.place ?? points[0] ?? target, last?.end ?? leg.start];
    // The first part keeps the leg's id, price and note.
    const { kind, basis, source } = leg;
    return {
      ...(last ? { id: `${leg.id}:part-${items.length / 2 + 1}`, kind, basis, source, mode } : leg),
      title: titleTo(target.name, minutesBetween(start, end(start))),
      start,
      end: end(start),
      from: origin,
      to: target,
      links: directionLinks(origin, target, mode),
    };
  }
  for (const [at, stop] of via.entries()) {
    // "Lunch: Moqui Cave" or "Lunch in Arrowtown" is a title, and the drive goes to the place.
    const place = { ...pointOf(stop), name: stop.name.replace(TITLE_PREFIX, "") };
    const minutes = Math.max(5, Math.floor(((kms[at] ?? 0) * perKm) / 5) * 5);
    const zones = [zoneOf(leg.start), zoneOf(leg.end)];
    const zone = zones[0] === zones[1] ? zones[0] : spotAt(place).timeZone;
    const there = ride(place, (start) => addMinutes(start, minutes, zone));
    items.push(there, {
      id: `${leg.id}:via-${slugOf(stop.name)}`,
      kind: stop.kind ?? "visit",
      title: stop.name,
      start: there.end,
      end: addMinutes(there.end, stop.minutes),
      place,
      basis: "estimate",
      source: MODEL_SOURCE,
      unverified: true,
      onTheWay: true,
      links: [directionsTo(place)],
      ...(stop.kind === "meal" && withoutBlanks({ meal: mealAt(localMinutes(there.end)) })),
      ...(stop.each && { price: forParty(stop.each, pricing), priceIs: "tariff" }),
      ...(stop.why && { note: stop.why }),
    });
  }
  return [...items, ride(to, () => leg.end)];
}
