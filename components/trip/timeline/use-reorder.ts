import {
  type ComponentProps,
  type RefObject,
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { AgendaDay } from "@/lib/trip/day/agenda";
import type { Item } from "@/lib/trip/trip";
import { type Editing, EditingContext } from "../changing/editing";
import { followPointer, slotAt, slotElement } from "./elements";
import { type DropSlot, slotAfterKey, slotsFor } from "./slots";

const DRAG_AFTER_PX = 5;

type Held = { item: Item; slots: DropSlot[]; home: number; index: number };
type Surroundings = { days: AgendaDay[]; editing: Editing | undefined };
export type HandleProps = (item: Item) => ComponentProps<"button">;

function createReorder(
  latest: RefObject<Surroundings>,
  scrollerRef: RefObject<HTMLElement | null>,
  onChange: (held: Held | undefined) => void,
) {
  let held: Held | undefined;
  let press: { from: number; y: number; stop?: () => void } | undefined;
  let dragged = false;

  const hold = (next: Held | undefined) => onChange((held = next));
  const aim = (index: number) => held && index !== held.index && hold({ ...held, index });
  const aimAt = (y: number) => held && scrollerRef.current && aim(slotAt(scrollerRef.current, held.slots, y));

  function pickUp(item: Item) {
    const places = slotsFor(latest.current.days, item);
    hold({ item, ...places, index: places.home });
  }

  function release() {
    press?.stop?.();
    press = undefined;
    hold(undefined);
  }

  function drop() {
    const slot = held && held.index !== held.home ? held.slots[held.index] : undefined;
    if (held && slot) {
      const { date, again } = slot.day;
      const beforeId = slot.before?.id ?? null;
      latest.current.editing?.apply({ op: "move", itemId: held.item.id, date, again, beforeId });
    }
    release();
  }

  const handleProps: HandleProps = (item) => ({
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press = { from: event.clientY, y: event.clientY };
      dragged = false;
    },
    onPointerMove({ clientY }) {
      const [pointer, scroller] = [press, scrollerRef.current];
      if (!pointer || !scroller) return;
      pointer.y = clientY;
      if (dragged || Math.abs(clientY - pointer.from) < DRAG_AFTER_PX) return;
      dragged = true;
      pickUp(item);
      pointer.stop = followPointer(scroller, pointer, aimAt);
    },
    onPointerUp({ clientY }) {
      if (dragged) aimAt(clientY);
      drop();
    },
    onPointerCancel: release,
    onBlur: () => held?.item.id === item.id && release(),
    // A drag ends in a click too. A screen reader's click has no `detail`.
    onClick: (event) =>
      (!dragged || event.detail === 0) && latest.current.editing?.open({ name: "item", item }),
    // Firefox clicks on the release of Space, whatever was done with its press.
    onKeyUp: (event) => event.key === " " && event.preventDefault(),
    onKeyDown(event) {
      const index = held && slotAfterKey(held.slots, held.index, event.key);
      const slot = index === undefined ? undefined : held?.slots[index];
      if (index !== undefined && slot) {
        aim(index);
        slotElement(scrollerRef.current, slot)?.scrollIntoView({ block: "nearest" });
      } else if (event.key === "Escape" && held) release();
      else if (event.key !== " " && event.key !== "Enter") return;
      else if (held) drop();
      else pickUp(item);
      event.preventDefault();
    },
  });

  return { handleProps, release };
}

/** Moves an item by its handle, with a mouse, a finger or the keyboard. A tap opens its editor instead. */
export function useReorder(days: AgendaDay[], scrollerRef: RefObject<HTMLElement | null>) {
  const editing = use(EditingContext);
  const latest = useRef({ days, editing });
  useLayoutEffect(() => {
    latest.current = { days, editing };
  });
  const [held, setHeld] = useState<Held>();
  // oxlint-disable-next-line react/refs -- only its event handlers read them
  const [{ handleProps, release }] = useState(() => createReorder(latest, scrollerRef, setHeld));

  // A handle that is disabled, moved or removed during a drag fires no release event.
  const origin = held?.slots[held.home]?.day.key;
  const stillThere = days
    .find(({ key }) => key === origin)
    ?.entries.some(({ item }) => item.id === held?.item.id);
  const lost = held !== undefined && (editing?.paused === true || !stillThere);
  useEffect(() => {
    if (lost) release();
  }, [lost, release]);
  useEffect(() => release, [release]);

  return { held, handleProps };
}
