import { Clock, Pin, PinOff, Shuffle, Ticket, Trash2 } from "lucide-react";
import { use } from "react";
import { Button } from "@/components/ui/button";
import { isMovable } from "@/lib/trip/day/agenda";
import { sightNameOf } from "@/lib/trip/group/votes";
import { BASES, formatOpening, STEP_FREE_WORDS } from "@/lib/trip/wording/item-words";
import type { Item } from "@/lib/trip/trip";
import { advisedMark } from "@/lib/trip/wording/labels";
import { EditingContext } from "../changing/editing";
import { SightVote } from "../group/sight-vote";

export function ItemFacts({ item, locale }: { item: Item; locale: string }) {
  const facts = {
    Hours:
      item.kind === "visit" &&
      formatOpening(item.opening ?? {}, locale, item.start) + advisedMark(item, "opening"),
    "Step-free":
      item.kind === "visit" && STEP_FREE_WORDS[item.stepFree ?? "unknown"] + advisedMark(item, "stepFree"),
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
  const movable = isMovable(item);
  const booked = item.basis === "booked";
  if (!editing || !(movable || booked)) return null;
  const { paused, apply, open } = editing;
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
      {movable && item.kind === "visit" && (
        <Button size="small" icon={Shuffle} onClick={() => apply({ op: "swap", itemId: item.id })}>
          Something else
        </Button>
      )}
      {movable && item.kind === "visit" && <SightVote sight={sightNameOf(item)} />}
      {booked && (
        <Button size="small" icon={Ticket} onClick={() => open({ name: "booking", item })}>
          Edit booking
        </Button>
      )}
      <Button size="small" icon={Trash2} onClick={() => apply({ op: "remove", itemId: item.id })}>
        Remove
      </Button>
    </fieldset>
  );
}

export function EnterBooking({ item }: { item: Item }) {
  const editing = use(EditingContext);
  if (!editing || isMovable(item) || item.basis === "booked") return null;
  return (
    <button
      type="button"
      disabled={editing.paused}
      onClick={() => editing.open({ name: "booking", item })}
      className="text-muted hover:text-ink inline-flex min-h-6 items-center gap-1 rounded font-medium disabled:opacity-50"
    >
      <Ticket aria-hidden className="size-3.5" />
      Enter my booking
    </button>
  );
}
