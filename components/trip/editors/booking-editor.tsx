import { useState } from "react";
import type { Item } from "@/lib/trip/trip";
import { type BookingDraft, bookingOf, draftOf } from "./booking-draft";
import { BookingFields } from "./booking-fields";
import { EditorDialog, type EditorProps } from "./editor-dialog";

export function BookingEditor({ item, date, ...props }: EditorProps & { item?: Item; date?: string }) {
  const [draft, setDraft] = useState((): BookingDraft => {
    const id = item?.basis === "booked" ? item.id : `booking-${Date.now().toString(36)}`;
    const booking = props.brief?.bookings?.find((each) => each.id === id);
    return item ? draftOf(item, id, booking) : { id, kind: "flight", start: { date }, end: { date } };
  });

  return (
    <EditorDialog
      title={item?.basis === "booked" ? "Edit booking" : "Enter a booking"}
      action="Save booking"
      operations={() => [{ op: "book", booking: bookingOf(draft) }]}
      {...props}
    >
      <BookingFields
        draft={draft}
        onChange={setDraft}
        trip={props.trip}
        hasFixedKind={item && item.basis !== "booked"}
      />
    </EditorDialog>
  );
}
