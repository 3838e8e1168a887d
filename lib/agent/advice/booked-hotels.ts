import { isSameHotel } from "@/lib/schedule/route/stops";
import { type Advice, adviceAt } from "@/lib/trip/advice";
import type { Brief } from "@/lib/trip/brief";
import { isSameSpot, isWithinKm } from "@/lib/trip/basics/geo";
import type { Change } from "@/lib/trip/operations";
import { NEAR_KM } from "./plausible";

/** Puts each booked hotel of which only the town is known where a model says that it is. */
export function locatingHotels({ stops, bookings = [] }: Brief, advice: Advice): Change[] {
  const located = bookings.map((booking) => {
    const { kind, title, place: known } = booking;
    const stay = stops
      .map(({ place }) => place)
      .filter(
        (place) =>
          !known ||
          isSameSpot(known, place) ||
          (known.name === place.name && isWithinKm(known, place, NEAR_KM.stay)),
      )
      .map((place) => adviceAt(place, advice)?.stay)
      .find((each) => kind === "stay" && each && isSameHotel(each.name, title));
    return stay && known?.name !== title
      ? { ...booking, place: { name: title, lat: stay.lat, lon: stay.lon } }
      : booking;
  });
  return located.some((booking, at) => booking !== bookings[at])
    ? [{ op: "update_brief", changes: { bookings: located } }]
    : [];
}
