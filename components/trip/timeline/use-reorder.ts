import { type ComponentProps, type RefObject, use, useEffect, useMemo, useState } from "react";
import type { Item } from "@/lib/trip/trip";
import { EditingContext } from "../editing";
import type { AgendaDay } from "@/lib/trip/agenda";
import { dayAt, slotElement } from "./elements";
import { type Slot, slotAfterKey, slotsFor } from "./slots";

const DRAG_AFTER_PX = 5;
const SCROLL_EDGE_PX = 56;

type Held = { item: Item; slots: Slot[]; home: number; index: number };
export type Reorder = { held?: Held; handleProps: (item: Item) => ComponentProps<"button"> };

function slotAt(scroller: Element, slots: Slot[], y: number): number {
  const key = dayAt(scroller, y) ?? slots[0]?.day.key;
  const distances = slots.map((slot) =>
    slot.day.key === key
      ? Math.abs((slotElement(scroller, slot)?.getBoundingClientRect().top ?? Infinity) - y)
      : Infinity,
  );
  return distances.indexOf(Math.min(...distances));
}

/** Calls back on every frame, scrolling while the pointer is near an edge, until it is stopped. */
function followPointer(scroller: Element, pointer: { y: number }, onFrame: () => void): () => void {
  let frame = requestAnimationFrame(function step() {
    const { top, bottom } = scroller.getBoundingClientRect();
    const above = Math.max(0, top + SCROLL_EDGE_PX - pointer.y);
    const below = Math.max(0, pointer.y - bottom + SCROLL_EDGE_PX);
    scroller.scrollBy(0, (below - above) / 4);
    onFrame();
    frame = requestAnimationFrame(step);
  });
  return () => cancelAnimationFrame(frame);
}

/** Moves an item by its handle, with a mouse, a finger or the keyboard. A tap opens its editor instead. */
export function useReorder(days: AgendaDay[], scrollerRef: RefObject<HTMLElement | null>): Reorder {
  const editing = use(EditingContext);
  const [shown, setShown] = useState<Held>();

  const { handleProps, cancel } = useMemo(() => {
    let held: Held | undefined;
    let press: { from: number; y: number; stop?: () => void } | undefined;
    let dragged = false;

    const hold = (next: Held | undefined) => setShown((held = next));
    const pickUp = (item: Item) => {
      const places = slotsFor(days, item);
      hold({ item, ...places, index: places.home });
    };
    const aim = (index: number) => held && index !== held.index && hold({ ...held, index });
    const release = () => {
      press?.stop?.();
      press = undefined;
      hold(undefined);
    };
    const drop = () => {
      const slot = held?.index === held?.home ? undefined : held?.slots[held.index];
      if (held && slot) {
        editing?.apply({
          op: "move",
          itemId: held.item.id,
          date: slot.day.date,
          beforeId: slot.before?.id ?? null,
        });
      }
      release();
    };

    const propsFor: Reorder["handleProps"] = (item) => ({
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
        pointer.stop = followPointer(
          scroller,
          pointer,
          () => held && aim(slotAt(scroller, held.slots, pointer.y)),
        );
      },
      onPointerUp({ clientY }) {
        if (dragged && held && scrollerRef.current) aim(slotAt(scrollerRef.current, held.slots, clientY));
        drop();
      },
      onPointerCancel: release,
      onBlur: () => held?.item === item && release(),
      onClick: (event) => (!dragged || event.detail === 0) && editing?.open({ name: "item", item }),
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
    return { handleProps: propsFor, cancel: release };
  }, [days, editing, scrollerRef]);

  // A trip that changes under the hand has other slots.
  useEffect(() => cancel, [cancel]);

  return { held: shown, handleProps };
}
