import { type LegAdvice, MODEL_SOURCE } from "@/lib/trip/advice";
import { distanceKm } from "@/lib/trip/basics/geo";
import { directionsTo } from "@/lib/trip/items";
import { slugOf } from "@/lib/trip/basics/names";
import { noted, notice } from "@/lib/trip/notices/notice";
import { localMinutes, minutesBetween } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { mealAt } from "../days/written-day";
import { inParts, type TitleTo } from "./parts";
import { forParty, type Pricing } from "./prices";
import { type Pause, pointOf } from "./ways/way";

const TITLE_PREFIX =
  /^([^:]{1,20}:|(\w+ )?(breakfast|brunch|lunch|dinner|supper|coffee|picnic)( stop| break)? (in|at|by|near|on))\s+(?=\S)/i;
/** Setting off and parking take about as long as driving this far, so a short part is slower than its share. */
const SLOW_ENDS_KM = 8;
export const LEG_SOURCE = "Suggested by the model; not a timetable or a fare";

/** A leg's item with a model's corrections, cut into parts at each stop on the way. `titleTo` words one part. */
export function advisedItems(
  item: Item,
  { title, note, fare, via = [] }: LegAdvice,
  pricing: Pricing,
  titleTo: TitleTo,
): Item[] {
  const price = item.kind === "ground" && fare && forParty(fare, pricing);
  const leg: Item = {
    ...item,
    source: LEG_SOURCE,
    ...(price && { price, priceIs: "rate" }),
    ...(note && noted([...(item.notices ?? []), notice("text", { text: note })])),
  };
  const { from, to } = leg;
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
  let clock = localMinutes(leg.start);
  const pauses = via.map((stop, at): Pause => {
    // "Lunch: Moqui Cave" or "Lunch in Arrowtown" is a title, and the drive goes to the place.
    const place = { ...pointOf(stop), name: stop.name.replace(TITLE_PREFIX, "") };
    const after = Math.max(5, Math.floor(((kms[at] ?? 0) * perKm) / 5) * 5);
    const begins = clock + after;
    clock = begins + stop.minutes;
    return {
      after,
      minutes: stop.minutes,
      draft: {
        id: `${leg.id}:via-${slugOf(stop.name)}`,
        kind: stop.kind ?? "visit",
        title: stop.name,
        place,
        basis: "estimate",
        source: MODEL_SOURCE,
        unverified: true,
        onTheWay: true,
        links: [directionsTo(place)],
        ...(stop.kind === "meal" && withoutBlanks({ meal: mealAt(begins) })),
        ...(stop.each && { price: forParty(stop.each, pricing), priceIs: "tariff" }),
        ...(stop.why && { note: stop.why }),
      },
    };
  });
  return inParts(leg, pauses, titleTo);
}
