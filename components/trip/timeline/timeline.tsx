import { clsx } from "clsx";
import type { RefObject } from "react";
import type { AgendaDay } from "@/lib/trip/day/agenda";
import { formatDay, formatTime } from "@/lib/trip/wording/format";
import { daysBetween } from "@/lib/trip/basics/time";
import { DaySection } from "./day-section";
import { useKeptFocus } from "./use-kept-focus";
import { useReorder } from "./use-reorder";

/** Past this, the browser lays out only the days that are near the screen. */
const LONG_TRIP_DAYS = 21;

/** "10:30 AM" needs a wider column than "10:30". */
export const clockColumn = (locale: string) =>
  formatTime("22:30", locale).length > 5 ? "[--clock:3.5rem]" : "[--clock:2.5rem]";

export const ordinalOf = (day: AgendaDay, days: AgendaDay[]) =>
  daysBetween(days[0]?.date ?? day.date, day.date) + 1;

type Props = {
  days: AgendaDay[];
  locale: string;
  scrollerRef: RefObject<HTMLElement | null>;
  openId: string | undefined;
  onOpen: (itemId: string | undefined) => void;
};

export function Timeline({ days, locale, scrollerRef, openId, onOpen }: Props) {
  const { held, handleProps } = useReorder(days, scrollerRef);
  const rememberFocus = useKeptFocus(scrollerRef);
  const slot = held?.slots[held.index];
  const within = (day: AgendaDay, id: string | undefined) =>
    day.entries.some(({ item }) => item.id === id) ? id : undefined;

  return (
    <div
      onFocus={rememberFocus}
      className={clsx(
        clockColumn(locale),
        days.length > LONG_TRIP_DAYS && "*:[contain-intrinsic-size:auto_36rem] *:[content-visibility:auto]",
      )}
    >
      {days.map((day) => (
        <DaySection
          key={day.key}
          day={day}
          ordinal={ordinalOf(day, days)}
          locale={locale}
          openId={within(day, openId)}
          heldId={within(day, held?.item.id)}
          dropBefore={slot?.day.key === day.key ? (slot.before?.id ?? null) : undefined}
          onOpen={onOpen}
          handleProps={handleProps}
        />
      ))}
      <div
        aria-live="assertive"
        className="pointer-events-none sticky bottom-3 z-20 h-0 [content-visibility:visible]!"
      >
        {held && slot && (
          <p className="bg-ink text-paper shadow-float absolute inset-x-3 bottom-0 rounded-xl px-3.5 py-2 text-[0.8125rem]">
            <strong className="font-semibold">{held.item.title}</strong>: {formatDay(slot.day.date, locale)},{" "}
            {slot.before ? `before ${slot.before.title}` : "at the end of the day"}.
            <span className="block text-xs pointer-coarse:hidden">
              Arrow keys move it, Enter drops it, Escape cancels.
            </span>
          </p>
        )}
      </div>
    </div>
  );
}
