import { clsx } from "clsx";
import { Navigation } from "lucide-react";
import { buttonClass } from "@/components/ui/button";
import { ExternalLink } from "@/components/ui/external-link";
import { formatDay, formatTime } from "@/lib/trip/wording/format";
import { formatHop } from "@/lib/trip/wording/hop-words";
import { formatEnding } from "@/lib/trip/wording/item-words";
import { isLeg } from "@/lib/trip/items";
import { formatDuration, localDate, minutesBetween } from "@/lib/trip/basics/time";
import { directionsFor } from "@/lib/trip/underway/destination";
import type { DayStep } from "@/lib/trip/underway/now-and-next";
import { Facts } from "../parts/facts";
import { Phrased } from "../parts/phrase";
import { Phone } from "../parts/phone";
import { ItemBadges } from "../timeline/item-badges";

/** Further off than this, a countdown says less than the time does. */
const COUNTDOWN_MINUTES = 6 * 60;

type Props = {
  label: string;
  step: DayStep;
  isFirst?: boolean;
  clock: string;
  locale: string;
  onShow: (itemId: string) => void;
};

export function StepCard({ label, step, isFirst, clock, locale, onShow }: Props) {
  const { item, phase, time, destination: where, leave } = step;
  const at = (moment: string) =>
    `${localDate(moment) === localDate(clock) ? "" : `${formatDay(moment, locale)} `}${formatTime(moment, locale)}`;
  function countdown(moment: string) {
    const minutes = minutesBetween(clock, moment);
    return isFirst && minutes <= COUNTDOWN_MINUTES && `in ${formatDuration(minutes)}`;
  }
  const hasBegun = minutesBetween(clock, time) <= 0;
  const isStay = item.kind === "stay" && phase === "start";
  const when = hasBegun
    ? [`${isStay ? "check out" : isLeg(item) ? "arrives" : "until"} ${at(item.end)}`]
    : [`${isStay ? "check in " : ""}${at(time)}`, !leave && countdown(time)];
  const isLate = leave && minutesBetween(clock, leave.by) <= 0;
  const booking = [
    item.flightNumber,
    item.seat && `Seat ${item.seat}`,
    item.reference && `Ref. ${item.reference}`,
  ];

  return (
    <li
      data-step={label}
      className={clsx(
        "bg-surface shadow-card grid gap-1 rounded-xl border px-3 py-2.5",
        isFirst && "border-accent",
      )}
    >
      <p className="text-muted text-xs">
        <span className="eyebrow me-2">{label}</span>
        <Facts facts={when} />
      </p>
      <h3 className="flex flex-wrap items-center gap-x-2">
        <button
          type="button"
          onClick={() => onShow(item.id)}
          className="hover:text-accent min-h-6 rounded text-start font-semibold"
        >
          <Phrased>{phase === "end" ? formatEnding({ ...step, problems: [] }, locale) : item.title}</Phrased>
        </button>
        {phase === "start" && <ItemBadges item={item} />}
      </h3>
      {leave && !hasBegun && (
        <p className="text-sm">
          <strong className={clsx("font-semibold", isLate ? "text-danger" : isFirst && "text-accent")}>
            Leave {leave.fromStay && "your stay "}
            {isLate ? "now" : `by ${at(leave.by)}`}
            {!isLate && countdown(leave.by) && `, ${countdown(leave.by)}`}
          </strong>
          {item.approach && (
            <span className="text-muted">
              {" · "}
              <Phrased>{formatHop(item.approach)}</Phrased>
            </span>
          )}
        </p>
      )}
      {booking.some(Boolean) && (
        <p className="text-sm font-medium">
          <Facts facts={booking} />
        </p>
      )}
      {where && (
        <div className="flex items-center justify-between gap-2">
          <p className="text-muted min-w-0 text-sm">{where.words}</p>
          <ExternalLink
            href={directionsFor(where)}
            aria-label={`Directions to ${where.words}`}
            className={clsx(buttonClass({ size: "small" }), "shrink-0")}
          >
            <Navigation aria-hidden className="size-3.5" />
            Directions
          </ExternalLink>
        </div>
      )}
      {item.phone && <Phone number={item.phone} />}
    </li>
  );
}
