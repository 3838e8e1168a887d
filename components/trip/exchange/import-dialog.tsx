import { FileUp } from "lucide-react";
import { useEffect, useState } from "react";
import { apiJson, messageOf } from "@/components/ui/api";
import { Badge } from "@/components/ui/badge";
import type { Booking } from "@/lib/trip/booking";
import { bookingsWith, findRepeated } from "@/lib/trip/bookings-with";
import { daysBetween, localDate } from "@/lib/trip/time";
import { capitalise, count } from "@/lib/trip/words";
import type { Editor } from "../editing";
import { BookingSummary } from "../editors/booking-summary";
import { EditorDialog, type EditorProps } from "../editors/editor-dialog";

/** Further than this from the trip, a booking is probably another trip's, so it starts unticked. */
const NEAR_DAYS = 3;

type Reading = { bookings: Booking[]; cancelled?: Booking[]; unread: { what: string; reason: string }[] };

/** The thread's trip gives a zone to times that name none. */
async function read(files: File[], thread: string | undefined): Promise<Reading> {
  const readings = await Promise.all(
    files.map((file) =>
      apiJson<Reading>(
        `/api/imports?${new URLSearchParams({ name: file.name, ...(thread && { thread }) })}`,
        {
          method: "POST",
          body: file,
        },
      ).catch((error: unknown): Reading => ({
        bookings: [],
        unread: [{ what: file.name, reason: messageOf(error) }],
      })),
    ),
  );
  const all = readings.flatMap(({ bookings }) => bookings);
  // Of two files about one booking, the second adds to the first.
  const bookings = bookingsWith(undefined, all).map((booking) => ({ ...booking, amends: true }));
  return {
    bookings,
    cancelled: readings.flatMap(({ cancelled = [] }) => cancelled),
    unread: readings.flatMap(({ unread }) => unread),
  };
}

type Props = EditorProps & { files: File[]; threadId: string | undefined; onOpen: (editor: Editor) => void };

export function ImportDialog({ files, threadId, onOpen, ...props }: Props) {
  const [result, setResult] = useState<Reading & { files: File[] }>();
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  const reading = result?.files === files ? result : undefined;

  useEffect(() => {
    let wanted = true;
    void read(files, threadId).then((found) => wanted && setResult({ ...found, files }));
    return () => {
      wanted = false;
    };
  }, [files, threadId]);

  function isFarOff({ start, end, date }: Booking): boolean {
    const [first, last, when] = [
      props.trip?.items[0]?.start,
      props.trip?.items.at(-1)?.end,
      start ?? end ?? date,
    ];
    if (!first || !last || !when) return false;
    const day = localDate(when);
    return Math.max(daysBetween(day, localDate(first)), daysBetween(localDate(last), day)) > NEAR_DAYS;
  }
  const { bookings = [], cancelled = [] } = reading ?? {};
  const inTrip = (booking: Booking) => findRepeated(props.brief?.bookings ?? [], booking);
  // Of a flight that was rebooked, the old one's cancellation leaves the new one standing.
  const isCancelled = (booking: Booking) =>
    cancelled.some((off) => findRepeated([booking], off) && (!booking.start || booking.start === off.start));
  const toRemove = (props.trip && props.brief?.bookings?.filter(isCancelled)) ?? [];
  const offered = cancelled.filter((off) => findRepeated(toRemove, off)).map(({ title }) => title);
  const unread = reading?.unread.filter(({ what }) => !offered.includes(what)) ?? [];
  const toAdd = bookings.filter((booking) => !isCancelled(booking));
  const isTicked = (booking: Booking) =>
    ticks.get(booking.id) ?? (toRemove.includes(booking) || !isFarOff(booking));
  const [added, removed] = [toAdd.filter(isTicked), toRemove.filter(isTicked)];
  const actions = [
    added.length > 0 && `add ${count(added.length, "booking")}`,
    removed.length > 0 && `remove ${count(removed.length, "booking")}`,
  ].filter(Boolean);

  return (
    <EditorDialog
      title="Import a confirmation"
      action={actions.length > 0 ? capitalise(actions.join(", ")) : undefined}
      operations={() => [
        ...removed.map(({ id }) => ({ op: "remove" as const, itemId: id })),
        ...added.map((booking) => ({ op: "book" as const, booking })),
      ]}
      {...props}
    >
      <label className="border-edge hover:bg-ink/4 outline-accent relative grid cursor-pointer justify-items-center gap-1 rounded-xl border border-dashed p-5 text-center outline-offset-2 has-focus-visible:outline-2">
        <FileUp aria-hidden className="text-accent size-6" />
        <span className="font-medium">Choose files, or drop them here</span>
        <span className="text-muted text-xs">A calendar file (.ics) or a saved email (.eml)</span>
        <input
          type="file"
          multiple
          accept=".ics,.eml,.html,.htm,text/calendar,message/rfc822"
          className="sr-only"
          onChange={({ target }) => {
            onOpen({ name: "import", files: [...(target.files ?? [])] });
            target.value = "";
          }}
        />
      </label>
      <p aria-live="polite" className="text-muted">
        {files.length > 0 &&
          (reading ? `Found ${count(toAdd.length + toRemove.length, "booking")}.` : "Reading…")}
        {files.length === 0 && "You approve each booking before it joins the trip."}
      </p>
      {[...toRemove, ...toAdd].map((booking) => (
        <label
          key={booking.id}
          className="has-checked:border-accent flex cursor-pointer gap-3 rounded-xl border p-3"
        >
          <input
            type="checkbox"
            className="accent-accent mt-0.5 size-4 shrink-0"
            checked={isTicked(booking)}
            onChange={({ target }) => setTicks(new Map(ticks).set(booking.id, target.checked))}
          />
          <span className="grid min-w-0 justify-items-start gap-1">
            <BookingSummary booking={booking} />
            {toRemove.includes(booking) ? (
              <Badge tone="warn">Cancelled: remove it from the trip</Badge>
            ) : (
              inTrip(booking) && <Badge>Updates a booking in this trip</Badge>
            )}
            {isFarOff(booking) && <Badge tone="warn">Outside this trip’s dates</Badge>}
          </span>
        </label>
      ))}
      {unread.map(({ what, reason }, index) => (
        <p key={index} className="bg-warn-soft rounded-lg px-3 py-2 text-[0.8125rem] wrap-anywhere">
          <strong className="text-warn block font-medium">Not read: {what}</strong>
          {reason}
        </p>
      ))}
    </EditorDialog>
  );
}
