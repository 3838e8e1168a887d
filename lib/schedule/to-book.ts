/** The dated list of what to book: sights that sell out, permits, flights, stays, and a model's deadlines. */
import { priceFactor } from "@/lib/atlas/guide/events";
import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { spansOf } from "@/lib/atlas/guide/when";
import { MODEL_SOURCE, type Tip, wordsOfTip } from "@/lib/trip/advice";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { isSameSpot } from "@/lib/trip/basics/geo";
import { mentionOf } from "@/lib/trip/wording/item-words";
import { minutesOf } from "@/lib/trip/items";
import { slugOf } from "@/lib/trip/basics/names";
import { addDays, localDate } from "@/lib/trip/basics/time";
import { ended, type Reminder } from "@/lib/trip/facts/to-book";
import type { Hop, Item, Trip, TripSojourn } from "@/lib/trip/trip";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { capitalise } from "@/lib/trip/wording/words";

const USUAL_SOURCE = "A rule of thumb for a fair price";
const DAYS_AHEAD = { longFlight: 90, flight: 45, ride: 21, stay: 30, dearStay: 120, accessibleStay: 180 };
const LONG_FLIGHT_MINUTES = 6 * 60;
/** A shorter ride is paid for on the day. */
const LONG_RIDE_MINUTES: Partial<Record<Hop["mode"], number>> = { train: 100, ferry: 100, bus: 180 };
/** From this factor on, an event fills the rooms. */
const DEAR = 1.4;

type Lead = Pick<Reminder, "source" | "note" | "sellsOut"> & { days: number };

const byDeadline = (a: { by: string }, b: { by: string }) => a.by.localeCompare(b.by);
const usually = (days: number): Lead => ({ days, source: USUAL_SOURCE });
const sellingOut = (days: number, note?: string): Lead => ({
  days,
  source: GUIDE_SOURCE,
  sellsOut: true,
  ...(note && { note }),
});

const stopOf = ({ place }: Item, sojourns: TripSojourn[]) =>
  sojourns.find(({ base }) => isSameSpot(base, place))?.place ?? place;

function leadOf(item: Item, sojourns: TripSojourn[], brief: Brief): Lead | undefined {
  const { kind, mode, place } = item;
  if (kind === "flight")
    return usually(minutesOf(item) > LONG_FLIGHT_MINUTES ? DAYS_AHEAD.longFlight : DAYS_AHEAD.flight);
  if (kind === "ground") {
    if (isCalling(brief)) return undefined;
    const isTicketed = minutesOf(item) >= (LONG_RIDE_MINUTES[mode ?? "train"] ?? Infinity);
    return isTicketed || (item.source === GUIDE_SOURCE && mode === "train")
      ? usually(DAYS_AHEAD.ride)
      : undefined;
  }
  if (kind === "stay") {
    const stop = stopOf(item, sojourns);
    const destination = stop && destinationFor(stop);
    const isDear =
      priceFactor(destination, { from: localDate(item.start), to: addDays(item.end, -1) }) >= DEAR;
    const days = Math.max(destination?.bookRoomsDays ?? 0, isDear ? DAYS_AHEAD.dearStay : 0);
    if (brief.limitedMobility)
      return {
        ...usually(Math.max(days, DAYS_AHEAD.accessibleStay)),
        sellsOut: true,
        note: "Accessible rooms are few, and go first.",
      };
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

/** The most pressing first, each thing once, by its earliest deadline. What is booked already, or past, is left out. */
export function toBook(brief: Brief, { items, sojourns = [] }: Trip, today: string): Reminder[] {
  const unbooked = items.filter(
    ({ id, basis, lodged }) => basis !== "booked" && !id.includes(":onward-") && !lodged,
  );
  const tips = (brief.advice?.tips ?? []).flatMap(({ bookBy, ...tip }) =>
    bookBy ? { ...tip, by: bookBy } : [],
  );
  // The flight home is bought with the flight out.
  const firstFlight = unbooked.find(({ kind, start }) => kind === "flight" && start >= today);
  const ofItems = unbooked.flatMap((item): Reminder[] => {
    const date = localDate(item.start);
    const title = item.kind === "stay" ? item.title : capitalise(mentionOf(item).replace(/^the /, ""));
    // A ticket is for its dates, so a tick lapses when they change.
    const id = `${item.id}@${date}${item.kind === "stay" ? `..${localDate(item.end)}` : ""}`;
    const from = localDate((item.kind === "flight" ? (firstFlight ?? item) : item).start);
    const own = [leadOf(item, sojourns, brief) ?? []]
      .flat()
      .map(({ days, ...lead }) => ({ ...lead, by: addDays(from, -days) }));
    const isOnTicket = ({ itemId }: Tip) => item.kind === "flight" && itemId === firstFlight?.id;
    const advised = tips.filter((tip) => tip.itemId === item.id || isOnTicket(tip));
    const [first] = [...own, ...advised.map(({ by }) => ({ by, source: MODEL_SOURCE, sellsOut: true }))].sort(
      byDeadline,
    );
    const said = advised.flatMap((tip) => (tip.itemId === item.id && tip.note) || []);
    const note = said.map(ended).join(" ") || own[0]?.note;
    return first ? [{ id, itemId: item.id, title, date, ...first, ...(note && { note }) }] : [];
  });
  const ofTrip = tips.flatMap(({ itemId, date, each, by, ...tip }): Reminder[] => {
    const note = wordsOfTip(tip);
    return note && !itemId
      ? [
          withoutBlanks({
            id: `tip-${slugOf(note).slice(0, 80)}`,
            title: note,
            date,
            each,
            by,
            source: MODEL_SOURCE,
            sellsOut: true,
          }),
        ]
      : [];
  });
  const starts = localDate(items[0]?.start ?? today);
  return [...ofItems, ...sojourns.flatMap(permitsAt), ...ofTrip]
    .filter(({ date = starts }) => date >= today)
    .sort(byDeadline);
}
