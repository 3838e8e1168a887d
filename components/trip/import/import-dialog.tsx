import { useState } from "react";
import { Badge } from "@/components/ui/badge";
import type { Booking } from "@/lib/trip/booking";
import { findRepeated } from "@/lib/trip/brief-edits/bookings-with";
import { LIMITS } from "@/lib/trip/limits";
import type { Operation } from "@/lib/trip/operations";
import type { SavedPlace } from "@/lib/trip/facts/import-reading";
import { capitalise, count } from "@/lib/trip/wording/words";
import { type BookingDraft, bookingOf, draftOfBooking } from "../editors/booking-draft";
import { BookingFields } from "../editors/booking-fields";
import { EditorDialog, type EditorProps } from "../editors/editor-dialog";
import { Caution, FoundBooking, ModelOffer, Ticked } from "./found";
import { isFarFromStops, isOutsideDates, offersOf } from "./offers";
import { Sources } from "./sources";
import { useReadings } from "./use-readings";

type Props = EditorProps & { files: File[]; threadId: string | undefined; onChoose: (files: File[]) => void };

const wishFor = ({ name, lat, lon }: SavedPlace): Operation => ({
  op: "add_wish",
  list: "mustSee",
  name,
  ...(lat !== undefined && lon !== undefined && { saved: { lat, lon } }),
});

const blankDraft = (): BookingDraft => ({
  id: `import-${Date.now().toString(36)}`,
  kind: "flight",
  start: {},
  end: {},
});

export function ImportDialog({ files, threadId, onChoose, ...props }: Props) {
  const { readings, model, askModel } = useReadings(files, threadId);
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  const [corrections, setCorrections] = useState(new Map<string, BookingDraft>());
  const [byHand, setByHand] = useState(blankDraft);

  const { toAdd, toRemove, places, doubtsOf, leftOut } = offersOf(readings ?? [], props);
  const tickOf = (key: string, isWanted: boolean) => ({
    isTicked: ticks.get(key) ?? isWanted,
    onTick: (isTicked: boolean) => setTicks(new Map(ticks).set(key, isTicked)),
  });
  const bookingTick = (booking: Booking) =>
    tickOf(booking.id, toRemove.includes(booking) || !isOutsideDates(booking, props));
  const room = LIMITS.wishes - (props.brief?.mustSee?.length ?? 0);
  const near = places.filter((place) => !isFarFromStops(place, props));
  const placeTick = (place: SavedPlace) => tickOf(`place ${place.name}`, near.slice(0, room).includes(place));

  const added = toAdd.filter((booking) => corrections.has(booking.id) || bookingTick(booking).isTicked);
  const removed = toRemove.filter((booking) => bookingTick(booking).isTicked);
  const wished = places.filter((place) => placeTick(place).isTicked);
  const isUnreadable = !!readings?.length && readings.every(({ failure }) => failure);
  const actions = [
    added.length > 0 && `add ${count(added.length, "booking")}`,
    wished.length > 0 && `add ${count(wished.length, "place")} to see`,
    removed.length > 0 && `remove ${count(removed.length, "booking")}`,
    isUnreadable && "save booking",
  ].filter(Boolean);

  function operations(): Operation[] {
    const corrected = (booking: Booking) => {
      const draft = corrections.get(booking.id);
      return { ...(draft ? bookingOf(draft) : booking), amends: true };
    };
    return [
      ...removed.map(({ id }) => ({ op: "remove" as const, itemId: id })),
      ...(isUnreadable ? [bookingOf(byHand)] : added.map(corrected)).map((booking) => ({
        op: "book" as const,
        booking,
      })),
      ...wished.map(wishFor),
    ];
  }

  function found(booking: Booking) {
    const draft = corrections.get(booking.id);
    const correct = (change: (before: BookingDraft) => BookingDraft) =>
      setCorrections((before) =>
        new Map(before).set(booking.id, change(before.get(booking.id) ?? draftOfBooking(booking))),
      );
    if (draft) {
      return (
        <fieldset
          key={booking.id}
          aria-label={booking.title}
          className="border-accent grid min-w-0 grid-cols-1 gap-3 rounded-xl border p-3"
        >
          {doubtsOf(booking).map(({ what, reason }, index) => (
            <Caution key={index} heading={what}>
              {reason}
            </Caution>
          ))}
          <BookingFields draft={draft} onChange={correct} trip={props.trip} takesFocus />
        </fieldset>
      );
    }
    const isRemoved = toRemove.includes(booking);
    return (
      <FoundBooking
        key={booking.id}
        booking={booking}
        doubts={doubtsOf(booking)}
        onCorrect={isRemoved ? undefined : () => correct((same) => same)}
        {...bookingTick(booking)}
      >
        {isRemoved && <Badge tone="warn">Cancelled: remove it from the trip</Badge>}
        {!isRemoved && findRepeated(props.brief?.bookings ?? [], booking) && (
          <Badge>Updates a booking in this trip</Badge>
        )}
        {isOutsideDates(booking, props) && <Badge tone="warn">Outside this trip’s dates</Badge>}
      </FoundBooking>
    );
  }

  const counts = [
    (toAdd.length + toRemove.length > 0 || places.length === 0) &&
      count(toAdd.length + toRemove.length, "booking"),
    places.length > 0 && count(places.length, "place"),
  ].filter(Boolean);
  return (
    <EditorDialog
      title="Import a confirmation"
      action={actions.length > 0 ? capitalise(actions.join(", ")) : undefined}
      operations={operations}
      {...props}
    >
      <Sources
        isCompact={files.length > 0}
        onChoose={(chosen) => {
          setCorrections(new Map());
          onChoose(chosen);
        }}
      />
      <p aria-live="polite" className="text-muted">
        {files.length === 0
          ? "You approve each booking before it joins the trip."
          : readings
            ? `Found ${counts.join(" and ")}.`
            : "Reading…"}
      </p>
      {[...toRemove, ...toAdd].map(found)}
      {places.map((place) => (
        <Ticked key={place.name} {...placeTick(place)}>
          {place.name}
          {!near.includes(place) && <Badge tone="warn">Far from this trip’s stops</Badge>}
        </Ticked>
      ))}
      {[
        ...(readings ?? []).flatMap(({ file, failure }) =>
          failure ? { what: file.name, reason: failure } : [],
        ),
        ...leftOut,
      ].map(({ what, reason }, index) => (
        <Caution key={index} heading={`Not read: ${what}`}>
          {reason}
        </Caution>
      ))}
      {model &&
        readings
          ?.filter(
            ({ failure, isByModel, unread }) =>
              failure ??
              (!isByModel &&
                unread.some(({ what, bookingId }) => bookingId && !what.startsWith("The check-out time"))),
          )
          .map(({ file }, index) => (
            <ModelOffer key={index} file={file} model={model} onAgree={() => askModel(file)} />
          ))}
      {isUnreadable && (
        <>
          <h3 className="font-medium">Enter it by hand</h3>
          <BookingFields draft={byHand} onChange={setByHand} trip={props.trip} />
        </>
      )}
    </EditorDialog>
  );
}
