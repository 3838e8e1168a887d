import { Clock, Pin, PinOff, Ticket, Trash2 } from "lucide-react";
import { use } from "react";
import { Button } from "@/components/ui/button";
import { formatDay, formatTime } from "@/lib/trip/format";
import { type Opening, weekdaySchema } from "@/lib/trip/sight";
import { addDays } from "@/lib/trip/time";
import type { Item } from "@/lib/trip/trip";
import { EditingContext } from "../editing";
import { isMovable } from "@/lib/trip/agenda";

const A_MONDAY = "2024-01-01";

const BASES = {
  estimate: "Estimated by the planner; nothing is booked",
  offer: "Quoted by a provider; not booked yet",
  booked: "Booked by the traveller",
};

function formatOpening({ opens, closes, closedOn = [], months = [] }: Opening, locale: string): string {
  const weekdays = closedOn.map((day) =>
    formatDay(addDays(A_MONDAY, weekdaySchema.options.indexOf(day)), locale, { weekday: "long" }),
  );
  const season = months.map((month) =>
    formatDay(`2024-${String(month).padStart(2, "0")}-01`, locale, { month: "short" }),
  );
  const facts = [
    opens && `Opens ${formatTime(opens, locale)}`,
    closes && `Closes ${formatTime(closes, locale)}`,
    weekdays.length > 0 && `Closed ${weekdays.join(", ")}`,
    season.length > 0 && `Only in ${season.join(", ")}`,
  ];
  return facts.filter(Boolean).join(" · ") || "Unknown";
}

export function ItemFacts({ item, locale }: { item: Item; locale: string }) {
  const facts = {
    Hours: item.kind === "visit" && formatOpening(item.opening ?? {}, locale),
    From: item.from?.name,
    To: item.to?.name,
    Basis: BASES[item.basis],
    Source: item.source,
  };
  return (
    <dl className="mt-2 grid grid-cols-[auto_1fr] gap-x-3 gap-y-0.5 text-xs">
      {Object.entries(facts).map(
        ([name, fact]) =>
          fact && (
            <div key={name} className="contents">
              <dt className="text-muted whitespace-nowrap">{name}</dt>
              <dd>{fact}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function ItemActions({ item }: { item: Item }) {
  const editing = use(EditingContext);
  if (!editing) return null;
  const { paused, apply, open } = editing;
  const movable = isMovable(item);
  const booked = item.basis === "booked";
  return (
    <fieldset disabled={paused} aria-label={`Edit ${item.title}`} className="mt-2 flex flex-wrap gap-1.5">
      {movable && (
        <>
          <Button size="small" icon={Clock} onClick={() => open({ name: "item", item })}>
            Time or day
          </Button>
          <Button
            size="small"
            icon={item.pinned ? PinOff : Pin}
            onClick={() => apply({ op: "pin", itemId: item.id, pinned: !item.pinned })}
          >
            {item.pinned ? "Unpin" : "Pin"}
          </Button>
        </>
      )}
      {booked && (
        <Button size="small" icon={Ticket} onClick={() => open({ name: "booking", item })}>
          Edit booking
        </Button>
      )}
      {!movable && !booked && (
        <Button size="small" icon={Ticket} onClick={() => open({ name: "booking", item })}>
          Enter my booking
        </Button>
      )}
      {(movable || booked) && (
        <Button size="small" icon={Trash2} onClick={() => apply({ op: "remove", itemId: item.id })}>
          Remove
        </Button>
      )}
    </fieldset>
  );
}
