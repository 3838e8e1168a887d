import { clsx } from "clsx";
import { type KeyboardEvent, memo, useEffect, useRef } from "react";
import type { AgendaDay } from "@/lib/trip/day/agenda";
import { formatDay } from "@/lib/trip/wording/format";

type Props = {
  days: AgendaDay[];
  /** Absent while the overview is in view. */
  current: AgendaDay | undefined;
  today: string | undefined;
  locale: string;
  onChoose: (key: string | undefined) => void;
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

/** Weekday and day are formatted apart, since together American English gives "12 Fri". */
const labelOf = (date: string, locale: string, withMonth: boolean) =>
  withMonth
    ? formatDay(date, locale)
    : `${formatDay(date, locale, { weekday: "short" })} ${formatDay(date, locale, { day: "numeric" })}`;

export const DayStrip = memo(function DayStrip({ days, current, today, locale, onChoose }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const hasMoved = useRef(false);

  useEffect(() => {
    // Measuring would lay out the whole page while it opens.
    if (!current && !hasMoved.current) return;
    hasMoved.current = true;
    const chip = ref.current?.children[current ? days.indexOf(current) + 1 : 0];
    if (!(chip instanceof HTMLElement)) return;
    ref.current?.scrollTo({ left: chip.offsetLeft - (ref.current.clientWidth - chip.offsetWidth) / 2 });
  }, [current, days]);

  return (
    <div
      ref={ref}
      role="toolbar"
      aria-label="Go to a day"
      className="relative flex min-w-0 flex-1 [scrollbar-width:none] gap-0.5 overflow-x-auto mask-r-from-[calc(100%-1rem)] p-1.5 pe-4! @md:px-3.5"
    >
      {[undefined, ...days].map((day) => (
        <button
          key={day?.key ?? ""}
          type="button"
          aria-current={day === current}
          tabIndex={day === current ? 0 : -1}
          title={day && [formatDay(day.date, locale), day.place].filter(Boolean).join(" · ")}
          suppressHydrationWarning
          onClick={() => onChoose(day?.key)}
          onKeyDown={moveFocus}
          className={clsx(
            "relative min-h-8 shrink-0 rounded-lg px-2.5 text-[0.8125rem] font-medium whitespace-nowrap",
            day === current ? "bg-accent-soft text-accent" : "text-muted hover:bg-ink/6",
            day?.entries.some(({ problems }) => problems.length > 0) &&
              "after:bg-danger after:absolute after:end-1 after:top-1 after:size-1.5 after:rounded-full",
          )}
        >
          {!day
            ? "Overview"
            : day.date === today
              ? "Today"
              : (day.label ?? labelOf(day.date, locale, days.length > 28))}
        </button>
      ))}
    </div>
  );
});
