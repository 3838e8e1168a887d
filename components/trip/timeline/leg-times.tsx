import { clsx } from "clsx";
import { daysCrossed } from "@/lib/trip/day/agenda";
import { formatTime } from "@/lib/trip/wording/format";
import { formatClockChange } from "@/lib/trip/wording/item-words";
import { minutesOf } from "@/lib/trip/items";
import { formatDuration } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { count, formatDayShift } from "@/lib/trip/wording/words";
import { Phrased } from "../parts/phrase";

export function DayShift({ item }: { item: Item }) {
  const days = daysCrossed(item);
  if (days === 0) return null;
  const meaning = `${count(Math.abs(days), "day")} ${days > 0 ? "later" : "earlier"}`;
  return (
    <sup title={meaning} className="text-clay ms-0.5 font-semibold">
      {formatDayShift(days)}
      <span className="sr-only"> ({meaning})</span>
    </sup>
  );
}

/** Both ends of a leg, each by its own clock. Only a real one gets a solid line. */
export function LegTimes({ item, locale }: { item: Item; locale: string }) {
  const estimated = item.basis === "estimate";
  const clocks = formatClockChange(item);
  const timeAt = (end: "start" | "end") =>
    (estimated || item.guessed?.includes(end) ? "~" : "") + formatTime(item[end], locale);
  return (
    <div
      className={clsx(
        "relative mt-2 grid grid-cols-[auto_1fr_auto] items-center gap-x-2 rounded-xl border px-3 py-2",
        estimated ? "border-edge/60 border-dashed" : "bg-paper",
      )}
    >
      <p className="text-sm font-semibold tabular-nums">{timeAt("start")}</p>
      <p className={clsx("border-edge/60 border-t", estimated && "border-dashed")}>
        <span className="sr-only">to</span>
      </p>
      <p className="text-end text-sm font-semibold tabular-nums">
        {timeAt("end")}
        <DayShift item={item} />
      </p>
      <p className="text-muted col-span-3 grid grid-cols-[1fr_auto_1fr] gap-2 text-xs">
        <span title={item.from?.name}>{item.from?.iata ?? item.from?.name}</span>
        <span>
          <Phrased>{(estimated ? "about " : "") + formatDuration(minutesOf(item))}</Phrased>
        </span>
        <span title={item.to?.name} className="text-end">
          {item.to?.iata ?? item.to?.name}
        </span>
      </p>
      {clocks && (
        <p className="text-muted col-span-3 text-center text-xs">
          <Phrased>{clocks}</Phrased>
        </p>
      )}
    </div>
  );
}
