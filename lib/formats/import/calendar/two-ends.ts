import { stayEndOf } from "./event-kind";
import type { Reservation } from "../reservation";

/** Joins a stay that was sent as two short events, "Check-in" and "Check-out". */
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

const HIRE_END =
  /\b(?:(pick.?up|collect\w*|abholung|recogida|ritiro)|return|drop.?off|rückgabe|devolución|riconsegna)\b/i;

/** Joins a car hire that was sent as two events, "Pick up" and "Return", under one reference. */
export function joinHires(reservations: Reservation[]): Reservation[] {
  const endOf = ({ kind, source, reference, title = "", start, end = start }: Reservation) => {
    const isMarker = kind === "other" && source === "calendar" && reference && end?.date === start?.date;
    const match = isMarker ? HIRE_END.exec(title) : null;
    return match && (match[1] ? "out" : "back");
  };
  const partnerOf = (one: Reservation, end: "out" | "back") =>
    reservations.find(
      (other) => other.reference === one.reference && other.refused === one.refused && endOf(other) === end,
    );
  return reservations.flatMap((each) => {
    if (endOf(each) === "back" && partnerOf(each, "out")) return [];
    const back = endOf(each) === "out" && partnerOf(each, "back");
    return back ? { ...each, title: "Car hire", end: back.start, minutes: undefined } : each;
  });
}

const dateOf = ({ start }: Reservation) => start?.date ?? "";
