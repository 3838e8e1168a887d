import { useState } from "react";
import { type Booking, bookingSchema, isJourney } from "@/lib/trip/booking";
import { formatDuration, localDate } from "@/lib/trip/time";
import type { Item } from "@/lib/trip/trip";
import { ChoiceField, TextField } from "../fields/controls";
import { MoneyField } from "../fields/money-field";
import { PlaceField, type Spot } from "../fields/place-field";
import { type BookingDraft, bookingOf, draftOf, type End, timesOf } from "./booking-draft";
import { EditorDialog, type EditorProps } from "./editor-dialog";

const KINDS: Record<Booking["kind"], { name: string; start: string; end: string }> = {
  flight: { name: "Flight", start: "Departure", end: "Arrival" },
  ground: { name: "Train, bus or ferry", start: "Departure", end: "Arrival" },
  stay: { name: "Hotel or other stay", start: "Check-in", end: "Check-out" },
  visit: { name: "Ticket or tour", start: "Start", end: "End" },
  meal: { name: "Restaurant", start: "Start", end: "End" },
  other: { name: "Something else", start: "Start", end: "End" },
};

function endAt(spot: Spot | undefined): End {
  if (!spot) return { point: undefined, zone: undefined };
  const { name, lat, lon, iata, isFromMap, timeZone } = spot;
  return { point: { name, lat, lon, iata, isFromMap }, zone: timeZone };
}

export function BookingEditor({ item, date, ...props }: EditorProps & { item?: Item; date?: string }) {
  const [draft, setDraft] = useState((): BookingDraft => {
    const id = item?.basis === "booked" ? item.id : `booking-${Date.now().toString(36)}`;
    const booking = props.brief?.bookings?.find((each) => each.id === id);
    return item ? draftOf(item, id, booking) : { id, kind: "flight", start: { date }, end: { date } };
  });
  const change = (fields: Partial<BookingDraft>) => setDraft((before) => ({ ...before, ...fields }));
  const { kind } = draft;
  const leg = isJourney({ kind });
  const { minutes = 0 } = timesOf(draft);

  const { sojourns = [] } = props.trip ?? {};
  const stopOn = (day = "") =>
    (sojourns.findLast(({ arrive }) => localDate(arrive) <= day) ?? sojourns[0])?.place;

  function endFields(which: "start" | "end") {
    const end = draft[which];
    const changeEnd = (fields: End) => change({ [which]: { ...end, ...fields } });
    const name = KINDS[kind][which];
    const needsDate = which === "start" ? !leg || !draft.end.clock : kind === "stay";
    return (
      <>
        {(leg || which === "start") && (
          <PlaceField
            label={leg ? (which === "start" ? "From" : "To") : "Where"}
            placeholder={
              kind === "flight" ? "Airport name or code" : leg ? "Town or city" : "Town, address or name"
            }
            near={leg ? undefined : stopOn(end.date)}
            purpose={kind === "flight" ? "flight" : "booking"}
            required
            value={end.point && (end.point.iata ? `${end.point.name} (${end.point.iata})` : end.point.name)}
            onChange={(place) => {
              changeEnd(endAt(place));
              if (place?.address) change({ address: place.address });
              if (kind === "flight") change({ title: undefined });
            }}
          />
        )}
        <div className="grid gap-3 min-[22.5rem]:grid-cols-2">
          <TextField
            type="date"
            label={`${name} date`}
            required={needsDate || Boolean(end.clock)}
            value={end.date}
            onChange={(day) => changeEnd({ date: day })}
          />
          <TextField
            type="time"
            label={`${name} time`}
            value={end.clock}
            onChange={(clock) => changeEnd({ clock })}
          />
        </div>
      </>
    );
  }

  return (
    <EditorDialog
      title={item?.basis === "booked" ? "Edit booking" : "Enter a booking"}
      action="Save booking"
      operations={() => [{ op: "book", booking: bookingOf(draft) }]}
      {...props}
    >
      {!item && (
        <ChoiceField
          label="Kind"
          options={bookingSchema.shape.kind.options}
          wordsFor={(each) => KINDS[each].name}
          value={kind}
          onChange={(chosen = kind) => change({ kind: chosen })}
        />
      )}
      {kind === "flight" ? (
        <TextField
          label="Flight number"
          data-autofocus
          value={draft.flightNumber}
          onChange={(flightNumber) => change({ flightNumber, title: undefined })}
        />
      ) : (
        <TextField
          label="Name"
          data-autofocus
          required={!leg}
          value={draft.title}
          onChange={(title) => change({ title })}
        />
      )}
      {endFields("start")}
      {endFields("end")}
      <p aria-live="polite" className="text-muted text-xs">
        Give local times, as on the confirmation. One that you leave empty is marked as guessed.
        {leg && minutes > 0 && (
          <strong className="text-ink"> The journey takes {formatDuration(minutes)}.</strong>
        )}
      </p>
      {!leg && (
        <TextField
          label="Address"
          hint="Never shown on a shared page."
          value={draft.address}
          onChange={(address) => change({ address })}
        />
      )}
      <MoneyField
        label="Price for everyone"
        currency={props.trip?.budget?.currency}
        value={draft.price}
        onChange={(price) => change({ price })}
      />
      <TextField
        label="Booking reference"
        hint="Never shown on a shared page."
        value={draft.reference}
        onChange={(reference) => change({ reference })}
      />
    </EditorDialog>
  );
}
