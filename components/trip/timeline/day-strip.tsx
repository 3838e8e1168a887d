import { clsx } from "clsx";
import { type KeyboardEvent, memo, useEffect, useRef } from "react";
import { formatDay } from "@/lib/trip/format";
import type { AgendaDay } from "@/lib/trip/agenda";

type Props = {
  days: AgendaDay[];
  /** Absent while the overview is in view. */
  current: AgendaDay | undefined;
  locale: string;
  onChoose: (day: AgendaDay | undefined) => void;
};

/** One stop for Tab however long the trip is; the arrow keys go from day to day. */
function moveFocus({ key, currentTarget }: KeyboardEvent<HTMLElement>) {
  const next = new Map([
    ["ArrowLeft", currentTarget.previousElementSibling],
    ["ArrowRight", currentTarget.nextElementSibling],
    ["Home", currentTarget.parentElement?.firstElementChild],
    ["End", currentTarget.parentElement?.lastElementChild],
  ]).get(key);
  if (!(next instanceof HTMLElement)) return;
  next.focus();
  next.click();
}

export const DayStrip = memo(function DayStrip({ days, current, locale, onChoose }: Props) {
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const chip = ref.current?.children[current ? days.indexOf(current) + 1 : 0];
    if (!(chip instanceof HTMLElement)) return;
    ref.current?.scrollTo({ left: chip.offsetLeft - (ref.current.clientWidth - chip.offsetWidth) / 2 });
  }, [current, days]);

  return (
    <div
      ref={ref}
      role="toolbar"
      aria-label="Go to a day"
      className="relative flex min-w-0 flex-1 [scrollbar-width:none] gap-0.5 overflow-x-auto p-1.5 @md:px-3.5"
    >
      {[undefined, ...days].map((day) => (
        <button
          key={day?.key ?? ""}
          type="button"
          aria-current={day === current}
          tabIndex={day === current ? 0 : -1}
          title={day && [formatDay(day.date, locale), day.place].filter(Boolean).join(" · ")}
          suppressHydrationWarning
          onClick={() => onChoose(day)}
          onKeyDown={moveFocus}
          className={clsx(
            "relative min-h-8 shrink-0 rounded-lg px-2.5 text-[0.8125rem] font-medium whitespace-nowrap",
            day === current ? "bg-accent-soft text-accent" : "text-muted hover:bg-ink/6",
            day?.entries.some(({ problems }) => problems.length > 0) &&
              "after:bg-danger after:absolute after:end-1 after:top-1 after:size-1.5 after:rounded-full",
          )}
        >
          {day
            ? formatDay(day.date, locale, days.length > 28 ? undefined : { weekday: "short", day: "numeric" })
            : "Overview"}
        </button>
      ))}
    </div>
  );
});
