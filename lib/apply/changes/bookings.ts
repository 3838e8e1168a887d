import { type Booking, dateOfBooking } from "@/lib/trip/booking";
import { isSame } from "@/lib/trip/basics/is-same";
import { notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";

const DETAIL_WORDS: Partial<Record<string, string>> = {
  start: "times",
  end: "times",
  endIsGuessed: "times",
  from: "route",
  to: "route",
  flightNumber: "flight number",
} satisfies Partial<Record<keyof Booking, string>>;

/** Every booking that came, went or was altered, by name. Its new times are said with the item that it becomes. */
export function bookingChanges(before: Booking[], after: Booking[]): Notice[] {
  const old = new Map(before.map((booking) => [booking.id, booking]));
  const ids = new Set(after.map(({ id }) => id));
  return [
    ...after.flatMap((booking) => {
      const { id, title, price } = booking;
      const was = old.get(id);
      if (!was) return notice("change.booked", { title, date: dateOfBooking(booking), price });
      const { from, to } = booking;
      const isLocated = from && to && !(was.from && was.to) && isSame({ from, to, ...was }, booking);
      if (isLocated) return notice("change.booking-ends", { title, from: from.name, to: to.name });
      const details = (Object.keys({ ...was, ...booking }) as (keyof Booking)[])
        .filter((field) => field !== "price" && !isSame(was[field], booking[field]))
        .map((field) => DETAIL_WORDS[field] ?? field);
      return [
        ...(details.length > 0 ? [notice("change.rebooked", { title, details: [...new Set(details)] })] : []),
        ...(isSame(was.price, price) ? [] : [notice("change.price", { title, price, was: was.price })]),
      ];
    }),
    ...before.filter(({ id }) => !ids.has(id)).map(({ title }) => notice("change.unbooked", { title })),
  ];
}
