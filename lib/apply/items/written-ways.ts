import type { Written } from "@/lib/schedule/days/written-day";
import { dayTripMode } from "@/lib/schedule/route/getting-around";
import { distanceKm } from "@/lib/trip/basics/geo";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { Brief } from "@/lib/trip/brief";
import type { Frame } from "@/lib/trip/day/frame";
import { spotOf, travelMinutes } from "@/lib/trip/day/hop";
import type { Draft } from "@/lib/trip/items";
import type { OperationOf } from "@/lib/trip/operations";

export type Entry = OperationOf<"write_days">["days"][number]["entries"][number];

/** A ride out of town of at least this much is a day trip, which shows when to set out and the way back. */
export const DAY_TRIP = { km: 8, minutes: 30 };

/** What an entry says of the way to it, if anything. */
export function wayOf({ by, travelMinutes: minutes, fare }: Entry): Draft["way"] {
  if (!(by ?? minutes ?? fare)) return undefined;
  return withoutBlanks({
    minutes,
    fare,
    ...(by === "driver" ? { mode: "taxi", hasDriver: true } : { mode: by }),
  });
}

/** The first place out of town gives a day trip its journey. Those nearer to it than to the stay are on the same trip. */
export function withJourneys({ base, ride, sojourn }: Frame, entries: Written[], brief: Brief): Written[] {
  let out: Draft | undefined;
  return entries
    .toSorted((a, b) => a.start - b.start)
    .map((entry) => {
      const { place, way, journey: listed } = entry.draft;
      const spot = spotOf(entry.draft);
      const going = (journey: Draft["journey"]) => ({
        ...entry,
        draft: withoutBlanks({ ...entry.draft, journey }),
      });
      if (!place || !spot) return entry;
      const km = distanceKm(place, base);
      if (out?.place && distanceKm(place, out.place) < km) return going(out.journey);
      if (way && km < DAY_TRIP.km) {
        out = undefined;
        return going(undefined);
      }
      const minutes = way && !out ? travelMinutes(base, spot, ride) : 0;
      const mode = way?.mode ?? dayTripMode(listed?.mode ?? "transit", sojourn.place, brief);
      const hasDriver = (mode === "taxi" && (way?.hasDriver ?? sojourn.hasDriver)) || undefined;
      // A stroll from the place before says nothing of how the party left town.
      const isTrip = mode !== "walk" && minutes >= (listed ? 1 : DAY_TRIP.minutes);
      const own = isTrip ? going(withoutBlanks({ minutes, mode, hasDriver })) : entry;
      if (own.draft.journey) out = own.draft;
      else if (km < DAY_TRIP.km) out = undefined;
      return own;
    });
}
