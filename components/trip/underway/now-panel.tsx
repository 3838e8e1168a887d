import { Button } from "@/components/ui/button";
import type { AgendaDay } from "@/lib/trip/day/agenda";
import { formatDay, formatTime } from "@/lib/trip/wording/format";
import { localDate, zoneOf } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { nowAndNext } from "@/lib/trip/underway/now-and-next";
import { travellerNow } from "../traveller-now";
import { StepCard } from "./step-card";

type Props = {
  trip: Trip;
  days: AgendaDay[];
  now: number;
  locale: string;
  onShowDay: (key: string) => void;
  onShowItem: (itemId: string) => void;
};

const offsetOf = (time: string) => time.slice(19, 25);

export function NowPanel({ trip, days, now, locale, onShowDay, onShowItem }: Props) {
  const { clock, now: current, next, night } = nowAndNext(trip, days, now);
  const today = days.findLast(({ date, again }) => date === localDate(clock) && !again);
  const isElsewhere = offsetOf(clock) !== offsetOf(travellerNow());
  const common = { clock, locale, onShow: onShowItem };
  // A stay that is next is shown once.
  const isNightNext = next.some(({ item, phase }) => item === night?.item && phase === "start");

  return (
    <section aria-label="Now and next" className="bg-paper grid gap-2 border-b px-4 py-3 @md:px-6">
      <header className="flex items-center justify-between gap-2">
        <h2 className="font-display text-lg leading-tight font-semibold">
          {formatDay(clock, locale)}, {formatTime(clock, locale)}
          {isElsewhere && (
            <span className="text-muted block font-sans text-xs font-normal">
              {zoneOf(clock).split("/").at(-1)?.replaceAll("_", " ")} time, not your device’s
            </span>
          )}
        </h2>
        {today && (
          <Button size="small" className="shrink-0" onClick={() => onShowDay(today.key)}>
            Today’s plan
          </Button>
        )}
      </header>
      <ol className="grid gap-2">
        {current && <StepCard label="Now" step={current} {...common} />}
        {next.map((step, index) => (
          <StepCard
            key={step.phase + step.item.id}
            label={`${index === 0 ? "Next" : "Then"}${step.item === night?.item && step.phase === "start" ? " · Tonight" : ""}`}
            step={step}
            isFirst={index === 0}
            {...common}
          />
        ))}
        {night && !isNightNext && <StepCard label="Tonight" step={night} {...common} />}
      </ol>
    </section>
  );
}
