import { stayEndOf } from "./event-kind";
import type { Reservation } from "../reservation";

/** Some hotels send a stay as two short events, "Check-in" and "Check-out". */
export function joinStays(reservations: Reservation[]): Reservation[] {
  const markerOf = ({ kind, title, start, end, refused }: Reservation) => {
    const isShort =
      !end || end.date === start?.date || (!start?.clock && /^check[- ]?out/i.test(title ?? ""));
    return kind === "stay" && !refused && start && isShort ? stayEndOf(title) : undefined;
  };
  const checkOuts = new Set(reservations.filter((each) => markerOf(each)?.end === "out"));
  const joined = reservations.flatMap((reservation): Reservation[] => {
    const marker = markerOf(reservation);
    if (!marker) return [reservation];
    if (marker.end === "out") return [];
    const [checkOut] = [...checkOuts]
      .filter((other) => markerOf(other)?.hotel === marker.hotel && dateOf(other) > dateOf(reservation))
      .toSorted((a, b) => dateOf(a).localeCompare(dateOf(b)));
    if (checkOut) checkOuts.delete(checkOut);
    return [{ ...reservation, title: marker.hotel, end: checkOut?.start, minutes: undefined }];
  });
  const alone = [...checkOuts].map((each) => ({
    ...each,
    title: markerOf(each)?.hotel,
    start: undefined,
    end: each.start,
  }));
  return [...joined, ...alone];
}

const dateOf = ({ start }: Reservation) => start?.date ?? "";
