import { useLocale } from "@/components/ui/use-locale";
import type { Booking } from "@/lib/trip/booking";
import { formatDay, formatTime } from "@/lib/trip/wording/format";
import { formatMoney } from "@/lib/trip/basics/money";
import type { Point } from "@/lib/trip/basics/values";
import { lookOf } from "../timeline/item-look";

const WITH_YEAR = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;

export function BookingSummary({ booking }: { booking: Booking }) {
  const locale = useLocale();
  const { icon: Icon } = lookOf(booking);
  const endOf = (time: string | undefined, point: Point | undefined, date = time) => [
    date && formatDay(date, locale, WITH_YEAR),
    time && formatTime(time, locale),
    point?.iata ?? point?.name,
  ];
  const lines = [
    endOf(booking.start, booking.from, booking.start ?? booking.date),
    endOf(booking.endIsGuessed ? undefined : booking.end, booking.to, booking.end),
    [booking.address, booking.phone],
    [booking.seat && `Seat ${booking.seat}`, booking.notes?.replaceAll("\n", " · ")],
    [booking.reference && `Ref. ${booking.reference}`, booking.price && formatMoney(booking.price, locale)],
  ];
  return (
    <span className="grid min-w-0 text-[0.8125rem] wrap-anywhere">
      <span className="flex gap-2 text-sm font-medium">
        <Icon aria-hidden className="text-muted mt-0.5 size-4 shrink-0" />
        {booking.title}
      </span>
      {lines.map((line, index) => (
        <span key={index} className="text-muted ps-6">
          {line.filter(Boolean).join(" · ")}
        </span>
      ))}
    </span>
  );
}
