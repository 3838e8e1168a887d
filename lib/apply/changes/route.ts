import type { Stop } from "@/lib/trip/brief";
import { nightsIn } from "@/lib/trip/brief-edits/as-planned";
import type { Difference } from "@/lib/trip/wording/differences";
import { placeKey } from "@/lib/trip/basics/geo";
import { isSame } from "@/lib/trip/basics/is-same";
import { notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { type Comparison, spanOf } from "./compare";

const DATE_FIELDS = ["departDate", "returnDate", "nights", "window"] as const;
type DateDifference = Extract<Difference, { field: (typeof DATE_FIELDS)[number] }>;

export const isAboutDates = (difference: Difference): difference is DateDifference =>
  DATE_FIELDS.some((field) => field === difference.field);

/** The trip's new dates. A changed field that they do not show, as when a booking fixes them, has its own notice. */
export function dateChanges(differences: Difference[], trips?: Comparison): Notice[] {
  const fields = differences.filter(isAboutDates);
  const apart = ({ field, now }: DateDifference) => notice("change.field", { field, now });
  if (!trips?.hasNewDates) return fields.map(apart);
  const span = spanOf(trips.after);
  const leaves = trips.after.sojourns?.at(-1)?.leave;
  const endsAtHome = leaves !== undefined && span.to > localDate(leaves);
  const isShown = ({ field, now }: DateDifference) =>
    now === undefined || field === "nights" || now === span.from || now === span.to;
  return [
    notice("change.dates", { ...span, was: spanOf(trips.before), endsAtHome: endsAtHome || undefined }),
    ...fields.filter((difference) => !isShown(difference)).map(apart),
  ];
}

const keyOf = ({ place }: Stop) => place.name + placeKey(place);
const asStops = ({ sojourns = [] }: Trip): Stop[] =>
  sojourns.map((each) => ({ place: each.place, nights: nightsIn(each) }));

/** Each stop with its earlier self, if it had one. */
function matched(before: Stop[], after: Stop[]): { stop: Stop; was?: Stop }[] {
  const unmatched = [...before];
  return after.map((stop) => {
    const at = unmatched.findIndex((other) => keyOf(other) === keyOf(stop));
    return { stop, was: at < 0 ? undefined : unmatched.splice(at, 1)[0] };
  });
}

function orderChanges(before: Stop[], after: Stop[]): Notice[] {
  if (isSame(before.map(keyOf), after.map(keyOf))) return [];
  const [was = [], stops = []] = [before, after].map((list) => list.map(({ place }) => place.name));
  return [notice("change.stops", { stops, was })];
}

const nightChanges = (before: Stop[], after: Stop[]) =>
  matched(before, after)
    .filter(({ stop, was }) => stop.nights !== was?.nights)
    .map(({ stop, was }) =>
      notice("change.nights", { place: stop.place.name, nights: stop.nights, was: was?.nights }),
    );

/** The order and nights as planned where those have changed, and otherwise as asked for. */
export function stopChanges(before: Stop[], after: Stop[], trips?: Comparison): Notice[] {
  const [was, now] = trips ? [asStops(trips.before), asStops(trips.after)] : [[], []];
  const planned = nightChanges(was, now);
  const asked = nightChanges(before, after).filter(
    ({ params }) => !planned.some((said) => said.params.place === params.place),
  );
  return [
    ...(trips?.hasNewStops ? orderChanges(was, now) : orderChanges(before, after)),
    ...planned,
    ...asked,
    ...matched(before, after).flatMap(detailChanges),
  ];
}

type Detail = Exclude<keyof Stop, "nights" | "addedNights">;

const DETAILS: Record<Detail, (stop: Stop, place: string, was?: Stop) => Notice> = {
  place: (stop, place) => notice("change.airports", { place, airports: stop.place.airports }),
  arriveDate: (stop, place) => notice("change.arrive-on", { place, date: stop.arriveDate }),
  presentOn: (stop, place, was) =>
    notice("change.present-on", { place, date: stop.presentOn, was: was?.presentOn }),
  arriveBy: (stop, place) => notice("change.arrive-by", { place, way: stop.arriveBy }),
  call: ({ call }, place) => notice("change.call", { place, call }),
  stay: (stop, place) => notice("change.stay-at", { place, label: stop.stay?.name }),
};

function detailChanges({ stop, was = { place: stop.place } }: { stop: Stop; was?: Stop }): Notice[] {
  return (Object.keys(DETAILS) as Detail[])
    .filter((detail) => !isSame(stop[detail], was[detail]))
    .map((detail) => DETAILS[detail](stop, stop.place.name, was));
}
