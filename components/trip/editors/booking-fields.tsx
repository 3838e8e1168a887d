import { useEffect, useRef } from "react";
import { Field } from "@/components/ui/field";
import { type Booking, bookingSchema, isJourney } from "@/lib/trip/booking";
import { LIMITS } from "@/lib/trip/limits";
import { formatDuration, localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { ChoiceField, TextField } from "../fields/controls";
import { MoneyField } from "../fields/money-field";
import { PlaceField, type ChosenPlace } from "../fields/place-field";
import { type BookingDraft, type DraftEnd, timesOf } from "./booking-draft";

const KINDS: Record<Booking["kind"], { name: string; start: string; end: string }> = {
  flight: { name: "Flight", start: "Departure", end: "Arrival" },
  ground: { name: "Train, bus or ferry", start: "Departure", end: "Arrival" },
  stay: { name: "Hotel or other stay", start: "Check-in", end: "Check-out" },
  visit: { name: "Ticket or tour", start: "Start", end: "End" },
  meal: { name: "Restaurant", start: "Start", end: "End" },
  other: { name: "Something else", start: "Start", end: "End" },
};

function endAt(spot: ChosenPlace | undefined): DraftEnd {
  if (!spot) return { point: undefined, zone: undefined };
  const { name, lat, lon, iata, isFromMap, timeZone } = spot;
  return { point: { name, lat, lon, iata, isFromMap }, zone: timeZone };
}

type Props = {
  draft: BookingDraft;
  onChange: (change: (before: BookingDraft) => BookingDraft) => void;
  trip: Trip | undefined;
  /** The booking replaces an estimated item, and keeps that item's kind. */
  hasFixedKind?: boolean;
  /** Set where these fields replace the button that had the focus. */
  takesFocus?: boolean;
};

export function BookingFields({ draft, onChange, trip, hasFixedKind, takesFocus }: Props) {
  const fieldsRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) fieldsRef.current?.querySelector("select")?.focus();
  }, [takesFocus]);
  const change = (fields: Partial<BookingDraft>) => onChange((before) => ({ ...before, ...fields }));
  const { kind } = draft;
  const leg = isJourney({ kind });
  const { minutes = 0 } = timesOf(draft);

  const { sojourns = [] } = trip ?? {};
  const stopOn = (day = "") =>
    (sojourns.findLast(({ arrive }) => localDate(arrive) <= day) ?? sojourns[0])?.place;

  function endFields(which: "start" | "end") {
    const end = draft[which];
    const changeEnd = (fields: DraftEnd) => change({ [which]: { ...end, ...fields } });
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
            required={leg || !end.zone}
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
    <div ref={fieldsRef} className="grid grid-cols-1 gap-3">
      {!hasFixedKind && (
        <ChoiceField
          label="Kind"
          options={bookingSchema.shape.kind.options}
          wordsFor={(each) => KINDS[each].name}
          value={kind}
          onChange={(chosen = kind) => change({ kind: chosen, ...(leg && { title: undefined }) })}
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
        <TextField label="Address" value={draft.address} onChange={(address) => change({ address })} />
      )}
      <MoneyField
        label="Price for everyone"
        currency={trip?.budget?.currency}
        value={draft.price}
        onChange={(price) => change({ price })}
      />
      <TextField
        label="Booking reference"
        value={draft.reference}
        onChange={(reference) => change({ reference })}
      />
      <div className="grid gap-3 min-[22.5rem]:grid-cols-2">
        <TextField label="Seat" value={draft.seat} onChange={(seat) => change({ seat })} />
        <TextField type="tel" label="Telephone" value={draft.phone} onChange={(phone) => change({ phone })} />
      </div>
      <Field
        label="Notes"
        hint="The address, reference, seat, telephone and notes are never shown on a shared page."
      >
        <textarea
          className="input h-auto py-2"
          rows={2}
          maxLength={LIMITS.noteCharacters}
          value={draft.notes ?? ""}
          onChange={({ target }) => change({ notes: target.value })}
        />
      </Field>
    </div>
  );
}
