import { clsx } from "clsx";
import { GripVertical, Plus, SlidersHorizontal } from "lucide-react";
import { memo, use } from "react";
import { Button } from "@/components/ui/button";
import { type AgendaDay, isMovable } from "@/lib/trip/day/agenda";
import { formatDay } from "@/lib/trip/wording/format";
import { formatRide, hopShown } from "@/lib/trip/wording/hop-words";
import { formatEnding } from "@/lib/trip/wording/item-words";
import { hasCode } from "@/lib/trip/notices/notice";
import { EditingContext } from "../changing/editing";
import { Phrased } from "../parts/phrase";
import { DayHeader } from "./day-header";
import { Approach, ItemRow, MinorRow } from "./item-row";
import type { HandleProps } from "./use-reorder";

const DROP_LINE = "after:bg-accent after:absolute after:inset-x-0 after:-top-px after:h-0.5 after:rounded";

type Props = {
  day: AgendaDay;
  ordinal: number;
  locale: string;
  /** These three are given only to the day that they concern, so that the others need not render again. */
  openId?: string;
  heldId?: string;
  dropBefore?: string | null;
  onOpen?: (itemId: string | undefined) => void;
  handleProps?: HandleProps;
};

/** Compares by value: each new state has all new objects, though an edit changes only a day or two of up to 180. */
const isUnchanged = (before: Props, after: Props) =>
  before.onOpen === after.onOpen &&
  before.handleProps === after.handleProps &&
  (before.day === after.day || JSON.stringify(before.day) === JSON.stringify(after.day)) &&
  (["ordinal", "locale", "openId", "heldId", "dropBefore"] as const).every(
    (name) => before[name] === after[name],
  );

export const DaySection = memo(function DaySection(props: Props) {
  const { day, ordinal, locale, openId, heldId, dropBefore, onOpen, handleProps } = props;
  const editing = use(EditingContext);
  const label = day.label ?? formatDay(day.date, locale, { weekday: "long", day: "numeric", month: "long" });
  const inTransit = day.entries.length === 0 && !day.place && !day.stay;
  return (
    <section
      data-day={day.key}
      data-date={day.date}
      className="break-inside-avoid border-t px-4 py-4 @md:px-6 print:px-0"
    >
      <DayHeader day={day} ordinal={ordinal} label={label} locale={locale} />
      {day.entries.length === 0 && !day.notes?.length && (
        <p className="text-muted text-sm">
          <Phrased>{inTransit ? "On the way." : "Nothing planned."}</Phrased>
        </p>
      )}
      <ol>
        {day.entries.map((entry, index) => {
          const { item, phase, out, back } = entry;
          const hop = hopShown(entry);
          const starts = phase === "start";
          return (
            <li
              key={phase + item.id}
              data-item={starts ? item.id : undefined}
              className={clsx(
                "before:bg-line relative break-inside-avoid before:absolute before:inset-y-0 before:start-[calc(var(--clock)+1.25rem)] before:w-px first:before:top-4 last:before:bottom-auto last:before:h-4 only:before:hidden @md:before:start-[calc(var(--clock)+1.5rem)]",
                starts && dropBefore === item.id && DROP_LINE,
                heldId === item.id && "bg-accent-soft rounded-xl",
              )}
            >
              {out && <MinorRow time={out.start} text={formatRide(out, locale)} locale={locale} />}
              {starts && hop && (
                <Approach hop={hop} locale={locale} fromStay={index === 0 && day.stay !== undefined} />
              )}
              {starts ? (
                <ItemRow
                  entry={entry}
                  locale={locale}
                  open={openId === item.id}
                  showsAccess={hasCode(day.notices, "day.step-free")}
                  onToggle={() => onOpen?.(openId === item.id ? undefined : item.id)}
                  handle={
                    editing &&
                    isMovable(item) && (
                      <button
                        type="button"
                        aria-label={`Move ${item.title}`}
                        title="Drag, or press Enter and use the arrow keys"
                        aria-pressed={heldId === item.id}
                        disabled={editing.paused}
                        className="text-edge hover:bg-ink/6 hover:text-ink -my-1 grid size-8 shrink-0 cursor-grab touch-none place-items-center rounded-lg select-none disabled:opacity-40"
                        {...handleProps?.(item)}
                      >
                        <GripVertical aria-hidden className="size-4" />
                      </button>
                    )
                  }
                />
              ) : (
                <MinorRow time={entry.time} text={formatEnding(entry, locale)} locale={locale} />
              )}
              {back && <MinorRow time={back.start} text={formatRide(back, locale)} locale={locale} />}
            </li>
          );
        })}
      </ol>
      {editing && !inTransit && (
        <div
          data-day-end
          className={clsx(
            "relative ps-[calc(var(--clock)+0.125rem)] pt-1 @md:ps-[calc(var(--clock)+0.375rem)]",
            dropBefore === null && DROP_LINE,
          )}
        >
          <Button
            variant="quiet"
            size="small"
            icon={Plus}
            aria-label={`Add to ${label}`}
            disabled={editing.paused}
            onClick={() => editing.open({ name: "add", day })}
          >
            Add
          </Button>
          <Button
            variant="quiet"
            size="small"
            icon={SlidersHorizontal}
            aria-label={`Adjust ${label}: hours, rain or a delay`}
            disabled={editing.paused}
            onClick={() => editing.open({ name: "day", day })}
          >
            Adjust
          </Button>
        </div>
      )}
    </section>
  );
}, isUnchanged);
