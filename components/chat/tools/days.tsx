import { CalendarDays } from "lucide-react";
import type { Findings } from "@/lib/trip/facts/findings";
import { formatDay, formatTime } from "@/lib/trip/wording/format";
import { word } from "@/lib/trip/notices/notice";
import { wordedDay } from "@/lib/trip/notices/worded";
import type { Renderer, ViewProps } from "./renderer";

const SHOWN = 14;

function Days({ result: { days, problems }, locale }: ViewProps<Findings["schedule_days"]>) {
  return (
    <>
      <ol className="bg-paper divide-y rounded-lg px-3 text-[0.8125rem]/5">
        {days.slice(0, SHOWN).map(({ date, place, stops, ...told }) => (
          <li key={date} className="grid gap-x-3 gap-y-1 py-2.5 @sm:grid-cols-[6rem_1fr]">
            <p>
              <span className="font-semibold">{formatDay(date, locale)}</span>{" "}
              <span className="text-muted text-xs @sm:block">{place}</span>
            </p>
            <div className="grid grid-cols-[auto_1fr] content-start gap-x-2.5">
              {stops.map(({ id, title, start }) => (
                <p key={id} className="contents">
                  <span className="text-muted text-end whitespace-nowrap tabular-nums">
                    {formatTime(start, locale)}
                  </span>{" "}
                  <span>{title}</span>
                </p>
              ))}
              {stops.length === 0 && (
                <p className="text-muted col-span-2">
                  {wordedDay(told, locale).notes?.[0] ?? "Nothing scheduled"}
                </p>
              )}
            </div>
          </li>
        ))}
        {days.length > SHOWN && (
          <li className="text-muted py-2.5">The trip has the other {days.length - SHOWN}.</li>
        )}
      </ol>
      {problems.map((problem, index) => (
        <p key={index} className="bg-warn-soft text-warn rounded-lg px-3 py-2 text-[0.8125rem]/5">
          {word(problem, locale)}
        </p>
      ))}
    </>
  );
}

export const scheduleDays: Renderer = {
  name: "schedule_days",
  icon: CalendarDays,
  labels: ["Scheduling the days", "Scheduled the days"],
  View: Days,
};
