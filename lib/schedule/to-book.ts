/** The dated list of what to book: sights that sell out, permits, flights, stays, and a model's deadlines. */
import { priceFactor } from "@/lib/atlas/guide/events";
import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { spansOf } from "@/lib/atlas/guide/when";
import { MODEL_SOURCE } from "@/lib/trip/advice";
import type { Brief } from "@/lib/trip/brief";
import { isSameSpot } from "@/lib/trip/geo";
import { mentionOf } from "@/lib/trip/item-words";
import { minutesOf } from "@/lib/trip/items";
import { slugOf } from "@/lib/trip/names";
import { addDays, localDate } from "@/lib/trip/time";
import type { Reminder } from "@/lib/trip/to-book";
import type { Item, Trip, TripSojourn } from "@/lib/trip/trip";
import { capitalise } from "@/lib/trip/words";

const USUAL_SOURCE = "A rule of thumb for a fair price";
const DAYS_AHEAD = { longFlight: 90, flight: 45, ride: 21, stay: 30, dearStay: 120 };
const LONG_FLIGHT_MINUTES = 6 * 60;
/** A shorter ride is paid for on the day. */
const LONG_RIDE_MINUTES = 100;
/** From this factor on, an event fills the rooms. */
const DEAR = 1.4;

type Lead = Pick<Reminder, "source" | "note" | "sellsOut"> & { days: number };

const usually = (days: number): Lead => ({ days, source: USUAL_SOURCE });
const sellingOut = (days: number, note?: string): Lead => ({
  days,
  source: GUIDE_SOURCE,
  sellsOut: true,
  ...(note && { note }),
});

function leadOf(item: Item, sojourns: TripSojourn[]): Lead | undefined {
  const { kind, mode, place } = item;
  if (kind === "flight")
    return usually(minutesOf(item) > LONG_FLIGHT_MINUTES ? DAYS_AHEAD.longFlight : DAYS_AHEAD.flight);
  if (kind === "ground") {
    const isTicketed = mode !== "car" && mode !== "transit" && minutesOf(item) >= LONG_RIDE_MINUTES;
    return isTicketed || (item.source === GUIDE_SOURCE && mode === "train")
      ? usually(DAYS_AHEAD.ride)
      : undefined;
  }
  if (kind === "stay") {
    const stop = sojourns.find(({ base }) => isSameSpot(base, place))?.place ?? place;
    const destination = stop && destinationFor(stop);
    const isDear =
      priceFactor(destination, { from: localDate(item.start), to: addDays(item.end, -1) }) >= DEAR;
    const days = Math.max(destination?.bookRoomsDays ?? 0, isDear ? DAYS_AHEAD.dearStay : 0);
    return days > 0 ? sellingOut(days, "Rooms sell out.") : usually(DAYS_AHEAD.stay);
  }
  const { bookDays, bookNote } =
    sojourns
      .flatMap((sojourn) => destinationFor(sojourn.place) ?? [])
      .flatMap(({ sights, dayTrips }) => [...sights, ...dayTrips])
      .find((sight) => kind === "visit" && sight.name === place?.name && isSameSpot(sight, place)) ?? {};
  return bookDays ? sellingOut(bookDays, bookNote) : undefined;
}

function permitsAt({ place, arrive, leave }: TripSojourn): Reminder[] {
  const [from, to] = [localDate(arrive), localDate(leave)];
  return (destinationFor(place)?.permits ?? [])
    .filter(({ when }) => !when || spansOf(when, { from, to }).length > 0)
    .map(({ name, bookDays, note }) => ({
      id: `permit-${slugOf(`${place.name} ${name}`)}@${from}`,
      title: `${name} (${place.name})`,
      date: from,
      by: addDays(from, -bookDays),
      note,
      sellsOut: true,
      source: GUIDE_SOURCE,
    }));
}

/** The most pressing first. What is booked already, or past, is left out. */
export function toBook({ advice }: Brief, { items, sojourns = [] }: Trip, today: string): Reminder[] {
  const tips = (advice?.tips ?? []).filter(({ bookBy }) => bookBy);
  // The flight home is bought with the flight out.
  const firstFlight = items.find(
    ({ kind, basis, start }) => kind === "flight" && basis !== "booked" && start >= today,
  );
  const ofItems = items.flatMap((item): Reminder[] => {
    if (item.basis === "booked" || item.id.includes(":onward-")) return [];
    const date = localDate(item.start);
    const title = item.kind === "stay" ? item.title : capitalise(mentionOf(item).replace(/^the /, ""));
    // A ticket is for its dates, so a tick lapses when they change.
    const id = `${item.id}@${date}${item.kind === "stay" ? `..${localDate(item.end)}` : ""}`;
    const about = { id, itemId: item.id, title, date };
    const from = localDate((item.kind === "flight" ? (firstFlight ?? item) : item).start);
    const own = [leadOf(item, sojourns) ?? []]
      .flat()
      .map(({ days, ...lead }) => ({ ...about, ...lead, by: addDays(from, -days) }));
    const advised = tips.flatMap(({ itemId, bookBy = date }) =>
      itemId === item.id ? [{ ...about, by: bookBy, source: MODEL_SOURCE, sellsOut: true }] : [],
    );
    return [...own, ...advised].sort((a, b) => a.by.localeCompare(b.by)).slice(0, 1);
  });
  const ofTrip = tips.flatMap(({ itemId, note, date, bookBy = "" }): Reminder[] =>
    note && !itemId
      ? [
          {
            id: `tip-${slugOf(note).slice(0, 80)}`,
            title: note,
            date: date ?? localDate(items[0]?.start ?? bookBy),
            by: bookBy,
            source: MODEL_SOURCE,
            sellsOut: true,
          },
        ]
      : [],
  );
  return [...ofItems, ...sojourns.flatMap(permitsAt), ...ofTrip]
    .filter(({ date }) => date >= today)
    .sort((a, b) => a.by.localeCompare(b.by));
}
