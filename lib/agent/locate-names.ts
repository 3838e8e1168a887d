import { editBrief } from "@/lib/apply/edit-brief";
import { isUnlocated, stopsFor } from "@/lib/apply/items/add";
import { nameToLookUp, venueMeant } from "@/lib/apply/locate/venues";
import type { ApplyContext } from "@/lib/apply/plan";
import { fetchVenues } from "@/lib/providers/photon";
import type { ProviderContext } from "@/lib/providers/provider";
import { spotAt } from "@/lib/schedule/route/ways/spots";
import type { Brief } from "@/lib/trip/brief";
import type { Add } from "@/lib/trip/edits/described-by";
import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, isSameSpot } from "@/lib/trip/basics/geo";
import { type Change, isBriefOperation, type OperationOf } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import { localDate } from "@/lib/trip/basics/time";
import type { Place, Point } from "@/lib/trip/basics/values";
import type { Venue } from "@/lib/trip/facts/venue";
import { sightsIn } from "@/lib/understand/pasted-plan/known-names";

/** For one batch of changes, which may be hundreds long. */
const MOST_SEARCHES = 12;
/** Any other title of a booked stay may be a host's name. */
const LODGING = /\b(h[oô]tel|hostel|hostal|inn|resort|lodge|motel|ryokan|riad|pension|guesthouse|suites)\b/i;

type Find = (title: string, near: Place[]) => Promise<Venue | undefined>;

const mapPoint = ({ name, lat, lon }: Venue): Point => ({ name, lat, lon, isFromMap: true });

/** "Hotel Sol, Lisbon" is on the map as "Hotel Sol", and perhaps in "Lisboa". */
function withoutTown(title: string, towns: Place[]): string {
  const [, name = title, town = ""] = /^(.+)(?:,| in) (.+)$/.exec(title) ?? [];
  return towns.some((place) => fold(place.name) === fold(town)) ? name : title;
}

function finder(providers: ProviderContext): Find {
  let searches = 0;
  return async (title, near) => {
    const name = nameToLookUp(withoutTown(title, near));
    if (!name || (searches += near.length) > MOST_SEARCHES) return undefined;
    const replies = await Promise.all(near.map((place) => fetchVenues(name, place, providers)));
    return venueMeant(
      name,
      replies.flatMap((reply) => (reply.ok ? reply.value : [])),
    );
  };
}

/** Nothing, where the changes will be refused anyway. */
function briefAfter({ brief, trip }: State, changes: Change[]): Brief | undefined {
  try {
    return editBrief(brief, changes.filter(isBriefOperation), trip);
  } catch (error) {
    if (error instanceof RefusedEdit) return undefined;
    throw error;
  }
}

/** A booked hotel that has no position, or only that of its town. */
async function withHotel(
  change: OperationOf<"book">,
  { stops, bookings }: Brief,
  find: Find,
): Promise<Change> {
  const { kind, title, place: given } = change.booking;
  const near = stops.map(({ place }) => place).filter((place) => !given || isSameSpot(place, given));
  const venue = kind === "stay" && LODGING.test(title) && (await find(title, near));
  if (!venue) return change;
  const known = bookings?.find((other) => other.kind === kind && other.title === title);
  const address = change.booking.address || known?.address || venue.address;
  return { ...change, booking: { ...change.booking, place: mapPoint(venue), address } };
}

/** A pasted plan, with a position for the first few entries that name no sight of the guide. */
async function withPlaces(change: OperationOf<"write_plan">, { stops }: Brief, find: Find): Promise<Change> {
  const nightsAt = stops.flatMap(({ place, nights = 0 }) => Array.from({ length: nights }, () => place));
  const days = change.days.map(async (day, at) => {
    const near = nightsAt[at] ?? stops.at(-1)?.place;
    const entries = day.entries.map(async (entry) => {
      const isUnknown = !entry.at && (entry.kind ?? "meal") === "meal" && sightsIn(entry.title).length === 0;
      const venue = isUnknown && near && (await find(entry.title, [near]));
      return venue ? { ...entry, at: { lat: venue.lat, lon: venue.lon, isFromMap: true } } : entry;
    });
    return { ...day, entries: await Promise.all(entries) };
  });
  return { ...change, days: await Promise.all(days) };
}

/**
 * The same changes, with the street map's position for each added item and new stay that the guide and the atlas
 * cannot locate. `apply` asks no provider, so this comes before it.
 */
export async function locateNames(
  state: State,
  changes: Change[],
  context: Pick<ApplyContext, "live" | "unconfirmed">,
  providers: ProviderContext,
): Promise<Change[]> {
  const brief = providers.settings.OFFLINE ? undefined : briefAfter(state, changes);
  if (!brief) return changes;
  const find = finder(providers);

  const plan = state.trip && { brief, trip: state.trip };

  async function withVenue(change: Add): Promise<Add> {
    if (!plan || !isUnlocated(plan, change, context)) return change;
    const { date } = change;
    const near = stopsFor(plan, date)
      .filter(({ arrive, leave }) => !date || (localDate(arrive) <= date && date <= localDate(leave)))
      .map(({ place }) => place);
    const venue = await find(change.title, near);
    return venue ? { ...change, venue } : change;
  }

  const stays = brief.stops.map(async ({ place, stay }, stop): Promise<Change[]> => {
    const isNew = stay && !stay.place && !state.brief?.stops.some((was) => was.stay?.name === stay.name);
    const venue = isNew && (await find(stay.name, [place]));
    if (!venue) return [];
    return [
      {
        op: "set_stay",
        stop,
        name: stay.name,
        place: mapPoint(venue),
        address: stay.address || venue.address,
      },
    ];
  });
  const located = changes.map(async (change) => {
    if (change.op === "write_plan") return [await withPlaces(change, brief, find)];
    if (change.op === "add") return [await withVenue(change)];
    return [change.op === "book" ? await withHotel(change, brief, find) : change];
  });
  async function locateVenue({ venue, stops }: Brief): Promise<Change[]> {
    if (!venue || venue.lat !== undefined || venue.name === state.brief?.venue?.name) return [];
    const found = await find(
      venue.name,
      stops.map(({ place }) => place),
    );
    return found
      ? [{ op: "update_brief", changes: { venue: { ...venue, lat: found.lat, lon: found.lon } } }]
      : [];
  }
  return (await Promise.all([...located, ...stays, locateVenue(brief)])).flat();
}

/** What a field offers for a name as it is typed, each with its country and time zone. */
export async function suggestVenues(typed: string, near: Coordinates, providers: ProviderContext) {
  const name = nameToLookUp(typed);
  const found = name ? await fetchVenues(name, near, providers) : undefined;
  return found?.ok ? found.value.map((venue) => ({ ...venue, ...spotAt(venue), isFromMap: true })) : [];
}
